//! What is under the pointer.

use codebreaker_search::Colour;
use pegboard_sdk::prelude::*;

use crate::layout::{Layout, Slot};
use crate::marking::Kind;
use crate::turn::Turn;

/// Something that answers to the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A peg to copy, in the tray or in an earlier row.
    Peg(Colour),
    /// A hole of the draft.
    Hole(usize),
    Ok,
    /// A number of marks to give.
    Count(Kind, u8),
    /// A row whose mark can be corrected.
    Row(usize),
}

impl Target {
    /// What a press at `at` would act on.
    pub fn at(turn: Turn, at: Point) -> Option<Self> {
        let layout = Layout::new(turn.round.setup);
        let button = turn
            .active_slot()
            .filter(|_| turn.awaits_ok())
            .map(|slot| layout.button(slot));
        if button.is_some_and(|button| button.expand(0.12).contains(at)) {
            Some(Self::Ok)
        } else if turn.is_drafting() {
            Self::in_draft(turn, &layout, at)
        } else if turn.can_correct() {
            Self::in_marking(turn, &layout, at)
        } else {
            None
        }
    }

    fn in_draft(turn: Turn, layout: &Layout, at: Point) -> Option<Self> {
        let rules = turn.round.rules();
        let place_in =
            |slot| (0..rules.pegs()).find(|&place| hits(at, layout.hole(slot, place), 1.0));
        let in_tray = rules
            .palette()
            .find(|&peg| hits(at, layout.swatch(peg), layout.cell_size()));
        let mut rows = turn.round.clues().iter().enumerate();
        let played =
            rows.find_map(|(row, clue)| Some(clue.guess.pegs()[place_in(Slot::Row(row))?]));
        let hole = turn.active_slot().and_then(place_in).map(Self::Hole);
        hole.or(in_tray.or(played).map(Self::Peg))
    }

    fn in_marking(turn: Turn, layout: &Layout, at: Point) -> Option<Self> {
        let count = Kind::ALL.into_iter().find_map(|kind| {
            let mut counts = 0..=turn.round.rules().pegs() as u8;
            let count = counts
                .find(|&count| hits(at, layout.count(kind, Some(count)), layout.cell_size()))?;
            turn.awaits_ok().then_some(Self::Count(kind, count))
        });
        let row = (0..turn.guessed_rows()).find(|&row| layout.slot(Slot::Row(row)).contains(at));
        count.or(row.map(Self::Row))
    }
}

fn hits(at: Point, center: Point, side: f32) -> bool {
    Rect::around(center, side, side).contains(at)
}
