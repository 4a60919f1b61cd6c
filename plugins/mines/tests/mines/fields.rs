//! Every field clears by deduction.

use crate::oracle::Field;
use crate::*;

fn five_hundred_clear(grid: &str) {
    for seed in 0..500 {
        let size = match seed % 25 {
            0 | 1 => [30, 16, 99],
            2..6 => [16, 16, 40],
            6..14 => [10, 8, 24],
            _ => [9, 9, 10 + seed as i64 % 9],
        };
        let (dealt, cells) = (deal(grid, size, seed), geometry(grid, size));
        let first = match seed % 2 {
            0 => Field::read(&dealt).start,
            _ => rng(seed).random_range(cells.cells()),
        };
        let (position, played) = begin(&dealt, cells.center(first));
        let field = Field::read(&played);
        assert!(seed % 2 == 1 || played == dealt);
        assert_eq!(
            (field.start, field.number(first), field.count()),
            (first, 0, size[2] as usize)
        );
        assert!(field.clears(), "{played:?}");
        follow_hints(position, &field, vec![false; field.mines.len()]);
    }
}

#[test]
fn five_hundred_fields_of_squares_clear_and_hints_win_them() {
    five_hundred_clear("squares");
}

#[test]
fn five_hundred_fields_of_hexagons_clear_and_hints_win_them() {
    five_hundred_clear("hexagons");
}

#[test]
fn five_hundred_fields_of_triangles_clear_and_hints_win_them() {
    five_hundred_clear("triangles");
}

#[test]
fn both_solvers_refuse_a_guess() {
    // The two mines in the corner could as well be on its other diagonal.
    let toss = drawn(&[".....", ".....", "..*..", "...*.", "....*"]);
    assert!(!Field::read(&toss).clears());
    assert!(Mines::start(&toss).is_err());
}

#[test]
fn the_densest_small_fields_deal_from_every_first_click() {
    for grid in GRIDS {
        for [width, height] in [[5, 5], [5, 6], [6, 5], [6, 6], [7, 5], [5, 8]] {
            let size = [width, height, width * height * 3 / 10];
            let (dealt, cells) = (deal(grid, size, 1), geometry(grid, size));
            for cell in cells.cells() {
                assert!(Field::read(&begin(&dealt, cells.center(cell)).1).clears());
            }
        }
    }
}

#[test]
fn the_extremes_and_the_presets_deal() {
    let sizes = [
        [60, 40, 720],
        [60, 40, 1],
        [60, 5, 90],
        [5, 40, 60],
        [5, 5, 1],
    ];
    let extremes = GRIDS
        .into_iter()
        .flat_map(|grid| sizes.map(|size| settings(grid, size)));
    for settings in extremes.chain(Mines::about().presets.into_iter().map(|it| it.values)) {
        Mines::start(&Mines::deal(&settings, &mut rng(1)).unwrap()).unwrap();
    }
}

#[test]
fn a_seed_and_a_first_click_decide_the_field() {
    let play = |seed, x| begin(&deal("squares", [9, 9, 10], seed), Point::new(x, 0.5)).1;
    assert_eq!(play(1, 0.5), play(1, 0.5));
    assert_ne!(play(1, 0.5), play(2, 0.5));
    assert_ne!(
        Field::read(&play(1, 0.5)).mines,
        Field::read(&play(1, 1.5)).mines
    );
}
