//! Times whole strategies on one thread, beside the peers that are given.
//!
//! `cargo bench -p codebreaker-search --bench peers -- --help` says how to name them.

#[cfg(unix)]
mod compare;
#[cfg(unix)]
use compare::main;

#[cfg(not(unix))]
fn main() {
    eprintln!("This benchmark needs Unix, to read the peers' CPU time.");
}
