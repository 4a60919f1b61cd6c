//! All that one clue says about its line.

use serde::{Deserialize, Serialize};

use crate::cells::{Cells, runs, span};

/// How many cells a line may have.
pub const LENGTHS: std::ops::RangeInclusive<usize> = 5..=30;
const MOST_RUNS: usize = LENGTHS.end().div_ceil(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Blank,
    Filled,
    Crossed,
}

/// What is marked in one line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Marks {
    pub filled: Cells,
    pub crossed: Cells,
}

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub clue: &'a [usize],
    pub length: usize,
    pub marks: Marks,
}

/// What all the ways to lay a line's runs round its marks come to.
pub struct Fit {
    /// Where each run starts in one way or another.
    pub starts: [Cells; MOST_RUNS],
    /// The cells that are filled in every way, and those that are in none.
    pub certain: Marks,
}

impl Marks {
    pub fn get(self, place: usize) -> Mark {
        match (self.filled >> place & 1, self.crossed >> place & 1) {
            (1, _) => Mark::Filled,
            (_, 1) => Mark::Crossed,
            _ => Mark::Blank,
        }
    }

    pub fn set(&mut self, place: usize, mark: Mark) {
        let put = |cells: Cells, is_in: bool| cells & !(1 << place) | Cells::from(is_in) << place;
        self.filled = put(self.filled, mark == Mark::Filled);
        self.crossed = put(self.crossed, mark == Mark::Crossed);
    }
}

impl Line<'_> {
    pub fn all(&self) -> Cells {
        span(0..self.length)
    }

    pub fn blank(&self) -> Cells {
        self.all() & !(self.marks.filled | self.marks.crossed)
    }

    /// Whether the filled cells are just what the clue asks for.
    pub fn is_met(&self) -> bool {
        runs(self.marks.filled).eq(self.clue.iter().copied())
    }

    /// How many cells are left over when the runs are packed with one between each two.
    pub fn spare(&self) -> usize {
        self.length + 1 - self.clue.iter().map(|run| run + 1).sum::<usize>()
    }

    /// Weighs every way at once, or finds that the marks leave none.
    ///
    /// Each run is taken with the empty cell after it, and the line with one more to hold the last.
    /// One pass finds the places that the runs before can lead to, and one back keeps those from
    /// which the runs after can reach the end.
    pub fn fit(&self) -> Option<Fit> {
        let open = self.all() & !self.marks.crossed;
        let unfilled = span(0..self.length + 1) & !self.marks.filled;
        let mut starts = [0; MOST_RUNS];
        let mut reached = [slide(1, unfilled); MOST_RUNS + 1];
        for (index, &run) in self.clue.iter().enumerate() {
            let room = (0..run).fold(unfilled >> run, |room, step| room & open >> step);
            starts[index] = reached[index] & room;
            reached[index + 1] = slide(starts[index] << (run + 1), unfilled);
        }
        let end = reached[self.clue.len()] & 1 << (self.length + 1);
        if end == 0 {
            return None;
        }

        let mut onward = slide_back(end, unfilled);
        let (mut covered, mut empty) = (0, reached[self.clue.len()] & onward >> 1);
        for (index, &run) in self.clue.iter().enumerate().rev() {
            starts[index] &= onward >> (run + 1);
            onward = slide_back(starts[index], unfilled);
            covered = (0..run).fold(covered, |covered, step| covered | starts[index] << step);
            empty |= starts[index] << run | reached[index] & onward >> 1 & unfilled;
        }
        let certain = Marks {
            filled: self.all() & !(empty & unfilled),
            crossed: self.all() & !covered,
        };
        Some(Fit { starts, certain })
    }

    /// The cells of a run, if they are filled and the marks leave it no other place.
    pub fn finished(&self, fit: &Fit, index: usize) -> Option<Cells> {
        let starts = fit.starts[index];
        let cells = span(0..self.clue[index]) << starts.trailing_zeros();
        (starts.is_power_of_two() && cells & !self.marks.filled == 0).then_some(cells)
    }
}

/// The places that are reached `from` some by passing `over` cells. A sum's carry does the walking.
fn slide(from: Cells, over: Cells) -> Cells {
    from | (from & over).wrapping_add(over) ^ over
}

fn slide_back(from: Cells, over: Cells) -> Cells {
    slide(from.reverse_bits(), (over << 1).reverse_bits()).reverse_bits()
}
