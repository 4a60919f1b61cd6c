//! The steps that a player can take in one line, each with its reason.

use crate::cells::{Cells, blocks, each, extent, span};
use crate::line::{Fit, Line};
use crate::reason::{End, Reason};

#[derive(Clone, Copy, Debug)]
pub struct Deduction {
    pub reason: Reason,
    /// The cells that it decides. Some may have their mark already, but not all.
    pub cells: Cells,
    /// The cells that the reason calls tinted.
    pub tinted: Cells,
}

/// Between them, they decide every cell that the line can.
pub fn deductions(line: Line) -> Vec<Deduction> {
    let is_news = |fit: &Fit| fit.certain != line.marks;
    let Some(fit) = line.fit().filter(is_news) else {
        return Vec::new();
    };
    let mut search = Search {
        line,
        fit,
        found: Vec::new(),
    };
    search.count();
    search.slide_runs();
    search.push_from(End::Near);
    search.push_from(End::Far);
    search.close_blocks();
    search.rule_out();
    let certain = search.fit.certain;
    search.note(Reason::Always, certain.filled & line.blank(), 0);
    search.note(Reason::Never, certain.crossed & line.blank(), 0);
    search.found
}

struct Search<'a> {
    line: Line<'a>,
    fit: Fit,
    found: Vec<Deduction>,
}

impl Search<'_> {
    fn note(&mut self, reason: Reason, cells: Cells, tinted: Cells) {
        if cells & self.line.blank() != 0 {
            self.found.push(Deduction {
                reason,
                cells,
                tinted,
            });
        }
    }

    /// What follows from adding up.
    fn count(&mut self) {
        let (line, needed) = (self.line, self.line.clue.iter().sum());
        let open = line.all() & !line.marks.crossed;
        if line.is_met() {
            self.note(Reason::Finished, line.blank(), 0);
        } else if line.spare() == 0 {
            self.note(Reason::Packed, self.fit.certain.filled, 0);
        } else if open.count_ones() as usize == needed {
            self.note(Reason::Enough { needed }, line.blank(), 0);
        }
    }

    /// What each run covers both at its earliest and at its latest: in a blank line, and in this one.
    fn slide_runs(&mut self) {
        let (Line { clue, length, .. }, spare) = (self.line, self.line.spare());
        let mut packed = 0;
        for (index, &run) in clue.iter().enumerate() {
            let reason = match clue {
                [_] => Reason::Middle { run, length },
                _ => Reason::Overlap { run, spare },
            };
            if spare > 0 {
                self.note(reason, span(packed + spare..packed + run), 0);
            }
            packed += run + 1;

            let starts = extent(self.fit.starts[index]);
            let (first, last) = (starts.start, starts.end - 1);
            let covered = span(last..first + run);
            match first == last {
                true => self.note(Reason::Placed { run }, covered, 0),
                false => self.note(Reason::Confined { run }, covered, span(first..last + run)),
            }
        }
    }

    /// Carries on the first run from `end` that is not yet shut in by crosses.
    fn push_from(&mut self, end: End) {
        let Line {
            clue,
            length,
            marks,
        } = self.line;
        let turned = |cells: Cells| match end {
            End::Near => cells,
            End::Far => cells.reverse_bits() >> (Cells::BITS as usize - length),
        };
        let marked = span(0..turned(self.line.blank()).trailing_zeros() as usize);
        let crosses = blocks(turned(marks.crossed) & marked);
        let wall = crosses.last().map_or(0, |it| it.end);
        let passed = blocks(turned(marks.filled) & span(0..wall)).count();
        let run = match end {
            End::Near => clue.get(passed),
            End::Far => clue.iter().nth_back(passed),
        };
        let nearest = each(turned(marks.filled)).find(|&it| it >= wall);
        if let (Some(&run), Some(nearest)) = (run, nearest) {
            let is_first = passed == 0;
            let cells = turned(span(nearest..wall + run)) & self.line.blank();
            self.note(
                Reason::Edge { run, end, is_first },
                cells,
                turned(1 << nearest),
            );
        }
    }

    /// Crosses beside the blocks that cannot grow.
    fn close_blocks(&mut self) {
        let Line { clue, marks, .. } = self.line;
        let longest = clue.iter().copied().max().unwrap_or(0);
        for block in blocks(marks.filled) {
            let (run, block) = (block.len(), span(block));
            let beside = (block << 1 | block >> 1) & self.line.blank();
            if run == longest {
                self.note(Reason::Longest { run }, beside, block);
            } else if beside & !self.fit.certain.crossed == 0 {
                self.note(Reason::Complete { run }, beside, block);
            }
        }
        for (left, right) in blocks(marks.filled).zip(blocks(marks.filled).skip(1)) {
            let joined = right.end - left.start;
            if right.start == left.end + 1 && joined > longest {
                let between = 1 << left.end;
                self.note(
                    Reason::Join { joined, longest },
                    between,
                    span(left) | span(right),
                );
            }
        }
    }

    /// Crosses where no unfinished run can be.
    fn rule_out(&mut self) {
        let line = self.line;
        let (mut unfinished, mut loose) = (Vec::new(), line.marks.filled);
        for (index, &run) in line.clue.iter().enumerate() {
            match line.finished(&self.fit, index) {
                Some(cells) => loose &= !cells,
                None => unfinished.push(run),
            }
        }
        let shortest = unfinished.iter().copied().min().unwrap_or(0);
        let small = blocks(line.all() & !line.marks.crossed).filter(|it| it.len() < shortest);
        for gap in small.map(span).filter(|gap| gap & line.marks.filled == 0) {
            self.note(Reason::Gap { shortest }, gap, 0);
        }
        if let ([run], 1..) = (&unfinished[..], loose) {
            let tied = extent(loose);
            let reach = span(tied.end.saturating_sub(*run)..tied.start + run);
            self.note(Reason::Reach { run: *run }, line.blank() & !reach, loose);
        }
    }
}
