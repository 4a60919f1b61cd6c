//! The kit as a Pegboard game.

use std::marker::PhantomData;

use pegboard_sdk::dialog::Position;
use pegboard_sdk::file::Folder;
use pegboard_sdk::language::Catalog;
use pegboard_sdk::prelude::*;
use pegboard_sokoban_rules::{Rules, Tiling, Variant};

use crate::app::App;
use crate::inherit::{inherit, notice};
use crate::library::{self, Library};
use crate::{about, tools};

/// What one game of the family brings: a tiling, its levels, and any rules of its own.
pub trait Edition: 'static {
    /// The floor.
    const TILING: &'static dyn Tiling;

    /// How it differs from plain Sokoban, if it does.
    const RULES: Option<&'static dyn Rules> = None;

    /// The text of each level file that comes with the game. The first level must be playable.
    const COLLECTIONS: &'static [&'static str];

    /// Its [`messages!`](crate::messages), if it has translations. The titles, authors and notes of
    /// its levels, and the words of its rules, are looked up there by their English text.
    const MESSAGES: Option<&'static Catalog> = None;
}

pub fn variant<E: Edition>() -> Variant {
    Variant {
        tiling: E::TILING,
        rules: E::RULES,
        messages: E::MESSAGES,
    }
}

/// The game, to be given to [`export!`](crate::export).
pub struct Sokoban<E>(App, PhantomData<E>);

impl<E: Edition> Sokoban<E> {
    fn begun(mut app: App, cx: &mut Context) -> Self {
        app.narrate(cx);
        Self(app, PhantomData)
    }

    fn library(cx: &mut Context) -> Library {
        let library = Library::new(variant::<E>(), E::COLLECTIONS, cx.records());
        inherit(&library);
        notice(&library.records)
            .into_iter()
            .for_each(|news| cx.refuse(news));
        library
    }
}

impl<E: Edition> Game for Sokoban<E> {
    fn new(cx: &mut Context) -> Self {
        Self::begun(App::new(Self::library(cx), cx), cx)
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        self.0.draw(scene, cx);
    }

    fn describe(&self, cx: &Context) -> Vec<Region> {
        self.0.describe(cx)
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        self.0.input(input, cx);
    }

    fn save(&self) -> Result<String> {
        self.0.save()
    }

    fn restore(text: &str, cx: &mut Context) -> Result<Self> {
        Ok(Self::begun(App::restore(Self::library(cx), text, cx)?, cx))
    }

    fn about() -> About {
        about::about(variant::<E>())
    }

    fn controls(&self, cx: &Context) -> Controls {
        self.0.controls(cx)
    }

    fn leave(&self, cx: &mut Context) {
        self.0.leave(cx);
    }

    fn claim(file: &File) -> Confidence {
        library::claim(variant::<E>(), file)
    }

    fn open(&mut self, file: Option<&File>, level: Option<usize>, cx: &mut Context) -> Result {
        self.0.open(file, level, cx)?;
        self.0.narrate(cx);
        Ok(())
    }

    fn open_folder(&mut self, folder: Folder, cx: &mut Context) -> Result {
        self.0.open_folder(folder, cx);
        Ok(())
    }

    fn entry(&mut self, position: &Position, preview: &mut Scene, cx: &Context) -> Entry {
        self.0.entry(position, preview, cx)
    }

    fn run_tool(call: &ToolCall) -> Result {
        tools::run(variant::<E>(), E::COLLECTIONS, call)
    }
}
