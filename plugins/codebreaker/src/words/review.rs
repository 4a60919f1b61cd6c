//! The review in words: plainly, or with its figures.

use codebreaker_search::Verdict;

use super::{brief, count, grouped};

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
        return (None, "No guess was made.".into());
    };
    let how = match verdicts[row] {
        Verdict { after: 1, .. } => "its marks left only one possible code".into(),
        Verdict { before, .. } => format!("a lucky pick from {}", possible(before)),
    };
    let rest = match slip(verdicts) {
        Some(slip) => format!(
            " Row {} cost the most: it {}.",
            slip + 1,
            fault(&verdicts[slip])
        ),
        None if verdicts.iter().any(is_weak) => " Luck made up for weak guessing.".into(),
        None if verdicts.len() > 1 => " No guess was wasted.".into(),
        None => String::new(),
    };
    let text = format!("The game was decided on row {}: {how}.{rest}", row + 1);
    (Some(row), text)
}

fn lost(verdicts: &[Verdict], left: usize, gave_up: bool) -> (Option<usize>, String) {
    let end = if gave_up {
        "You gave up"
    } else {
        "The rows ran out"
    };
    let end = format!("{end} with {} left.", possible(left));
    if let Some(row) = verdicts.iter().position(|it| it.before == 1) {
        let why = "the marks already left only one possible code, and this was not it";
        (
            Some(row),
            format!("The game was lost on row {}: {why}.", row + 1),
        )
    } else if let Some(row) = slip(verdicts) {
        let fault = fault(&verdicts[row]);
        (
            Some(row),
            format!("Most ground was lost on row {}: it {fault}. {end}", row + 1),
        )
    } else if let Luck::Bad(_) = Luck::over(verdicts) {
        (
            None,
            format!("No guess was wasted, but the marks were unlucky. {end}"),
        )
    } else {
        (None, format!("No guess was wasted. {end}"))
    }
}

/// The weak guess that fell furthest short of the sharpest. One that luck made good is no slip.
fn slip(verdicts: &[Verdict]) -> Option<usize> {
    let cost =
        |&row: &usize| (verdicts[row].after as f64 + 1.0) / (verdicts[row].best.expected + 1.0);
    let slips = (0..verdicts.len()).filter(|row| is_weak(&verdicts[*row]) && cost(row) > 1.0);
    // Of equals, the earliest.
    slips.rev().max_by(|a, b| cost(a).total_cmp(&cost(b)))
}

fn fault(verdict: &Verdict) -> &'static str {
    if verdict.after == verdict.before {
        "told nothing new"
    } else {
        "ruled out too few codes"
    }
}

fn possible(codes: usize) -> String {
    count(codes, "possible code")
}

/// Whether a much better guess was to be had. A winning guess is let off.
pub fn is_weak(verdict: &Verdict) -> bool {
    verdict.after > 0 && verdict.played.expected + 1.0 >= WEAK * (verdict.best.expected + 1.0)
}

/// How good one guess was, and how it fared.
pub fn remark(verdict: &Verdict) -> String {
    let guess = match (verdict.before, verdict.after) {
        (1, 0) => return "the only code left".into(),
        (before, 0) => return format!("1 chance in {}", grouped(before)),
        (before, after) if before == after => return fault(verdict).into(),
        _ if is_weak(verdict) => "weak guess",
        _ => "good guess",
    };
    match Luck::of(verdict.luck()) {
        Luck::Good(_) => format!("{guess}, lucky marks"),
        Luck::Bad(_) => format!("{guess}, unlucky marks"),
        Luck::Even => guess.into(),
    }
}

/// What one guess was expected to leave, and how it fared.
pub fn figures(verdict: &Verdict) -> String {
    if (verdict.before, verdict.after) == (1, 0) {
        return remark(verdict);
    }
    let (expected, luck) = (brief(verdict.played.expected), Luck::of(verdict.luck()));
    format!("{expected} expected, {}", luck.figure())
}

/// Sums up the figures.
pub fn totals(verdicts: &[Verdict]) -> String {
    let sharp = verdicts.iter().filter(|it| it.best == it.played).count();
    let (rows, luck) = (count(verdicts.len(), "row"), Luck::over(verdicts));
    format!("Sharpest on {sharp} of {rows}; in all, {}.", luck.figure())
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
            Self::Good(factor) => format!("lucky ×{}", brief(factor)),
            Self::Bad(factor) => format!("unlucky ×{}", brief(factor)),
            Self::Even => "even luck".into(),
        }
    }
}
