//! Painting with the pointer or the keys.

use pegboard_sdk::prelude::{Button, Context, Input, Key, KeyPress, Modifiers, Point};
use pegboard_sokoban_rules::{Compass, Spot, Tiling};

use super::brush::Brush;
use super::canvas::Canvas;
use crate::action::{Action, compass};
use crate::art::geometry::spot_at;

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

/// What the id of the command that picks a ground starts with. Its symbol follows.
pub const GROUND: &str = "ground-";

pub struct Pen {
    pub brush: Brush,
    /// The number that crates and goals are painted with, or 0.
    pub number: u32,
    /// Where the keys paint, and where the pointer last was.
    pub cursor: Spot,
    /// Whether keys put the cursor there. The view must not move under the pointer.
    pub is_steered: bool,
    /// The brush of the stroke that the pointer is making, and where it has got to.
    stroke: Option<(Brush, Point)>,
}

impl Pen {
    pub fn new(cursor: Spot) -> Self {
        Self {
            brush: Brush::Floor,
            number: 0,
            cursor,
            is_steered: false,
            stroke: None,
        }
    }

    pub fn act(&mut self, action: Action) {
        let picked = BRUSHES.into_iter().find(|&(it, _)| it == action);
        self.brush = picked.map_or(self.brush, |(_, brush)| brush);
    }

    pub fn input(&mut self, input: &Input, canvas: &mut Canvas, cx: &mut Context) {
        match input {
            Input::Press(pointer) => {
                let erases = pointer.button == Button::Secondary;
                self.stroke = Some((if erases { Brush::Erase } else { self.paint() }, pointer.at));
                self.point(pointer.at, canvas, cx);
            }
            Input::Drag(pointer) | Input::Hover(pointer) => self.point(pointer.at, canvas, cx),
            Input::Release(_) | Input::Cancel | Input::FocusLost => {
                self.stroke = None;
                canvas.end_stroke();
            }
            Input::Command { id } => {
                let symbol = id.strip_prefix(GROUND).and_then(|it| it.parse().ok());
                self.brush = symbol.map_or(self.brush, Brush::Ground);
            }
            Input::Key(KeyPress {
                key: Key::Char(digit @ '0'..='9'),
                keypad: false,
                ..
            }) => {
                self.number = digit.to_digit(10).unwrap_or(0);
            }
            Input::Key(press) => self.key(*press, canvas),
            _ => {}
        }
    }

    fn paint(&self) -> Brush {
        self.brush.numbered(self.number)
    }

    fn point(&mut self, at: Point, canvas: &mut Canvas, cx: &mut Context) {
        let before = self.cursor;
        self.cursor = self.spot_at(at, canvas).unwrap_or(before);
        self.is_steered = false;
        match self.stroke {
            Some((brush, from)) => {
                self.paint_line(brush, from, at, canvas);
                self.stroke = Some((brush, at));
            }
            None if self.cursor == before => cx.unchanged(),
            None => {}
        }
    }

    /// Paints every cell on the way, since a quick drag reports only a few points.
    fn paint_line(&self, brush: Brush, from: Point, to: Point, canvas: &mut Canvas) {
        let steps = (from.distance(to) * 8.0).ceil().clamp(1.0, 2000.0);
        let points = (1..=steps as u16).map(|step| from.towards(to, f32::from(step) / steps));
        let mut spots: Vec<Spot> = points.filter_map(|at| self.spot_at(at, canvas)).collect();
        spots.dedup();
        for spot in spots {
            canvas.paint(brush, spot);
        }
    }

    fn spot_at(&self, at: Point, canvas: &Canvas) -> Option<Spot> {
        spot_at(canvas.variant.tiling, self.cursor, at).filter(|&spot| canvas.shows(spot))
    }

    fn key(&mut self, press: KeyPress, canvas: &mut Canvas) {
        let unshifted = KeyPress::new(press.key, press.keypad, Modifiers::NONE);
        let paints = press.modifiers == Modifiers::SHIFT;
        if let Some(key) = compass(if paints { unshifted } else { press }) {
            let next = moved(canvas.variant.tiling, self.cursor, key);
            self.cursor = next
                .filter(|&spot| canvas.shows(spot))
                .unwrap_or(self.cursor);
            self.is_steered = true;
            if !paints {
                return;
            }
        } else if !press.is("Space") && !press.is("Enter") {
            return;
        }
        canvas.paint(self.paint(), self.cursor);
        canvas.end_stroke();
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
