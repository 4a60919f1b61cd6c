//! Generated levels.

use std::time::Duration;

use pegboard_sdk::prelude::*;
use pegboard_sokoban::Driver;

use crate::table::{SQUARES, Table, on_every_tiling};
use crate::tools::{records, run};

on_every_tiling!(
    a_random_level_has_a_par_and_leads_to_another,
    generate_prints_solved_levels_that_its_seed_repeats
);

fn id<const N: usize>(table: &Table<N>) -> String {
    table.controls().board.clone().unwrap().id
}

fn a_random_level_has_a_par_and_leads_to_another<const N: usize>() {
    let mut table = Table::<N>::new();
    table.set("difficulty", "easy");
    table.press("G");
    assert!(table.controls().progress.is_some());
    table.finish_jobs();
    let par = table.status("Par").to_owned();

    let mut table = Table::<N>(table.relaunch());
    assert!(table.controls().subtitle.starts_with("Random level, easy"));
    table.command("watch");
    table.answer(Settings::new());
    table.wait(Duration::from_secs(600));
    assert_eq!(table.status("Pushes"), par);
    table.press("Enter");
    table.finish_jobs();
    assert!(table.status("Moves") == "0" && table.controls().subtitle.starts_with("Random"));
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

    let mut opened = Table::<N>::on(&text);
    let seeded = Table::<N>(Driver::with(Settings::new().with("difficulty", "easy"), 5).unwrap());
    assert_eq!(id(&opened), id(&seeded));
    opened.press("N");
    assert_ne!(id(&opened), id(&seeded));
}

#[test]
fn the_level_of_the_day_is_the_same_for_everyone_until_tomorrow() {
    let daily = |table: &mut Table<SQUARES>| {
        table.command("daily");
        table.finish_jobs();
        id(table)
    };
    let (mut mine, mut yours) = (Table::new(), Table::new());
    yours.set("difficulty", "hard");
    let today = daily(&mut mine);
    assert_eq!(daily(&mut yours), today);
    mine.wait(Duration::from_secs(24 * 60 * 60));
    assert_ne!(daily(&mut mine), today);
}

#[test]
fn making_a_level_can_be_stopped() {
    let mut table = Table::<SQUARES>::new();
    table.set("difficulty", "hard");
    table.press("Right G Escape");
    table.finish_jobs();
    assert_eq!((table.moves(), &*table.controls().title), ("R", "1. One"));
}
