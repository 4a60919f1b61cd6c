//! What is particular to Linux.

mod chooser;
mod desktop;
mod disk;
mod files;
mod layouts;
mod reader;
mod sandbox;
mod touch;
mod wayland;
mod words;
