//! The next deduction, in words.

use pegboard_puzzle::prelude::*;

use crate::art;
use crate::deduce::{Clue, Deduction, Knowledge, Reason};
use crate::position::{Cell, Mines, Move};

pub fn next(position: &Mines) -> Option<Hint<Move>> {
    let grid = &position.grid;
    if !position.has_begun() {
        let start = position.deal.start();
        let reason = t!("hint-first");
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
        (1, ..) => "flag",
        (2.., ..) => "flags",
        (_, true, 1) => "mine",
        (_, true, _) => "mines",
        (_, false, 1) => "cell",
        (_, false, _) => "cells",
    };
    let mut reason = explain(position, &deduction.reason, verdict);
    if dotted.iter().any(is_flagged) {
        reason = format!("{reason} {}", t!("hint-unproved"));
    }
    let (step, cells): (fn(_) -> _, _) = match (wrong.is_empty(), deduction.finds_mines()) {
        (false, _) => (Move::Flag, wrong),
        (true, true) => (Move::Flag, deduction.cells.clone()),
        (true, false) => (Move::Open, deduction.cells.clone()),
    };
    let hint = marked(Hint::new(step(cells.clone()), reason), grid, &cells);
    let hint = hint
        .name(t!("cells-circled"), clues.iter().map(|it| it.cell))
        .name(t!("cells-dotted"), dotted.iter().copied());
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
    let more = |clue: &Clue| {
        if clue.needs < number(clue) {
            "yes"
        } else {
            "no"
        }
    };
    let so = |grounds: String| format!("{grounds} {}", t!("hint-so", verdict));
    match reason {
        Reason::Satisfied(clue) => t!("hint-satisfied", number = number(clue), verdict),
        Reason::Full(clue) => t!(
            "hint-full",
            number = number(clue),
            spelt = spelt(number(clue))
        ),
        Reason::Within { inner, outer } => t!(
            "hint-within",
            number = number(inner),
            side = side(position, inner, outer),
            count = inner.needs,
            spelt = spelt(inner.needs),
            more = more(inner),
            other = number(outer),
            other_side = side(position, outer, inner),
            verdict,
        ),
        Reason::Overlap { low, high } => so(t!(
            "hint-overlap",
            number = number(high),
            side = side(position, high, low),
            count = high.needs,
            spelt = spelt(high.needs),
            more = more(high),
            other = number(low),
            other_side = side(position, low, high),
            other_count = low.needs,
            other_spelt = spelt(low.needs),
        )),
        Reason::Count(clues) => {
            let count = clues.iter().map(|it| it.needs).sum();
            let spelt = spelt(count);
            match &clues[..] {
                _ if count == 0 => t!("hint-all-found", verdict),
                [clue] => so(t!("hint-count", count, spelt, number = number(clue))),
                _ => so(t!("hint-count-circled", count, spelt)),
            }
        }
    }
}

/// Which of the two `clue` is, if they show the same number.
fn side(position: &Mines, clue: &Clue, other: &Clue) -> &'static str {
    if position.number(clue.cell) != position.number(other.cell) {
        return "none";
    }
    let offset = position.grid.center(clue.cell) - position.grid.center(other.cell);
    match offset.x.abs() > offset.y.abs() {
        true if offset.x < 0.0 => "left",
        true => "right",
        false if offset.y < 0.0 => "upper",
        false => "lower",
    }
}

/// Counts are spelt out, which keeps them apart from the numbers on the board.
fn spelt(count: usize) -> String {
    t!("spelt", count)
}
