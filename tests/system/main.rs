//! Tests of the real binary: real libraries in real processes, and real windows under Xvfb.

#![cfg(target_os = "linux")]

mod support;

mod authoring;
mod chooser;
mod command_line;
mod compatibility;
mod consent;
mod disk;
mod folders;
mod installing;
mod interface;
mod keyboard;
mod leaving;
mod lists;
mod misbehaviour;
mod players;
mod portable;
mod reliability;
mod sandbox;
mod store;
mod words;
// The code-breaker.
mod codebreaker;
// The Sokoban family.
mod sokoban;
