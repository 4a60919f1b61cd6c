//! Choosing, opening and exchanging levels.

use std::time::Duration;

use pegboard_sdk::prelude::*;
use pegboard_sokoban::Sokoban;

use crate::sample::{HEXAGONS, SQUARES, Sample, SampleGame, TRIANGLES, on_every_tiling};

on_every_tiling!(
    the_browser_shows_previews_credit_progress_and_reasons,
    a_win_leads_on_to_the_next_playable_level,
    a_game_left_unfinished_is_there_on_return,
    an_opened_collection_stays_until_it_is_removed,
    a_copied_level_pastes_as_the_same_level,
    a_stored_solution_can_be_watched,
    own_solutions_export_and_open_again,
);

fn the_browser_shows_previews_credit_progress_and_reasons<const N: usize>() {
    let mut game = SampleGame::<N>::new();
    game.press("Right Right L");
    let section = &game.list().unwrap().sections[0];
    assert_eq!(
        [&section.title, &section.note, &section.description],
        ["Samples", "1 of 3 solved", "By Tester"]
    );
    let [won, broken, fresh] = [0, 1, 2].map(|index| game.entry(0, index));
    assert!(won.done && won.note == "Best 2/2" && won.preview.is_some());
    assert_eq!(
        broken.error.unwrap(),
        "Line 12: crates and goals are unequal: 1 against 0."
    );
    assert!(!fresh.done && fresh.note == "1 crate");
    game.choose(0, 2, None);
    assert_eq!(game.controls().title, "3. Three");
}

fn a_win_leads_on_to_the_next_playable_level<const N: usize>() {
    let mut game = SampleGame::<N>::new();
    game.press("Enter Right Right");
    assert_eq!(game.controls().message.as_ref().unwrap().actions[0], "next");
    game.press("Enter");
    assert_eq!(game.controls().title, "3. Three");
    game.press("Left Left Enter");
    assert!(game.list().is_some());
}

fn a_game_left_unfinished_is_there_on_return<const N: usize>() {
    let mut game = SampleGame::<N>::new();
    game.press("Right PageDown");
    assert_eq!(game.moves(), "");
    let mut game = SampleGame::<N>(game.relaunch());
    game.press("PageUp");
    assert_eq!(game.moves(), "R");
}

fn an_opened_collection_stays_until_it_is_removed<const N: usize>() {
    let text = format!(
        "Author: Ann\n\n{}",
        SampleGame::<N>::spread("#####\n#@$.#\n#####")
    );
    let mut game = SampleGame::<N>::on(&text);
    game.open(Some(File::new("renamed.txt", text)), None)
        .unwrap();
    let mut game = SampleGame::<N>(game.relaunch());
    assert_eq!(game.controls().subtitle, "test · Ann");
    game.press("L");
    assert_eq!(game.list().unwrap().sections.len(), 2);
    game.choose(1, 0, Some("remove"));
    game.answer(Settings::new());
    assert_eq!(game.list().unwrap().sections.len(), 1);
    assert!(game.shared_records("").is_empty());
}

fn a_copied_level_pastes_as_the_same_level<const N: usize>() {
    let (mut source, mut target) = (SampleGame::<N>::hall(), SampleGame::<N>::new());
    source.press("Ctrl+C");
    target.paste(source.clipboard());
    let id = |game: &SampleGame<N>| game.controls().board.clone().unwrap().id;
    assert_eq!(id(&source), id(&target));
}

fn a_stored_solution_can_be_watched<const N: usize>() {
    let mut game = SampleGame::<N>::new();
    game.command("watch");
    game.answer(Settings::new());
    assert_eq!(game.moves(), "R*R");
    game.wait(Duration::from_secs(1));
    assert!(game.message().starts_with("Solved") && game.scores().is_empty());
    game.press("U Left Right");
    game.paste("lrR");
    assert!(game.scores()[0].assisted);
}

fn own_solutions_export_and_open_again<const N: usize>() {
    let mut game = SampleGame::<N>::new();
    game.command("export-solutions");
    assert!(game.exports().is_empty() && game.message().contains("no solution"));
    game.paste("RlrR");
    game.command("export-solutions");
    let file = game.exports()[0].clone();
    assert_eq!(file.name, "Samples solutions.sok");
    let mut other = SampleGame::<N>::new();
    other.open(Some(file), None).unwrap();
    other.command("watch");
    other.answer(Settings::new());
    assert_eq!(
        (other.moves(), &*other.controls().subtitle),
        ("R*lrR", "Samples · Tester")
    );
}

#[test]
fn a_failed_open_says_why_and_changes_nothing() {
    let mut game = SampleGame::<SQUARES>::new();
    game.press("Right");
    let level = "#####\n#@$.#\n#####";
    for (name, text, number, reason) in [
        ("a.txt", "Dear reader", None, "There is no level in it."),
        ("a.hsb", level, None, "it is a level for Hexoban"),
        ("a.sokosave", level, None, ".sokosave"),
        (
            "a.txt",
            level,
            Some(2),
            "There is no level 2: the collection has 1 level.",
        ),
        ("a.txt", level, Some(0), "There is no level 0"),
        (
            "a.txt",
            "#####\n#@$.\n#####",
            None,
            "line 2: it is not enclosed",
        ),
    ] {
        let error = game.open(Some(File::new(name, text)), number).unwrap_err();
        assert!(error.to_string().contains(reason), "{error}");
        assert!(game.moves() == "R" && game.shared_records("").is_empty());
    }
}

#[test]
fn progress_follows_a_level_into_another_file() {
    let mut game = SampleGame::<SQUARES>::new();
    game.press("Right Right");
    game.open(
        Some(File::new("b.xsb", "Other\n  ######\n  #@$ .#\n  ######")),
        None,
    )
    .unwrap();
    assert_eq!(game.controls().status[0].note, "best 2");
}

#[test]
fn a_collection_of_triangles_can_be_flipped_for_good() {
    let mut game = SampleGame::<TRIANGLES>::on("#######\n#  @$.#\n#     #\n#######");
    game.press("Down");
    assert_eq!(game.moves(), "");
    game.command("flip");
    let mut game = SampleGame::<TRIANGLES>(game.relaunch());
    game.press("Down");
    assert_eq!(game.moves(), "d");
    assert!(
        SampleGame::<SQUARES>::new()
            .controls()
            .find("flip")
            .is_none()
    );
}

#[test]
fn the_right_game_is_the_surest_of_a_file() {
    use Confidence::{Certain, Likely, No, Possible, Usual};
    let claims = |name, text| {
        let file = File::new(name, text);
        [
            Sokoban::<Sample<SQUARES>>::claim(&file),
            Sokoban::<Sample<HEXAGONS>>::claim(&file),
            Sokoban::<Sample<TRIANGLES>>::claim(&file),
        ]
    };
    assert_eq!(
        claims("a.txt", "#####\n#@$.#\n#####"),
        [Usual, No, Possible]
    );
    assert_eq!(
        claims("a.txt", " # # # #\n# @ $ . #\n # # # #"),
        [No, Likely, No]
    );
    assert_eq!(
        claims("a.sok", "#####\n#@$.#\n#####\nGame: Trioban"),
        [No, No, Certain]
    );
    assert_eq!(claims("a.txt", "Dear reader"), [Usual, Possible, Possible]);
}

#[test]
fn triangles_that_are_only_enclosed_the_other_way_up_are_flipped_with_a_word() {
    let game = SampleGame::<TRIANGLES>::on("  #\n#@$.#\n # #");
    assert!(game.message().contains("flipped"), "{}", game.message());
}

#[test]
fn remove_is_disabled_among_the_levels_that_come_with_the_game() {
    let mut game = SampleGame::<SQUARES>::hall();
    game.press("L");
    let disabled = |section| {
        let actions = game.list().unwrap().actions_in(section);
        Vec::from_iter(actions.filter(|it| it.disabled.is_some()).map(|it| it.id))
    };
    assert_eq!(disabled(0), ["take-solutions", "remove"]);
    assert_eq!(disabled(1), ["take-solutions"]);
}
