//! The whole game: it gives each input to the part that owns it, and acts on their events.

mod chores;
mod crossroads;
mod exchange;
mod journal;
mod ledger;
mod levels;
mod librarian;
mod meetings;
mod opening;
mod removal;
mod saved;
mod wardrobe;

use pegboard_sdk::dialog::{Answer, Choice, Position};
use pegboard_sdk::file::Folder;
use pegboard_sdk::prelude::*;

use crate::action::Action;
use crate::browser::Browser;
use crate::dealer::{Deal, Dealer, can_deal};
use crate::editor::opener::{self, Opener};
use crate::editor::{self, Editor};
use crate::library::{Desk, Draft, Library, Puzzle};
use crate::play::{Attempt, Play};
use crate::work::Line;
use crossroads::Crossroads;
use exchange::Pasted;
use journal::Journal;
use ledger::Ledger;
use levels::Place;
use librarian::{Event, Librarian};
use saved::Saved;
use wardrobe::Wardrobe;

pub struct App {
    library: Library,
    place: Place,
    play: Play,
    journal: Journal,
    crossroads: Crossroads,
    wardrobe: Wardrobe,
    ledger: Ledger,
    dealer: Dealer,
    opener: Opener,
    librarian: Librarian,
    /// The editor, while it covers the game.
    editor: Option<Editor>,
}

impl App {
    /// Starts on the random level of the chosen seed, or else on the first level that comes with
    /// the game and is still to be solved.
    pub fn new(library: Library, cx: &mut Context) -> Self {
        let first = Journal::resumed(levels::first(&library, cx), cx);
        let mut app = Self::playing(library, first, cx);
        if let Some(seed) = cx.chosen_seed().filter(|_| can_deal(app.library.variant)) {
            app.deal(Deal::random(seed, cx), cx);
            app.dealer.wait(cx);
        }
        app
    }

    pub fn restore(library: Library, text: &str, cx: &mut Context) -> Result<Self> {
        let saved = Saved::decode(text, library.variant)?;
        let attempt = saved.attempt(&library)?;
        let mut app = Self::playing(library, attempt, cx);
        match saved.draft {
            _ if cx.is_kiosk() => {}
            Some(draft) => app.edit(draft, cx)?,
            None if saved.editing => _ = Desk::last(&cx.records()).map(|it| app.edit(it, cx)),
            None => {}
        }
        Ok(app)
    }

    fn playing(library: Library, mut attempt: Attempt, cx: &mut Context) -> Self {
        let wardrobe = Wardrobe::new(&library);
        attempt.view.dress(&attempt.puzzle, wardrobe.skin.as_ref());
        Self {
            wardrobe,
            crossroads: Crossroads::default(),
            place: Place::of(&mut attempt.puzzle, &library),
            journal: Journal::new(&mut attempt, &library.records),
            play: Play::new(attempt, cx),
            library,
            ledger: Ledger::default(),
            dealer: Dealer::default(),
            opener: Opener::default(),
            librarian: Librarian::default(),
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

    pub fn describe(&self, cx: &Context) -> Vec<Region> {
        match &self.editor {
            Some(editor) => editor.describe(cx),
            None => self.play.describe(cx),
        }
    }

    /// Tells any screen reader what has happened on the board.
    pub fn narrate(&mut self, cx: &mut Context) {
        match &mut self.editor {
            Some(editor) => editor.narrate(cx),
            None => self.play.narrate(cx),
        }
    }

    pub fn controls(&self, cx: &Context) -> Controls {
        if let Some(editor) = &self.editor {
            return editor.controls(cx);
        }
        let controls = Controls::new().commands(self.place.commands(self.puzzle()));
        let controls = self
            .play
            .controls(controls, self.place.onward(self.library.variant), cx);
        let controls = match can_deal(self.library.variant) {
            true => self.dealer.controls(controls, cx),
            false => controls,
        };
        let controls = controls.commands((!cx.is_kiosk()).then(|| Action::OpenEditor.command()));
        let controls = self.crossroads.controls(controls, &self.play);
        let controls = controls.commands(self.wardrobe.commands(cx));
        let controls = Ledger::controls(controls, &self.journal, cx);
        let controls = self.librarian.controls(controls, &self.place, cx);
        controls.commands(exchange::commands(
            &self.play.attempt,
            &self.journal.lines,
            cx,
        ))
    }

    pub fn input(&mut self, input: Input, cx: &mut Context) {
        if let Err(error) = self.dispatch(&input, cx) {
            cx.refuse(error.to_string());
        }
        if !matches!(input, Input::Hover(_)) {
            self.journal.follow(&mut self.play, cx);
            let was_reversed = self.play.attempt.is_reversed();
            if let Err(error) = self.crossroads.review(&mut self.play, &self.journal, cx) {
                cx.refuse(error.to_string());
            }
            if was_reversed != self.play.attempt.is_reversed() {
                self.journal.follow(&mut self.play, cx);
            }
            self.narrate(cx);
        }
        self.librarian.settle(cx);
    }

    /// Opens a file, or a level of the collection in play. A level given by number starts afresh.
    pub fn open(&mut self, file: Option<&File>, number: Option<usize>, cx: &mut Context) -> Result {
        let go_to = |app: &mut Self, puzzle, cx: &mut Context| match number {
            Some(_) => app.go_on_to(cx, |_| Attempt::new(puzzle)),
            None => app.visit(puzzle, cx),
        };
        let Some(file) = file else {
            let shelf = self
                .place
                .shelf
                .clone()
                .unwrap_or_else(|| self.library.first());
            go_to(self, levels::pick(&shelf, number, cx)?, cx);
            return Ok(());
        };
        let opened = opening::open(file, number, &self.library, cx)?;
        // The file may have taken the place of the level in play.
        self.place = Place::of(&mut self.play.attempt.puzzle, &self.library);
        go_to(self, opened.puzzle, cx);
        opened.news.into_iter().for_each(|news| cx.say(news));
        self.librarian.chores.catalogue(opened.unindexed, cx);
        self.librarian.offers = opened.offers;
        Ok(())
    }

    pub fn open_folder(&mut self, folder: Folder, cx: &mut Context) {
        self.librarian.chores.open_folder(folder, &self.library, cx);
    }

    pub fn entry(&self, position: &Position, preview: &mut Scene, cx: &Context) -> Entry {
        let entry = match Action::from_id(&position.list) {
            Some(Action::Lines) => {
                self.ledger
                    .entry(position.index, &self.journal, &self.play, preview)
            }
            _ => self
                .librarian
                .browser
                .as_ref()
                .map(|it| it.entry(position, preview, cx)),
        };
        entry.unwrap_or_default()
    }

    /// Keeps the game for the player's return. Every way of leaving a level comes through here.
    pub fn leave(&self, cx: &mut Context) {
        if self.journal.leave(&self.play.attempt) {
            cx.say(t!("now-in-played"));
        }
    }

    fn dispatch(&mut self, input: &Input, cx: &mut Context) -> Result {
        self.keep_up(input, cx)?;
        if let Some(draft) = self.opener.pasted(input, self.library.variant)? {
            return self.edit(draft, cx);
        }
        if let Some(editor) = &mut self.editor {
            if let Some(editor::Event::Closed) = editor.input(input, cx)? {
                self.editor = None;
                self.play.act(Action::Look, cx)?;
                self.refresh(cx);
                cx.new_game();
            }
            return Ok(());
        }
        if let Some(action) = Action::of(input) {
            return self.act(action, cx);
        }
        match input {
            Input::Choice(Choice {
                position, action, ..
            }) if position.list == Action::Lines.id() => {
                self.choose_line(&self.ledger.listed(position.index)?, action.as_deref(), cx)
            }
            Input::Row { id, action } => self.choose_line(id, action.as_deref(), cx),
            Input::Answer(answer) => self.answer(answer, cx),
            Input::Paste { text } => match exchange::pasted(text, self.library.variant)? {
                Pasted::Levels(file) => self.open(Some(&file), None, cx),
                Pasted::Moves(moves) => self.crossroads.paste(&moves, &mut self.play, cx),
            },
            Input::Tick => {
                if let Some(dealt) = self.dealer.poll() {
                    self.visit(dealt?, cx);
                }
                self.play.input(input, cx)
            }
            _ if self.crossroads.accepts(input) => self.act(Action::FromStart, cx),
            _ if self.play.goes_on(input) => self.act(self.place.onward(self.library.variant), cx),
            _ => self.play.input(input, cx),
        }
    }

    /// Does what goes on behind the board and the editor alike.
    fn keep_up(&mut self, input: &Input, cx: &mut Context) -> Result {
        match input {
            Input::News => self.refresh(cx),
            Input::FocusLost => self.journal.pause(&mut self.play.attempt),
            _ => {}
        }
        if self.wardrobe.input(input, cx)? {
            let attempt = &mut self.play.attempt;
            attempt
                .view
                .dress(&attempt.puzzle, self.wardrobe.skin.as_ref());
        }
        match self
            .librarian
            .input(input, &self.place, &self.library, cx)?
        {
            Some(Event::Play(puzzle)) => self.visit(*puzzle, cx),
            Some(Event::Edit(shelf, index)) => {
                let entry = shelf.level(index).ok_or_else(|| t!("no-level-here"))?;
                self.edit(
                    opener::level(Some((&shelf, index)), &entry, &self.library)?,
                    cx,
                )?;
            }
            Some(Event::Remove(removal)) => {
                if removal.takes(self.puzzle()) {
                    self.visit(levels::first(&self.library, cx), cx);
                }
                removal.carry_out(&self.library.records);
                self.refresh(cx);
                self.browse(cx);
            }
            Some(Event::Changed { has_games }) => {
                self.refresh(cx);
                let is_fresh = has_games && self.play.attempt.history.end() == 0;
                if let Some(line) = Line::waiting(self.journal.lines.all()).filter(|_| is_fresh) {
                    self.play.load(&line.progress, cx)?;
                }
            }
            None => {}
        }
        Ok(())
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result {
        let (puzzle, lines) = (&self.play.attempt.puzzle, &self.journal.lines);
        match action {
            Action::Levels => self.browse(cx),
            Action::Previous | Action::Next | Action::NextUnsolved => {
                self.visit(self.place.step(action, cx)?, cx);
            }
            Action::Flip => {
                if let Some(shelf) = self.place.opened() {
                    let flipped = self.library.flip(shelf)?;
                    self.librarian.chores.catalogue(vec![flipped.clone()], cx);
                    self.visit(flipped.puzzle(self.place.index)?, cx);
                }
            }
            Action::Plain => self.visit(self.place.other_way(puzzle)?, cx),
            Action::Random => self.deal(Deal::random(cx.rng().random(), cx), cx),
            Action::Daily => self.deal(Deal::Daily { day: cx.today() }, cx),
            Action::StopDealing => self.dealer.stop(),
            Action::OpenEditor => cx.ask(opener::form(cx)),
            Action::Lines => self.ledger.browse(&self.journal, cx),
            Action::Snapshot => cx.ask(Ledger::snapshot_form(&self.journal)),
            Action::Watch => cx.ask(exchange::watch_form(puzzle, lines)),
            Action::ExportSolutions => {
                self.journal.pause(&mut self.play.attempt);
                cx.export(exchange::solutions_file(
                    self.puzzle(),
                    self.place.shelf.as_ref(),
                    cx,
                )?);
            }
            Action::Reverse | Action::TakeRest | Action::FromStart => {
                self.crossroads
                    .act(action, &mut self.play, &self.journal, cx)?;
            }
            Action::CopyLevel => exchange::copy_level(puzzle, None, cx),
            Action::CopySolved => {
                exchange::copy_level(puzzle, exchange::solution(&self.play.attempt, lines), cx);
            }
            Action::CopyMoves => exchange::copy_moves(&self.play.attempt, lines, cx),
            Action::Paste => cx.paste(),
            Action::FewerPushes | Action::FewerMoves => {
                if let Some(best) = self.journal.to_optimise(action == Action::FewerMoves) {
                    self.play.load(&ledger::loaded(best), cx)?;
                }
                self.play.act(action, cx)?;
            }
            _ => self.play.act(action, cx)?,
        }
        Ok(())
    }

    /// Acts on a form, which is known by the action that opened it.
    fn answer(&mut self, answer: &Answer, cx: &mut Context) -> Result {
        let puzzle = &self.play.attempt.puzzle;
        match Action::from_id(&answer.id) {
            Some(Action::Watch) => {
                let moves = exchange::to_watch(answer, puzzle, &self.journal.lines)?;
                self.play.watch(&moves, cx)?;
            }
            Some(Action::OpenEditor) => {
                if let Some(draft) = self.opener.answered(answer, puzzle, &self.library, cx)? {
                    self.edit(draft, cx)?;
                }
            }
            Some(action) => self
                .ledger
                .answer(action, answer, &mut self.journal, &mut self.play),
            None => {}
        }
        Ok(())
    }

    fn choose_line(&mut self, id: &str, action: Option<&str>, cx: &mut Context) -> Result {
        let action = action.and_then(Action::from_id);
        self.ledger
            .choose(id, action, &self.journal, &mut self.play, cx)
    }

    fn browse(&mut self, cx: &mut Context) {
        self.journal.pause(&mut self.play.attempt);
        self.librarian.browser = Some(Browser::open(
            &self.library,
            self.puzzle().origin.as_ref(),
            cx,
        ));
    }

    fn deal(&mut self, deal: Deal, cx: &mut Context) {
        self.dealer.start(deal, self.library.variant.tiling, cx);
        self.play.pause();
    }

    fn edit(&mut self, draft: Draft, cx: &mut Context) -> Result {
        self.editor = Some(Editor::new(self.library.variant, draft, cx)?);
        self.play.pause();
        self.dealer.stop();
        // Save must not put a drawing in the file of a game, or of another drawing.
        cx.new_game();
        Ok(())
    }

    /// Leaves the level in play, and only then sets up the next, which may be the same.
    fn go_on_to(&mut self, cx: &mut Context, next: impl FnOnce(&mut Context) -> Attempt) {
        self.leave(cx);
        let mut attempt = next(cx);
        self.place = Place::of(&mut attempt.puzzle, &self.library);
        self.journal = Journal::new(&mut attempt, &self.library.records);
        attempt
            .view
            .dress(&attempt.puzzle, self.wardrobe.skin.as_ref());
        (self.play, self.crossroads) = (Play::new(attempt, cx), Crossroads::default());
        self.editor = None;
        self.librarian.offers.clear();
        self.dealer.stop();
        cx.new_game();
    }

    /// Goes to a level, and on with any game that was left there.
    fn visit(&mut self, puzzle: Puzzle, cx: &mut Context) {
        self.go_on_to(cx, |cx| Journal::resumed(puzzle, cx));
    }

    /// Catches up with what the editor, a chore or another window has written.
    fn refresh(&mut self, cx: &mut Context) {
        self.place = Place::of(&mut self.play.attempt.puzzle, &self.library);
        self.journal.refresh(&mut self.play.attempt);
        self.librarian
            .browser
            .iter_mut()
            .for_each(|browser| browser.refresh(cx));
    }

    fn puzzle(&self) -> &Puzzle {
        &self.play.attempt.puzzle
    }
}
