//! Clicks and drags.

use codebreaker_search::Colour;
use pegboard_sdk::prelude::*;

use crate::draft::Draft;
use crate::marking::Kind;
use crate::target::Target;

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

/// What the pointer is over, and what it holds.
#[derive(Default)]
pub struct Hand {
    pub hover: Option<Target>,
    pub drag: Option<Drag>,
}

pub enum Event {
    /// Take this colour for the brush.
    Pick(Colour),
    /// Give a hole the brush's colour.
    Paint(usize),
    /// Put a peg in a hole, or empty it.
    Set(usize, Option<Colour>),
    Swap(usize, usize),
    Hold(usize),
    Submit,
    Count(Kind, u8),
    Correct(usize),
}

impl Hand {
    pub fn press(&mut self, pointer: Pointer, target: Target, draft: &Draft) -> Option<Event> {
        let grab = |peg, hole| Drag {
            peg,
            hole,
            start: pointer.at,
            carried: None,
        };
        match (pointer.button, target) {
            (Button::Secondary, Target::Hole(place)) => Some(Event::Hold(place)),
            (Button::Primary, Target::Peg(peg)) => {
                self.drag = Some(grab(peg, None));
                Some(Event::Pick(peg))
            }
            (Button::Primary, Target::Hole(place)) => {
                let Some(peg) = draft.holes[place].peg else {
                    return Some(Event::Paint(place));
                };
                self.drag = Some(grab(peg, Some(place)));
                None
            }
            (Button::Primary, Target::Ok) => Some(Event::Submit),
            (Button::Primary, Target::Count(kind, count)) => Some(Event::Count(kind, count)),
            (Button::Primary, Target::Row(row)) => Some(Event::Correct(row)),
            _ => None,
        }
    }

    pub fn point(&mut self, at: Point, target: Option<Target>, cx: &mut Context) {
        match &mut self.drag {
            Some(drag) if drag.carried.is_some() || drag.start.distance(at) > SLACK => {
                drag.carried = Some(at);
            }
            _ if self.hover == target => cx.unchanged(),
            _ => {}
        }
        self.hover = target;
    }

    pub fn release(&mut self, target: Option<Target>) -> Option<Event> {
        let drag = self.drag.take()?;
        match (drag.hole, target) {
            // A click that wobbled is still a click.
            (Some(from), Some(Target::Hole(to))) if from == to => Some(Event::Paint(to)),
            (Some(from), Some(Target::Hole(to))) => Some(Event::Swap(from, to)),
            (Some(from), _) => Some(Event::Set(from, None)),
            (None, Some(Target::Hole(to))) => Some(Event::Set(to, Some(drag.peg))),
            (None, _) => None,
        }
    }
}
