//! The whole game: it gives each input to the part that owns it, and acts on their events.

mod exchange;
mod levels;
mod saved;

use pegboard_sdk::dialog::{Answer, Choice, Position};
use pegboard_sdk::prelude::*;
use pegboard_sokoban_generator::Watch;

use crate::action::Action;
use crate::dealer::{Deal, Dealer};
use crate::editor::opener::{self, Opener};
use crate::editor::{self, Editor};
use crate::library::browser::{self, Browser};
use crate::library::{Draft, Library, Puzzle};
use crate::play::{self, Attempt, Play};
use exchange::Pasted;
use saved::Saved;

pub struct App {
    library: Library,
    browser: Browser,
    play: Play,
    dealer: Dealer,
    opener: Opener,
    /// The editor, while it covers the game.
    editor: Option<Editor>,
}

impl App {
    /// Starts on the random level of the chosen seed, or else on the first level that comes with
    /// the game and is still to be won.
    pub fn new(library: Library, cx: &mut Context) -> Self {
        let deal = cx.chosen_seed().map(|seed| Deal::random(seed, cx));
        let attempt = match deal.map(|deal| deal.make(library.tiling, Watch::default())) {
            Some(Ok(puzzle)) => play::resumed(puzzle, cx),
            Some(Err(error)) => {
                cx.refuse(error.to_string());
                Attempt::new(library.first(cx))
            }
            None => Attempt::new(library.first(cx)),
        };
        Self::playing(library, attempt, cx)
    }

    pub fn restore(library: Library, text: &str, cx: &mut Context) -> Result<Self> {
        let tiling = library.tiling;
        let saved = Saved::decode(text, tiling)?;
        let attempt = saved.attempt(&library)?;
        let mut app = Self::playing(library, attempt, cx);
        match saved.draft {
            _ if cx.is_kiosk() => {}
            Some(draft) => app.edit(opener::saved(draft, cx)?, cx)?,
            None if saved.editing => {
                let working = Draft::working(cx).unwrap_or_default();
                app.editor = working.and_then(|draft| Editor::new(tiling, draft).ok());
            }
            None => {}
        }
        Ok(app)
    }

    fn playing(library: Library, attempt: Attempt, cx: &mut Context) -> Self {
        library.report_damage(cx);
        Self {
            library,
            browser: Browser::default(),
            play: Play::new(attempt, cx),
            dealer: Dealer::default(),
            opener: Opener::default(),
            editor: None,
        }
    }

    pub fn save(&self) -> Result<String> {
        Saved::encode(&self.play.attempt, self.editor.as_ref().map(Editor::draft))
    }

    pub fn draw(&self, scene: &mut Scene, cx: &Context) {
        match &self.editor {
            Some(editor) => editor.draw(scene, cx),
            None => self.play.draw(scene, cx),
        }
    }

    pub fn controls(&self, cx: &Context) -> Controls {
        if let Some(editor) = &self.editor {
            return editor.controls(cx);
        }
        let controls = Controls::new().commands(levels::commands(self.puzzle(), &self.library));
        let onward = levels::onward(self.puzzle(), &self.library);
        let controls = self.play.controls(controls, onward, cx);
        self.dealer
            .controls(controls, cx)
            .commands((!cx.is_kiosk()).then(|| Action::OpenEditor.command()))
            .commands(exchange::commands(&self.play.attempt, cx))
    }

    pub fn input(&mut self, input: Input, cx: &mut Context) {
        if let Err(error) = self.dispatch(&input, cx) {
            cx.refuse(error.to_string());
        }
        self.play.attempt.settle(cx);
    }

    /// Opens a file, or a level of the collection in play. A level given by number starts afresh.
    pub fn open(&mut self, file: Option<&File>, number: Option<usize>, cx: &mut Context) -> Result {
        let (puzzle, news) = match file {
            Some(file) => self.library.import(file, number, cx)?,
            None => {
                let shelf = self.library.shelf_of(self.puzzle());
                let shelf = shelf.unwrap_or(&self.library.shelves()[0]);
                (shelf.pick(number, cx)?, None)
            }
        };
        match number {
            Some(_) => self.go_on_to(cx, |_| Attempt::new(puzzle)),
            None => self.visit(puzzle, cx),
        }
        news.into_iter().for_each(|news| cx.say(news));
        Ok(())
    }

    pub fn entry(&self, position: &Position, preview: &mut Scene, cx: &Context) -> Entry {
        browser::entry(self.library.shelves(), position, preview, cx)
    }

    /// Keeps the game for the player's return. Every way of leaving a level comes through here.
    pub fn leave(&self, cx: &mut Context) {
        play::leave(&self.play.attempt, cx);
    }

    fn dispatch(&mut self, input: &Input, cx: &mut Context) -> Result {
        if let Some(draft) = self.opener.pasted(input, self.library.tiling)? {
            return self.edit(draft, cx);
        }
        if let Some(editor) = &mut self.editor {
            match editor.input(input, cx)? {
                Some(editor::Event::Closed) => {
                    self.editor = None;
                    cx.new_game();
                }
                Some(editor::Event::Kept) => self.reshelve(cx),
                None => {}
            }
            return Ok(());
        }
        if let Some(action) = Action::of(input) {
            return self.act(action, cx);
        }
        match input {
            Input::Choice(choice) => self.choose(choice, cx),
            Input::Answer(answer) => self.answer(answer, cx),
            Input::Paste { text } => match exchange::pasted(text, self.library.tiling)? {
                Pasted::Levels(file) => self.open(Some(&file), None, cx),
                Pasted::Moves(moves) => self.play.paste(&moves, cx),
            },
            Input::Tick => {
                if let Some(dealt) = self.dealer.poll() {
                    self.visit(dealt?, cx);
                }
                self.play.input(input, cx)
            }
            _ if self.play.goes_on(input) => {
                self.act(levels::onward(self.puzzle(), &self.library), cx)
            }
            _ => self.play.input(input, cx),
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result {
        let puzzle = &self.play.attempt.puzzle;
        match action {
            Action::Levels => self.browse(cx),
            Action::Previous | Action::Next => {
                if let Some((shelf, index)) = self.library.beside(puzzle, action == Action::Next) {
                    self.visit(shelf.puzzle(index)?, cx);
                }
            }
            Action::Flip => {
                if let Some(origin) = &puzzle.origin {
                    let shelf = self.library.flip(&origin.shelf, cx)?;
                    let flipped = shelf.puzzle(origin.index)?;
                    self.visit(flipped, cx);
                }
            }
            Action::Random => self.deal(Deal::random(cx.rng().random(), cx), cx),
            Action::Daily => self.deal(Deal::Daily { day: cx.today() }, cx),
            Action::StopDealing => self.dealer.stop(),
            Action::OpenEditor => opener::form(cx).map(|form| cx.ask(form))?,
            Action::Watch => cx.ask(exchange::watch_form(puzzle, cx)),
            Action::ExportSolutions => {
                let shelf = self.library.shelf_of(puzzle);
                cx.export(exchange::solutions_file(puzzle, shelf, cx)?);
            }
            Action::CopyLevel => exchange::copy_level(puzzle, cx),
            Action::CopyMoves => exchange::copy_moves(&self.play.attempt, cx),
            Action::Paste => cx.paste(),
            _ => self.play.act(action, cx)?,
        }
        Ok(())
    }

    /// Acts on a form, which is known by the action that opened it.
    fn answer(&mut self, answer: &Answer, cx: &mut Context) -> Result {
        let puzzle = &self.play.attempt.puzzle;
        match Action::from_id(&answer.id) {
            Some(Action::Watch) => self
                .play
                .watch(&exchange::to_watch(answer, puzzle, cx)?, cx)?,
            Some(Action::OpenEditor) => {
                if let Some(draft) = self.opener.answered(answer, puzzle, &self.library, cx)? {
                    self.edit(draft, cx)?;
                }
            }
            Some(Action::Remove) => {
                if let Some(key) = self.browser.take_removal() {
                    self.remove(&key, cx);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn choose(&mut self, choice: &Choice, cx: &mut Context) -> Result {
        match self.browser.choose(choice, self.library.shelves(), cx)? {
            Some(browser::Event::Play(shelf, index)) => self.visit(shelf.puzzle(index)?, cx),
            Some(browser::Event::Edit(origin, entry)) => {
                self.edit(opener::level(Some(&origin), entry, &self.library, cx)?, cx)?;
            }
            None => {}
        }
        Ok(())
    }

    fn browse(&self, cx: &mut Context) {
        let current = self.puzzle().origin.as_ref();
        cx.browse(browser::list(self.library.shelves(), current, cx));
    }

    /// Removes what is stored under `key`. If the level in play goes with it, that is left first.
    fn remove(&mut self, key: &str, cx: &mut Context) {
        let puzzle = self.puzzle();
        let current = self.library.shelf_of(puzzle).zip(puzzle.origin.as_ref());
        if current.and_then(|(shelf, origin)| shelf.stored_key(origin.index)) == Some(key) {
            self.visit(self.library.first(cx), cx);
        }
        self.library.remove(key, cx);
        self.reshelve(cx);
        self.browse(cx);
    }

    fn deal(&mut self, deal: Deal, cx: &mut Context) {
        self.dealer.start(deal, self.library.tiling, cx);
        self.play.pause();
    }

    fn edit(&mut self, draft: Draft, cx: &mut Context) -> Result {
        let editor = Editor::new(self.library.tiling, draft.clone())?;
        if opener::rescue_other(&draft, cx)? {
            self.reshelve(cx);
        }
        editor.draft().store_as_working(cx)?;
        self.play.pause();
        self.dealer.stop();
        self.editor = Some(editor);
        // Save must not put a drawing in the file of a game, or of another drawing.
        cx.new_game();
        Ok(())
    }

    /// Leaves the level in play, and only then sets up the next, which may be the same.
    fn go_on_to(&mut self, cx: &mut Context, next: impl FnOnce(&mut Context) -> Attempt) {
        self.leave(cx);
        if self.puzzle().origin.is_none() {
            self.library.reshelve(cx);
        }
        self.play = Play::new(next(cx), cx);
        self.editor = None;
        self.dealer.stop();
        cx.new_game();
    }

    /// Goes to a level, and on with any game that was left there.
    fn visit(&mut self, puzzle: Puzzle, cx: &mut Context) {
        self.go_on_to(cx, |cx| play::resumed(puzzle, cx));
    }

    /// Catches up with a change to the levels that are stored one by one, among which the one in play may be.
    fn reshelve(&mut self, cx: &Context) {
        self.library.reshelve(cx);
        let puzzle = &mut self.play.attempt.puzzle;
        let origin = puzzle.origin.take();
        puzzle.origin = origin.and_then(|origin| self.library.find(&origin, &puzzle.id)?.origin);
    }

    fn puzzle(&self) -> &Puzzle {
        &self.play.attempt.puzzle
    }
}
