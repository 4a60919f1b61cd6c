//! The board in words, for a screen reader.

mod glance;

use codebreaker_search::{Clue, Code, Colour, Mark, Verdict};
use pegboard_sdk::prelude::*;

pub use self::glance::Glance;
use crate::coach::Review;
use crate::layout::sheet::Sheet;
use crate::layout::{Layout, Slot};
use crate::marking::Kind;
use crate::round::{Phase, Round};
use crate::turn::Turn;
use crate::words::{self, review, sentence};

/// Says what `view` draws, and no more: a covered board stays covered.
pub fn describe(turn: Turn, cx: &Context) -> Vec<Region> {
    if let Review::Open(verdicts) = turn.coach.review() {
        return reviewed(turn, verdicts);
    }
    let layout = Layout::new(turn.round.setup);
    if turn.is_covered() {
        return vec![Region::new(layout.case(), t!("paused-sign"))];
    }
    let mut regions = Vec::new();
    if turn.round.phase() != Phase::Hiding {
        regions.push(Region::new(layout.slot(Slot::Secret), secret(turn.round)));
    }
    regions.extend((0..turn.guessed_rows()).filter_map(|row| guessed(turn, &layout, row, cx)));
    if let Some(slot) = turn.active_slot().filter(|_| turn.awaits_ok()) {
        if turn.is_drafting() {
            regions.extend(holes(turn, &layout, slot));
        } else {
            regions.extend(
                Kind::ALL
                    .iter()
                    .flat_map(|&kind| counts(turn, &layout, kind)),
            );
        }
        regions.push(Region::new(layout.button(slot), t!("ok")));
    }
    regions.extend(tray(turn, &layout));
    regions
}

/// A row that has been played, or the computer's guess that has no mark yet.
fn guessed(turn: Turn, layout: &Layout, row: usize, cx: &Context) -> Option<Region> {
    let (slot, clue) = (Slot::Row(row), turn.round.clues().get(row));
    let mut said = match (turn.guess_to_mark(), clue) {
        (Some(guess), _) if turn.marking.row == row => {
            vec![guess_in(row, guess), t!("spoken-marking")]
        }
        (_, Some(clue)) if turn.counts_codes(cx) && !clue.wins() => {
            let codes = turn.round.remaining_after(row + 1);
            vec![played(row, clue), t!("spoken-codes-left", codes)]
        }
        (_, Some(clue)) => vec![played(row, clue)],
        (_, None) => vec![guess_in(row, turn.coach.advice()?.best.guess)],
    };
    said.extend(turn.is_flagged(row, cx).then(|| t!("spoken-flagged")));
    let mut area = layout.slot(slot);
    area.width = layout.button(slot).x - area.x;
    Some(Region::new(area, said.join(" ")))
}

fn holes(turn: Turn, layout: &Layout, slot: Slot) -> impl Iterator<Item = Region> {
    let holes = turn.draft.holes.iter().enumerate();
    holes.map(move |(place, hole)| {
        let peg = peg(hole.peg);
        let label = match slot {
            Slot::Secret => t!("spoken-secret-hole", peg, hole = place + 1),
            Slot::Row(row) => t!("spoken-hole", peg, hole = place + 1, row = row + 1),
        };
        let label = noted(label, hole.held.then(|| t!("spoken-held")));
        let area = Rect::around(layout.hole(slot, place), 1.0, 1.0);
        Region::new(area, label).current(place == turn.draft.cursor)
    })
}

/// A column of the keypad. The count that the next digit would replace is current.
fn counts(turn: Turn, layout: &Layout, kind: Kind) -> impl Iterator<Item = Region> {
    (0..=turn.round.rules().pegs() as u8).map(move |count| {
        let label = match kind {
            Kind::Exact => t!("spoken-exact", count),
            Kind::Near => t!("spoken-near", count),
        };
        let is_chosen = kind.of(turn.marking.mark) == count;
        let button = cell(layout, layout.count(kind, Some(count)), label, is_chosen);
        button.current(is_chosen && kind == turn.marking.kind)
    })
}

fn tray(turn: Turn, layout: &Layout) -> impl Iterator<Item = Region> {
    turn.round.rules().palette().map(move |colour| {
        let label = t!(
            "spoken-swatch",
            peg = words::colour(colour),
            key = colour.digit()
        );
        let is_chosen = turn.is_drafting() && colour == turn.draft.brush;
        cell(layout, layout.swatch(colour), label, is_chosen)
    })
}

fn cell(layout: &Layout, at: Point, label: String, is_chosen: bool) -> Region {
    let area = Rect::around(at, layout.cell_size(), layout.cell_size());
    Region::new(area, noted(label, is_chosen.then(|| t!("spoken-chosen"))))
}

fn reviewed(turn: Turn, verdicts: &[Verdict]) -> Vec<Region> {
    let sheet = Sheet::new(turn, verdicts);
    let rows = turn.round.clues().iter().zip(verdicts).enumerate();
    let regions = rows.map(|(row, (clue, verdict))| {
        let (codes, pegs) = (verdict.after, code(verdict.best.guess));
        let mut said = vec![played(row, clue)];
        said.extend((codes > 0).then(|| t!("spoken-codes-left", codes)));
        if turn.coach.shows_figures {
            said.push(sentence(review::figures(verdict)));
            said.push(if verdict.best == verdict.played {
                t!("spoken-was-sharpest")
            } else {
                t!(
                    "spoken-sharpest",
                    pegs,
                    expected = review::expected(&verdict.best)
                )
            });
        } else {
            said.push(sentence(review::remark(verdict)));
            said.extend(review::is_weak(verdict).then(|| t!("spoken-better-guess", pegs)));
        }
        Region::new(sheet.row(row), said.join(" "))
    });
    regions.collect()
}

fn secret(round: &Round) -> String {
    let whose = words::secret(round.mode());
    match round.shown_secret() {
        Some(secret) => t!("spoken-secret", whose, pegs = code(secret)),
        None => t!("spoken-hidden", whose),
    }
}

fn played(row: usize, clue: &Clue) -> String {
    [guess_in(row, clue.guess), marks(clue.mark)].join(" ")
}

fn guess_in(row: usize, guess: Code) -> String {
    t!("spoken-row", row = row + 1, pegs = code(guess))
}

fn marks(Mark { exact, near }: Mark) -> String {
    t!("spoken-marks", exact, near)
}

fn code(code: Code) -> String {
    pegs(code.pegs().iter().copied().map(Some))
}

fn pegs(holes: impl Iterator<Item = Option<Colour>>) -> String {
    Vec::from_iter(holes.map(peg)).join(", ")
}

fn peg(peg: Option<Colour>) -> String {
    peg.map_or_else(|| t!("spoken-empty"), words::colour)
}

fn noted(label: String, note: Option<String>) -> String {
    match note {
        Some(note) => [label, note].join(", "),
        None => label,
    }
}
