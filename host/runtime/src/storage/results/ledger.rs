//! Keeps a tally up with a game's results, by parsing only what is new.
//!
//! A file that has changed by more than this ledger's own lines is held against a checksum of the
//! part that was read. If that part is intact the tally goes on from its end, and otherwise afresh.

use std::borrow::Cow;
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::line::Reader;
use super::stamp::Stamp;
use super::{CHUNK, Record, Results, Tally};
use crate::storage::{self, Error};
use crate::{Home, Id};

/// A smaller file is as quickly read as a cache, and is checked whatever its stamp says.
const LARGE: u64 = 1 << 18;

/// One game's results, with their tally. Nothing is read until that is wanted.
#[derive(Debug)]
pub struct Ledger {
    results: Results,
    cache: PathBuf,
    reading: Reading,
    /// The stamp and the length of the reading that the cache has, as far as is known here.
    cached: (Stamp, u64),
}

/// How far the file has been read, and what that came to.
#[derive(Debug, Default, Serialize, Deserialize)]
struct Reading {
    /// The file, when it was last known to begin with what has been read.
    stamp: Stamp,
    length: u64,
    checksum: u32,
    /// Whether the last line had no end, so that it may yet turn into another.
    is_unfinished: bool,
    reader: Reader,
    tally: Tally,
}

impl Ledger {
    /// The results of the game `id`.
    pub fn of(home: &Home, id: &Id) -> Self {
        Self {
            results: Results::in_folder(&home.game(id)),
            cache: home.cache("tallies-1").join(id.as_str()),
            reading: Reading::default(),
            cached: Default::default(),
        }
    }

    /// The file.
    pub fn results(&self) -> &Results {
        &self.results
    }

    /// Adds a result.
    pub fn append(&mut self, record: &Record) -> Result<(), Error> {
        let [before, after] = self.results.append(record)?;
        if self.reading.stamp == before {
            self.reading.stamp = after;
        }
        Ok(())
    }

    /// Deletes the results of each name that `goes`.
    pub fn strike(mut self, goes: impl Fn(&str) -> bool) -> Result<(), Error> {
        self.catch_up()?;
        let tally = std::mem::take(&mut self.reading).tally;
        let names: HashSet<&str> = tally.names().filter(|it| goes(it)).collect();
        if !names.is_empty() {
            let _ = fs::remove_file(&self.cache);
            self.results.strike(|line| names.contains(&*line.player))?;
        }
        Ok(())
    }

    /// The tally as of the last [`Self::catch_up`], with `unwritten` results added.
    pub fn tally(&self, unwritten: &[Record]) -> Cow<'_, Tally> {
        let mut tally = Cow::Borrowed(&self.reading.tally);
        for record in unwritten {
            tally.to_mut().add(&record.into());
        }
        tally
    }

    /// What is wrong with the lines that are not in the tally.
    pub fn problems(&self) -> Vec<String> {
        self.reading.reader.problems(&self.results.path)
    }

    /// Brings the tally up to date.
    pub fn catch_up(&mut self) -> Result<(), Error> {
        let Some((mut file, stamp)) = self.results.open()? else {
            self.reading = Reading::default();
            return Ok(());
        };
        if self.reading.length == 0 && stamp.length >= LARGE {
            self.reading = self.read_cache().unwrap_or_default();
            self.cached = (self.reading.stamp, self.reading.length);
        }
        let unreadable = Error::reading(&self.results.path);
        if !self.reading.holds(&file, stamp).map_err(&unreadable)? {
            self.reading = Reading::default();
        }

        let reading = &mut self.reading;
        let new = stamp.length - reading.length;
        (file.seek(SeekFrom::Start(reading.length))).map_err(unreadable)?;
        let mut checksum = crc32fast::Hasher::new_with_initial(reading.checksum);
        let read = self.results.each_line(file.take(new), |bytes| {
            reading.reader.read(bytes, |line| reading.tally.add(&line));
            checksum.update(bytes);
            reading.length += bytes.len() as u64;
            reading.is_unfinished = !bytes.ends_with(b"\n");
            Ok(())
        });
        (reading.stamp, reading.checksum) = (stamp, checksum.finalize());
        if new >= LARGE {
            self.write_cache();
        }
        read
    }

    fn read_cache(&self) -> Option<Reading> {
        let bytes = fs::read(&self.cache).ok()?;
        let (body, checksum) = bytes.split_last_chunk()?;
        let is_sound = crc32fast::hash(body).to_le_bytes() == *checksum;
        is_sound.then(|| rmp_serde::from_slice(body).ok())?
    }

    /// Without a cache the next start is only slower, so a failure is no news.
    fn write_cache(&mut self) {
        let latest = (self.reading.stamp, self.reading.length);
        if self.reading.length >= LARGE
            && std::mem::replace(&mut self.cached, latest) != latest
            && let Ok(mut bytes) = rmp_serde::to_vec(&self.reading)
        {
            bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
            let _ = storage::keep_unflushed(&self.cache, &bytes);
        }
    }
}

impl Drop for Ledger {
    fn drop(&mut self) {
        self.write_cache();
    }
}

impl Reading {
    /// Whether `file`, which has this `stamp`, still begins with the lines that were read.
    fn holds(&self, file: &File, stamp: Stamp) -> io::Result<bool> {
        if stamp.length < self.length || self.is_unfinished && stamp.length > self.length {
            return Ok(false);
        } else if stamp == self.stamp && stamp.length >= LARGE {
            return Ok(true);
        }
        let mut part = BufReader::with_capacity(CHUNK, file.take(self.length));
        let mut checksum = crc32fast::Hasher::new();
        while let bytes @ [_, ..] = part.fill_buf()? {
            checksum.update(bytes);
            let length = bytes.len();
            part.consume(length);
        }
        Ok(checksum.finalize() == self.checksum)
    }
}
