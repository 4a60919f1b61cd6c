//! Playing by ear, and in another language.

use pegboard_sdk::prelude::*;
use pegboard_sdk::speech::MAX_REGIONS;

use crate::sample::{SQUARES, SampleGame, on_every_tiling};

on_every_tiling!(
    a_level_is_won_from_what_lies_around,
    a_level_is_won_by_the_keys_that_hints_spell_out,
    a_crate_is_sent_by_clicking_regions,
);

const ROOM: &str = "########\n#      #\n# @$ . #\n#  $.  #\n#      #\n########";

fn listening<const N: usize>(rows: &str) -> SampleGame<N> {
    let mut game = SampleGame::<N>::new();
    game.listen();
    let file = File::new("test.txt", SampleGame::<N>::spread(rows));
    game.open(Some(file), None).unwrap();
    game
}

fn current<const N: usize>(game: &SampleGame<N>) -> &str {
    &game.regions().iter().find(|it| it.current).unwrap().label
}

fn region<const N: usize>(game: &SampleGame<N>, start: &str) -> Point {
    let found = game.regions().iter().find(|it| it.label.starts_with(start));
    found.expect(start).rect.center()
}

/// Presses the button that has the name of a direction.
fn go<const N: usize>(game: &mut SampleGame<N>, way: &str) {
    let command = game.controls().commands.iter().find(|it| it.label == way);
    let id = command.expect(way).id.clone();
    game.command(&id);
}

fn a_level_is_won_from_what_lies_around<const N: usize>() {
    let mut game = listening::<N>("#######\n#. $ @#\n#######");
    let heard = game.heard();
    let leads = |it: &&str| it.ends_with(": floor; crate; floor; goal; wall");
    let sentence = heard.split('.').find(leads).expect(&heard);
    for _ in 0..3 {
        go(&mut game, sentence.trim().split(':').next().unwrap());
    }
    assert!(game.heard().ends_with("pushed a crate. It is on a goal."));
    assert_eq!(game.scores().len(), 1);
}

fn a_level_is_won_by_the_keys_that_hints_spell_out<const N: usize>() {
    let mut game = SampleGame::<N>::hall();
    game.listen();
    game.press("I Ctrl+T");
    for _ in 0..20 {
        game.heard();
        game.press("H");
        game.finish_jobs();
        let heard = game.heard();
        assert!(heard.starts_with("Move the crate at row"), "{heard}");
        for (way, count) in heard.split(". ").filter_map(|it| it.split_once(": ")) {
            for _ in 0..count.split(' ').next().unwrap().parse().unwrap() {
                go(&mut game, way);
            }
        }
        if !game.scores().is_empty() {
            return;
        }
    }
    panic!("the hints did not win");
}

fn a_crate_is_sent_by_clicking_regions<const N: usize>() {
    let mut game = listening::<N>("#######\n#@$  .#\n#######");
    game.heard();
    let at = region(&game, "Crate, row 2");
    game.click(at);
    assert_eq!(region(&game, "Crate, selected"), at);
    let at = region(&game, "Goal, the crate can go here");
    game.click(at);
    assert!(
        game.heard()
            .starts_with("Made 3 moves. The crate is now at row 2")
    );
    assert_eq!(game.scores().len(), 1);
}

#[test]
fn each_move_and_undo_is_told() {
    let mut game = listening::<SQUARES>(ROOM);
    let around = "6 rows and 8 columns. 2 crates to go. You are at row 3, column 3. Up: floor; wall. \
        Right: crate; floor; goal; floor; wall. Down: floor (2 cells); wall. Left: floor; wall.";
    assert_eq!((&*game.heard(), game.regions().len()), (around, 44));
    for (key, told) in [
        ("I", around),
        ("Down", "Down."),
        (
            "Right",
            "Right: pushed a crate. It is on a goal. 1 crate to go.",
        ),
        (
            "Right",
            "Right: pushed a crate. It is off its goal. 2 crates to go.",
        ),
        ("Right", "Right: pushed a crate. Marked: row 4, column 7."),
        ("Right", ""),
        (
            "U",
            "Took back 1 move. The crate is now at row 4, column 6.",
        ),
    ] {
        game.press(key);
        assert_eq!(game.heard(), told);
    }
    assert_eq!(current(&game), "Player, on a goal, row 4, column 5");
    game.press("Ctrl+T");
    assert!(game.heard().starts_with("8 rows and 6 columns."));
    assert_eq!(current(&game), "Player, on a goal, row 5, column 3");
}

#[test]
fn numbers_and_other_players_are_named() {
    let game =
        listening::<SQUARES>("#########\n#@$.*.$@#\n#########\nboxorder 1 2 3\ngoalorder 1 2 3");
    let row = game
        .regions()
        .iter()
        .filter_map(|it| it.label.split_once(", row 2"));
    assert_eq!(
        Vec::from_iter(row.map(|it| it.0)).join("; "),
        "Wall; Player; Crate 1; Goal 1; Crate 2, on goal 2; Goal 3; Crate 3; Other player; Wall"
    );
}

#[test]
fn a_huge_board_is_described_round_the_player() {
    let (wall, floor) = ("#".repeat(80), format!("#{}#\n", " ".repeat(78)));
    let game = listening::<SQUARES>(&format!(
        "{wall}\n{}#{:>78}#\n{wall}",
        floor.repeat(77),
        ".$@"
    ));
    assert_eq!(game.regions().len(), MAX_REGIONS);
    assert_eq!(current(&game), "Player, row 79, column 79");
    region(&game, "Wall, row 80, column 79");
}

#[test]
fn nothing_is_offered_without_a_reader() {
    let mut game = SampleGame::<SQUARES>::new();
    assert!(game.controls().find("look").is_none());
    game.listen();
    assert!(game.controls().find("look").is_some());
}

#[test]
fn the_editor_is_heard() {
    let mut game = listening::<SQUARES>(ROOM);
    game.heard();
    game.command("editor");
    game.answer(Settings::new().with("source", "nothing"));
    assert!(
        game.heard()
            .contains("0 crates and 0 goals. The frame is at row")
    );
    assert!(current(&game).starts_with("Outside, row"));
    game.press("Space B");
    assert_eq!(game.heard(), "8 cells changed. In hand: Crate.");
    game.press("Space");
    assert_eq!(game.heard(), "");
    assert!(current(&game).starts_with("Crate, row"));
    game.press("I");
    assert!(game.heard().contains("Right: wall; outside"));
}

#[test]
fn what_is_stored_is_the_same_in_any_language() {
    let [english, other] = ["en", "en-XA"].map(|language| {
        let mut game = SampleGame::<SQUARES>::new();
        game.speak(language);
        game.paste(ROOM);
        game.press("Right K");
        game.answer(Settings::new());
        game.press("Right Left Down Left Down Up");
        let (title, subtitle) = (&game.controls().title, &game.controls().subtitle);
        let shown = [title.clone(), subtitle.clone(), game.rows().remove(0)];
        (
            shown,
            game.save().to_owned(),
            game.records(""),
            game.export(),
        )
    });
    assert_eq!(english.0[..2], ["Level 1", "Pasted: Untitled level"]);
    for shown in &other.0 {
        assert!(
            !["Level", "level", "Snapshot"]
                .iter()
                .any(|it| shown.contains(it)),
            "{shown}"
        );
    }
    assert_eq!(
        (english.1, english.2, english.3),
        (other.1, other.2, other.3)
    );
}
