//! Tries for a puzzle until there is one.

use std::convert::Infallible;
use std::time::Duration;

use pegboard_sdk::job::{Stopwatch, Worker};
use pegboard_sdk::rand::rngs::ChaCha8Rng;
use pegboard_sdk::rand::{SeedableRng, TryRng};
use pegboard_sdk::{Result, t};

use crate::Puzzle;
use crate::number::Number;

/// When the search is given up.
const TRIES: u32 = 100_000;
const TIME: Duration = Duration::from_secs(30);

/// The puzzle with this number. Between tries, a job's `worker` is told how near the search is to
/// being given up, and may stop it.
pub fn deal<P: Puzzle>(number: &Number, worker: Option<&Worker>) -> Result<P::Deal> {
    let (rng, began) = (ChaCha8Rng::seed_from_u64(number.seed), Stopwatch::start());
    let mut dice = Dice { rng, worker };
    for tried in 0..TRIES {
        let spent = (began.elapsed().div_duration_f32(TIME)).max(tried as f32 / TRIES as f32);
        worker.inspect(|worker| worker.report(spent, ""));
        if spent >= 1.0 || worker.is_some_and(Worker::is_cancelled) {
            break;
        }
        if let Some(deal) = P::deal(&number.rules, &mut dice)
            && P::start(&deal)?.outcome().is_none()
        {
            return Ok(deal);
        }
    }
    Err(t!("none-found").into())
}

/// Random numbers that call the worker as they are drawn, so that a portable game gets its turns
/// during a long try.
struct Dice<'a> {
    rng: ChaCha8Rng,
    worker: Option<&'a Worker>,
}

impl Dice<'_> {
    fn rng(&mut self) -> &mut ChaCha8Rng {
        self.worker.map(Worker::is_cancelled);
        &mut self.rng
    }
}

impl TryRng for Dice<'_> {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.rng().try_next_u32()
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.rng().try_next_u64()
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.rng().try_fill_bytes(bytes)
    }
}
