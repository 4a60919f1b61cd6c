//! Numbers, marks and advice as the player reads them.

mod fact;
pub mod review;

use codebreaker_search::{Advice, Basis, Colour};
use pegboard_sdk::language::Decimal;
use pegboard_sdk::t;
pub use pegboard_sdk::words::sentence;

pub use self::fact::fact;
use crate::options::Mode;

/// What messages know the colours of `view::art` by.
const COLOURS: [&str; 10] = [
    "red",
    "blue",
    "yellow",
    "green",
    "purple",
    "white",
    "orange",
    "turquoise",
    "pink",
    "brown",
];

/// The colour of a peg, where it stands alone.
pub fn colour(colour: Colour) -> String {
    t!("colour", colour = COLOURS[colour.index()])
}

/// What the secret is called.
pub fn secret(mode: Mode) -> String {
    match mode {
        Mode::Break => t!("the-code"),
        Mode::Mark | Mode::Watch => t!("your-code"),
    }
}

/// At most four characters: `2.5`, `1296`, `17k`, `4.2M`.
pub fn brief(number: f64) -> String {
    let digits = |scaled: f64| match format!("{scaled:.1}") {
        tenths if scaled < 9.95 && !tenths.ends_with('0') => Decimal(scaled, 1).to_string(),
        _ => format!("{scaled:.0}"),
    };
    match number {
        ..9_999.5 => digits(number),
        ..999_500.0 => t!("brief-thousands", number = digits(number / 1e3)),
        _ => t!("brief-millions", number = digits(number / 1e6)),
    }
}

/// `2:05`.
pub fn time(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// `red, blue and green`.
fn list(mut items: impl DoubleEndedIterator<Item = String>) -> String {
    let item = items.next_back().unwrap_or_default();
    match items.reduce(|list, item| t!("list-next", list, item)) {
        Some(list) => t!("list-last", list, item),
        None => item,
    }
}

/// `1 and 3`, from the rows' indices.
fn rows(rows: &[usize]) -> String {
    list(rows.iter().map(|row| (row + 1).to_string()))
}

/// Which rows cannot all be true.
pub fn conflict(flagged: &[usize]) -> String {
    match flagged {
        [row] => t!("conflict-row", row = row + 1),
        _ => t!("conflict-rows", rows = rows(flagged)),
    }
}

/// How a guess was chosen, in a game of `rows` rows: the method's name and what to add to it.
pub fn basis(basis: Basis, rows: usize) -> (String, String) {
    match basis {
        Basis::OptimalWithin(limit) if limit < rows => (t!("optimal"), t!("within", limit)),
        Basis::Optimal | Basis::OptimalWithin(_) => (t!("optimal"), String::new()),
        Basis::Entropy => (t!("entropy"), String::new()),
        Basis::Sampled => (t!("entropy"), t!("sampled")),
    }
}

/// Why the guess of a hint is good, after `played` rows.
pub fn guess(advice: &Advice, played: usize) -> String {
    let (worst, codes) = (advice.best.worst, advice.remaining);
    let bound = match advice.basis {
        Basis::Sampled => "about",
        _ => "exact",
    };
    let test = || t!("advice-test", bound, worst, codes);
    match advice.rival {
        _ if played == 0 => [
            t!("advice-opening"),
            t!("advice-leaves", bound, worst, codes),
        ]
        .join(" "),
        None if codes == 1 => t!("advice-only"),
        None => t!("advice-possible", bound, worst, codes),
        Some(rival) if rival.worst > worst => {
            [test(), t!("advice-rival", worst = rival.worst)].join(" ")
        }
        Some(_) => test(),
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
        let german = pegboard_sdk::language::Language::parse("de").unwrap();
        assert_eq!(german.speak(|| [2.54, 1296.0].map(brief)), ["2,5", "1296"]);
    }
}
