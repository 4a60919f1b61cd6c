//! What is under the pointer.

use codebreaker_search::Colour;
use pegboard_sdk::prelude::*;

use crate::Codebreaker;
use crate::layout::{Layout, Slot};
use crate::marking::Kind;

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

impl Codebreaker {
    /// What a press at `at` would act on.
    pub(super) fn target(&self, at: Point) -> Option<Target> {
        let layout = Layout::new(self.round.setup);
        let button = self
            .active_slot()
            .filter(|_| self.awaits_ok())
            .map(|slot| layout.button(slot));
        if button.is_some_and(|button| button.expand(0.12).contains(at)) {
            Some(Target::Ok)
        } else if self.is_drafting() {
            self.draft_target(&layout, at)
        } else if self.can_correct() {
            self.marking_target(&layout, at)
        } else {
            None
        }
    }

    fn draft_target(&self, layout: &Layout, at: Point) -> Option<Target> {
        let rules = self.round.rules();
        let place_in =
            |slot| (0..rules.pegs()).find(|&place| hits(at, layout.hole(slot, place), 1.0));
        let in_tray = rules
            .palette()
            .find(|&peg| hits(at, layout.swatch(peg), layout.cell_size()));
        let mut rows = self.round.clues().iter().enumerate();
        let played =
            rows.find_map(|(row, clue)| Some(clue.guess.pegs()[place_in(Slot::Row(row))?]));
        let hole = self.active_slot().and_then(place_in).map(Target::Hole);
        hole.or(in_tray.or(played).map(Target::Peg))
    }

    fn marking_target(&self, layout: &Layout, at: Point) -> Option<Target> {
        let count = Kind::ALL.into_iter().find_map(|kind| {
            let mut counts = 0..=self.round.rules().pegs() as u8;
            let count = counts
                .find(|&count| hits(at, layout.count(kind, Some(count)), layout.cell_size()))?;
            self.awaits_ok().then_some(Target::Count(kind, count))
        });
        let row = (0..self.guessed_rows()).find(|&row| layout.slot(Slot::Row(row)).contains(at));
        count.or(row.map(Target::Row))
    }
}

fn hits(at: Point, center: Point, side: f32) -> bool {
    Rect::around(center, side, side).contains(at)
}
