//! `pegboard.com`, which runs the `pegboard.exe` beside it and waits.
//!
//! A Windows program either brings a console window or is not waited for by a terminal.
//! `pegboard.exe` is of the second kind and this is of the first. A terminal looks for `.com` first.

use std::env;
use std::process::{self, Command};

fn main() {
    let program = env::current_exe()
        .unwrap_or_default()
        .with_file_name("pegboard.exe");
    match Command::new(&program).args(env::args_os().skip(1)).status() {
        Ok(status) => process::exit(status.code().unwrap_or(1)),
        Err(error) => {
            eprintln!("pegboard: {} cannot be run: {error}", program.display());
            process::exit(1);
        }
    }
}
