//! The floor wraps round.

use pegboard_sokoban::{Extent, Ground, Rules, Spot};

/// Spaces at the end of a row are lost, so floor at the edge of a level is written out.
const OPEN: Ground = Ground::new('-', "Open floor");

/// Whatever leaves the level at one edge comes back at the opposite one.
pub struct Torus;

impl Rules for Torus {
    fn name(&self) -> &'static str {
        "Toroban"
    }

    fn help(&self) -> &'static str {
        "The floor wraps round: you and the crates leave at one edge, and come back at the other."
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["torus"]
    }

    fn grounds(&self) -> &'static [Ground] {
        &[OPEN]
    }

    fn wrap(&self, outside: Spot, extent: Extent) -> Option<Spot> {
        let first = extent.first;
        let rows = (outside.row - first.row).rem_euclid(extent.rows);
        let columns = (outside.column - first.column).rem_euclid(extent.columns);
        Some(first.offset(rows, columns))
    }

    fn moves_plainly(&self) -> bool {
        true
    }
}
