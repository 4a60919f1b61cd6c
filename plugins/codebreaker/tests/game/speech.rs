//! Playing by ear.

use std::time::Duration;

use codebreaker_search::{Clue, Code, Mark, Rules};

use super::*;

fn listening(mut game: GameDriver) -> GameDriver {
    game.listen();
    game.finish_jobs();
    game
}

#[track_caller]
fn region<'a>(game: &'a GameDriver, start: &str) -> &'a Region {
    let found = game.regions().iter().find(|it| it.label.starts_with(start));
    found.unwrap_or_else(|| panic!("no “{start}” in {:#?}", game.regions()))
}

fn activate(game: &mut GameDriver, start: &str) {
    game.click(region(game, start).rect.center());
}

fn current(game: &GameDriver) -> String {
    let current = game.regions().iter().filter(|it| it.current);
    current.map(|it| &*it.label).collect()
}

/// Reads the pegs of “Row 1: red, blue.”, by the keys that the tray gives their colours.
fn pegs_of(game: &GameDriver, said: &str) -> Code {
    let names = said.split([':', '.']).nth(1).unwrap().split(',');
    let key = |name: &str| {
        let start = format!("{}, key ", name.trim());
        &region(game, &start).label[start.len()..][..1]
    };
    names.map(key).collect::<String>().parse().unwrap()
}

/// Reads a row's pegs and marks.
fn clue_of(game: &GameDriver, said: &str) -> Clue {
    let count = |words| {
        let before = said.split_once(words).unwrap().0;
        before.rsplit(' ').next().unwrap().parse().unwrap()
    };
    let (exact, near) = (count(" in the right place"), count(" in the wrong place"));
    Clue {
        guess: pegs_of(game, said),
        mark: Mark { exact, near },
    }
}

#[test]
fn a_game_is_won_from_the_words_alone() {
    for seed in 1..=5 {
        let mut game = listening(GameDriver::with(classic(), seed).unwrap());
        let mut possible = Rules::CLASSIC.secrets().list();
        while game.scores().is_empty() {
            assert_eq!(game.regions()[0].label, "The code: hidden.");
            type_digits(&mut game, &possible[0].to_string());
            game.heard();
            game.press("Enter");
            let said = game.heard();
            assert_eq!(region(&game, &said).label, said);
            let clue = clue_of(&game, &said);
            possible.retain(|&code| clue.allows(code));
        }
        assert_eq!(game.scores()[0].outcome, Outcome::Won);
        assert_eq!([pegs_of(&game, &game.regions()[0].label)], possible[..]);
    }
}

#[test]
fn each_change_to_the_row_is_heard() {
    let mut game = listening(hiding("1123", classic()));
    for (keys, heard, cursor) in [
        ("2", "Placed: blue.", "empty, hole 2 of row 1"),
        ("Left", "", "blue, hole 1 of row 1"),
        ("Down", "Placed: yellow.", "yellow, hole 1 of row 1"),
        ("Delete", "Removed: yellow.", "empty, hole 1 of row 1"),
        (
            "F",
            "The row is now: yellow, yellow, yellow, yellow.",
            "yellow, hole 1 of row 1",
        ),
        ("C", "The row is empty.", "empty, hole 1 of row 1"),
        (
            "Up Space",
            "Placed: yellow.",
            "yellow, hole 1 of row 1, held",
        ),
        ("P", "", ""),
    ] {
        game.press(keys);
        assert_eq!([game.heard(), current(&game)], [heard, cursor], "{keys}");
    }
    assert_eq!(game.regions().len(), 1, "a pause hides the board");
}

#[test]
fn regions_lie_where_they_can_be_clicked() {
    let mut game = listening(hiding("1123", classic().with("rows", 1)));
    activate(&mut game, "green, key 4");
    assert_eq!(game.heard(), "Chosen: green.");
    assert_eq!(region(&game, "green").label, "green, key 4, chosen");
    for _ in 0..4 {
        activate(&mut game, "empty");
        assert_eq!(game.heard(), "Placed: green.");
    }
    activate(&mut game, "OK");
    assert_eq!(
        game.heard(),
        "Row 1: green, green, green, green. 0 in the right place and 0 in the wrong place. \
         The code: red, red, blue, yellow."
    );
}

#[test]
fn the_computer_is_marked_and_corrected_by_ear() {
    let mut game = GameDriver::with(classic(), 1).unwrap();
    game.listen();
    game.press("M");
    game.finish_jobs();
    assert_eq!(game.heard(), "Row 1: red, red, blue, yellow.");
    assert_eq!(current(&game), "0 in the right place, chosen");
    game.press("1");
    assert_eq!(
        game.heard(),
        "1 in the right place and 0 in the wrong place."
    );
    assert_eq!(current(&game), "0 in the wrong place, chosen");
    game.press("Enter");
    game.finish_jobs();
    assert!(game.heard().contains("wrong place. Row 2: "));
    activate(&mut game, "Row 1");
    assert!(
        game.heard()
            .starts_with("Row 1: red, red, blue, yellow. 1 in")
    );
    while game.message().contains("press OK") {
        let mut labels = game.regions().iter().map(|it| &it.label);
        let row = labels.find(|it| it.contains("Being marked")).unwrap();
        let Mark { exact, near } = Mark::of("6652".parse().unwrap(), pegs_of(&game, row));
        activate(&mut game, &format!("{exact} in the right place"));
        activate(&mut game, &format!("{near} in the wrong place"));
        activate(&mut game, "OK");
        game.finish_jobs();
    }
    assert_eq!(
        game.regions()[0].label,
        "Your code: white, white, purple, blue."
    );
}

#[test]
fn the_computer_is_heard_breaking_a_code() {
    let mut game = listening(GameDriver::with(classic().with("mode", "watch"), 1).unwrap());
    assert_eq!(current(&game), "empty, hole 1 of your code");
    play(&mut game, "6652");
    assert!(
        game.heard()
            .ends_with("Your code: white, white, purple, blue.")
    );
    game.wait(Duration::from_millis(700));
    let said = game.heard();
    assert_eq!(clue_of(&game, &said).to_string(), "1123=0,1");
}

#[test]
fn flags_and_the_review_are_read_row_by_row() {
    let mut game = listening(hiding("1112", classic().with("warnings", true)));
    play(&mut game, "1111");
    type_digits(&mut game, "2222");
    assert!(region(&game, "Row 1").label.ends_with("Flagged."));
    game.press("C");
    play(&mut game, "1112");
    game.press("V");
    game.finish_jobs();
    let [first, last] = game.regions() else {
        panic!("{:#?}", game.regions());
    };
    assert!(
        first
            .label
            .contains("Codes left: 20. Weak guess, lucky marks. Better guess: red, ")
    );
    assert!(last.label.ends_with("wrong place. 1 chance in 20."));
    game.press("D");
    assert!(region(&game, "Row 1").label.ends_with("; 185 expected."));
}
