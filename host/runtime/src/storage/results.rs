//! Every result of one game: a line of JSON each. Lines are appended, and go only with their player.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::{Error, Lock, folder};

mod ledger;
mod line;
mod stamp;
mod tally;

pub use ledger::Ledger;
use line::Reader;
pub use line::Record;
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
        let open = || {
            let file = File::open(&self.path)?;
            let _ = file.lock_shared();
            let stamp = Stamp::of(&file)?;
            let _ = file.unlock();
            Ok((file, stamp))
        };
        match open().map_err(Error::reading(&self.path)) {
            Err(error) if error.is_missing() => Ok(None),
            opened => opened.map(Some),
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

    /// Replaces the file with one that lacks the results of each name that `goes`. Every other
    /// line stays as it is, even one that cannot be read.
    fn strike(&self, goes: impl Fn(&str) -> bool) -> Result<(), Error> {
        let _lock = Lock::on(&self.path)?;
        let Some((old, _)) = self.open()? else {
            return Ok(());
        };
        super::write_with(&self.path, |new| {
            let mut new = BufWriter::with_capacity(CHUNK, new);
            self.each_line(old, |bytes| {
                match Reader::default().read(bytes, |line| goes(&line.player)) {
                    Some(true) => Ok(()),
                    _ => new.write_all(bytes),
                }
            })?;
            new.flush()
        })
    }

    /// Adds a result. Returns the file's stamps from just before and just after.
    fn append(&self, record: &Record) -> Result<[Stamp; 2], Error> {
        // This lock keeps the file from being replaced, and the file's own keeps readers waiting.
        let _lock = Lock::on(&self.path)?;
        self.try_append(record).map_err(Error::writing(&self.path))
    }

    fn try_append(&self, record: &Record) -> io::Result<[Stamp; 2]> {
        let mut line = record.to_line()?;
        let mut options = File::options();
        let mut file = options
            .create(true)
            .read(true)
            .append(true)
            .open(&self.path)?;
        // Some network file systems have no locks. Appending does without.
        let is_locked = file.lock().is_ok();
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
        // It will be tried again, and must not count twice.
        let after = written.inspect_err(|_| _ = is_locked.then(|| file.set_len(before.length)))?;
        if before.length == 0 {
            folder::flush(folder::of(&self.path));
        }
        Ok([before, after])
    }
}
