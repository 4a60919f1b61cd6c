//! The roster's file. Without it nobody would have their data, so a spare copy is kept.

use std::path::{Path, PathBuf};
use std::{fs, io};

use pegboard_sdk::t;
use serde::Deserialize;

use super::roster::Roster;
use super::seat;
use crate::storage::store::FIRST_PLAYER;
use crate::storage::{self, Error, text};
use crate::{Home, Preferences};

const FORMAT: u32 = 1;
const MAX_SIZE: u64 = 64 << 20;

/// Where a roster came from.
#[derive(Debug)]
pub enum Source {
    /// Its file.
    File,
    /// Nowhere: there has never been one.
    FirstUse,
    /// The spare copy, since the file is damaged or missing.
    Spare(Error),
    /// Nowhere, since the spare copy is no better. Its numbers are new, so they have no data.
    Lost(Error),
}

/// Reads the roster, and changes nothing.
pub fn read(home: &Home) -> Result<(Roster, Source), Error> {
    let is_gone = |error: &Error| error.is_missing() || matches!(error, Error::Damaged(..));
    let fault = match parse(&home.roster()) {
        Err(error) if is_gone(&error) => error,
        read => return read.map(|roster| (roster, Source::File)),
    };
    match parse(&spare(home)) {
        Err(error) if is_gone(&error) => {}
        Err(error) => return Err(error),
        Ok(mut roster) => {
            // A kill may have left it one change behind.
            roster.skip(seat::highest(home));
            return Ok((roster, Source::Spare(fault)));
        }
    }
    let current = Preferences::read(home, &mut Vec::new()).player_name();
    let used = seat::highest(home).or((!fault.is_missing()).then_some(FIRST_PLAYER));
    let source = used.map_or(Source::FirstUse, |_| Source::Lost(fault));
    Ok((Roster::of_one(&current, used), source))
}

fn parse(path: &Path) -> Result<Roster, Error> {
    #[derive(Deserialize)]
    struct Numbered {
        format: u32,
    }
    let damaged = |cause| Error::Damaged(path.into(), cause);
    let text = storage::read_text(path, MAX_SIZE)?;
    let wrong = |it: toml::de::Error| damaged(text::locate(&text, it.span(), it.message()));
    let table: toml::Table = text::parse(&text).map_err(wrong)?;
    if table.clone().try_into::<Numbered>().map_err(wrong)?.format > FORMAT {
        return Err(Error::Newer(path.into()));
    }
    let roster: Roster = table.try_into().map_err(wrong)?;
    roster.check().map(|()| roster).map_err(damaged)
}

/// Writes a roster that was just [`read`] to where it belongs. Returns any news for the player.
pub fn mend(home: &Home, roster: &Roster, source: Source) -> Result<Option<String>, Error> {
    let (fault, outcome) = match source {
        Source::File => return Ok(None),
        Source::FirstUse => return write(home, roster).map(|()| None),
        Source::Spare(fault) => (fault, t!("roster-spare")),
        Source::Lost(fault) => (fault, t!("roster-lost")),
    };
    let mut news = fault.to_string();
    if !fault.is_missing() {
        let aside = storage::set_aside(&home.roster())?;
        news = t!("set-aside", news, path = aside.to_string_lossy());
    }
    write(home, roster).map(|()| Some(format!("{news} {outcome}")))
}

/// Replaces the roster.
pub fn write(home: &Home, roster: &Roster) -> Result<(), Error> {
    let path = home.roster();
    let body = toml::to_string(roster).map_err(io::Error::other);
    let text = format!(
        "format = {FORMAT}\n{}",
        body.map_err(Error::writing(&path))?
    );
    if text.len() as u64 > MAX_SIZE {
        return Err(Error::TooLarge(path, MAX_SIZE));
    }
    storage::keep(&path, text.as_bytes())?;
    // The change is made, so a copy that cannot follow it is only dropped.
    let _ = storage::keep(&spare(home), text.as_bytes()).or_else(|_| fs::remove_file(spare(home)));
    Ok(())
}

fn spare(home: &Home) -> PathBuf {
    home.players().join("spare.toml")
}
