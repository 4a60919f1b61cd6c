//! The mouse's wheel, or a touchpad in its place.

use iced::Vector;
use iced::mouse::ScrollDelta;

/// How many pixels one notch of the wheel is worth.
pub const NOTCH: f32 = 60.0;

pub fn pixels(delta: ScrollDelta) -> Vector {
    match delta {
        ScrollDelta::Lines { x, y } => Vector::new(x, y) * NOTCH,
        ScrollDelta::Pixels { x, y } => Vector::new(x, y),
    }
}

/// Adds turns of any size up to whole notches.
#[derive(Debug, Default)]
pub struct Notches {
    /// The pixels that have not made a notch yet.
    rest: f32,
}

impl Notches {
    /// How many notches down, or to the right, `delta` completes.
    pub fn turn(&mut self, delta: ScrollDelta) -> isize {
        let Vector { x, y } = pixels(delta);
        let turn = if x.abs() > y.abs() { -x } else { -y };
        // A whole notch counts as one, whatever was left over from the other way.
        if turn.abs() >= NOTCH && turn * self.rest < 0.0 {
            self.rest = 0.0;
        }
        self.rest += turn;
        // Ten tenths may come to a little under one.
        let notches = (self.rest / NOTCH + 1e-3_f32.copysign(self.rest)).trunc();
        self.rest -= notches * NOTCH;
        notches as isize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_turns_add_up_and_large_ones_lose_nothing() {
        let mut wheel = Notches::default();
        let mut turn = |delta, times| (0..times).map(|_| wheel.turn(delta)).sum::<isize>();
        assert_eq!(turn(ScrollDelta::Lines { x: 0.0, y: -0.1 }, 30), 3);
        assert_eq!(turn(ScrollDelta::Lines { x: 0.0, y: 2.5 }, 2), -5);
        assert_eq!(turn(ScrollDelta::Pixels { x: -7.0, y: 1.0 }, 20), 2);
        assert_eq!(turn(ScrollDelta::Lines { x: 0.0, y: 1.0 }, 1), -1);
    }
}
