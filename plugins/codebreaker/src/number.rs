//! Game numbers, with which two people can play the same code.

use codebreaker_search::{Code, Rules};
use pegboard_sdk::prelude::*;
use pegboard_sdk::rand::SeedableRng;
use pegboard_sdk::rand::rngs::ChaCha8Rng;

use crate::level::Level;
use crate::options::{Mode, Setup};

/// Numbers by chance are below this. Those of the days follow it.
const NUMBERS: u64 = 1_000_000_000;

/// A number short enough to read out, from a range wider than the largest game.
pub fn random(cx: &mut Context) -> u64 {
    cx.rng().random_range(1..NUMBERS)
}

/// The code of the day, which is the same whatever the player's settings.
pub fn daily(cx: &Context) -> (Setup, u64) {
    (Level::Medium.setup(), NUMBERS + cx.today())
}

/// The code of game `number`. It must stay the same for good.
pub fn secret(rules: Rules, number: u64) -> Code {
    rules
        .secrets()
        .random(&mut ChaCha8Rng::seed_from_u64(number))
}

/// Copies the number with its rules, such as `4x6-yes-10-2718`.
pub fn copy(setup: Setup, number: u64, cx: &mut Context) {
    let shared = format!("{}-{number}", setup.id());
    cx.say(t!("copied", number = shared));
    cx.copy(shared);
}

/// Reads what [`copy`] wrote, or a bare number to be played under the rules of `usual`.
pub fn parse(text: &str, usual: Setup) -> Result<(Setup, u64)> {
    let text = text.trim().to_lowercase();
    let malformed = || t!("bad-number", text);
    let size = |digits: &str| digits.parse::<usize>().map_err(|_| malformed());
    let mode = Mode::Break;
    let (setup, number) = match text.split(['x', '-']).collect::<Vec<_>>()[..] {
        [number] => (Setup { mode, ..usual }, number),
        [pegs, colours, repeats, rows, number] => {
            let setup = Setup::new(size(pegs)?, size(colours)?, repeats, size(rows)?, mode)?;
            (setup, number)
        }
        _ => return Err(malformed().into()),
    };
    Ok((setup, number.parse().map_err(|_| malformed())?))
}
