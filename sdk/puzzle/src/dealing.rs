//! Tries for a puzzle until there is one.

use std::time::{Duration, Instant};

use pegboard_sdk::Result;
use pegboard_sdk::rand::SeedableRng;
use pegboard_sdk::rand::rngs::ChaCha8Rng;

use crate::Puzzle;
use crate::number::Number;

/// When the search is given up.
const TRIES: u32 = 100_000;
const TIME: Duration = Duration::from_secs(30);

/// The puzzle with this number. Between tries, `goes_on` is told how near the search is to being
/// given up, and may stop it.
pub fn deal<P: Puzzle>(number: &Number, goes_on: impl Fn(f32) -> bool) -> Result<P::Deal> {
    let (mut rng, began) = (ChaCha8Rng::seed_from_u64(number.seed), Instant::now());
    for tried in 0..TRIES {
        let spent = began
            .elapsed()
            .div_duration_f32(TIME)
            .max(tried as f32 / TRIES as f32);
        if spent >= 1.0 || !goes_on(spent) {
            break;
        }
        if let Some(deal) = P::deal(&number.rules, &mut rng)
            && P::start(&deal)?.outcome().is_none()
        {
            return Ok(deal);
        }
    }
    Err("No puzzle was found for these settings. Try others.".into())
}
