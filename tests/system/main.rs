//! Tests of the real binary: real libraries in real processes, and real windows.

#![cfg(any(target_os = "linux", windows))]

mod support;

#[cfg(target_os = "linux")]
mod linux;
#[cfg(windows)]
mod windows;

mod authoring;
mod classroom;
mod command_line;
mod compatibility;
mod consent;
mod disk;
mod focus;
mod folders;
mod guidance;
mod images;
mod indexes;
mod installing;
mod interface;
mod languages;
mod leaving;
mod lists;
mod misbehaviour;
mod paths;
mod players;
mod portable;
mod reliability;
mod results;
mod store;
mod travel;
// The code-breaker.
mod codebreaker;
// The Sokoban family.
mod sokoban;
