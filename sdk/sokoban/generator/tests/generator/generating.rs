//! Seeds, progress, cancelling and recipes that cannot be met.

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use pegboard_sokoban_generator::{Difficulty, NoLevel, Rating, Recipe, Watch, generate};
use pegboard_sokoban_rules::Survey;
use pegboard_sokoban_testing::{Squares, TILINGS};

/// Players share seeds and the level of the day, so these must never change.
#[test]
fn a_seed_gives_the_same_level_everywhere() {
    let made = TILINGS.map(|tiling| {
        let made = generate(tiling, Difficulty::Medium, 2026, Watch::default()).unwrap();
        let id = Survey::of(tiling, &made.board).unwrap().id();
        format!("{id} {}", made.title)
    });
    let expected = [
        "f18be14f067a8161 Mossy Boathouse",
        "397cfdb93ce43656 Quiet Cabin",
        "d465a2dbb927de07 Iron Corner",
        "60f4b244624d1d8d Silver Cove",
    ];
    assert_eq!(made, expected);
}

#[test]
fn progress_rises_and_changes_nothing() {
    let shares = RefCell::new(Vec::new());
    let watch = Watch {
        progress: Some(&|share| shares.borrow_mut().push(share)),
        ..Watch::default()
    };
    let [watched, unwatched] =
        [watch, Watch::default()].map(|watch| generate(&Squares, Difficulty::Easy, 3, watch));
    assert_eq!(watched.unwrap(), unwatched.unwrap());
    let shares = shares.into_inner();
    assert!((20..=100).contains(&shares.len()));
    assert!(shares.is_sorted() && shares.iter().all(|share| (0.0..=1.0).contains(share)));
}

#[test]
fn cancelling_stops_it_before_any_more_progress() {
    let cancel = AtomicBool::new(false);
    let watch = Watch {
        cancel: Some(&|| cancel.load(Relaxed)),
        progress: Some(&|_| assert!(!cancel.swap(true, Relaxed))),
    };
    assert_eq!(
        generate(&Squares, Difficulty::Hard, 0, watch),
        Err(NoLevel::Cancelled)
    );
}

#[test]
fn an_impossible_recipe_is_refused() {
    let changes: [fn(&mut Recipe); 7] = [
        |recipe| recipe.crates = 0..=0,
        |recipe| recipe.crates = 1..=1,
        |recipe| recipe.crates = 500..=500,
        |recipe| recipe.crates = usize::MAX..=usize::MAX,
        |recipe| recipe.rating = Rating(u32::MAX)..=Rating(u32::MAX),
        |recipe| recipe.rating = RangeInclusive::new(Rating(9), Rating(1)),
        |recipe| recipe.work = 0,
    ];
    for change in changes {
        let mut recipe = Difficulty::Easy.recipe();
        recipe.work = 20_000;
        change(&mut recipe);
        assert_eq!(
            recipe.generate(&Squares, 0, Watch::default()),
            Err(NoLevel::NotFound)
        );
    }
}

#[test]
fn difficulties_are_named() {
    for difficulty in Difficulty::ALL {
        assert_eq!(difficulty.to_string().parse(), Ok(difficulty));
    }
    let error = "brutal".parse::<Difficulty>().unwrap_err();
    assert_eq!(
        error.to_string(),
        "\"brutal\" is not a difficulty: choose easy, medium or hard"
    );
}
