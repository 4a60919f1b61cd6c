//! Where everything is on the board. One unit is the distance between two pegs.
//!
//! The tray is on the left. The case beside it has the secret at its head and the rows running up
//! towards that, in two columns when one would make the pegs too small.

use codebreaker_search::Colour;
use pegboard_sdk::prelude::*;

use crate::marking::Kind;
use crate::options::{Mode, Setup};

const MAX_ROWS_IN_COLUMN: usize = 12;
/// The case's rim.
const RIM: f32 = 0.25;
const HEAD: f32 = 1.55;
const FOOT: f32 = 0.75;
/// The widths of a row's flag and number, and of its OK button.
const FLAG: f32 = 1.05;
const BUTTON: f32 = 1.4;
/// The distance between two marks.
pub const MARK_PITCH: f32 = 0.42;
pub const TRAY_PITCH: f32 = 1.15;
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
        let columns = setup.rows.div_ceil(MAX_ROWS_IN_COLUMN);
        Self {
            setup,
            pegs: setup.rules.pegs(),
            columns,
            rows_in_column: setup.rows.div_ceil(columns),
        }
    }

    pub fn bounds(&self) -> Rect {
        let (case, tray) = (self.case(), self.tray());
        let (width, height) = (case.width - tray.x, case.height.max(tray.height));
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

    /// The size of small print. It grows on a wide board, which is shown smaller.
    pub fn print(&self) -> f32 {
        (self.bounds().width * 0.02).clamp(0.36, 0.5)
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

    pub fn tray(&self) -> Rect {
        let (columns, rows) = self.tray_grid();
        let [width, height] = [columns, rows].map(|cells| cells as f32 * TRAY_PITCH + RIM);
        Rect::around((-0.35 - width / 2.0, self.case().center().y), width, height)
    }

    pub fn swatch(&self, colour: Colour) -> Point {
        let (_, rows) = self.tray_grid();
        self.tray_cell(colour.index() / rows, colour.index() % rows)
    }

    /// The button for `count` marks of a kind, or with `None` the heading over those buttons.
    pub fn count(&self, kind: Kind, count: Option<u8>) -> Point {
        self.tray_cell(
            kind as usize,
            count.map_or(0, |count| usize::from(count) + 1),
        )
    }

    fn row_width(&self) -> f32 {
        FLAG + self.pegs as f32 + marks_width(self.pegs) + BUTTON
    }

    /// The tray's columns and rows.
    fn tray_grid(&self) -> (usize, usize) {
        if self.setup.mode == Mode::Mark {
            return (Kind::ALL.len(), self.pegs + 2);
        }
        let colours = self.setup.rules.colours();
        let columns = colours.div_ceil(self.rows_in_column.max(6));
        (columns, colours.div_ceil(columns))
    }

    fn tray_cell(&self, column: usize, row: usize) -> Point {
        let tray = self.tray();
        let offset = |cell| RIM / 2.0 + (cell as f32 + 0.5) * TRAY_PITCH;
        Point::new(tray.x + offset(column), tray.y + offset(row))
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
