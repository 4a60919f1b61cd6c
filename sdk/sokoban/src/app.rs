//! The whole game: a level in play, and the library round it.

mod exchange;
mod levels;

use pegboard_sdk::dialog::Position;
use pegboard_sdk::prelude::*;
use pegboard_sokoban_rules::Tiling;

use crate::aids::Aids;
use crate::library::{self, Library};
use crate::play::Play;
use crate::puzzle::Puzzle;
use crate::saved::{Saved, SavedLevel};

pub struct App {
    tiling: &'static dyn Tiling,
    library: Library,
    play: Play,
    aids: Aids,
}

impl App {
    /// Starts on the first level that comes with the game and is still to be won.
    pub fn new(tiling: &'static dyn Tiling, bundled: &[&'static str], cx: &mut Context) -> Self {
        let library = Library::new(tiling, bundled, cx);
        let first = library.shelves().first().expect("a game comes with levels");
        let puzzle = first
            .pick(None, cx)
            .expect("a game's first collection is playable");
        Self::playing(library, Play::new(puzzle), cx)
    }

    pub fn restore(
        tiling: &'static dyn Tiling,
        bundled: &[&'static str],
        text: &str,
        cx: &mut Context,
    ) -> Result<Self> {
        let saved = Saved::decode(text, tiling)?;
        let puzzle = Puzzle::new(tiling, saved.level.entry(tiling)?)
            .map_err(|refusal| format!("Its level cannot be played: {}.", refusal.flaw))?;
        let library = Library::new(tiling, bundled, cx);
        let shelved = saved
            .origin
            .and_then(|origin| library.find(&origin, &puzzle.id));
        let mut play = Play::new(shelved.unwrap_or(Puzzle {
            collection: saved.collection,
            ..puzzle
        }));
        play.resume(&saved.progress)?;
        Ok(Self::playing(library, play, cx))
    }

    fn playing(library: Library, play: Play, cx: &mut Context) -> Self {
        Self {
            tiling: play.puzzle.tiling,
            library,
            aids: Aids::new(&play, cx),
            play,
        }
    }

    pub fn save(&self) -> Result<String> {
        let puzzle = &self.play.puzzle;
        let saved = Saved {
            game: self.tiling.name().into(),
            collection: puzzle.collection.clone(),
            level: SavedLevel::of(&puzzle.entry),
            progress: self.play.progress(),
            origin: puzzle.origin.clone(),
        };
        saved.encode()
    }

    pub fn draw(&self, scene: &mut Scene, cx: &Context) {
        self.play.draw(scene, cx);
        self.aids.draw(&self.play, scene, cx);
    }

    pub fn controls(&self, cx: &Context) -> Controls {
        let controls = self
            .play
            .controls(Controls::new().commands(self.level_commands()), cx);
        let controls = self.aids.controls(controls, &self.play, cx);
        let message = self
            .aids
            .message()
            .unwrap_or_else(|| match self.play.message() {
                message if self.play.history.is_won() => message.action(self.onward()),
                message => message,
            });
        controls
            .commands(self.exchange_commands(cx))
            .message(message)
    }

    pub fn input(&mut self, input: Input, cx: &mut Context) {
        if let Err(error) = self.dispatch(&input, cx) {
            cx.refuse(error.to_string());
        }
        self.play.settle(cx);
        self.aids.review(&self.play, cx);
    }

    /// Shows an input to each part of the game, which ignores what is not its own.
    fn dispatch(&mut self, input: &Input, cx: &mut Context) -> Result {
        // Levels come first, so that the Enter which plays a winning hint does not also go on.
        self.level_input(input, cx)?;
        self.exchange_input(input, cx)?;
        self.play.input(input, cx);
        self.aids.review(&self.play, cx);
        self.aids.input(input, &mut self.play, cx)
    }

    /// Opens a file, or a level of the collection in play, and starts it afresh.
    pub fn open(&mut self, file: Option<&File>, number: Option<usize>, cx: &mut Context) -> Result {
        let puzzle = match file {
            Some(file) => self.library.import(file, number, cx)?,
            None => self
                .shelf()
                .unwrap_or(&self.library.shelves()[0])
                .pick(number, cx)?,
        };
        self.begin(puzzle, cx);
        Ok(())
    }

    pub fn entry(&self, position: &Position, preview: &mut Scene, cx: &Context) -> Entry {
        self.library.entry(position, preview, cx)
    }

    /// Goes to a level. An unfinished game on the last one is kept for the player's return.
    fn begin(&mut self, puzzle: Puzzle, cx: &mut Context) {
        let left = std::mem::replace(&mut self.play, Play::new(puzzle));
        self.aids = Aids::new(&self.play, cx);
        let is_unfinished = left.history.place() > 0 && !left.history.is_won();
        let progress = is_unfinished.then(|| left.progress());
        if let Err(error) = library::suspend(&left.puzzle.id, progress.as_ref(), cx) {
            cx.refuse(format!(
                "An earlier game on the last level was left as it is. {error}"
            ));
        }
        cx.new_game();
    }

    /// The shelf of the level in play.
    fn shelf(&self) -> Option<&library::Shelf> {
        self.library.shelf(&self.play.puzzle.origin.as_ref()?.shelf)
    }
}
