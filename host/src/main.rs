//! Pegboard: a desktop puzzle host whose games are all plugins.

#![cfg_attr(not(test), windows_subsystem = "windows")]

mod app;
mod cli;
#[cfg(not(feature = "wgpu"))]
mod compositor;
mod console;
mod embedded;
mod icon;
mod keyboard;
mod language;
mod paint;
mod screen;
mod speech;
mod system;
mod task;
mod theme;
mod widget;
mod world;

pegboard_sdk::messages!("de", "es", "ru", "zh");

fn main() -> std::process::ExitCode {
    pegboard_runtime::transport::runner::enter_if_asked(paint::picture::decode);
    system::find_terminal();
    cli::run()
}
