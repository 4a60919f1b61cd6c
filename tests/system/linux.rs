//! What is particular to Linux.

mod chooser;
mod desktop;
mod disk;
mod files;
mod layouts;
mod sandbox;
mod wayland;
mod words;
