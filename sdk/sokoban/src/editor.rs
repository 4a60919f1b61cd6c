//! The level editor.

mod canvas;
mod controls;
mod cursor;
mod view;

use pegboard_sdk::prelude::*;
use pegboard_sokoban_rules::files::{Collection, Format};
use pegboard_sokoban_rules::{Spot, Tiling};
use pegboard_sokoban_solver::{Hints, Outcome};

pub use controls::{CLOSE, KEEP};

use crate::aids;
use crate::art::geometry::spot_at;
use crate::draft::Draft;
use crate::play::{Play, compass};
use crate::puzzle::Puzzle;
use crate::session::Session;
use crate::words::{effort_of, file_name};
use canvas::{Brush, Canvas};

pub struct Editor {
    tiling: &'static dyn Tiling,
    /// All but the board is as the player last set it. The board follows the canvas.
    draft: Draft,
    canvas: Canvas,
    brush: Brush,
    /// Where the keys paint, and where the pointer last was.
    cursor: Spot,
    /// Whether keys put the cursor there. The view must not move under the pointer.
    is_steered: bool,
    /// The brush of the stroke that the pointer is making, and where it has got to.
    stroke: Option<(Brush, Point)>,
    check: Option<Job<Outcome>>,
    /// The level being tried out. Nothing in it is recorded.
    trial: Option<Session>,
}

impl Editor {
    pub fn new(tiling: &'static dyn Tiling, mut draft: Draft) -> Result<Self> {
        let board = draft.entry(tiling)?.board.unwrap_or_default();
        let canvas = Canvas::new(tiling, &board)?;
        draft.level.board = canvas.board().to_string();
        Ok(Self {
            tiling,
            draft,
            cursor: canvas.middle(),
            is_steered: false,
            canvas,
            brush: Brush::Floor,
            stroke: None,
            check: None,
            trial: None,
        })
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn input(&mut self, input: &Input, cx: &mut Context) -> Result {
        let before = self.draft.clone();
        let result = if self.trial.is_some() {
            self.try_out(input, cx)
        } else {
            self.edit(input, cx)
        };
        let board = self.canvas.board().to_string();
        if board != self.draft.level.board {
            (self.draft.level.board, self.draft.solution, self.check) = (board, None, None);
        }
        if self.draft != before {
            self.draft.store_as_working(cx)?;
        }
        result
    }

    fn try_out(&mut self, input: &Input, cx: &mut Context) -> Result {
        self.trial
            .take_if(|trial| *input == Input::command(controls::EDIT) || trial.play.goes_on(input));
        let Some(trial) = &mut self.trial else {
            return Ok(());
        };
        trial.input(input, cx)?;
        if trial.play.history.is_won() {
            let path = trial.play.history.path();
            self.learn(&path);
        }
        Ok(())
    }

    fn edit(&mut self, input: &Input, cx: &mut Context) -> Result {
        match input {
            Input::Press(pointer) => {
                let erases = pointer.button == Button::Secondary;
                self.stroke = Some((if erases { Brush::Erase } else { self.brush }, pointer.at));
                self.point(pointer.at, cx);
            }
            Input::Drag(pointer) | Input::Hover(pointer) => self.point(pointer.at, cx),
            Input::Release(_) | Input::Cancel | Input::FocusLost => {
                self.stroke = None;
                self.canvas.end_stroke();
            }
            Input::Key(press) => self.key(*press),
            Input::Command { id } => return self.command(id, cx),
            Input::Answer(answer) if answer.id == controls::NAME => {
                self.draft.level.title = answer.values.text("title").trim().into();
                self.draft.level.author = answer.values.text("author").trim().into();
            }
            Input::Tick => return self.collect(cx),
            _ => {}
        }
        Ok(())
    }

    fn point(&mut self, at: Point, cx: &mut Context) {
        let before = self.cursor;
        self.cursor = self.spot_at(at).unwrap_or(before);
        self.is_steered = false;
        match self.stroke {
            Some((brush, from)) => {
                self.paint_line(brush, from, at);
                self.stroke = Some((brush, at));
            }
            None if self.cursor == before => cx.unchanged(),
            None => {}
        }
    }

    /// Paints every cell on the way, since a quick drag reports only a few points.
    fn paint_line(&mut self, brush: Brush, from: Point, to: Point) {
        let steps = (from.distance(to) * 8.0).ceil().clamp(1.0, 2000.0);
        let points = (1..=steps as u16).map(|step| from.towards(to, f32::from(step) / steps));
        let mut spots: Vec<Spot> = points.filter_map(|at| self.spot_at(at)).collect();
        spots.dedup();
        for spot in spots {
            self.canvas.paint(brush, spot);
        }
    }

    fn spot_at(&self, at: Point) -> Option<Spot> {
        spot_at(self.tiling, self.cursor, at).filter(|&spot| self.canvas.shows(spot))
    }

    fn key(&mut self, press: KeyPress) {
        let unshifted = KeyPress::new(press.key, press.keypad, Modifiers::NONE);
        let paints = press.modifiers == Modifiers::SHIFT;
        if let Some(key) = compass(if paints { unshifted } else { press }) {
            let next = cursor::moved(self.tiling, self.cursor, key);
            self.cursor = next
                .filter(|&spot| self.canvas.shows(spot))
                .unwrap_or(self.cursor);
            self.is_steered = true;
            if !paints {
                return;
            }
        } else if !press.is("Space") && !press.is("Enter") {
            return;
        }
        self.canvas.paint(self.brush, self.cursor);
        self.canvas.end_stroke();
    }

    fn puzzle(&self) -> Result<Puzzle> {
        let puzzle = Puzzle::new(self.tiling, self.draft.entry(self.tiling)?)?;
        Ok(Puzzle {
            collection: "Test play".into(),
            ..puzzle
        })
    }

    fn start_trial(&mut self, cx: &mut Context) -> Result {
        self.trial = Some(Session::new(Play::new(self.puzzle()?), cx));
        self.check = None;
        Ok(())
    }

    fn start_check(&mut self, cx: &mut Context) -> Result {
        let level = self.puzzle()?.level;
        self.check = Some(aids::spawn(cx, move |limits| {
            Hints::default().solve(&level.graph, &level.start, limits)
        }));
        Ok(())
    }

    fn collect(&mut self, cx: &mut Context) -> Result {
        let Some(outcome) = self.check.as_mut().and_then(Job::poll) else {
            return Ok(());
        };
        self.check = None;
        match outcome? {
            Outcome::Solved(path) => {
                self.learn(&path);
                cx.say(Message::new(
                    Tone::Success,
                    format!("It can be solved, in {}.", effort_of(&path)),
                ));
            }
            Outcome::Unsolvable => {
                cx.say(Message::new(Tone::Danger, "This level has no solution."));
            }
            Outcome::Timeout => cx.refuse(aids::timeout(&self.puzzle()?.level.graph)),
        }
        Ok(())
    }

    /// Keeps a solution with the level, if it has the fewest pushes so far.
    fn learn(&mut self, path: &pegboard_sokoban_rules::Path) {
        if self.par().is_none_or(|par| path.pushes() < par) {
            self.draft.solution = Some(path.to_string());
        }
    }

    fn par(&self) -> Option<usize> {
        Some(
            self.draft
                .solution
                .as_ref()?
                .matches(char::is_uppercase)
                .count(),
        )
    }

    fn file(&self) -> Result<File> {
        let levels = vec![self.draft.entry(self.tiling)?];
        let text = Collection {
            levels,
            ..Collection::default()
        }
        .write(Format::Xsb);
        let extension = self.tiling.extensions().first().unwrap_or(&"sok");
        Ok(File::new(
            file_name(&self.draft.level.title, extension),
            text,
        ))
    }
}
