//! The whole game: a level in play, and the library round it.

mod dealing;
mod editing;
mod exchange;
mod levels;

use pegboard_sdk::dialog::Position;
use pegboard_sdk::prelude::*;
use pegboard_sokoban_rules::Tiling;

use crate::draft::{Draft, Pile};
use crate::editor::Editor;
use crate::library::{self, Library};
use crate::play::Play;
use crate::puzzle::{Puzzle, solution};
use crate::saved::Saved;
use crate::saved_level::SavedLevel;
use crate::session::Session;

pub struct App {
    tiling: &'static dyn Tiling,
    library: Library,
    session: Session,
    dealing: Option<dealing::Dealing>,
    /// The editor, while it covers the game.
    editor: Option<Editor>,
    /// Whether the clipboard's text, when it comes, is to be edited rather than played.
    editor_wants_paste: bool,
}

impl App {
    /// Starts on the random level of the chosen seed, or else on the first level that comes with
    /// the game and is still to be won.
    pub fn new(tiling: &'static dyn Tiling, bundled: &[&'static str], cx: &mut Context) -> Self {
        let library = Library::new(tiling, bundled, cx);
        let seeded = cx
            .chosen_seed()
            .map(|seed| dealing::seeded(tiling, seed, cx));
        if let Some(Err(error)) = &seeded {
            cx.refuse(error.to_string());
        }
        let play = match seeded {
            Some(Ok(puzzle)) => resumed(puzzle, cx),
            _ => Play::new(library.first(cx)),
        };
        Self::playing(library, play, cx)
    }

    pub fn restore(
        tiling: &'static dyn Tiling,
        bundled: &[&'static str],
        text: &str,
        cx: &mut Context,
    ) -> Result<Self> {
        let saved = Saved::decode(text, tiling)?;
        let mut entry = saved.level.entry(tiling)?;
        entry.records.extend(saved.solution.map(solution));
        let puzzle = Puzzle::new(tiling, entry)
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
        let mut app = Self::playing(library, play, cx);
        match saved.draft {
            _ if cx.is_kiosk() => {}
            Some(draft) => app.edit_saved(draft, cx)?,
            None if saved.editing => {
                let working = Draft::working(cx).unwrap_or_default();
                app.editor = working.and_then(|draft| Editor::new(tiling, draft).ok());
            }
            None => {}
        }
        Ok(app)
    }

    fn playing(library: Library, play: Play, cx: &mut Context) -> Self {
        library.report_damage(cx);
        Self {
            tiling: play.puzzle.tiling,
            library,
            session: Session::new(play, cx),
            dealing: None,
            editor: None,
            editor_wants_paste: false,
        }
    }

    pub fn save(&self) -> Result<String> {
        let puzzle = &self.session.play.puzzle;
        let saved = Saved {
            game: self.tiling.name().into(),
            collection: puzzle.collection.clone(),
            editing: false,
            solution: puzzle
                .solution
                .as_ref()
                .filter(|_| puzzle.origin.is_none())
                .map(ToString::to_string),
            level: SavedLevel::of(&puzzle.entry),
            progress: self.session.play.progress(),
            origin: puzzle.origin.clone(),
            draft: self.editor.as_ref().map(|editor| editor.draft().clone()),
        };
        saved.encode()
    }

    pub fn draw(&self, scene: &mut Scene, cx: &Context) {
        match &self.editor {
            Some(editor) => editor.draw(scene, cx),
            None => self.session.draw(scene, cx),
        }
    }

    pub fn controls(&self, cx: &Context) -> Controls {
        if let Some(editor) = &self.editor {
            return editor.controls(cx);
        }
        let controls = Controls::new().commands(self.level_commands());
        let controls = self.session.controls(controls, self.onward(), cx);
        self.dealing_controls(controls, cx)
            .commands(Self::editor_command(cx))
            .commands(self.exchange_commands(cx))
    }

    pub fn input(&mut self, input: Input, cx: &mut Context) {
        if let Err(error) = self.dispatch(&input, cx) {
            cx.refuse(error.to_string());
        }
        self.session.play.settle(cx);
    }

    /// Shows an input to each part of the game, which ignores what is not its own.
    fn dispatch(&mut self, input: &Input, cx: &mut Context) -> Result {
        if self.editor_input(input, cx)? {
            return Ok(());
        }
        let goes_on = self.session.play.goes_on(input);
        let onward = goes_on.then(|| Input::command(self.onward()));
        let input = onward.as_ref().unwrap_or(input);
        self.level_input(input, cx)?;
        self.dealing_input(input, cx)?;
        self.exchange_input(input, cx)?;
        self.session.input(input, cx)
    }

    /// Opens a file, or a level of the collection in play. A level given by number starts afresh.
    pub fn open(&mut self, file: Option<&File>, number: Option<usize>, cx: &mut Context) -> Result {
        let puzzle = match file {
            Some(file) => self.library.import(file, number, cx)?,
            None => self
                .shelf()
                .unwrap_or(&self.library.shelves()[0])
                .pick(number, cx)?,
        };
        match number {
            Some(_) => self.go_on_to(cx, |_| Play::new(puzzle)),
            None => self.visit(puzzle, cx),
        }
        Ok(())
    }

    pub fn entry(&self, position: &Position, preview: &mut Scene, cx: &Context) -> Entry {
        self.library.entry(position, preview, cx)
    }

    /// Keeps a game for the player's return, with its level if that is in no collection. Every way
    /// of leaving a level comes through here.
    pub fn leave(&self, cx: &mut Context) {
        let play = &self.session.play;
        // A level that was only looked at must not displace a game left there before.
        if play.history.end() == 0 {
            return;
        }
        if play.puzzle.origin.is_none() {
            let mut level = Draft::of(&play.puzzle);
            if !Pile::Played.has(&level, cx) {
                match Pile::Played.keep(&mut level, cx) {
                    Ok(()) => cx.say("The last level is now in Levels, under Played levels."),
                    Err(error) => cx.refuse(format!("The last level could not be kept. {error}")),
                }
            }
        }
        let progress = (!play.history.is_won()).then(|| play.progress());
        if let Err(error) = library::suspend(&play.puzzle.id, progress.as_ref(), cx) {
            cx.refuse(format!(
                "An earlier game on the last level was left as it is. {error}"
            ));
        }
    }

    /// Leaves the level in play, and only then sets up the next, which may be the same.
    fn go_on_to(&mut self, cx: &mut Context, next: impl FnOnce(&mut Context) -> Play) {
        self.leave(cx);
        if self.session.play.puzzle.origin.is_none() {
            self.library.reshelve(cx);
        }
        self.session = Session::new(next(cx), cx);
        (self.editor, self.dealing) = (None, None);
        cx.new_game();
    }

    /// Goes to a level, and on with any game that was left there.
    fn visit(&mut self, puzzle: Puzzle, cx: &mut Context) {
        self.go_on_to(cx, |cx| resumed(puzzle, cx));
    }

    /// Catches up with a change to the levels that are stored one by one, among which the one in play may be.
    fn reshelve(&mut self, cx: &Context) {
        self.library.reshelve(cx);
        let puzzle = &mut self.session.play.puzzle;
        let origin = puzzle.origin.take();
        puzzle.origin = origin.and_then(|origin| self.library.find(&origin, &puzzle.id)?.origin);
    }

    /// The shelf of the level in play.
    fn shelf(&self) -> Option<&library::Shelf> {
        self.library
            .shelf(&self.session.play.puzzle.origin.as_ref()?.shelf)
    }
}

/// A level with any game that was left on it.
fn resumed(puzzle: Puzzle, cx: &mut Context) -> Play {
    let mut play = Play::new(puzzle);
    let resumed = library::resume(&play.puzzle.id, cx)
        .and_then(|progress| progress.map_or(Ok(()), |progress| play.resume(&progress)));
    if let Err(error) = resumed {
        cx.refuse(format!(
            "The game left on this level cannot be resumed. {error}"
        ));
    }
    play
}
