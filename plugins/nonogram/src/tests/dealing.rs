use pegboard_puzzle::prelude::*;

use super::oracle::Oracle;
use super::{dealt, drawn};
use crate::deal::Deal;
use crate::line::LENGTHS;
use crate::position::Nonogram;

/// A puzzle of each of the 676 sizes.
fn deals() -> impl Iterator<Item = Deal> {
    let sizes = LENGTHS.flat_map(|width| LENGTHS.map(move |height| (width, height)));
    (sizes.zip(1..)).map(|((width, height), seed)| dealt(width, height, seed))
}

#[test]
fn another_solver_finds_one_solution_without_a_guess() {
    for deal in deals() {
        let oracle = Oracle::solve(&deal.rows, &deal.columns);
        assert_eq!(oracle.solutions, [deal.solution.concat()]);
        assert_eq!(oracle.guesses, 0, "{deal:?}");
    }
}

#[test]
fn hints_win_every_puzzle_and_every_mark_is_right() {
    for deal in deals() {
        let mut game = Nonogram::start(&deal).unwrap();
        while game.outcome().is_none() {
            let hint = game.hint().unwrap();
            let (step, reason) = (hint.step(), hint.reason());
            assert!(!step.cells.is_empty() && reason.len() <= 115, "{reason}");
            assert!(
                step.cells
                    .iter()
                    .all(|&it| game.solution.get(it) == step.mark)
            );
            game.apply(step).unwrap();
        }
    }
}

#[test]
fn a_game_number_always_gives_the_same_puzzle() {
    let solution = ["##..#", "#...#", "#..##", "..##.", ".###."];
    assert_eq!(dealt(5, 5, 1).solution, solution);
}

#[test]
fn pictures_are_shapes_and_not_noise() {
    for deal in deals() {
        let clues = || deal.rows.iter().chain(&deal.columns);
        assert!(clues().all(|clue| !clue.is_empty()));
        // In noise, a cell differs from the next half of the time.
        let pairs = deal.solution.iter().flat_map(|it| it.as_bytes().windows(2));
        let (all, changes) = (
            pairs.clone().count(),
            pairs.filter(|it| it[0] != it[1]).count(),
        );
        assert!(all < 200 || 3 * changes < all, "{deal:?}");
    }
}

#[test]
fn a_damaged_deal_is_refused_with_the_cause() {
    let refusal = |damage: fn(&mut Deal)| {
        let mut deal = dealt(6, 5, 1);
        damage(&mut deal);
        Nonogram::start(&deal).err().unwrap().to_string()
    };
    assert!(refusal(|it| it.rows.clear()).contains("6 by 0"));
    assert!(refusal(|it| it.columns.resize(99, vec![])).contains("99 by 5"));
    assert!(refusal(|it| it.solution[1].push('#')).contains("not 6 by 5"));
    assert!(refusal(|it| _ = it.solution.pop()).contains("not 6 by 5"));
    assert!(refusal(|it| it.solution[0].replace_range(..2, "é")).contains("'é'"));
    assert!(refusal(|it| it.rows[2].push(0)).contains("row 3"));
    assert!(refusal(|it| it.columns[0] = vec![usize::MAX; 40]).contains("column 1"));
    assert!(refusal(|it| *it = drawn("#.... .#... ..... ..... .....")).contains("guess"));
}
