//! The level editor.

mod block;
mod brush;
mod canvas;
mod clipboard;
mod controls;
pub mod opener;
mod pen;
mod picture;
mod scenery;
mod view;

use std::collections::BTreeSet;
use std::time::Duration;

use pegboard_sdk::prelude::*;
use pegboard_sokoban_rules::Variant;
use pegboard_sokoban_rules::files::Format;
use pegboard_sokoban_solver::{Hints, Outcome};

use crate::action::Action;
use crate::library::puzzle::{solution, written};
use crate::library::{Desk, Draft, Pile, Puzzle};
use crate::play::{Attempt, Play, search};
use crate::words::file_name;
use block::Block;
use canvas::Canvas;
use clipboard::Clipboard;
use pen::{Pen, Tool};
use picture::Picture;
use scenery::Told;

/// The keys of the fields that name a level.
const TITLE: &str = "title";
const AUTHOR: &str = "author";
/// The key of the field that sets the pen's number.
const NUMBER: &str = "number";
/// How long after its last change a large level is surveyed.
const SURVEY_DELAY: Duration = Duration::from_millis(100);

pub struct Editor {
    variant: Variant,
    /// All but the board is as the player last set it. The board follows the canvas.
    draft: Draft,
    desk: Desk,
    canvas: Canvas,
    picture: Picture,
    pen: Pen,
    clipboard: Clipboard,
    check: Option<Job<Outcome>>,
    /// When the canvas is to be surveyed, if it needs that.
    survey_at: Duration,
    /// The solutions that the level has had. One is the draft's again whenever it wins.
    lapsed: BTreeSet<String>,
    /// The level being tried out. Nothing in it is recorded.
    trial: Option<Play>,
    told: Option<Told>,
}

pub enum Event {
    Closed,
}

impl Editor {
    /// Opens on `draft`. Any other work that was left in an editor goes to My levels.
    pub fn new(variant: Variant, mut draft: Draft, cx: &mut Context) -> Result<Self> {
        let board = draft.entry(variant)?.board.unwrap_or_default();
        let canvas = Canvas::new(variant, &board)?;
        if Desk::clear(&draft, &cx.records()) {
            cx.say(t!("draft-rescued"));
        }
        draft.level.set_board(canvas.board());
        Ok(Self {
            variant,
            desk: Desk::new(&draft, &cx.records()),
            draft,
            pen: Pen::new(canvas.middle()),
            picture: Picture::of(&canvas),
            canvas,
            clipboard: Clipboard::default(),
            check: None,
            survey_at: Duration::ZERO,
            lapsed: BTreeSet::new(),
            trial: None,
            told: None,
        })
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn draw(&self, scene: &mut Scene, cx: &Context) {
        match &self.trial {
            Some(trial) => trial.draw(scene, cx),
            None => view::draw(&self.canvas, &self.picture, &self.pen, scene),
        }
    }

    pub fn controls(&self, cx: &Context) -> Controls {
        if let Some(trial) = &self.trial {
            let controls = Controls::new().command(Action::EndTrial.command());
            return trial.controls(controls, Action::EndTrial, cx);
        }
        let check = self.check.as_ref().map(Job::progress);
        controls::controls(&self.draft, &self.canvas, &self.pen, check, cx)
    }

    pub fn input(&mut self, input: &Input, cx: &mut Context) -> Result<Option<Event>> {
        let before = self.draft.clone();
        let action = Action::of(input);
        let is_pause = match input {
            Input::Tick => cx.now() >= self.survey_at,
            Input::FocusLost => true,
            _ => action.is_some_and(|it| !matches!(it, Action::Undo | Action::Redo)),
        };
        if is_pause {
            self.catch_up();
        }
        let result = match action {
            _ if self.trial.is_some() => self.try_out(input, action, cx).map(|()| None),
            Some(action) => self.act(action, cx),
            None => self.edit(input, cx).map(|()| None),
        };
        self.follow_canvas(&before, cx);
        if self.draft != before {
            self.desk.store(&self.draft);
        }
        result
    }

    /// Brings the picture up to date, and the draft, which was as `before`.
    fn follow_canvas(&mut self, before: &Draft, cx: &mut Context) {
        let changed = self.canvas.take_changes();
        self.picture.touch_up(&changed, &self.canvas);
        let (level, old) = (&mut self.draft.level, &before.level);
        if !changed.is_empty() {
            level.set_board(self.canvas.board());
        }
        if (&level.board, &level.numbers) != (&old.board, &old.numbers) {
            (self.check, self.survey_at) = (None, cx.now() + SURVEY_DELAY);
            // They differ if the level has been turned.
            let solutions = [before.solution.clone(), self.draft.solution.take()];
            self.lapsed.extend(solutions.into_iter().flatten());
            if self.canvas.is_surveyed() {
                self.try_lapsed();
            }
        }
        if !self.canvas.is_surveyed() {
            cx.wake_in(self.survey_at.saturating_sub(cx.now()));
        }
    }

    /// Does what a stroke on a large level leaves for later.
    fn catch_up(&mut self) {
        if !self.canvas.is_surveyed() {
            self.canvas.survey();
            self.try_lapsed();
        }
    }

    fn try_lapsed(&mut self) {
        if !self.lapsed.is_empty()
            && let Ok(mut entry) = self.draft.entry(self.variant)
        {
            (entry.records).extend(self.lapsed.iter().cloned().map(solution));
            let best = Puzzle::new(self.variant, entry, "").ok();
            self.draft.solution = best.and_then(|it| Some(it.solution?.to_string()));
        }
    }

    fn try_out(&mut self, input: &Input, action: Option<Action>, cx: &mut Context) -> Result {
        self.trial
            .take_if(|trial| action == Some(Action::EndTrial) || trial.goes_on(input));
        let Some(trial) = &mut self.trial else {
            return Ok(());
        };
        match action {
            Some(action) => trial.act(action, cx)?,
            None => trial.input(input, cx)?,
        }
        if trial.attempt.history.is_won() {
            self.draft.learn(&trial.attempt.history.path());
        }
        Ok(())
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<Option<Event>> {
        match action {
            Action::CloseEditor => return Ok(Some(Event::Closed)),
            Action::Undo | Action::Redo => {
                self.pen.let_go(&mut self.canvas);
                if action == Action::Undo {
                    self.canvas.undo();
                } else {
                    self.canvas.redo();
                }
            }
            Action::Cut | Action::CopyLevel | Action::Turn | Action::Mirror => {
                self.handle_block(action, cx)?;
            }
            Action::Paste => cx.paste(),
            Action::Look => self.told = None,
            Action::StartTrial => {
                self.trial = Some(Play::new(Attempt::new(self.puzzle()?), cx));
                self.check = None;
            }
            Action::Check => {
                let level = self.puzzle()?.level;
                self.check = Some(search::spawn(cx, move |limits| {
                    Hints::default().solve(&level.graph, &level.start, limits)
                }));
            }
            Action::StopSearch => self.check = None,
            Action::Name => cx.ask(
                Form::new(action.id(), t!("naming-title"), t!("set"))
                    .field(Field::text(
                        TITLE,
                        t!("level-title"),
                        &self.draft.level.title,
                    ))
                    .field(Field::text(
                        AUTHOR,
                        t!("level-author"),
                        &self.draft.level.author,
                    )),
            ),
            Action::Number => {
                let number = Field::integer(NUMBER, t!("number"), 0..=98, self.pen.number.into());
                cx.ask(
                    Form::new(action.id(), t!("numbering-title"), t!("set"))
                        .text(t!("numbering-text"))
                        .field(number),
                );
            }
            Action::Keep => {
                let is_copy = Pile::Own.keep(&mut self.draft, &cx.records());
                let text = match self.canvas.fault() {
                    _ if is_copy => {
                        t!("kept-as-copy")
                    }
                    Some(_) => t!("kept-as-draft"),
                    None => t!("kept"),
                };
                cx.say(Message::new(Tone::Success, text));
            }
            Action::ExportLevel => cx.export(self.file()?),
            _ => self.pen.act(action, &mut self.canvas),
        }
        Ok(None)
    }

    /// Does something to the block, or without one to the whole level.
    fn handle_block(&mut self, action: Action, cx: &mut Context) -> Result {
        let canvas = &mut self.canvas;
        self.pen.block = self.pen.let_go(canvas);
        match (action, &mut self.pen.block) {
            (Action::Cut | Action::CopyLevel, Some(block)) => {
                self.clipboard.copy(block, canvas, cx);
                cx.say(t!("copied-block"));
                self.pen
                    .block
                    .take_if(|_| action == Action::Cut)
                    .into_iter()
                    .for_each(|it| it.remove(canvas));
            }
            (Action::CopyLevel, None) => {
                cx.copy(written(self.draft.entry(self.variant)?, Format::Sok));
                cx.say(t!("copied-level"));
            }
            (_, Some(block)) => _ = block.reorient(action == Action::Mirror, canvas)?,
            (_, None) => {
                let mut level = Block::lift(canvas, canvas.tiles().keys().copied());
                let symmetry = level.reorient(action == Action::Mirror, canvas)?;
                if let Some(moves) = &mut self.draft.solution {
                    *moves = moves.chars().map(|it| symmetry.letter(it)).collect();
                }
            }
        }
        canvas.end_stroke();
        Ok(())
    }

    fn edit(&mut self, input: &Input, cx: &mut Context) -> Result {
        match input {
            Input::Answer(answer) if answer.id == Action::Name.id() => {
                self.draft.level.title = answer.values.text(TITLE).trim().into();
                self.draft.level.author = answer.values.text(AUTHOR).trim().into();
            }
            Input::Answer(answer) if answer.id == Action::Number.id() => {
                self.pen.number = answer.values.integer(NUMBER) as u32;
            }
            Input::Tick => return self.collect(cx),
            Input::Paste { text } => {
                let mut block = self.clipboard.paste(text, &self.canvas)?;
                self.pen.let_go(&mut self.canvas);
                block.move_to(self.pen.cursor, &mut self.canvas)?;
                self.canvas.end_stroke();
                (self.pen.block, self.pen.tool) = (Some(block), Some(Tool::Select));
            }
            _ => self.pen.input(input, &mut self.canvas, cx)?,
        }
        Ok(())
    }

    fn puzzle(&self) -> Result<Puzzle> {
        let entry = self.draft.entry(self.variant)?;
        Ok(Puzzle::new(self.variant, entry, "Test play")?)
    }

    fn collect(&mut self, cx: &mut Context) -> Result {
        let Some(outcome) = self.check.as_mut().and_then(Job::poll) else {
            return Ok(());
        };
        self.check = None;
        match outcome? {
            Outcome::Solved(path) => {
                self.draft.learn(&path);
                let text = t!("solvable", moves = path.moves(), pushes = path.pushes());
                cx.say(Message::new(Tone::Success, text));
            }
            Outcome::Unsolvable => {
                cx.say(Message::new(Tone::Danger, t!("no-solution")));
            }
            Outcome::Timeout => cx.refuse(search::timeout(&self.puzzle()?.level.graph)),
        }
        Ok(())
    }

    fn file(&self) -> Result<File> {
        let text = written(self.draft.entry(self.variant)?, Format::Xsb);
        let extension = self.variant.extensions().first().unwrap_or(&"sok");
        let name = file_name(&self.draft.level.title, extension);
        Ok(File::new(name, text))
    }
}
