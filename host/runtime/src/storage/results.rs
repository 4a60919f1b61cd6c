//! Every result of one game: a line of JSON each. Lines are appended, and go only when asked to.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::{Error, Lock, folder};
use crate::system;

mod ledger;
mod line;
mod stamp;
mod tally;

pub use ledger::Ledger;
pub use line::Record;
use line::{Line, Reader};
use stamp::Stamp;
pub use tally::{Figure, Sum, Tally};

/// How many bytes are read or written at a time.
const CHUNK: usize = 1 << 16;

/// The file of one game's results, which is made when the first is recorded.
#[derive(Clone, Debug)]
pub struct Results {
    path: PathBuf,
}

impl Results {
    /// The results in a game's `folder`.
    pub fn in_folder(folder: &Path) -> Self {
        Self {
            path: folder.join("results.jsonl"),
        }
    }

    /// Gives `take` each result, oldest first. Returns what is wrong with the other lines.
    pub fn each<E: From<Error>>(
        &self,
        mut take: impl FnMut(Record) -> Result<(), E>,
    ) -> Result<Vec<String>, E> {
        let mut reader = Reader::default();
        if let Some((file, stamp)) = self.open()? {
            self.each_line(file.take(stamp.length), |bytes| {
                (reader.read(bytes, |line| take(line.into()))).unwrap_or(Ok(()))
            })?;
        }
        Ok(reader.problems(&self.path))
    }

    /// Opens the file, if there is one. Up to the stamp's length no line is still being written.
    fn open(&self) -> Result<Option<(File, Stamp)>, Error> {
        let _lock = Lock::shared(&self.path);
        self.open_locked()
    }

    fn open_locked(&self) -> Result<Option<(File, Stamp)>, Error> {
        match super::open(&self.path) {
            Err(error) if error.is_missing() => Ok(None),
            Err(error) => Err(error),
            Ok(file) => {
                let stamp = Stamp::of(&file).map_err(Error::reading(&self.path))?;
                Ok(Some((file, stamp)))
            }
        }
    }

    /// Gives `take` each line of `part`, with its end.
    fn each_line<E: From<Error>>(
        &self,
        part: impl Read,
        mut take: impl FnMut(&[u8]) -> Result<(), E>,
    ) -> Result<(), E> {
        let (mut part, mut line) = (BufReader::with_capacity(CHUNK, part), Vec::new());
        while (part.read_until(b'\n', &mut line)).map_err(Error::reading(&self.path))? > 0 {
            take(&line)?;
            line.clear();
        }
        Ok(())
    }

    /// Deletes the first result that `is_meant`.
    pub fn delete(&self, is_meant: impl Fn(Record) -> bool) -> Result<(), Error> {
        let mut is_found = false;
        self.strike(|line| {
            let goes = !is_found && is_meant(line.into());
            is_found |= goes;
            goes
        })
    }

    /// Replaces the file with one that lacks each result that `goes`. Every other line stays as it
    /// is, even one that cannot be read.
    fn strike(&self, mut goes: impl FnMut(Line) -> bool) -> Result<(), Error> {
        let _lock = Lock::on(&self.path)?;
        let Some((old, _)) = self.open_locked()? else {
            return Ok(());
        };
        super::write_with(&self.path, |new| {
            let mut new = BufWriter::with_capacity(CHUNK, new);
            self.each_line(old, |bytes| {
                match Reader::default().read(bytes, &mut goes) {
                    Some(true) => Ok(()),
                    _ => new.write_all(bytes),
                }
            })?;
            new.flush()
        })
    }

    /// Adds a result. Returns the file's stamps from just before and just after.
    fn append(&self, record: &Record) -> Result<[Stamp; 2], Error> {
        let lock = Lock::on(&self.path)?;
        (self.try_append(record, &lock)).map_err(Error::writing(&self.path))
    }

    fn try_append(&self, record: &Record, lock: &Lock) -> io::Result<[Stamp; 2]> {
        let mut line = record.to_line()?;
        let mut options = File::options();
        options.create(true).read(true).append(true);
        let mut file = system::patiently(|| options.open(&self.path))?;
        let before = Stamp::of(&file)?;
        if before.length > 0 {
            // A line that a power cut left unfinished must not swallow this one.
            let mut last = [0];
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut last)?;
            if last != *b"\n" {
                line.insert(0, '\n');
            }
        }
        let written = (file.write_all(line.as_bytes()))
            .and_then(|()| file.sync_data())
            .and_then(|()| Stamp::of(&file));
        if written.is_err() && lock.is_held {
            // It will be tried again, and must not count twice. Windows lets no appender shorten it.
            let writer = File::options().write(true).open(&self.path);
            let _ = writer.and_then(|it| it.set_len(before.length));
        }
        let after = written?;
        if before.length == 0 {
            folder::flush(folder::of(&self.path));
        }
        Ok([before, after])
    }
}
