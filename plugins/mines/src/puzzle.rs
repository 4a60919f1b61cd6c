//! Mines on the puzzle kit, and the moves that gestures ask for.

use pegboard_puzzle::prelude::*;
use pegboard_puzzle::sdk::language::number;

use crate::deal::Deal;
use crate::plan::Plan;
use crate::position::{Cell, Mines, Move};
use crate::{about, art, hint};

impl Puzzle for Mines {
    type Deal = Deal;
    type Move = Move;
    type Cursor = GridCursor;

    fn about() -> About {
        about::about()
    }

    fn check_settings(settings: &Settings) -> Result {
        Plan::of(settings).map(drop)
    }

    fn deal(settings: &Settings, rng: &mut impl Rng) -> Option<Deal> {
        let plan = Plan::of(settings).ok()?;
        let [column, row] =
            [plan.width, plan.height].map(|it| rng.random_range(it / 4..it - it / 4));
        Some(Deal::new(
            plan,
            &plan.grid(),
            row * plan.width + column,
            rng,
        ))
    }

    fn start(deal: &Deal) -> Result<Self> {
        Self::new(deal)
    }

    fn interpret(&self, input: &Input, cursor: &mut GridCursor, _: &Settings) -> Option<Move> {
        cursor.go_to(self.chosen(cursor));
        let (button, cells) = match cursor.gesture(input, &self.grid)? {
            Gesture::Key(cell, Key::Char('f')) => (Button::Secondary, vec![cell]),
            Gesture::Stroke(stroke) if matches!(input, Input::Key(_)) => {
                (stroke.button, stroke.cells)
            }
            Gesture::Stroke(stroke) => (stroke.button, vec![target(&stroke)?]),
            _ => return None,
        };
        match cells[..] {
            [.., cell] if !self.has_begun() && button == Button::Primary => Some(self.first(cell)),
            [cell] if self.is_open(cell) => self
                .round(cell, Cell::Covered)
                .next()
                .map(|_| Move::Chord(cell)),
            [_] if button == Button::Primary => Some(Move::Open(cells)),
            [_] => Some(Move::Flag(cells)),
            _ => self.over_several(button, &cells),
        }
    }

    fn apply(&mut self, step: &Move) -> Result {
        self.make(step)
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.cells.contains(&Cell::Hit) {
            true => Some(Outcome::Lost),
            false => (self.safe_left() == 0).then_some(Outcome::Won),
        }
    }

    fn draw(&self, scene: &mut Scene, cursor: &GridCursor, _: &Settings) {
        let pressed = cursor.stroke().and_then(|it| self.pressed(it));
        art::draw(scene, self, &pressed.unwrap_or_default());
        if self.outcome().is_none() {
            cursor.draw(scene, &self.grid);
        }
    }

    fn describe(&self, cursor: &GridCursor) -> Description {
        Description::new(&self.grid, self.chosen(cursor), |cell| self.name(cell))
    }

    fn hint(&self) -> Option<Hint<Move>> {
        hint::next(self)
    }

    fn controls(&self, controls: Controls, _: &GridCursor) -> Controls {
        let mines = self.deal.plan.mines;
        let flags = self.cells.iter().filter(|&&it| it == Cell::Flagged).count();
        controls
            .status_with_note(
                t!("mines-left"),
                number(mines as i64 - flags as i64),
                t!("of-mines", mines),
            )
            .message(match self.has_begun() {
                true => t!("prompt"),
                false => t!("prompt-first"),
            })
    }
}

impl Mines {
    /// The cursor's cell. It waits on the start until the player takes it up.
    fn chosen(&self, cursor: &GridCursor) -> usize {
        match self.has_begun() || cursor.ring().is_some() || cursor.stroke().is_some() {
            true => cursor.cell(),
            false => self.deal.start(),
        }
    }

    fn name(&self, cell: usize) -> String {
        match self.cells[cell] {
            Cell::Covered if cell == self.deal.start() => t!("cell-start"),
            Cell::Covered => t!("cell-covered"),
            Cell::Flagged => t!("cell-flag"),
            Cell::Hit => t!("cell-mine"),
            Cell::Open { .. } => match self.number(cell) {
                0 => t!("cell-empty"),
                number if self.is_crowded(cell) => t!("cell-crowded", number),
                number => number.to_string(),
            },
        }
    }

    fn first(&self, cell: usize) -> Move {
        match cell == self.deal.start() {
            true => Move::Open(vec![cell]),
            false => Move::Begin(self.deal.restarted(&self.grid, cell)),
        }
    }

    /// Opens or flags the covered cells among those that keys have chosen.
    fn over_several(&self, button: Button, chosen: &[usize]) -> Option<Move> {
        let is_wanted = |cell: &usize| self.cells[*cell] == Cell::Covered && chosen.contains(cell);
        let cells = Vec::from_iter(self.grid.cells().filter(is_wanted));
        (!cells.is_empty()).then_some(match button {
            Button::Primary => Move::Open(cells),
            _ => Move::Flag(cells),
        })
    }

    /// The cells that are held down while the pointer's button is.
    fn pressed(&self, stroke: &Stroke) -> Option<Vec<usize>> {
        let cell = target(stroke)?;
        match self.cells[cell] {
            Cell::Open { .. } => Some(self.round(cell, Cell::Covered).collect()),
            _ => Some(vec![cell]),
        }
    }
}

/// The cell that the pointer's stroke acts on. Opening follows the pointer, so that a press can be
/// taken back, but a flag goes where it was aimed, however soon the hand moves on.
fn target(stroke: &Stroke) -> Option<usize> {
    match stroke.button {
        Button::Primary => (!stroke.is_outside).then(|| stroke.to()),
        Button::Secondary => Some(stroke.from()),
        _ => None,
    }
}
