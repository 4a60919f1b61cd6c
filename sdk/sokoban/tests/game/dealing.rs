//! Generated levels.

use std::time::Duration;

use pegboard_sdk::prelude::*;
use pegboard_sokoban::Driver;

use crate::sample::{SQUARES, SampleGame, on_every_tiling};
use crate::tools::{records, run};

on_every_tiling!(
    a_random_level_has_a_par_and_leads_to_another,
    generate_prints_solved_levels_that_its_seed_repeats
);

fn id<const N: usize>(game: &SampleGame<N>) -> String {
    game.controls().board.clone().unwrap().id
}

fn a_random_level_has_a_par_and_leads_to_another<const N: usize>() {
    let mut game = SampleGame::<N>::new();
    game.set("difficulty", "easy");
    game.press("G");
    assert!(game.controls().progress.is_some());
    game.finish_jobs();
    let par = game.status("Par").to_owned();

    let mut game = SampleGame::<N>(game.relaunch());
    assert!(game.controls().subtitle.starts_with("Random level, easy"));
    game.command("watch");
    game.answer(Settings::new());
    game.wait(Duration::from_secs(600));
    assert_eq!(
        format!("{}/{}", game.status("Moves"), game.status("Pushes")),
        par
    );
    game.press("Enter");
    game.finish_jobs();
    assert!(game.status("Moves") == "0" && game.controls().subtitle.starts_with("Random"));
}

fn generate_prints_solved_levels_that_its_seed_repeats<const N: usize>() {
    let generate = || run::<N>("", "generate --seed 5 --count 2 --difficulty easy").0;
    let text = generate();
    let solved = Vec::from_iter(
        records::<N>(&text, "verify")
            .iter()
            .map(|line| line["solved"].clone()),
    );
    assert_eq!(solved, [true, true]);
    assert_eq!(text, generate());

    let mut opened = SampleGame::<N>::on(&text);
    let seeded =
        SampleGame::<N>(Driver::with(Settings::new().with("difficulty", "easy"), 5).unwrap());
    assert_eq!(id(&opened), id(&seeded));
    opened.press("N");
    assert_ne!(id(&opened), id(&seeded));
}

#[test]
fn the_level_of_the_day_is_the_same_for_everyone_until_tomorrow() {
    let daily = |game: &mut SampleGame<SQUARES>| {
        game.command("daily");
        game.finish_jobs();
        id(game)
    };
    let (mut mine, mut yours) = (SampleGame::new(), SampleGame::new());
    yours.set("difficulty", "hard");
    let today = daily(&mut mine);
    assert_eq!(daily(&mut yours), today);
    mine.wait(Duration::from_secs(24 * 60 * 60));
    assert_ne!(daily(&mut mine), today);
}

#[test]
fn making_a_level_can_be_stopped() {
    let mut game = SampleGame::<SQUARES>::new();
    game.set("difficulty", "hard");
    game.press("Right G Escape");
    game.finish_jobs();
    assert_eq!((game.moves(), &*game.controls().title), ("R", "1. One"));
}
