//! Holds the line solver and each reason against a list of every way to fill a short line.

use std::collections::{BTreeMap, HashSet};
use std::mem::discriminant;
use std::ops::Range;

use crate::cells::{Cells, blocks, each, runs, span};
use crate::deduce::{Deduction, deductions};
use crate::line::{Line, Mark, Marks};
use crate::reason::{End, Reason};

const LENGTH: usize = 8;

/// Visits every clue under all marks, with the ways to fill the line that are left.
fn every_line(mut visit: impl FnMut(Line, &[Cells])) {
    let mut clues = BTreeMap::<Vec<usize>, Vec<Cells>>::new();
    for way in 0..1 << LENGTH {
        clues.entry(runs(way).collect()).or_default().push(way);
    }
    let pairs = (0..1 << LENGTH).flat_map(|it| (0..1 << LENGTH).map(move |other| (it, other)));
    for (filled, crossed) in pairs.filter(|(filled, crossed)| filled & crossed == 0) {
        for (clue, ways) in &clues {
            let fits = |way: &Cells| filled & !way == 0 && crossed & way == 0;
            let (length, marks) = (LENGTH, Marks { filled, crossed });
            let ways = Vec::from_iter(ways.iter().copied().filter(fits));
            visit(
                Line {
                    clue,
                    length,
                    marks,
                },
                &ways,
            );
        }
    }
}

/// Where a run lies in each way.
fn places(ways: &[Cells], index: usize) -> impl Iterator<Item = Cells> {
    ways.iter()
        .map(move |&way| span(blocks(way).nth(index).unwrap()))
}

#[test]
fn the_solver_finds_what_all_the_ways_share() {
    every_line(|line, ways| {
        let fit = line.fit();
        assert_eq!(fit.is_none(), ways.is_empty(), "{line:?}");
        let Some(fit) = fit else { return };
        let shared = Marks {
            filled: ways.iter().fold(line.all(), |all, way| all & way),
            crossed: ways.iter().fold(line.all(), |all, way| all & !way),
        };
        assert_eq!(fit.certain, shared, "{line:?}");
        for index in 0..line.clue.len() {
            let is_finished = places(ways, index).all(|it| it & !line.marks.filled == 0)
                && HashSet::<_>::from_iter(places(ways, index)).len() == 1;
            assert_eq!(
                line.finished(&fit, index).is_some(),
                is_finished,
                "{line:?}"
            );
        }
    });
}

#[test]
fn every_reason_is_true() {
    let mut kinds = HashSet::new();
    every_line(|line, ways| {
        for found in deductions(line) {
            let is_marked = |way: &Cells| match found.reason.mark() {
                Mark::Filled => found.cells & !way == 0,
                _ => found.cells & way == 0,
            };
            let holds = ways.iter().all(is_marked) && is_true(found, line, ways);
            assert!(holds, "{found:?} in {line:?}");
            kinds.insert(discriminant(&found.reason));
        }
    });
    assert_eq!(kinds.len(), 15);
}

/// Whether what the reason's words say is so.
fn is_true(found: Deduction, line: Line, ways: &[Cells]) -> bool {
    let Deduction { cells, tinted, .. } = found;
    let Line { clue, marks, .. } = line;
    let indices = || 0..clue.len();
    let size = |cells: Cells| cells.count_ones() as usize;
    let always = |index, run, test: &dyn Fn(Cells) -> bool| {
        clue[index] == run && places(ways, index).all(test)
    };
    let some_run = |run, test: &dyn Fn(Cells) -> bool| indices().any(|it| always(it, run, test));
    let covers = |place: Cells| cells & !place == 0;
    let is_done = |index| {
        let first = places(ways, index).next().unwrap();
        places(ways, index).all(|it| it == first && it & !marks.filled == 0)
    };
    let left = Vec::from_iter(indices().filter(|&it| !is_done(it)));
    let is_block = |run| blocks(marks.filled).any(|it| it.len() == run && span(it) == tinted);
    let packed = clue.iter().sum::<usize>() + clue.len().saturating_sub(1);
    match found.reason {
        Reason::Finished => left.is_empty(),
        Reason::Packed => packed == LENGTH,
        Reason::Middle { run, length } => clue == [run] && size(cells) == 2 * run - length,
        Reason::Enough { needed } => {
            needed == clue.iter().sum::<usize>() && needed == LENGTH - size(marks.crossed)
        }
        Reason::Overlap { run, spare } => spare == LENGTH - packed && some_run(run, &covers),
        Reason::Longest { run } => clue.iter().all(|&it| it <= run) && is_block(run),
        Reason::Edge { run, end, is_first } => {
            let mut order = Vec::from_iter(indices());
            if end == End::Far {
                order.reverse();
            }
            let holds = |it| covers(it) && it & tinted & marks.filled != 0;
            let at = order.iter().position(|&it| always(it, run, &holds));
            at.is_some_and(|at| is_first == (at == 0) && order[..at].iter().all(|&it| is_done(it)))
        }
        Reason::Gap { shortest } => {
            let is_gap = |it: Range<usize>| it.len() < shortest && span(it) == cells;
            left.iter().map(|&it| clue[it]).min() == Some(shortest)
                && blocks(line.all() & !marks.crossed).any(is_gap)
        }
        Reason::Reach { run } => left.len() == 1 && always(left[0], run, &|it| tinted & !it == 0),
        Reason::Join { joined, longest } => {
            let made =
                blocks(marks.filled | cells).find(|it| each(cells).all(|at| it.contains(&at)));
            made.unwrap().len() == joined && clue.iter().all(|&it| it <= longest && it < joined)
        }
        Reason::Complete { run } => {
            is_block(run)
                && ways
                    .iter()
                    .all(|&way| blocks(way).any(|it| span(it) == tinted))
        }
        Reason::Placed { run } => some_run(run, &|it| it == cells),
        Reason::Confined { run } => some_run(run, &|it| covers(it) && it & !tinted == 0),
        Reason::Always | Reason::Never => !ways.is_empty(),
    }
}
