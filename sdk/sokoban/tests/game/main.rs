//! The game, driven through input events as the host drives it.

mod aids;
mod browsing;
mod dealing;
mod edition;
mod editor;
mod files;
mod history;
mod keeping;
mod library;
mod lines;
mod pushing;
mod sample;
mod saving;
mod tools;
mod transfer;
mod variants;
mod walking;
mod windows;
