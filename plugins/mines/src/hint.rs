//! The next deduction, in words.

use pegboard_puzzle::prelude::*;

use crate::art;
use crate::deduce::{Clue, Deduction, Knowledge, Reason};
use crate::position::{Cell, Mines, Move};

pub fn next(position: &Mines) -> Option<Hint<Move>> {
    let grid = &position.grid;
    if !position.has_begun() {
        let start = position.deal.start();
        let reason = "The first cell that you open is always safe. Start with this one.";
        return Some(marked(
            Hint::new(Move::Open(vec![start]), reason),
            grid,
            &[start],
        ));
    }
    let is_flagged = |cell: &usize| position.cells[*cell] == Cell::Flagged;
    // A flag that can be shown wrong comes first, since it misleads for as long as it stands.
    let rank = |it: &Deduction| (!it.cells.iter().any(is_flagged), difficulty(&it.reason));
    let deduction = deductions(position).into_iter().min_by_key(rank)?;
    let wrong = Vec::from_iter(deduction.cells.iter().copied().filter(is_flagged));
    let (clues, dotted) = sources(&deduction.reason);

    let verdict = match (wrong.len(), deduction.finds_mines(), deduction.cells.len()) {
        (1, ..) => "the marked flag is wrong",
        (2.., ..) => "the marked flags are wrong",
        (_, true, 1) => "the marked cell is a mine",
        (_, true, _) => "the marked cells are mines",
        (_, false, 1) => "the marked cell is safe",
        (_, false, _) => "the marked cells are safe",
    };
    let mut reason = explain(position, &deduction.reason, verdict);
    if dotted.iter().any(is_flagged) {
        reason += " Unproved flags do not count.";
    }
    let (step, cells): (fn(_) -> _, _) = match (wrong.is_empty(), deduction.finds_mines()) {
        (false, _) => (Move::Flag, wrong),
        (true, true) => (Move::Flag, deduction.cells.clone()),
        (true, false) => (Move::Open, deduction.cells.clone()),
    };
    let hint = marked(Hint::new(step(cells.clone()), reason), grid, &cells);
    let circles = clues.iter().map(|it| art::circle(grid, it.cell));
    let dots = dotted.iter().map(|&cell| art::dot(grid, cell));
    Some(circles.chain(dots).fold(hint, Hint::mark))
}

fn marked(hint: Hint<Move>, grid: &Grid, cells: &[usize]) -> Hint<Move> {
    let glows = cells.iter().map(|&cell| art::glow(grid, cell));
    glows.fold(hint, Hint::mark).at(grid, cells.iter().copied())
}

/// What follows from the open numbers, and from those flags that the numbers prove.
fn deductions(position: &Mines) -> Vec<Deduction> {
    let open = position.grid.cells().filter(|&it| position.is_open(it));
    let mut knowledge = Knowledge::new(&position.grid, position.mines.to_vec(), open);
    knowledge.follow(|it, cell| it.finds_mines() && position.cells[cell] == Cell::Flagged);
    knowledge.deductions()
}

/// Orders reasons by their kind, and then by how many cells they ask the player to think of.
fn difficulty(reason: &Reason) -> (u8, usize) {
    let kind = match reason {
        Reason::Count(clues) if clues.is_empty() => 0,
        Reason::Satisfied(_) => 1,
        Reason::Full(_) => 2,
        Reason::Within { .. } => 3,
        Reason::Overlap { .. } => 4,
        Reason::Count(_) => 5,
    };
    (
        kind,
        sources(reason).0.iter().map(|it| it.unknown.len()).sum(),
    )
}

/// The numbers that a reason comes from, and the undecided cells that it speaks of as dotted.
fn sources(reason: &Reason) -> (Vec<&Clue>, Vec<usize>) {
    match reason {
        Reason::Satisfied(clue) | Reason::Full(clue) => (vec![clue], Vec::new()),
        Reason::Within {
            inner: one,
            outer: other,
        }
        | Reason::Overlap {
            low: one,
            high: other,
        } => {
            let shared = one.unknown.iter().filter(|it| other.unknown.contains(it));
            (vec![one, other], shared.copied().collect())
        }
        Reason::Count(clues) => (
            clues.iter().collect(),
            clues.iter().flat_map(|it| it.unknown.clone()).collect(),
        ),
    }
}

fn explain(position: &Mines, reason: &Reason, verdict: &str) -> String {
    let number = |clue: &Clue| position.number(clue.cell);
    match reason {
        Reason::Satisfied(clue) => match number(clue) {
            1 => format!("This 1 already touches its mine, so {verdict}."),
            2 => format!("This 2 already touches both its mines, so {verdict}."),
            all => format!("This {all} already touches all its mines, so {verdict}."),
        },
        Reason::Full(clue) => match number(clue) {
            1 => "This 1 touches only one covered cell, so that is a mine.".into(),
            2 => "This 2 touches only two covered cells, so both are mines.".into(),
            all => format!(
                "This {all} touches only {} covered cells, so all are mines.",
                spelt(all)
            ),
        },
        Reason::Within { inner, outer } => format!(
            "The {} needs {} in the dotted cells. That satisfies the {}, so {verdict}.",
            name(position, inner, outer),
            need(position, inner),
            name(position, outer, inner),
        ),
        Reason::Overlap { low, high } => format!(
            "The {} needs {}, but the {} allows only {} in the dotted cells. So {verdict}.",
            name(position, high, low),
            need(position, high),
            name(position, low, high),
            spelt(low.needs),
        ),
        Reason::Count(clues) => {
            let left = match clues.iter().map(|it| it.needs).sum() {
                0 => return format!("Every mine has been found, so {verdict}."),
                1 => "one mine is left, and it".into(),
                left => format!("{} mines are left, and they", spelt(left)),
            };
            let whom = match &clues[..] {
                [clue] => format!("this {}", number(clue)),
                _ => "the circled numbers".into(),
            };
            format!("Only {left} must be in the dotted cells to satisfy {whom}. So {verdict}.")
        }
    }
}

/// `3`, or `upper 3` if the other is a 3 too.
fn name(position: &Mines, clue: &Clue, other: &Clue) -> String {
    let number = position.number(clue.cell);
    if number != position.number(other.cell) {
        return number.to_string();
    }
    let offset = position.grid.center(clue.cell) - position.grid.center(other.cell);
    match offset.x.abs() > offset.y.abs() {
        true if offset.x < 0.0 => format!("left {number}"),
        true => format!("right {number}"),
        false if offset.y < 0.0 => format!("upper {number}"),
        false => format!("lower {number}"),
    }
}

/// `one mine`, or `two more mines` if the number has some already.
fn need(position: &Mines, clue: &Clue) -> String {
    match (clue.needs, clue.needs < position.number(clue.cell)) {
        (1, false) => "one mine".into(),
        (1, true) => "one more mine".into(),
        (needs, false) => format!("{} mines", spelt(needs)),
        (needs, true) => format!("{} more mines", spelt(needs)),
    }
}

/// Counts are spelt out, which keeps them apart from the numbers on the board.
fn spelt(count: usize) -> &'static str {
    [
        "none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
        "eleven", "twelve",
    ][count]
}
