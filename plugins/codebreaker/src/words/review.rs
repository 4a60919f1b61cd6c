//! The review in words: plainly, or with its figures.

use codebreaker_search::{Outlook, Verdict};
use pegboard_sdk::t;

use super::brief;

/// Luck within this factor of even is not worth a word.
const EVEN_LUCK: f64 = 1.25;
/// A guess is weak if it can be expected to leave this many times more codes than the sharpest.
const WEAK: f64 = 1.5;

/// Where a game was won or lost.
pub struct Story {
    pub text: String,
    /// The row that it turned on, if one did.
    pub row: Option<usize>,
}

impl Story {
    /// The story of a finished game, which was given up if not won and `gave_up`.
    pub fn of(verdicts: &[Verdict], gave_up: bool) -> Self {
        let (row, text) = match verdicts.last().map_or(0, |last| last.after) {
            0 => won(verdicts),
            left => lost(verdicts, left, gave_up),
        };
        Self { text, row }
    }
}

fn won(verdicts: &[Verdict]) -> (Option<usize>, String) {
    let Some(row) = verdicts.iter().position(|it| it.after <= 1) else {
        return (None, t!("no-guess"));
    };
    let how = match verdicts[row] {
        Verdict { after: 1, .. } => t!("story-narrowed", row = row + 1),
        Verdict { before, .. } => t!("story-picked", row = row + 1, codes = before),
    };
    let rest = match slip(verdicts) {
        Some(slip) => t!("story-slip", row = slip + 1, fault = fault(&verdicts[slip])),
        None if verdicts.iter().any(is_weak) => t!("story-saved-by-luck"),
        None if verdicts.len() > 1 => t!("story-no-waste"),
        None => return (Some(row), how),
    };
    (Some(row), [how, rest].join(" "))
}

fn lost(verdicts: &[Verdict], codes: usize, gave_up: bool) -> (Option<usize>, String) {
    if let Some(row) = verdicts.iter().position(|it| it.before == 1) {
        return (Some(row), t!("story-missed", row = row + 1));
    }
    let row = slip(verdicts);
    let why = match (row, Luck::over(verdicts)) {
        (Some(row), _) => t!(
            "story-lost-ground",
            row = row + 1,
            fault = fault(&verdicts[row])
        ),
        (None, Luck::Bad(_)) => t!("story-unlucky"),
        (None, _) => t!("story-no-waste"),
    };
    let end = if gave_up {
        t!("story-gave-up", codes)
    } else {
        t!("story-ran-out", codes)
    };
    (row, [why, end].join(" "))
}

/// The weak guess that fell furthest short of the sharpest. One that luck made good is no slip.
fn slip(verdicts: &[Verdict]) -> Option<usize> {
    let cost =
        |&row: &usize| (verdicts[row].after as f64 + 1.0) / (verdicts[row].best.expected + 1.0);
    let slips = (0..verdicts.len()).filter(|row| is_weak(&verdicts[*row]) && cost(row) > 1.0);
    // Of equals, the earliest.
    slips.rev().max_by(|a, b| cost(a).total_cmp(&cost(b)))
}

/// How much a weak guess told, as messages know it.
fn fault(verdict: &Verdict) -> &'static str {
    if verdict.after == verdict.before {
        "nothing"
    } else {
        "little"
    }
}

/// Whether a much better guess was to be had. A winning guess is let off.
pub fn is_weak(verdict: &Verdict) -> bool {
    verdict.after > 0 && verdict.played.expected + 1.0 >= WEAK * (verdict.best.expected + 1.0)
}

/// How good one guess was, and how it fared.
pub fn remark(verdict: &Verdict) -> String {
    let guess = match (verdict.before, verdict.after) {
        (1, 0) => return t!("remark-only-code"),
        (codes, 0) => return t!("remark-chance", codes),
        (before, after) if before == after => return t!("remark-nothing-new"),
        _ if is_weak(verdict) => t!("remark-weak"),
        _ => t!("remark-good"),
    };
    match Luck::of(verdict.luck()) {
        Luck::Good(_) => [guess, t!("remark-lucky")].join(", "),
        Luck::Bad(_) => [guess, t!("remark-unlucky")].join(", "),
        Luck::Even => guess,
    }
}

/// What one guess was expected to leave, and how it fared.
pub fn figures(verdict: &Verdict) -> String {
    if (verdict.before, verdict.after) == (1, 0) {
        return remark(verdict);
    }
    [expected(&verdict.played), Luck::of(verdict.luck()).figure()].join(", ")
}

/// How many codes a guess leaves on average.
pub fn expected(outlook: &Outlook) -> String {
    t!("review-expected", codes = brief(outlook.expected))
}

/// Sums up the figures.
pub fn totals(verdicts: &[Verdict]) -> String {
    let sharp = verdicts.iter().filter(|it| it.best == it.played).count();
    let (rows, luck) = (verdicts.len(), Luck::over(verdicts).figure());
    t!("review-totals", sharp, rows, luck)
}

/// How the marks fell, with the factor by which they beat or missed what was expected.
enum Luck {
    Good(f64),
    Bad(f64),
    Even,
}

impl Luck {
    fn of(factor: f64) -> Self {
        if factor > EVEN_LUCK {
            Self::Good(factor)
        } else if factor < EVEN_LUCK.recip() {
            Self::Bad(factor.recip())
        } else {
            Self::Even
        }
    }

    fn over(verdicts: &[Verdict]) -> Self {
        Self::of(verdicts.iter().map(Verdict::luck).product())
    }

    fn figure(self) -> String {
        match self {
            Self::Good(factor) => t!("luck-good", factor = brief(factor)),
            Self::Bad(factor) => t!("luck-bad", factor = brief(factor)),
            Self::Even => t!("luck-even"),
        }
    }
}
