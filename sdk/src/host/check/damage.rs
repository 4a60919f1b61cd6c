//! Whether a game looks at a save before it believes it.

use std::ops::Range;

use super::monkey::Monkey;
use super::subject::{Doubt, Subject};
use super::{Finding, Verdict};
use crate::host::plugin::Transport;
use crate::rand::RngExt;
use crate::rand::rngs::ChaCha8Rng;
use crate::rand::seq::IndexedRandom;

const AT_RANDOM: usize = 60;
/// How many of a save's numbers are changed in turn, and how many it takes to tell that they are not checked.
const MOST_NUMBERS: usize = 30;
const FEWEST_NUMBERS: usize = 8;
/// A number that no cell or piece has, though a count might.
const ABSURD: &str = "99999";

pub fn is_refused<T: Transport>(subject: &Subject<T>) -> Finding {
    let mut monkey = Monkey::start(subject, subject.seed)?;
    let dealt = monkey.save().to_owned();
    monkey.play(40)?;
    let played = monkey.save().to_owned();
    for rubbish in ["\0\0\0\0", "This is not a saved game."] {
        if monkey.restore(rubbish)?.is_none() {
            return Err(format!(
                "It took {rubbish:?} for a save: return an error from `restore`."
            ));
        }
    }
    for _ in 0..AT_RANDOM {
        let damaged = at_random(&played, &mut monkey.rng);
        takes(&mut monkey, &damaged)?;
    }
    checks_numbers(&mut monkey, &dealt)?;
    checks_numbers(&mut monkey, &played)?;
    Ok(Verdict::Passed)
}

/// Changes one number at a time, which leaves the save well formed.
fn checks_numbers<T: Transport>(monkey: &mut Monkey<T>, save: &str) -> Result<(), String> {
    let numbers = numbers(save);
    let (mut tried, mut taken) = (0, 0);
    for pair in numbers.windows(2).step_by(numbers.len() / MOST_NUMBERS + 1) {
        let with = |number| [&save[..pair[1].start], number, &save[pair[1].end..]].concat();
        for number in ["0", "250", &save[pair[0].clone()]] {
            takes(monkey, &with(number))?;
        }
        tried += 1;
        taken += usize::from(takes(monkey, &with(ABSURD))?);
    }
    // A size, or a count of undone moves, is often checked where the pieces are not.
    if taken >= FEWEST_NUMBERS && 4 * taken >= 3 * tried {
        let warning = format!(
            "It restores a save with {ABSURD} in place of most of its numbers: have `restore` refuse a game that \
             could not have been played."
        );
        monkey.warn(Doubt::Validation, warning);
    }
    Ok(())
}

/// Whether the game takes `damaged`. A small change may leave a valid save, so it need only do no harm.
fn takes<T: Transport>(monkey: &mut Monkey<T>, damaged: &str) -> Result<bool, String> {
    let context = |failure| {
        format!(
            "{failure}\nThat came of this damaged save, which `restore` (on the kit, `start` or `apply`) must \
             refuse with a reason:\n{damaged:.600}"
        )
    };
    match monkey.restore(damaged).map_err(context)? {
        Some(reason) if reason.trim().is_empty() => Err(context("It gave no reason.".into())),
        Some(_) => Ok(false),
        None => monkey.try_moves(4).map(|()| true).map_err(context),
    }
}

/// Where the whole numbers are in `text`.
pub fn numbers(text: &str) -> Vec<Range<usize>> {
    let mut start = 0;
    let words = text
        .as_bytes()
        .split(|it| it.is_ascii() && !it.is_ascii_alphanumeric());
    let number = |word: &[u8]| {
        let place = start..start + word.len();
        start = place.end + 1;
        (!word.is_empty() && word.iter().all(u8::is_ascii_digit)).then_some(place)
    };
    words.filter_map(number).collect()
}

/// `save` cut short, or with a line or a character changed.
pub fn at_random(save: &str, rng: &mut ChaCha8Rng) -> String {
    let mut text: Vec<char> = save.chars().chain(['\n']).collect();
    let at = rng.random_range(0..text.len());
    let digits: Vec<usize> = (0..text.len())
        .filter(|&it| text[it].is_ascii_digit())
        .collect();
    let line_end = (at..text.len()).find(|&it| text[it] == '\n').unwrap_or(at);
    match (rng.random_range(0..5), digits.choose(rng)) {
        (0, _) => text.truncate(at),
        (1, _) => _ = text.drain(at..line_end),
        (2, Some(&digit)) => text[digit] = rng.random_range('0'..='9'),
        (3, Some(&digit)) => _ = text.splice(digit..digit, ['9'; 2]),
        _ => text[at] = rng.random_range(' '..='~'),
    }
    text.into_iter().collect()
}
