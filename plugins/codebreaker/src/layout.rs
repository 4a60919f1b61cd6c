//! Where everything is on the board. One unit is the distance between two pegs.
//!
//! The tray is on the left. The case beside it has the secret at its head and the rows running up
//! towards that, in two columns when that makes the pegs larger. When the player marks,
//! a keypad stands on the right.

pub mod sheet;

use codebreaker_search::Colour;
use pegboard_sdk::prelude::*;

use crate::marking::Kind;
use crate::options::{Mode, Setup};

/// Up to this many rows are never split into two columns.
const MAX_ROWS_IN_COLUMN: usize = 12;
/// The usual width of the room for the board, for a height of 1.
const WINDOW_SHAPE: f32 = 1.17;
/// The case's rim.
const RIM: f32 = 0.25;
/// The space between the case and what stands beside it.
const GAP: f32 = 0.35;
const HEAD: f32 = 1.55;
const FOOT: f32 = 0.75;
/// The widths of a row's flag and number, and of its OK button.
const FLAG: f32 = 1.05;
const BUTTON: f32 = 1.4;
/// The distance between two marks.
pub const MARK_PITCH: f32 = 0.42;
/// The side of a cell of the tray or the keypad, before it is scaled.
pub const CELL: f32 = 1.2;
/// The least that is shown, so that a tiny game does not get giant pegs.
const LEAST_VIEW: (f32, f32) = (11.0, 8.0);

/// A place for a row of pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Secret,
    Row(usize),
}

pub struct Layout {
    setup: Setup,
    pegs: usize,
    columns: usize,
    rows_in_column: usize,
}

impl Layout {
    pub fn new(setup: Setup) -> Self {
        let [tall, wide] = [1, 2].map(|columns| Self {
            setup,
            pegs: setup.rules.pegs(),
            columns,
            rows_in_column: setup.rows.div_ceil(columns),
        });
        let split = setup.rows > MAX_ROWS_IN_COLUMN && wide.span() < tall.span();
        if split { wide } else { tall }
    }

    pub fn bounds(&self) -> Rect {
        let (case, tray) = (self.case(), self.tray());
        let last = self.keypad().unwrap_or(case);
        let width = last.x + last.width - tray.x;
        let height = case.height.max(tray.height).max(last.height);
        view(Rect::around(
            (tray.x + width / 2.0, case.center().y),
            width,
            height,
        ))
    }

    pub fn case(&self) -> Rect {
        let width = self.columns as f32 * (self.row_width() + RIM) + RIM;
        Rect::new(0.0, 0.0, width, HEAD + self.rows_in_column as f32 + FOOT)
    }

    /// The middle of the line under the rows.
    pub fn foot(&self) -> Point {
        Point::new(self.case().width / 2.0, self.case().height - FOOT / 2.0)
    }

    /// The size of small print. It grows on a large board, which is shown smaller.
    pub fn print(&self) -> f32 {
        (self.span() * 0.024).clamp(0.36, 0.5)
    }

    pub fn slot(&self, slot: Slot) -> Rect {
        let width = self.row_width();
        match slot {
            Slot::Secret => Rect::around((self.case().width / 2.0, RIM + 0.52), width, 1.0),
            Slot::Row(row) => {
                let (column, step) = (row / self.rows_in_column, row % self.rows_in_column);
                let y = HEAD + (self.rows_in_column - 1 - step) as f32;
                Rect::new(RIM + column as f32 * (width + RIM), y, width, 1.0)
            }
        }
    }

    pub fn hole(&self, slot: Slot, place: usize) -> Point {
        self.along(slot, FLAG + 0.5 + place as f32)
    }

    /// The middle of a row's marks.
    pub fn marks(&self, slot: Slot) -> Point {
        self.along(slot, FLAG + self.pegs as f32 + marks_width(self.pegs) / 2.0)
    }

    pub fn button(&self, slot: Slot) -> Rect {
        Rect::around(
            self.along(slot, self.row_width() - BUTTON / 2.0 - 0.03),
            BUTTON - 0.25,
            0.66,
        )
    }

    /// The point `x` from the left of `slot`, half way up.
    pub fn along(&self, slot: Slot, x: f32) -> Point {
        let slot = self.slot(slot);
        Point::new(slot.x + x, slot.center().y)
    }

    /// How much the tray and the keypad are enlarged, to stay easy to hit beside a tall case.
    pub fn cell_scale(&self) -> f32 {
        (self.rows_in_column as f32 / MAX_ROWS_IN_COLUMN as f32).max(1.0)
    }

    pub fn cell_size(&self) -> f32 {
        CELL * self.cell_scale()
    }

    pub fn tray(&self) -> Rect {
        let rows = self.tray_rows();
        let tray = self.grid(self.setup.rules.colours().div_ceil(rows), rows);
        Rect {
            x: -GAP - tray.width,
            ..tray
        }
    }

    pub fn swatch(&self, colour: Colour) -> Point {
        let rows = self.tray_rows();
        self.cell(self.tray(), colour.index() / rows, colour.index() % rows)
    }

    /// The buttons with which the player gives marks, in a game that has them.
    pub fn keypad(&self) -> Option<Rect> {
        (self.setup.mode == Mode::Mark).then(|| self.keypad_area())
    }

    /// The button for `count` marks of a kind, or with `None` the heading over those buttons.
    pub fn count(&self, kind: Kind, count: Option<u8>) -> Point {
        let row = count.map_or(0, |count| usize::from(count) + 1);
        self.cell(self.keypad_area(), kind as usize, row)
    }

    /// How many units high a window of the usual shape must be to show the board.
    fn span(&self) -> f32 {
        let bounds = self.bounds();
        bounds.height.max(bounds.width / WINDOW_SHAPE)
    }

    fn row_width(&self) -> f32 {
        FLAG + self.pegs as f32 + marks_width(self.pegs) + BUTTON
    }

    fn tray_rows(&self) -> usize {
        let colours = self.setup.rules.colours();
        colours.div_ceil(colours.div_ceil(self.rows_in_column.max(6)))
    }

    fn keypad_area(&self) -> Rect {
        self.grid(Kind::ALL.len(), self.pegs + 2)
    }

    /// A slab of cells to the right of the case.
    fn grid(&self, columns: usize, rows: usize) -> Rect {
        let [width, height] = [columns, rows].map(|cells| cells as f32 * self.cell_size() + RIM);
        let case = self.case();
        Rect::new(
            case.width + GAP,
            (case.height - height) / 2.0,
            width,
            height,
        )
    }

    fn cell(&self, grid: Rect, column: usize, row: usize) -> Point {
        let offset = |cell| RIM / 2.0 + (cell as f32 + 0.5) * self.cell_size();
        Point::new(grid.x + offset(column), grid.y + offset(row))
    }
}

/// The room that the marks of a row take, in two lines.
pub fn marks_width(pegs: usize) -> f32 {
    pegs.div_ceil(2) as f32 * MARK_PITCH + 0.3
}

/// What to show so that `content` is seen with its shadow, at a sensible size.
pub fn view(content: Rect) -> Rect {
    let Rect { width, height, .. } = content.expand(0.15);
    Rect::around(
        content.center(),
        width.max(LEAST_VIEW.0),
        height.max(LEAST_VIEW.1),
    )
}
