//! The cells and the clues, for a screen reader.

use pegboard_puzzle::prelude::*;

use crate::art;
use crate::line::Mark;
use crate::position::Nonogram;
use crate::sheet::Lane;

pub fn describe(game: &Nonogram, cursor: usize) -> Description {
    let sheet = &game.sheet;
    let cells = Description::new(&game.grid, cursor, |cell| match sheet.get(cell) {
        Mark::Blank => t!("cell-blank"),
        Mark::Filled => t!("cell-filled"),
        Mark::Crossed => t!("cell-crossed"),
    });
    art::clue_rects(&game.clues).fold(cells, |description, (lane, rect)| {
        let cells = (0..sheet.length(lane)).map(|place| sheet.cell(lane, place));
        description.region(Region::new(rect, clue(game, lane)), cells)
    })
}

fn clue(game: &Nonogram, lane: Lane) -> String {
    let runs = match &game.clues[lane][..] {
        [] => "0".into(),
        runs => Vec::from_iter(runs.iter().map(usize::to_string)).join(", "),
    };
    let (line, number) = lane.name();
    let clue = t!("clue", line, number, runs);
    match game.line(lane) {
        line if line.is_met() => format!("{clue}, {}", t!("clue-met")),
        line if line.fit().is_none() => format!("{clue}, {}", t!("clue-broken")),
        _ => clue,
    }
}
