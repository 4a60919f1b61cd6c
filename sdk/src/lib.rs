//! Write a puzzle for Pegboard: implement [`Game`] and [`export!`] it.
//!
//! This is a whole game. It has an autosave, Save and Open, a scoreboard, zoom and both themes,
//! because the host does those.
//!
//! ```
//! use pegboard_sdk::prelude::*;
//!
//! /// A row of lamps. A click flips one and its neighbours; light them all.
//! struct Lamps {
//!     lit: [bool; 6],
//! }
//!
//! impl Game for Lamps {
//!     fn new(_: &mut Context) -> Self {
//!         Lamps { lit: [false; 6] }
//!     }
//!
//!     fn draw(&self, scene: &mut Scene, _: &Context) {
//!         scene.bounds(Rect::new(0.0, 0.0, 6.0, 1.0));
//!         for (x, &lit) in self.lit.iter().enumerate() {
//!             let color = if lit { Role::Accent } else { Role::Sunken };
//!             scene.add(Shape::circle((x as f32 + 0.5, 0.5), 0.4).fill(color));
//!         }
//!     }
//!
//!     fn input(&mut self, input: Input, cx: &mut Context) {
//!         let Input::Press(pointer) = input else { return };
//!         let Some((x, _)) = pointer.at.cell(6, 1) else { return };
//!         for lamp in self.lit.iter_mut().take(x + 2).skip(x.saturating_sub(1)) {
//!             *lamp = !*lamp;
//!         }
//!         if self.lit == [true; 6] {
//!             cx.finish(Score::won("six lamps"));
//!         }
//!     }
//!
//!     fn save(&self) -> Result<String> {
//!         save::encode(1, &self.lit)
//!     }
//!
//!     fn restore(text: &str, _: &mut Context) -> Result<Self> {
//!         Ok(Lamps { lit: save::decode(1, text)? })
//!     }
//! }
//!
//! # #[cfg(any())] // The macro reads plugin.toml, which this page does not have.
//! export!(Lamps);
//!
//! // A test plays it without a window.
//! let mut driver = pegboard_sdk::Driver::<Lamps>::start();
//! driver.click((1.5, 0.5));
//! driver.click((4.5, 0.5));
//! assert_eq!(driver.scores()[0].outcome, Outcome::Won);
//! ```
//!
//! The crate is a `cdylib` with a `plugin.toml` beside its `Cargo.toml`; `pegboard plugin new`
//! writes all three. An `icon.svg` there (4:3, shapes only) is its picture in the launcher.
//!
//! ```toml
//! format = 1
//! protocol = 1
//! id = "lamps"
//! name = "Lamps"
//! version = "0.1.0"
//! description = "Light every lamp."
//! author = "The Pegboard project"
//! license = "MIT OR Apache-2.0"
//! extensions = []  # of the files that `Game::open` reads, without the dot
//! ```
//!
//! | To do this | See |
//! |---|---|
//! | Draw and animate the board | [`scene`], [`shape`], [`color`], [`image`] |
//! | Take clicks and keys | [`input`] |
//! | Offer buttons, status and messages | [`controls`], [`command`] |
//! | Ask a question, or offer a list | [`dialog`] |
//! | Declare help, options and scores | [`About`], [`settings`], [`score`] |
//! | Keep things | [`save`], [`Context::store`], [`records`] |
//! | Word a message, and translate it | [`language`], [`words`] |
//! | Be played by ear | [`speech`] |
//! | Think without blocking | [`job`] |
//! | Add a command-line tool | [`tool`] |
//! | Test | [`Driver`] |

#![forbid(unsafe_code)]

pub mod color;
pub mod command;
pub mod controls;
pub mod dialog;
pub mod file;
pub mod geometry;
#[doc(hidden)]
pub mod host;
pub mod image;
pub mod input;
pub mod job;
pub mod key;
pub mod protocol;
pub mod records;
pub mod save;
pub mod scene;
pub mod score;
pub mod settings;
pub mod shape;
pub mod speech;
pub mod tool;
pub mod words;

mod about;
mod codec;
mod context;
mod export;
mod game;
mod link;
mod platform;
mod server;

pub use about::{About, Topic};
pub use context::Context;
pub use game::Game;
pub use host::driver::Driver;
pub use pegboard_language::{self as language, messages, t};
/// The SDK stays on this major version of `rand` for good, since games are written against it.
pub use rand;

#[doc(hidden)]
pub use platform::entry as __entry;

messages!("de", "es", "ru", "zh");

/// Why something could not be done. The player reads it, so make it a sentence.
pub type Error = Box<dyn std::error::Error + Send + Sync>;

/// A result whose error the player reads. `?` converts any error, and `"text".into()` makes one.
pub type Result<T = (), E = Error> = std::result::Result<T, E>;

/// What most games need, for a glob import.
pub mod prelude {
    pub use rand::RngExt as _;

    pub use crate::color::{Color, Paint, Role};
    pub use crate::command::{Command, Icon, Place};
    pub use crate::controls::{Controls, Message, Timeline, Tone};
    pub use crate::dialog::{Entry, Form, List, Section};
    pub use crate::file::{Confidence, File};
    pub use crate::geometry::{Point, Rect};
    pub use crate::image::Image;
    pub use crate::input::{Button, Input, Pointer};
    pub use crate::job::Job;
    pub use crate::key::{Key, KeyPress, Modifiers};
    pub use crate::records::Records;
    pub use crate::scene::{Pose, Scene, Symbol};
    pub use crate::score::{Board, Metric, Outcome, Reference, Score, Summary};
    pub use crate::settings::{Field, Preset, Settings};
    pub use crate::shape::{Align, Path, Shape};
    pub use crate::speech::Region;
    pub use crate::tool::{Argument, Tool, ToolCall};
    pub use crate::{About, Context, Game, Result, export, messages, save, t};
}
