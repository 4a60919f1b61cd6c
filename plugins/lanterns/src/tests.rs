use pegboard_puzzle::prelude::*;

use crate::pattern::{Cells, Pattern, SIDES, flips};
use crate::puzzle::Lanterns;
use crate::solve::solve;

#[test]
fn hints_win_every_board_in_par() {
    for (pattern, side) in Pattern::ALL
        .into_iter()
        .flat_map(|it| SIDES.map(move |side| (it, side)))
    {
        let settings = Settings::new()
            .with("pattern", pattern.name())
            .with("side", i64::from(side));
        let mut driver = Driver::<Kit<Lanterns>>::with(settings, 1).unwrap();
        for _ in 0..driver.game().position().par {
            driver = driver.relaunch();
            driver.press("H Enter");
        }
        let [score] = driver.scores() else {
            panic!("{pattern:?} {side} was not won")
        };
        assert!(score.assisted && score.metrics["extra"] == 0.0);
    }
}

#[test]
fn par_equals_exhaustive_search() {
    for grid in [Pattern::Squares.grid(4), Pattern::Triangles.grid(4)] {
        let mut fewest = vec![None::<u32>; 1 << 16];
        for touches in 0..1_u32 << 16 {
            let touched = (0..16).filter(|cell| touches >> cell & 1 == 1);
            let best =
                &mut fewest[touched.fold(0, |dark, cell| dark ^ flips(&grid, cell)) as usize];
            *best = Some(best.unwrap_or(16).min(touches.count_ones()));
        }
        for (dark, fewest) in fewest.into_iter().enumerate() {
            assert_eq!(solve(&grid, dark as Cells).map(Cells::count_ones), fewest);
        }
    }
}

#[test]
fn the_arrow_keys_reach_every_lantern_and_a_click_finds_it() {
    for grid in Pattern::ALL.map(|pattern| pattern.grid(5)) {
        let mut reached = std::collections::BTreeSet::from([0]);
        for _ in grid.cells() {
            for key in [Key::Left, Key::Right, Key::Up, Key::Down] {
                reached.extend(Vec::from_iter(
                    reached.iter().filter_map(|&it| grid.step(it, key)),
                ));
            }
        }
        assert!(reached.into_iter().eq(grid.cells()));
        assert!(
            grid.cells()
                .all(|cell| grid.at(grid.center(cell)) == Some(cell))
        );
    }
}

#[test]
fn a_save_of_version_1_opens() {
    let mut driver = Driver::<Kit<Lanterns>>::start();
    let save = "version = 1\n[game]\npattern = 'squares'\nside = 3\ndark = [0, 1, 3, 5, 7, 8]\ntouches = [0]\nhinted = false";
    driver.restore(save).unwrap();
    driver.click((2.0, 2.0));
    assert!(driver.scores()[0].is_ranked());
    assert_eq!(driver.scores()[0].board.id, "squares-3");
    assert!(!driver.scores()[0].metrics.contains_key("seconds"));
}

#[test]
fn rows_are_spoken_from_their_left_ends() {
    for (pattern, lengths) in [
        (Pattern::Squares, &[3, 3, 3][..]),
        (Pattern::Hexagons, &[3, 4, 5, 4, 3]),
        (Pattern::Triangles, &[1, 3, 5]),
    ] {
        let settings = Settings::new().with("pattern", pattern.name());
        let mut driver = Driver::<Kit<Lanterns>>::with(settings.with("side", 3), 1).unwrap();
        driver.listen();
        let places = (1..).zip(lengths).flat_map(|(row, &length)| {
            (1..=length).map(move |column| format!("row {row}, column {column}"))
        });
        let labels = driver.regions().iter().map(|it| &it.label);
        assert!(labels.map(|it| it.split_once(", ").unwrap().1).eq(places));
        let dark = driver
            .regions()
            .iter()
            .filter(|it| it.label.starts_with("Dark"));
        assert_eq!(dark.count().to_string(), driver.status("Dark"));
    }
}
