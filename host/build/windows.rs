//! What Windows reads from a program's file: its icon, its name and its needs.

use std::env;

use crate::Result;

/// As much as the main thread has on other systems, where Windows would give it a megabyte. A
/// native plugin runs on it.
const STACK: u32 = 8 << 20;

pub fn dress() -> Result<()> {
    println!("cargo::rerun-if-changed=assets");
    match env::var("CARGO_CFG_TARGET_ENV")?.as_str() {
        "msvc" => println!("cargo::rustc-link-arg-bins=/STACK:{STACK}"),
        _ => println!("cargo::rustc-link-arg-bins=-Wl,--stack,{STACK}"),
    }
    winresource::WindowsResource::new()
        .set_icon("assets/pegboard.ico")
        .set_manifest(include_str!("../assets/pegboard.manifest"))
        .set("ProductName", "Pegboard")
        // Explorer's "Open with" calls the program by this.
        .set("FileDescription", "Pegboard")
        .compile()?;
    Ok(())
}
