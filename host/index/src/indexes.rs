//! The indexes that the player has added, and the last listing of each.

use std::path::PathBuf;
use std::str::FromStr;
use std::{fmt, fs};

use pegboard_runtime::Home;
use pegboard_runtime::package::Digest;
use pegboard_runtime::storage::{self, Lock};
use pegboard_sdk::t;
use serde::{Deserialize, Serialize};

use crate::fetch::{self, Progress};
use crate::listing::{self, Listing};
use crate::{Address, Error, Item, PublicKey, key};

const FORMAT: u64 = 1;
const MAX_SIZE: u64 = 1 << 20;

/// The contents of `indexes.json`.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Indexes {
    format: u64,
    /// In the order that they were added.
    #[serde(rename = "indexes")]
    pub all: Vec<Index>,
}

/// An index, and what the player holds it to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Index {
    /// Where it is.
    pub address: Address,
    /// What its listing must be signed with.
    pub key: PublicKey,
    /// The serial of the latest listing that has been seen.
    serial: u64,
}

/// What an index offers on this system.
#[derive(Debug)]
pub struct Shelf {
    /// The index.
    pub address: Address,
    /// The best package of each plugin, in order of id.
    pub items: Vec<Item>,
    /// Why its listing could not be had. The items are then from the last that could.
    pub trouble: Option<Error>,
}

impl Shelf {
    /// Its trouble, as the player is told of it.
    pub fn complaint(&self) -> Option<String> {
        let (address, why) = (self.address.to_string(), self.trouble.as_ref()?.to_string());
        Some(match self.items.is_empty() {
            true => t!("trouble", address, why),
            false => t!("trouble-kept", address, why),
        })
    }
}

impl Indexes {
    /// Reads the player's.
    pub fn read(home: &Home) -> Result<Self, storage::Error> {
        Ok(storage::json::read(&home.indexes(), FORMAT, MAX_SIZE)?.unwrap_or_default())
    }

    /// Adds an index, if its listing can be had and is sound. One that is there already takes the key.
    pub fn add(home: &Home, index: &Index) -> Result<Shelf, Error> {
        if matches!(&index.address, Address::Folder(it) if !it.is_dir()) {
            return Err(Error::Unfit(t!("no-folder")));
        }
        let (listing, signed) = index.fetch()?;
        Self::change(home, |all| {
            match all.iter_mut().find(|it| it.address == index.address) {
                Some(known) if known.key == index.key => {}
                Some(known) => known.clone_from(index),
                None => all.push(index.clone()),
            }
            index.note(home, all, &listing, &signed)
        })?;
        Ok(index.shelf(Some(listing)))
    }

    /// Removes an index. What was installed from it stays.
    pub fn remove(home: &Home, address: &Address) -> Result<(), Error> {
        Self::change(home, |all| {
            let place = all.iter().position(|it| it.address == *address);
            let place = place
                .ok_or_else(|| Error::Unfit(t!("not-added", address = address.to_string())))?;
            let _ = fs::remove_file(all.remove(place).copy(home));
            Ok(())
        })
    }

    /// Changes the file, unless `change` fails. One that is damaged is set aside.
    fn change(
        home: &Home,
        change: impl FnOnce(&mut Vec<Index>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let path = home.indexes();
        let _lock = Lock::on(&path)?;
        let (before, is_damaged) = match Self::read(home) {
            Err(storage::Error::Damaged(..)) => (Vec::new(), true),
            read => (read?.all, false),
        };
        let mut all = before.clone();
        change(&mut all)?;
        if all != before {
            is_damaged.then(|| storage::set_aside(&path)).transpose()?;
            storage::json::keep(
                &path,
                &Self {
                    format: FORMAT,
                    all,
                },
            )?;
        }
        Ok(())
    }
}

impl Index {
    /// Fetches its listing anew.
    pub fn refresh(&self, home: &Home) -> Shelf {
        let fetched = self.fetch().and_then(|(listing, signed)| {
            match Indexes::change(home, |all| self.note(home, all, &listing, &signed)) {
                // A disk that takes no note is no reason to hide what is sound.
                Err(Error::Storage(_)) if listing.serial >= self.serial => Ok(listing),
                noted => noted.map(|()| listing),
            }
        });
        match fetched {
            Ok(listing) => self.shelf(Some(listing)),
            Err(trouble) => Shelf {
                trouble: Some(trouble),
                ..self.kept(home)
            },
        }
    }

    /// What it had when it was last reached. This uses no network.
    pub fn kept(&self, home: &Home) -> Shelf {
        let read = || {
            let signed = storage::read(&self.copy(home), listing::MAX_SIZE + key::MAX_SIZE).ok()?;
            let (signature, bytes) = signed.split_at(signed.iter().position(|&it| it == 0)?);
            self.open(&bytes[1..], signature).ok()
        };
        self.shelf(read().filter(|it| it.serial >= self.serial))
    }

    /// Its listing, and that with its signature as they are kept.
    fn fetch(&self) -> Result<(Listing, Vec<u8>), Error> {
        let get = |name, limit| fetch::get(&self.address, name, limit, &Progress::default());
        let bytes = get(listing::FILE, listing::MAX_SIZE)?;
        let signature = get(listing::SIGNATURE, key::MAX_SIZE)?;
        Ok((self.open(&bytes, &signature)?, [signature, bytes].join(&0)))
    }

    /// Nothing is parsed until its signature holds.
    fn open(&self, bytes: &[u8], signature: &[u8]) -> Result<Listing, Error> {
        self.key.verify(bytes, signature)?;
        Listing::parse(bytes)
    }

    /// Takes `listing` as its latest, unless another process has seen a later one.
    fn note(
        &self,
        home: &Home,
        all: &mut [Index],
        listing: &Listing,
        signed: &[u8],
    ) -> Result<(), Error> {
        let Some(known) = all
            .iter_mut()
            .find(|it| it.address == self.address && it.key == self.key)
        else {
            return Ok(());
        };
        if listing.serial < known.serial {
            return Err(Error::Older);
        }
        known.serial = listing.serial;
        // Without the copy, it only has nothing to show offline.
        let _ = storage::keep(&self.copy(home), signed);
        Ok(())
    }

    fn copy(&self, home: &Home) -> PathBuf {
        let name = Digest::of(self.address.to_string().as_bytes());
        home.cache("listings").join(name.to_string())
    }

    fn shelf(&self, listing: Option<Listing>) -> Shelf {
        let entries = listing.map(|it| it.packages).unwrap_or_default();
        Shelf {
            address: self.address.clone(),
            items: Item::best(entries, &self.address),
            trouble: None,
        }
    }
}

impl FromStr for Index {
    type Err = Error;

    /// Reads a line with an address and a key, which may be the whole command that adds them.
    fn from_str(line: &str) -> Result<Self, Error> {
        // As in the file of a minisign key.
        let line = line
            .lines()
            .map(|it| it.split("untrusted comment:").next().unwrap_or(it));
        let line = Vec::from_iter(line).join(" ");
        let key = line.split_whitespace().rev().find_map(|word| {
            let word = word.strip_prefix("--key=").unwrap_or(word);
            word.parse::<PublicKey>().ok().map(|key| (word, key))
        });
        let (word, key) = key.ok_or(Error::NoKey)?;
        let rest = line.replace(word, "");
        let rest = rest.trim().trim_start_matches("pegboard index add");
        let rest = rest
            .trim()
            .trim_start_matches("--key")
            .trim_end_matches('=')
            .trim_end_matches("--key");
        Ok(Self {
            address: rest.parse()?,
            key,
            serial: 0,
        })
    }
}

impl fmt::Display for Index {
    /// The line that adds it.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.address, self.key)
    }
}
