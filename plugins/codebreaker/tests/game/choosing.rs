//! Presets, the code of the day, and what the window offers.

use std::time::Duration;

use super::*;

fn ids_at(game: &GameDriver, place: Place) -> Vec<&str> {
    let commands = game.controls().commands.iter();
    let placed = commands.filter(|it| it.place == place);
    placed.map(|it| it.id.as_str()).collect()
}

fn win(game: &mut GameDriver) {
    let secret = saved(game, "secret");
    play(game, &secret);
}

#[test]
fn a_newcomer_has_three_presets_and_the_rest_come_after_a_game() {
    let mut game = GameDriver::start();
    assert_eq!(ids_at(&game, Place::Panel), ["easy", "medium", "hard"]);
    win(&mut game);
    assert_eq!(
        ids_at(&game, Place::Panel)[3..],
        ["harder", "hardest", "daily", "mark", "watch"]
    );
    for (key, buttons) in [("B", 8), ("M", 3), ("W", 4)] {
        game.press(key);
        assert_eq!(ids_at(&game, Place::Toolbar).len(), buttons);
    }
}

#[test]
fn a_preset_is_dealt_at_once_and_kept_under_its_old_board() {
    let mut game = GameDriver::with(Settings::new().with("rows", 3), 1).unwrap();
    for (id, title, board) in [
        ("hardest", "Hardest · Super", "5x8-yes-10"),
        ("harder", "Harder · Bulls and Cows", "4x10-no-10"),
        ("hard", "Hard · Challenge", "4x8-yes-10"),
        ("medium", "Medium · Classic", "4x6-yes-10"),
        ("easy", "Easy · Cracker", "4x6-guesses-10"),
    ] {
        game.command(id);
        game = game.relaunch();
        game.press("N");
        assert_eq!(game.controls().title, title);
        assert_eq!(game.controls().board.as_ref().unwrap().id, board);
        assert_eq!(game.controls().find(id).unwrap().checked, Some(true));
    }
}

#[test]
fn choosing_the_game_in_play_changes_nothing_and_another_asks_first() {
    let mut game = GameDriver::start();
    play(&mut game, "1111");
    let before = game.save().to_owned();
    game.command("easy");
    assert_eq!((game.form(), game.save()), (None, &*before));
    game.command("hard");
    assert_eq!(game.form().unwrap().title, "Leave this game?");
    assert_eq!(
        game.setup().settings.get("colours"),
        GameDriver::start().setup().settings.get("colours")
    );
}

#[test]
fn the_code_of_the_day_is_the_same_for_everyone_until_tomorrow() {
    let mut mine = GameDriver::start();
    let other = classic().with("pegs", 6).with("mode", "watch");
    let mut yours = GameDriver::with(other, 99).unwrap();
    mine.command("daily");
    yours.command("daily");
    assert_eq!(mine.save(), yours.save());
    assert_eq!(mine.relaunch().controls().title, "Code of the day");
    mine.wait(Duration::from_secs(24 * 60 * 60));
    mine.command("daily");
    assert_ne!(saved(&mine, "secret"), saved(&yours, "secret"));
    mine.press("N");
    assert_eq!(mine.controls().title, "Easy · Cracker");
}

#[test]
fn only_the_first_try_at_the_code_of_the_day_is_ranked() {
    let mut game = GameDriver::start();
    game.command("daily");
    win(&mut game);
    game.command("daily");
    assert_says(&game, "played this code before");
    win(&mut game);
    let results = game
        .scores()
        .iter()
        .map(|it| (&*it.board.id, it.is_ranked()));
    assert!(results.eq([("4x6-yes-10", true), ("4x6-yes-10", false)]));
}
