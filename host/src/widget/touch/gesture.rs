//! Tells taps, long presses, drags and pinches apart.

use std::time::{Duration, Instant};

use iced::mouse::Button;
use iced::touch::{Event, Finger};
use iced::{Point, Vector};

/// How long a finger rests before that is a long press.
const HOLD: Duration = Duration::from_millis(500);
/// How many points a finger may wander and still be at rest.
const SLACK: f32 = 10.0;

/// What the fingers have done, in the mouse's terms where it has any.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Press(Button, Point),
    Move(Point),
    Release(Button, Point),
    /// Scroll what is at this place by so much.
    Scroll(Point, Vector),
    Pinch(Pinch),
    /// What was pressed will not be released.
    Cancel,
    /// The last finger is off the screen.
    Leave,
}

/// A move of two fingers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pinch {
    /// The place between them before.
    pub from: Point,
    /// And now.
    pub to: Point,
    /// How many times further apart they are.
    pub spread: f32,
}

#[derive(Debug, Default)]
pub struct Gesture {
    /// In the order that they came down.
    fingers: Vec<(Finger, Point)>,
    phase: Phase,
}

#[derive(Clone, Copy, Debug, Default)]
enum Phase {
    /// One finger came down here and then, and may yet mean anything.
    Resting(Point, Instant),
    Pressing(Button),
    /// It scrolls what is here, along the axis of this unit vector.
    Scrolling(Point, Vector),
    /// Two fingers pinch, and one that is left over does nothing.
    #[default]
    Free,
}

impl Gesture {
    pub fn is_touching(&self) -> bool {
        !self.fingers.is_empty()
    }

    /// Where a finger has come down that has done nothing yet, and when that will be a long press.
    pub fn resting(&self) -> Option<(Point, Instant)> {
        match self.phase {
            Phase::Resting(at, since) => Some((at, since + HOLD)),
            _ => None,
        }
    }

    /// Lets time pass.
    pub fn wait(&mut self, now: Instant) -> Option<Step> {
        let (at, _) = self.resting().filter(|&(_, due)| due <= now)?;
        self.phase = Phase::Pressing(Button::Right);
        Some(Step::Press(Button::Right, at))
    }

    /// `scrolls` says whether a drag from a place is meant to scroll.
    pub fn take(
        &mut self,
        event: Event,
        now: Instant,
        scrolls: impl FnOnce(Point) -> bool,
    ) -> Vec<Step> {
        match event {
            Event::FingerPressed { id, position } => {
                // Its lifting may have gone to another window.
                self.fingers.retain(|it| it.0 != id);
                self.fingers.push((id, position));
                let next = match self.fingers.len() {
                    1 => Phase::Resting(position, now),
                    _ => Phase::Free,
                };
                match std::mem::replace(&mut self.phase, next) {
                    Phase::Pressing(_) => vec![Step::Cancel],
                    _ => Vec::new(),
                }
            }
            Event::FingerMoved { id, position } => self.slide(id, position, scrolls),
            Event::FingerLifted { id, position } | Event::FingerLost { id, position } => {
                if !self.fingers.iter().any(|it| it.0 == id) {
                    return Vec::new();
                }
                self.fingers.retain(|it| it.0 != id);
                let is_lifted = matches!(event, Event::FingerLifted { .. });
                let mut steps = match (std::mem::take(&mut self.phase), is_lifted) {
                    (Phase::Resting(at, _), true) => {
                        vec![
                            Step::Press(Button::Left, at),
                            Step::Release(Button::Left, at),
                        ]
                    }
                    (Phase::Pressing(button), true) => vec![Step::Release(button, position)],
                    (Phase::Pressing(_), false) => vec![Step::Cancel],
                    _ => Vec::new(),
                };
                steps.extend((!self.is_touching()).then_some(Step::Leave));
                steps
            }
        }
    }

    fn slide(&mut self, id: Finger, to: Point, scrolls: impl FnOnce(Point) -> bool) -> Vec<Step> {
        let Some(place) = self.fingers.iter().position(|it| it.0 == id) else {
            return Vec::new();
        };
        let from = std::mem::replace(&mut self.fingers[place].1, to);
        let along = |axis: Vector, by: Vector| Vector::new(axis.x * by.x, axis.y * by.y);
        match self.phase {
            Phase::Resting(at, _) if at.distance(to) <= SLACK => Vec::new(),
            Phase::Resting(at, _) if scrolls(at) => {
                let is_across = (to.x - at.x).abs() > (to.y - at.y).abs();
                let axis = Vector::new(f32::from(is_across), f32::from(!is_across));
                self.phase = Phase::Scrolling(at, axis);
                vec![Step::Scroll(at, along(axis, to - at))]
            }
            Phase::Resting(at, _) => {
                self.phase = Phase::Pressing(Button::Left);
                vec![Step::Press(Button::Left, at), Step::Move(to)]
            }
            Phase::Pressing(_) => vec![Step::Move(to)],
            Phase::Scrolling(at, axis) => vec![Step::Scroll(at, along(axis, to - from))],
            Phase::Free if place < 2 && self.fingers.len() >= 2 => {
                let other = self.fingers[1 - place].1;
                let between = |it: Point| it + (other - it) * 0.5;
                let apart = |it: Point| it.distance(other).max(SLACK);
                vec![Step::Pinch(Pinch {
                    from: between(from),
                    to: between(to),
                    spread: apart(to) / apart(from),
                })]
            }
            Phase::Free => Vec::new(),
        }
    }
}
