#![allow(unsafe_code, reason = "loading a library runs its code")]

use std::path::Path;

use pegboard_abi::{Connection, Header, SYMBOL};

/// Loads the plugin at `path` for good, or says in a sentence why not.
///
/// `abi_stable`'s own loader is no use here: it returns the first library for every later path.
pub fn load(path: &Path) -> Result<Connection, String> {
    // SAFETY: a library can do anything to this process, which exists only to be at its mercy.
    let library = unsafe { libloading::Library::new(path) }.map_err(|error| {
        let cause = error
            .to_string()
            .replace(&format!("{}: ", path.display()), "");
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
