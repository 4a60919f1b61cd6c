//! Numbers, marks and advice as the player reads them.

mod fact;
pub mod review;

use codebreaker_search::{Advice, Basis};
pub use pegboard_sdk::words::{count, grouped, sentence};

pub use self::fact::fact;

pub const AT_STAKE: &str =
    "The game in progress has guesses in it. It will be lost, and not recorded.";
pub const PAUSED: &str = "The game is paused. Click the board or press P to go on.";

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

/// `red, blue and green`.
fn list(items: impl Iterator<Item = impl ToString>) -> String {
    let mut items: Vec<_> = items.map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// `row 2`, or `rows 1 and 3`, from their indices.
fn rows(rows: &[usize]) -> String {
    let noun = if rows.len() == 1 { "row" } else { "rows" };
    format!("{noun} {}", list(rows.iter().map(|row| row + 1)))
}

/// Which rows cannot all be true.
pub fn conflict(flagged: &[usize]) -> String {
    let together = if flagged.len() > 1 { " together" } else { "" };
    format!("No code fits the marks of {}{together}.", rows(flagged))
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

/// Why the guess of a hint is good, after `played` rows.
pub fn guess(advice: &Advice, played: usize) -> String {
    let (best, codes) = (advice.best, grouped(advice.remaining));
    let most = match advice.basis {
        Basis::Sampled => "at worst about",
        _ => "at most",
    };
    let leaves = format!(
        "{most} {} of the {codes} possible codes",
        grouped(best.worst)
    );
    let test =
        format!("This cannot be the code, but it is a good test: its marks will leave {leaves}.");
    match advice.rival {
        _ if played == 0 => format!(
            "There are no marks to learn from yet, so start with this. Its marks will leave {leaves}."
        ),
        None if advice.remaining == 1 => "Only this code fits all the marks.".into(),
        None => format!("This could be the code. If it is not, its marks will leave {leaves}."),
        Some(rival) if rival.worst > best.worst => {
            format!(
                "{test} A guess that could win may leave {}.",
                grouped(rival.worst)
            )
        }
        Some(_) => test,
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
