//! Saving and resuming.

use super::*;

const FIRST: &str = include_str!("../fixtures/save-1.toml");

#[test]
fn the_first_format_resumes_exactly() {
    let mut game = GameDriver::start();
    game.restore(FIRST).unwrap();
    assert!(game.save().lines().eq(FIRST.lines()));
    assert_eq!(
        (game.status("Guess"), game.status("Time")),
        ("3 of 10", "1:23")
    );
    play(&mut game, "61");
    assert_eq!(game.scores()[0].board.label, "Classic");
}

#[test]
fn a_newer_save_is_refused() {
    let refusal = GameDriver::start().restore(&FIRST.replace("version = 1", "version = 2"));
    assert!(refusal.unwrap_err().is::<save::Newer>());
}

#[test]
fn a_damaged_save_is_refused_with_its_cause_and_the_game_goes_on() {
    let mut game = GameDriver::start();
    let before = game.save().to_owned();
    for (sound, damaged, cause) in [
        ("pegs = 4", "pegs = 40", "not 40"),
        ("rows = 10", "rows = 0", "1 to 20 rows"),
        ("rows = 10", "rows = 1", "row 2 comes after the end"),
        ("\"3614\"", "\"3619\"", "colour 9"),
        ("secret = \"3614\"", "", "secret is missing"),
        ("1123=0,2", "1123=1,2", "row 1 do not fit"),
        ("1123=0,2", "112=0,2", "has 3 pegs"),
        ("3..4", "3..8", "does not fit"),
        ("3..4", "3...4", "does not fit"),
        ("held =", "undo = [['9', []]]\nheld =", "does not fit"),
    ] {
        let refusal = game.restore(&FIRST.replace(sound, damaged)).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}");
        assert_eq!(game.save(), before);
    }
}
