#![allow(unsafe_code, reason = "loading a library runs its code")]

use std::error::Error;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use pegboard_abi::{Connection, Header, SYMBOL};
use pegboard_sdk::t;

use crate::package::{Digest, MAX_LIBRARY, Runs};
use crate::{storage, system};

/// A library that has been read, and none of whose code has run.
pub enum Library {
    /// The path to [`load`].
    Native(PathBuf),
    /// The module.
    Portable(Vec<u8>),
}

impl Library {
    /// Reads the library at `path`, which must have the digest `pinned` if one is given.
    pub fn read(path: &Path, pinned: Option<&OsStr>) -> Result<Self, String> {
        let library = match Runs::of(path) {
            Runs::Native => (system::hold(path).map(Self::Native))
                .map_err(|error| format!("Its library cannot be loaded: {error}.")),
            Runs::Portable => (storage::read(path, MAX_LIBRARY).map(Self::Portable))
                .map_err(|error| error.to_string()),
        }?;
        match pinned {
            Some(pinned) if *pinned != *library.digest()?.to_string() => Err(t!("game-changed")),
            _ => Ok(library),
        }
    }

    fn digest(&self) -> Result<Digest, String> {
        match self {
            Self::Native(copy) => Digest::of_library(copy).map_err(|error| error.to_string()),
            Self::Portable(bytes) => Ok(Digest::of(bytes)),
        }
    }
}

/// Loads a native plugin for good, or says in a sentence why not.
///
/// `abi_stable`'s own loader is no use here: it returns the first library for every later path.
pub fn load(path: &Path) -> Result<Connection, String> {
    // SAFETY: a library can do anything to this process, which exists only to be at its mercy.
    let library = unsafe { libloading::Library::new(path) }.map_err(|error| {
        let cause = match error.source().and_then(|it| it.downcast_ref()) {
            // Windows leaves a gap in its sentence for the file's name.
            Some(source) => storage::cause(source).replace("%1", "it"),
            None => (error.to_string()).replace(&format!("{}: ", path.display()), ""),
        };
        format!("Its library cannot be loaded: {cause}.")
    })?;
    let library = Box::leak(Box::new(library));
    // SAFETY: the symbol's address is all that is taken here.
    let header = unsafe { library.get::<*const Header>(SYMBOL.as_bytes()) }
        .map_err(|_| "Its library is not a Pegboard plugin.")?;
    // SAFETY: by convention that symbol is a `Header`, and the library was leaked above.
    unsafe { Connection::open(*header) }.map_err(|error| {
        // This can run to a thousand lines, so it goes to the log.
        eprintln!("{error}");
        "Its library was built for another interface than Pegboard's.".into()
    })
}
