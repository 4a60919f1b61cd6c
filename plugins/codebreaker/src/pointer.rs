//! Clicks and drags.

use codebreaker_search::Colour;
use pegboard_sdk::prelude::*;

use super::Target;
use crate::Codebreaker;

/// How far the pointer moves before a press becomes a drag.
const SLACK: f32 = 0.25;

/// A peg that the pointer has pressed on.
#[derive(Clone, Copy)]
pub struct Drag {
    pub peg: Colour,
    /// The hole of the draft that it is in, unless it is a copy from the tray or an earlier row.
    pub hole: Option<usize>,
    start: Point,
    /// Where it has been carried to, once it has been lifted.
    pub carried: Option<Point>,
}

impl Codebreaker {
    pub(super) fn press(&mut self, pointer: Pointer, cx: &mut Context) {
        if self.paused {
            self.paused = false;
            return;
        }
        match (self.target(pointer.at), pointer.button) {
            (Some(Target::Hole(place)), Button::Secondary) => self.draft.toggle_hold(place),
            (Some(target), Button::Primary) => self.press_on(target, pointer.at, cx),
            _ => {}
        }
    }

    fn press_on(&mut self, target: Target, start: Point, cx: &mut Context) {
        let grab = |peg, hole| Drag {
            peg,
            hole,
            start,
            carried: None,
        };
        match target {
            Target::Peg(peg) => (self.brush, self.drag) = (peg, Some(grab(peg, None))),
            Target::Hole(place) => match self.draft.holes[place].peg {
                Some(peg) => self.drag = Some(grab(peg, Some(place))),
                None => self.draft.set(place, Some(self.brush)),
            },
            Target::Ok => self.submit(cx),
            Target::Count(kind, count) => {
                self.marking
                    .set(kind, count, self.round.rules().pegs() as u8);
            }
            Target::Row(row) => self.choose_row(row),
        }
    }

    pub(super) fn point(&mut self, at: Point, cx: &mut Context) {
        let before = self.hover;
        self.hover = self.target(at);
        match &mut self.drag {
            Some(drag) if drag.carried.is_some() || drag.start.distance(at) > SLACK => {
                drag.carried = Some(at);
            }
            _ if self.hover == before => cx.unchanged(),
            _ => {}
        }
    }

    pub(super) fn release(&mut self, at: Point) {
        let Some(drag) = self.drag.take().filter(|_| self.is_drafting()) else {
            return;
        };
        match (drag.hole, self.target(at)) {
            // A click that wobbled is still a click.
            (Some(from), Some(Target::Hole(to))) if from == to => {
                self.draft.set(to, Some(self.brush));
            }
            (Some(from), Some(Target::Hole(to))) => self.draft.holes.swap(from, to),
            (Some(from), _) => self.draft.set(from, None),
            (None, Some(Target::Hole(to))) => self.draft.set(to, Some(drag.peg)),
            (None, _) => {}
        }
    }
}
