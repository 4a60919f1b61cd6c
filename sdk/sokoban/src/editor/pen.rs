//! Painting and selecting, with the pointer or the keys.

use pegboard_sdk::prelude::{Button, Context, Input, Key, KeyPress, Modifiers, Point, Result};
use pegboard_sokoban_rules::{Compass, Extent, Spot, Tiling, touching};

use super::block::Block;
use super::brush::Brush;
use super::canvas::Canvas;
use crate::action::{Action, compass};
use crate::art::geometry::{centre, spot_at};

/// Each brush, with the action that picks it up.
pub const BRUSHES: [(Action, Brush); 7] = [
    (Action::Floor, Brush::Floor),
    (Action::Wall, Brush::Wall),
    (Action::Goal, Brush::Goal(0)),
    (Action::Crate, Brush::Crate(0)),
    (Action::Player, Brush::Player),
    (Action::Teammate, Brush::Teammate),
    (Action::Erase, Brush::Erase),
];

/// Each tool, with the action that picks it up and puts it down.
pub const TOOLS: [(Action, Tool); 3] = [
    (Action::Line, Tool::Line),
    (Action::Rectangle, Tool::Rectangle),
    (Action::Select, Tool::Select),
];

/// What the id of the command that picks a ground starts with. Its symbol follows.
pub const GROUND: &str = "ground-";

/// What is made of the cells between two ends. Without one, the pen paints where it goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Line,
    /// Of walls only its rim.
    Rectangle,
    Select,
}

pub struct Pen {
    pub brush: Brush,
    pub tool: Option<Tool>,
    /// The number that crates and goals are painted with, or 0.
    pub number: u32,
    /// Where the keys paint, and where the pointer last was.
    pub cursor: Spot,
    /// Whether keys put the cursor there. The view must not move under the pointer.
    pub is_steered: bool,
    pub block: Option<Block>,
    gesture: Option<Gesture>,
}

/// What is under way between a press and a release, or between two presses of Space.
#[derive(Clone, Copy)]
enum Gesture {
    /// With where it has got to.
    Stroke(Brush, Point),
    /// With its first end.
    Span(Tool, Brush, Spot),
    /// With how far the block's middle is from the cursor.
    Carry(i32, i32),
}

impl Pen {
    pub fn new(cursor: Spot) -> Self {
        Self {
            brush: Brush::Floor,
            tool: None,
            number: 0,
            cursor,
            is_steered: false,
            block: None,
            gesture: None,
        }
    }

    pub fn act(&mut self, action: Action, canvas: &mut Canvas) {
        let block = self.let_go(canvas);
        if let (Action::Erase, Some(block)) = (action, block) {
            block.remove(canvas);
            canvas.end_stroke();
        } else if let Some((_, brush)) = BRUSHES.into_iter().find(|it| it.0 == action) {
            self.pick(brush);
        } else if let Some((_, tool)) = TOOLS.into_iter().find(|it| it.0 == action) {
            self.tool = Some(tool).filter(|&it| self.tool != Some(it));
        }
    }

    /// Ends whatever is under way, and gives up the block.
    pub fn let_go(&mut self, canvas: &mut Canvas) -> Option<Block> {
        self.gesture = None;
        canvas.end_stroke();
        self.block.take()
    }

    pub fn input(&mut self, input: &Input, canvas: &mut Canvas, cx: &mut Context) -> Result {
        match input {
            Input::Press(pointer) => {
                self.cursor = self.spot_at(pointer.at, canvas).unwrap_or(self.cursor);
                self.begin(pointer.at, pointer.button == Button::Secondary, canvas);
                self.is_steered = false;
                self.follow(pointer.at, canvas)?;
            }
            Input::Drag(pointer) | Input::Hover(pointer) => {
                let before = self.cursor;
                self.cursor = self.spot_at(pointer.at, canvas).unwrap_or(before);
                self.is_steered = false;
                if self.cursor != before || matches!(self.gesture, Some(Gesture::Stroke(..))) {
                    self.follow(pointer.at, canvas)?;
                } else {
                    cx.unchanged();
                }
            }
            Input::Release(_) | Input::Cancel | Input::FocusLost => {
                self.gesture = None;
                canvas.end_stroke();
            }
            Input::Command { id } => {
                if let Some(symbol) = id.strip_prefix(GROUND).and_then(|it| it.parse().ok()) {
                    self.let_go(canvas);
                    self.pick(Brush::Ground(symbol));
                }
            }
            Input::Key(press) => self.key(*press, canvas)?,
            _ => {}
        }
        Ok(())
    }

    fn pick(&mut self, brush: Brush) {
        self.brush = brush;
        self.tool.take_if(|it| *it == Tool::Select);
    }

    fn begin(&mut self, at: Point, erases: bool, canvas: &mut Canvas) {
        let (cursor, block) = (self.cursor, self.let_go(canvas));
        let brush = if erases {
            Brush::Erase
        } else {
            self.brush.numbered(self.number)
        };
        self.block = block.filter(|it| !erases && it.spots().any(|spot| spot == cursor));
        self.gesture = Some(match (self.block.as_ref().map(Block::middle), self.tool) {
            (Some(middle), _) => {
                Gesture::Carry(middle.row - cursor.row, middle.column - cursor.column)
            }
            (None, Some(tool)) if !erases || tool != Tool::Select => {
                Gesture::Span(tool, brush, cursor)
            }
            _ => Gesture::Stroke(brush, at),
        });
    }

    /// Takes the gesture on to the cursor, which is over the point `at`.
    fn follow(&mut self, at: Point, canvas: &mut Canvas) -> Result {
        let tiling = canvas.variant.tiling;
        match (self.gesture, &mut self.block) {
            (Some(Gesture::Stroke(brush, from)), _) => {
                canvas.paint(brush, &self.between(from, at, canvas));
                self.gesture = Some(Gesture::Stroke(brush, at));
            }
            (Some(Gesture::Span(tool, brush, first)), _) => {
                canvas.cancel_stroke();
                let extent = Extent::round([first, self.cursor].into_iter());
                let within = || canvas.cells().filter(|&it| extent.contains(it));
                let is_rim = |&spot: &Spot| touching(tiling, spot).any(|it| !extent.contains(it));
                let spots = match tool {
                    Tool::Select => {
                        self.block = Some(Block::lift(canvas, within()));
                        return Ok(());
                    }
                    Tool::Line => {
                        self.between(centre(tiling, first), centre(tiling, self.cursor), canvas)
                    }
                    Tool::Rectangle if brush == Brush::Wall => within().filter(is_rim).collect(),
                    Tool::Rectangle => within().collect(),
                };
                canvas.paint(brush, &spots);
            }
            (Some(Gesture::Carry(rows, columns)), Some(block)) => {
                block.move_to(self.cursor.offset(rows, columns), canvas)?;
            }
            _ => {}
        }
        Ok(())
    }

    /// Every cell on the way, since a quick drag reports only a few points.
    fn between(&self, from: Point, to: Point, canvas: &Canvas) -> Vec<Spot> {
        let steps = (from.distance(to) * 8.0).ceil().clamp(1.0, 5000.0);
        let points = (0..=steps as u16).map(|step| from.towards(to, f32::from(step) / steps));
        let mut spots: Vec<Spot> = points.filter_map(|at| self.spot_at(at, canvas)).collect();
        spots.dedup();
        spots
    }

    fn spot_at(&self, at: Point, canvas: &Canvas) -> Option<Spot> {
        spot_at(canvas.variant.tiling, self.cursor, at).filter(|&spot| canvas.shows(spot))
    }

    fn key(&mut self, press: KeyPress, canvas: &mut Canvas) -> Result {
        let (tiling, is_shifted) = (canvas.variant.tiling, press.modifiers == Modifiers::SHIFT);
        let unshifted = KeyPress::new(press.key, press.keypad, Modifiers::NONE);
        match (
            compass(if is_shifted { unshifted } else { press }),
            press.key,
        ) {
            (Some(key), _) if is_shifted && self.gesture.is_none() && self.block.is_some() => {
                self.block
                    .iter_mut()
                    .try_for_each(|it| it.nudge(key, canvas))?;
                canvas.end_stroke();
            }
            (Some(key), _) => {
                let next = moved(tiling, self.cursor, key).filter(|&spot| canvas.shows(spot));
                (self.cursor, self.is_steered) = (next.unwrap_or(self.cursor), true);
                match is_shifted && self.tool.is_none() {
                    true => self.tap(canvas)?,
                    false => self.follow(centre(tiling, self.cursor), canvas)?,
                }
            }
            (_, Key::Char(digit @ '0'..='9')) if !press.keypad => {
                self.number = digit.to_digit(10).unwrap_or(0);
            }
            (_, Key::Escape) => {
                if let Some(Gesture::Span(..) | Gesture::Carry(..)) = self.gesture {
                    canvas.cancel_stroke();
                }
                self.let_go(canvas);
            }
            _ if press.is("Space") || press.is("Enter") => self.tap(canvas)?,
            _ => {}
        }
        Ok(())
    }

    /// Paints at the cursor, or makes it the first end or the last of what a tool does.
    fn tap(&mut self, canvas: &mut Canvas) -> Result {
        if self.gesture.take().is_none() {
            let at = centre(canvas.variant.tiling, self.cursor);
            self.begin(at, false, canvas);
            self.follow(at, canvas)?;
            self.gesture.take_if(|it| matches!(it, Gesture::Stroke(..)));
        }
        if self.gesture.is_none() {
            canvas.end_stroke();
        }
        Ok(())
    }
}

/// The next cell that way. Where the rows are staggered, up and down zigzag to stay in a column.
fn moved(tiling: &dyn Tiling, from: Spot, key: Compass) -> Option<Spot> {
    let (rows, columns) = key.offset();
    let zigzag = if from.row % 2 == 0 { 1 } else { -1 };
    let further = if columns == 0 { zigzag } else { columns };
    let mut tries = (0..4).map(|skipped| from.offset(rows, columns + skipped * further));
    tries.find(|&to| tiling.aligned(from, to))
}
