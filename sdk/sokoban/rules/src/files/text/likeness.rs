//! How much a line looks like moves.

use crate::tiling::Direction;

/// The letters of the common games, so that each keeps the others' solutions whole.
const LETTERS: &str = "lurdnswe";
/// Words such as "Rules" and "Sudden" are made of move letters, but none is longer than this.
const LONGEST_WORD: usize = 16;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Likeness {
    Prose,
    /// Counts, brackets or a `*`, but no letter.
    Marks,
    /// Move letters that are spelled like words: `Rules`, `uull`.
    Words,
    /// A few move letters that are not: `rRR`, or with a slip, `RxR`.
    Short,
    /// Nothing but moves could be written so.
    Sure,
}

impl Likeness {
    pub fn of(text: &str, directions: &[Direction]) -> Self {
        let is_move =
            |it: char| LETTERS.contains(it.to_ascii_lowercase()) || is_own(it, directions);
        let letters = text.matches(is_move).count();
        let strays = text.matches(|it| !is_move(it) && !is_mark(it)).count();
        if letters + strays == 0 && are_marks(text) {
            return Self::Marks;
        }
        let has = |vowels: &str| text.contains(|it: char| vowels.contains(it.to_ascii_lowercase()));
        let is_short = text.len() <= 2 * LONGEST_WORD
            && text.split(' ').all(|word| word.len() <= LONGEST_WORD);
        // Few words do without these vowels, so a short line that does is allowed more slips.
        let letters_a_slip = if is_short && !has("aeio") { 2 } else { 10 };
        if letters == 0 || strays > 1 && strays * letters_a_slip > letters {
            return Self::Prose;
        }
        let mut pairs = text.chars().zip(text.chars().skip(1));
        let is_spelled = has("aeiou") && !pairs.any(|(a, b)| a.is_lowercase() && b.is_uppercase());
        let is_bracketed =
            text.starts_with("[]") || text.starts_with("*[") || text.starts_with('{');
        match (is_short, is_spelled) {
            _ if strays == 0 && is_bracketed => Self::Sure,
            (false, _) => Self::Sure,
            (true, false) => Self::Short,
            (true, true) if strays > 0 && has("aeio") => Self::Prose,
            (true, true) => Self::Words,
        }
    }
}

/// Whether every letter is one of these directions.
pub(super) fn has_only(text: &str, directions: &[Direction]) -> bool {
    text.chars().all(|it| is_mark(it) || is_own(it, directions))
}

fn is_own(letter: char, directions: &[Direction]) -> bool {
    let mut letters = directions.iter().map(|way| way.letter);
    letters.any(|own| own.eq_ignore_ascii_case(&letter))
}

fn is_mark(symbol: char) -> bool {
    symbol.is_ascii_digit() || " ()[]{}*".contains(symbol)
}

/// Whether a line without a letter could be part of some moves, as `12` and `(3)` cannot.
fn are_marks(text: &str) -> bool {
    let mut pairs = text.chars().zip(text.chars().skip(1));
    text.contains(|it: char| it != ' ' && !it.is_ascii_digit())
        && !pairs.any(|(count, next)| count.is_ascii_digit() && ")]}".contains(next))
}
