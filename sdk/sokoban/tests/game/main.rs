//! The game, driven through input events as the host drives it.

mod aids;
mod blocks;
mod browsing;
mod dealing;
mod edition;
mod editor;
mod files;
mod history;
mod improving;
mod keeping;
mod library;
mod lines;
mod pushing;
mod reverse;
mod sample;
mod saving;
mod skins;
mod speech;
mod tools;
mod transfer;
mod turning;
mod variants;
mod walking;
mod windows;
