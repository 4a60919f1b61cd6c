//! Makes up a picture: the high ground of a random landscape.
//!
//! The sums are in whole numbers, so that a game number gives the same picture on every machine.

use pegboard_puzzle::prelude::*;

use crate::sheet::Sheet;

/// The share of the cells that is filled, in hundredths. Sparser pictures mostly need a guess.
const DENSITY: std::ops::RangeInclusive<usize> = 52..=60;

pub fn invent(width: usize, height: usize, rng: &mut impl Rng) -> Sheet {
    // A larger board has broader hills, which keeps its clues short.
    let smoothing = match width * height {
        ..=150 => 1,
        151..=500 => 2,
        _ => 3,
    };
    let land = levelled(&hills(width, height, smoothing, rng), width);
    let low = land.len() * (100 - rng.random_range(DENSITY)) / 100;
    let shore = *land.clone().select_nth_unstable(low).1;
    Sheet::painted(width, height, land.iter().map(|&it| it >= shore))
}

/// Noise, row by row, blurred `smoothing` times. Each blur uses up a margin of one cell.
fn hills(width: usize, height: usize, smoothing: usize, rng: &mut impl Rng) -> Vec<i32> {
    let stride = width + 2 * smoothing;
    let noise = (0..stride * (height + 2 * smoothing)).map(|_| i32::from(rng.random::<u8>()));
    let mut land = Vec::from_iter(noise);
    for step in [1, stride].repeat(smoothing) {
        let blur = |it: &[i32]| it[0] + 2 * it[step] + it[2 * step];
        land = land.windows(2 * step + 1).map(blur).collect();
    }
    let rows = land.chunks(stride).flat_map(|row| &row[..width]);
    rows.copied().collect()
}

/// Brings every row and column to the same mean, so that few are empty or full.
fn levelled(land: &[i32], width: usize) -> Vec<i32> {
    let height = (land.len() / width) as i32;
    let column = |first| land[first..].iter().step_by(width).sum::<i32>() / height;
    let columns = Vec::from_iter((0..width).map(column));
    let rows = land.chunks(width).flat_map(|row| {
        let mean = row.iter().sum::<i32>() / width as i32;
        (row.iter().zip(&columns)).map(move |(it, column)| it - mean - column)
    });
    rows.collect()
}
