use pegboard_puzzle::prelude::*;
use pegboard_puzzle::sdk::rand::SeedableRng;
use pegboard_puzzle::sdk::rand::rngs::ChaCha8Rng;

use crate::deal::Deal;
use crate::position::Nonogram;
use crate::sheet::Sheet;

mod dealing;
mod oracle;
mod play;
mod reasons;
mod speech;

fn size(width: usize, height: usize) -> Settings {
    let settings = Settings::new().with("width", width as i64);
    settings.with("height", height as i64)
}

/// A puzzle, which must come within a few tries.
fn dealt(width: usize, height: usize, seed: u64) -> Deal {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let deal = (0..30).find_map(|_| Nonogram::deal(&size(width, height), &mut rng));
    deal.unwrap_or_else(|| panic!("{width}x{height} is hard to deal from {seed}"))
}

/// The puzzle whose solution is `rows`, with spaces between them.
fn drawn(rows: &str) -> Deal {
    let rows = Vec::from_iter(rows.split(' '));
    let cells = rows.iter().flat_map(|row| row.chars()).map(|it| it == '#');
    Deal::of(&Sheet::painted(rows[0].len(), rows.len(), cells))
}
