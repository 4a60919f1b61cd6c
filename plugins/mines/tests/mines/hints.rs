//! Hints hold from anywhere, and say true things.

use crate::oracle::Field;
use crate::*;

#[test]
fn hints_win_after_lucky_guesses_and_flags_right_and_wrong() {
    let mut reasons = Vec::new();
    for (grid, seed) in GRIDS
        .into_iter()
        .flat_map(|grid| (0..100).map(move |seed| (grid, seed)))
    {
        let dealt = deal(grid, [10, 8, 20], seed);
        let (field, mut position, mut rng) = (
            Field::read(&dealt),
            Mines::start(&dealt).unwrap(),
            rng(seed),
        );
        position.apply(&Move::Open(vec![field.start])).unwrap();
        let mut flags = vec![false; 80];
        for (cell, flag) in flags.iter_mut().enumerate() {
            match rng.random_range(0..12) {
                0 if !field.mines[cell] => _ = position.apply(&Move::Open(vec![cell])),
                1 | 2 => *flag = position.apply(&Move::Flag(vec![cell])).is_ok(),
                _ => {}
            }
        }
        reasons.extend(follow_hints(position, &field, flags));
    }
    let kinds = [
        "already",
        "covered",
        "That satisfies",
        "allows only",
        "left, and",
        "Every mine",
        "is wrong",
        "Unproved",
    ];
    for kind in kinds {
        assert!(reasons.iter().any(|it| it.contains(kind)), "{kind}");
    }
}

/// The numbers of the fourth row are 1 1 2 1 1.
const WALL: [&str; 5] = [".....", ".....", ".....", ".....", ".*.*."];

fn hints(flags: &[usize], count: usize) -> Vec<(Move, String)> {
    let mut position = Mines::start(&drawn(&WALL)).unwrap();
    position.apply(&Move::Open(vec![0])).unwrap();
    position.apply(&Move::Flag(flags.into())).unwrap();
    let next = |_| {
        let hint = position.hint().unwrap();
        position.apply(hint.step()).unwrap();
        (hint.step().clone(), hint.reason().into())
    };
    (0..count).map(next).collect()
}

#[test]
fn hints_give_their_reasons() {
    let within = "The left 1 needs one mine in the dotted cells. That satisfies the right 1, so the marked cell is safe.";
    let expected = [
        (Move::Open(vec![22]), within),
        (
            Move::Flag(vec![21, 23]),
            "This 2 touches only two covered cells, so both are mines.",
        ),
        (
            Move::Open(vec![20, 24]),
            "Every mine has been found, so the marked cells are safe.",
        ),
    ];
    assert_eq!(
        hints(&[], 3),
        expected.map(|(step, why)| (step, why.into()))
    );
}

#[test]
fn a_wrong_flag_is_not_trusted_and_is_taken_back() {
    // Trusting it would open the mine beside it.
    let why = "Only two mines are left, and they must be in the dotted cells to satisfy this 2. So the marked flag is wrong.";
    assert_eq!(hints(&[20], 1), [(Move::Flag(vec![20]), why.into())]);
}
