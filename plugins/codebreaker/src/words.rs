//! Numbers, marks and advice as the player reads them.

use codebreaker_search::{Advice, Basis, Verdict};
pub use pegboard_sdk::words::{count, grouped, sentence};

pub const AT_STAKE: &str =
    "The game in progress has guesses in it. It will be lost, and not recorded.";
pub const PAUSED: &str = "The game is paused. Click the board or press P to go on.";

/// Luck within this factor of even is not worth a word.
const EVEN_LUCK: f64 = 1.25;

/// At most four characters: `2.5`, `1296`, `17k`, `4.2M`.
pub fn brief(number: f64) -> String {
    let (scaled, unit) = match number {
        ..9_999.5 => (number, ""),
        ..999_500.0 => (number / 1e3, "k"),
        _ => (number / 1e6, "M"),
    };
    let decimals = usize::from(scaled < 9.95);
    let digits = format!("{scaled:.decimals$}");
    format!("{}{unit}", digits.trim_end_matches(".0"))
}

/// `2:05`.
pub fn time(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Which rows cannot all be true.
pub fn conflict(rows: &[usize]) -> String {
    let mut numbers: Vec<_> = rows.iter().map(|row| (row + 1).to_string()).collect();
    let last = numbers.pop().unwrap_or_default();
    if numbers.is_empty() {
        return format!("No code fits the marks of row {last}.");
    }
    format!(
        "No code fits the marks of rows {} and {last} together.",
        numbers.join(", ")
    )
}

/// How a guess was chosen, in a game of `rows` rows: the method's name and what to add to it.
pub fn basis(basis: Basis, rows: usize) -> (&'static str, String) {
    match basis {
        Basis::OptimalWithin(limit) if limit < rows => ("Optimal", format!("within {limit}")),
        Basis::Optimal | Basis::OptimalWithin(_) => ("Optimal", String::new()),
        Basis::Entropy => ("Entropy", String::new()),
        Basis::Sampled => ("Entropy", "sampled".into()),
    }
}

/// Why a hint is good.
pub fn hint(advice: &Advice) -> String {
    let (best, codes) = (advice.best, count(advice.remaining, "code"));
    let worst = match advice.basis {
        Basis::Sampled => format!("about {}", grouped(best.worst)),
        _ => grouped(best.worst),
    };
    match advice.rival {
        None if advice.remaining == 1 => "Only this code fits all the marks.".into(),
        None => format!(
            "This could be the code. If not, it leaves at most {worst} of {codes}, and {} on average.",
            brief(best.expected_after_a_miss(advice.remaining))
        ),
        Some(rival) if rival.worst > best.worst => format!(
            "This cannot be the code, but it leaves at most {worst} of {codes}. The best guess that can be may leave {}.",
            grouped(rival.worst)
        ),
        Some(rival) if rival.parts < best.parts => format!(
            "This cannot be the code, but it splits {codes} into {} groups. The best guess that can be makes {}.",
            best.parts, rival.parts
        ),
        Some(_) => format!(
            "This cannot be the code, but it leaves at most {worst} of {codes}, split so that they are quicker to tell apart."
        ),
    }
}

/// How the marks fell, with the factor by which they beat or missed what was expected.
enum Luck {
    Good(String),
    Bad(String),
    Even,
}

impl Luck {
    fn of(factor: f64) -> Self {
        if factor > EVEN_LUCK {
            Self::Good(brief(factor))
        } else if factor < EVEN_LUCK.recip() {
            Self::Bad(brief(factor.recip()))
        } else {
            Self::Even
        }
    }
}

/// What one guess of a review was expected to leave, and how it fared.
pub fn verdict(verdict: &Verdict) -> String {
    let expected = brief(verdict.played.expected);
    match Luck::of(verdict.luck()) {
        _ if (verdict.before, verdict.after) == (1, 0) => "the only code left".into(),
        Luck::Good(factor) => format!("{expected} expected, lucky ×{factor}"),
        Luck::Bad(factor) => format!("{expected} expected, unlucky ×{factor}"),
        Luck::Even => format!("{expected} expected, even luck"),
    }
}

/// Sums up a review.
pub fn review(verdicts: &[Verdict]) -> String {
    let sharp = verdicts.iter().filter(|it| it.best == it.played).count();
    let rows = count(verdicts.len(), "row");
    match Luck::of(verdicts.iter().map(Verdict::luck).product()) {
        Luck::Good(factor) => format!("Sharpest on {sharp} of {rows}; in all, lucky ×{factor}."),
        Luck::Bad(factor) => format!("Sharpest on {sharp} of {rows}; in all, unlucky ×{factor}."),
        Luck::Even => format!("Sharpest on {sharp} of {rows}; in all, even luck."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_short_and_readable() {
        let numbers = [0.0, 2.54, 9.97, 1296.0, 17_400.0, 999_700.0, 4.2e6, 1e8];
        assert_eq!(
            numbers.map(brief),
            ["0", "2.5", "10", "1296", "17k", "1M", "4.2M", "100M"]
        );
    }
}
