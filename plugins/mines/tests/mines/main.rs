//! Mines, from the outside.

mod fields;
mod hints;
mod oracle;
mod play;
mod refusals;
mod speech;

use pegboard_mines::{Deal, Mines, Move};
use pegboard_puzzle::prelude::*;
use pegboard_puzzle::sdk::rand::SeedableRng;
use pegboard_puzzle::sdk::rand::rngs::ChaCha8Rng;
use serde_json::json;

const GRIDS: [&str; 3] = ["squares", "hexagons", "triangles"];

fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

fn settings(grid: &str, [width, height, mines]: [i64; 3]) -> Settings {
    Settings::new()
        .with("grid", grid)
        .with("width", width)
        .with("height", height)
        .with("mines", mines)
}

fn deal(grid: &str, size: [i64; 3], seed: u64) -> Deal {
    Mines::deal(&settings(grid, size), &mut rng(seed)).unwrap()
}

fn geometry(grid: &str, [width, height, _]: [i64; 3]) -> Grid {
    let new = match grid {
        "squares" => Grid::squares,
        "hexagons" => Grid::hexagons,
        _ => Grid::triangles,
    };
    new(width as usize, height as usize)
}

/// A field of squares that starts at its top left corner.
fn drawn(rows: &[&str]) -> Deal {
    let mines = rows.concat().matches('*').count();
    let deal = json!({
        "grid": "squares", "width": rows[0].len(), "height": rows.len(), "mines": mines,
        "start": [0, 0], "rows": rows,
    });
    serde_json::from_value(deal).unwrap()
}

/// Clicks `at` on a new field, and returns the position with the field that is then in play.
fn begin(deal: &Deal, at: Point) -> (Mines, Deal) {
    let (mut position, mut cursor) = (Mines::start(deal).unwrap(), GridCursor::default());
    let pointer = Pointer::new(at, Button::Primary, Modifiers::default());
    let [_, step] = [Input::Press(pointer), Input::Release(pointer)]
        .map(|input| position.interpret(&input, &mut cursor, &Settings::new()));
    position.apply(step.as_ref().unwrap()).unwrap();
    match step {
        Some(Move::Begin(other)) => (position, other),
        _ => (position, deal.clone()),
    }
}

/// Follows hints to a win, and returns their reasons. None may flag a safe cell or unflag a mine.
fn follow_hints(mut position: Mines, field: &oracle::Field, mut flags: Vec<bool>) -> Vec<String> {
    let mut reasons = Vec::new();
    while position.outcome().is_none() {
        let hint = position.hint().expect("there is always a hint");
        if let Move::Flag(cells) = hint.step() {
            for &cell in cells {
                flags[cell] ^= true;
                assert_eq!(flags[cell], field.mines[cell], "{}", hint.reason());
            }
        }
        position.apply(hint.step()).unwrap();
        reasons.push(hint.reason().into());
    }
    assert_eq!(position.outcome(), Some(Outcome::Won));
    reasons
}
