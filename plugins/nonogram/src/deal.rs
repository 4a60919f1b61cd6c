//! A puzzle as it is printed and saved.

use pegboard_puzzle::prelude::*;
use serde::{Deserialize, Serialize};

use crate::line::{LENGTHS, Line, Mark};
use crate::picture;
use crate::sheet::{Clues, Sheet};

/// The most runs in a dealt clue. More would squeeze the largest board.
const MOST_RUNS: usize = 7;
/// At most one line in this many can be filled from its clue alone.
const GIVEAWAYS: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub rows: Vec<Vec<usize>>,
    pub columns: Vec<Vec<usize>>,
    /// Each row, with `#` for a filled cell and `.` for an empty one.
    pub solution: Vec<String>,
}

impl Deal {
    /// Makes up a picture, and keeps it if it is a good puzzle.
    pub fn attempt(width: usize, height: usize, rng: &mut impl Rng) -> Option<Self> {
        let picture = picture::invent(width, height, rng);
        let clues = picture.clues();
        let lines = || clues.lanes().map(|lane| clues.line(&picture, lane));
        let is_fair = |line: Line| (1..=MOST_RUNS).contains(&line.clue.len());
        let giveaways = lines().filter(|line| line.spare() == 0).count();
        (lines().all(is_fair) && giveaways * GIVEAWAYS <= width + height && clues.need_no_guess())
            .then(|| Self::of(&picture))
    }

    pub fn of(picture: &Sheet) -> Self {
        let Clues { rows, columns } = picture.clues();
        let symbol = |mark| if mark == Mark::Filled { '#' } else { '.' };
        let solution = (picture.rows.iter())
            .map(|row| (0..columns.len()).map(|it| symbol(row.get(it))).collect())
            .collect();
        Self {
            rows,
            columns,
            solution,
        }
    }

    /// The clues and the solution, if they make a puzzle.
    pub fn read(&self) -> Result<(Clues, Sheet)> {
        let (width, height) = (self.columns.len(), self.rows.len());
        if !LENGTHS.contains(&width) || !LENGTHS.contains(&height) {
            let (least, most) = LENGTHS.into_inner();

            return Err(t!("bad-size", width, height, least, most).into());
        }
        let symbols = || self.solution.iter().flat_map(|row| row.chars());
        if let Some(odd) = symbols().find(|it| !matches!(it, '#' | '.')) {
            return Err(t!("bad-letter", letter = format!("{odd:?}")).into());
        }
        if self.solution.len() != height || self.solution.iter().any(|row| row.len() != width) {
            return Err(t!("bad-solution", width, height).into());
        }
        let solution = Sheet::painted(width, height, symbols().map(|it| it == '#'));
        let clues = Clues {
            rows: self.rows.clone(),
            columns: self.columns.clone(),
        };
        let right = solution.clues();
        if let Some(lane) = clues.lanes().find(|&it| clues[it] != right[it]) {
            let (line, number) = lane.name();
            return Err(t!("bad-clue", line, number).into());
        }
        match clues.need_no_guess() {
            true => Ok((clues, solution)),
            false => Err(t!("needs-guess").into()),
        }
    }
}
