//! Chooses what to show a player who is stuck.

use std::cmp::Reverse;

use pegboard_puzzle::prelude::*;

use crate::art;
use crate::cells::each;
use crate::deduce::deductions;
use crate::line::Mark;
use crate::position::Nonogram;
use crate::sheet::Step;

/// Takes back the wrong marks, since nothing sound follows from them.
pub fn correction(game: &Nonogram) -> Option<Hint<Step>> {
    let Nonogram { sheet, grid, .. } = game;
    let is_wrong = |&it: &usize| ![Mark::Blank, game.solution.get(it)].contains(&sheet.get(it));
    let cells = Vec::from_iter(sheet.cells().filter(is_wrong));
    let reason = match cells[..] {
        [] => return None,
        [cell] => {
            let (row, column) = sheet.locate(cell);
            let (row, column) = (row + 1, column + 1);
            match sheet.get(cell) {
                Mark::Filled => t!("wrong-fill", row, column),
                _ => t!("wrong-cross", row, column),
            }
        }
        _ => t!("wrong-marks", cells = cells.len()),
    };
    let step = Step {
        mark: Mark::Blank,
        cells: cells.clone(),
    };
    Some(Hint::new(step, reason).at(grid, cells))
}

/// The easiest deduction and, of those, the one that marks the most.
pub fn deduction(game: &Nonogram) -> Option<Hint<Step>> {
    let Nonogram { sheet, grid, .. } = game;
    let all = sheet.lanes().flat_map(|lane| {
        let line = game.line(lane);
        (deductions(line).into_iter()).map(move |it| (lane, it, it.cells & line.blank()))
    });
    let (lane, found, fresh) =
        all.min_by_key(|(_, it, fresh)| (it.reason.difficulty(), Reverse(fresh.count_ones())))?;
    let cells = |cells| each(cells).map(|place| sheet.cell(lane, place));
    let step = Step {
        mark: found.reason.mark(),
        cells: cells(fresh).collect(),
    };
    let ghosts = art::ghosts(grid, &step);
    let reason = found.reason.words(lane, found.cells.count_ones() as usize);
    let hint = Hint::new(step, reason).mark(art::lasso(&game.clues, lane));
    let hint = match found.tinted {
        0 => hint,
        tinted => hint
            .mark(art::tint(grid, cells(tinted)))
            .name(t!("cells-tinted"), cells(tinted)),
    };
    Some(hint.at(grid, cells(found.cells)).mark(ghosts))
}
