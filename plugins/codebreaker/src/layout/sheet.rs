//! Where everything is in the review.

use codebreaker_search::Verdict;
use pegboard_sdk::prelude::*;

use super::marks_width;
use crate::turn::Turn;
use crate::words::review::is_weak;

pub const HEAD: f32 = 1.2;
pub const FOOT: f32 = 0.8;
const ROW: f32 = 1.3;
/// The length of the bar for every code.
pub const BAR: f32 = 4.0;
/// The size of the pegs played, and of the sharpest guess's.
pub const PLAYED: f32 = 0.88;
pub const SHARPEST: f32 = 0.62;

/// The review's sheet, with the left edge of each column.
pub struct Sheet {
    pub area: Rect,
    pub played: f32,
    pub marks: f32,
    pub bar: f32,
    pub sharpest: f32,
}

impl Sheet {
    /// The last column is there only if there are guesses to compare with.
    pub fn new(turn: Turn, verdicts: &[Verdict]) -> Self {
        let pegs = turn.round.rules().pegs();
        let compares = turn.coach.shows_figures || verdicts.iter().any(is_weak);
        let played = 1.05;
        let marks = played + pegs as f32 * PLAYED;
        let bar = marks + marks_width(pegs) + 0.15;
        let sharpest = bar + BAR + 1.5;
        let last = (pegs as f32 * SHARPEST).max(2.7) + 0.45;
        let width = sharpest + if compares { last } else { 0.0 };
        Self {
            area: Rect::new(0.0, 0.0, width, HEAD + verdicts.len() as f32 * ROW + FOOT),
            played,
            marks,
            bar,
            sharpest,
        }
    }

    pub fn row(&self, row: usize) -> Rect {
        Rect::new(0.25, HEAD + row as f32 * ROW, self.area.width - 0.5, ROW)
    }

    /// How wide a text can be that starts at `x`, and must end in the same column.
    pub fn room(&self, x: f32) -> f32 {
        let next = [self.bar, self.sharpest].into_iter().find(|&it| it > x);
        next.unwrap_or(self.area.width) - x - 0.25
    }
}
