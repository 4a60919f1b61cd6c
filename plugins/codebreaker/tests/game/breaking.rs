//! The player as breaker: winning, losing, the clock, rules and game numbers.

use std::time::Duration;

use pegboard_sdk::protocol::Setup;

use super::*;

fn covers(game: &GameDriver) -> usize {
    game.texts().iter().filter(|&&text| text == "?").count()
}

#[test]
fn cracker_is_the_default_and_is_won_by_mouse_alone() {
    let mut game = GameDriver::start();
    assert_eq!(game.controls().title, "Easy · Cracker");
    assert_eq!((game.status("Guess"), covers(&game)), ("1 of 10", 4));
    for (place, digit) in saved(&game, "secret").chars().enumerate() {
        click(&mut game, ("tray", digit));
        click(&mut game, ("hole", 0_usize, place));
    }
    assert!(game.scores().is_empty(), "the last peg must not submit");
    click(&mut game, "ok");
    let score = &game.scores()[0];
    assert!(score.is_ranked());
    assert_eq!(
        (score.board.id.as_str(), score.metrics["guesses"]),
        ("4x6-guesses-10", 1.0)
    );
    assert_eq!(covers(&game), 0);
    assert_says(&game, "You cracked it in 1 guess");
}

#[test]
fn a_peg_earns_at_most_one_mark() {
    let mut game = hiding("1123", classic());
    play(&mut game, "1444 2212");
    assert_eq!(saved(&game, "clues"), "[1444=1,0, 2212=0,2]");
    assert_says(
        &game,
        "Row 2 has 0 in the right place and 2 in the wrong place",
    );
}

#[test]
fn the_last_row_loses_and_shows_the_code() {
    let mut game = hiding("1123", classic().with("rows", 2));
    play(&mut game, "4444 5555 1123");
    assert_eq!(
        (game.scores().len(), game.scores()[0].outcome),
        (1, Outcome::Lost)
    );
    assert_eq!(covers(&game), 0);
    assert_says(&game, "No rows are left");
    assert!(game.relaunch().scores().is_empty());
}

#[test]
fn reveal_asks_first_and_gives_up() {
    let mut game = GameDriver::start();
    game.press("R");
    assert_eq!(covers(&game), 4);
    game.answer(Settings::new());
    assert_eq!(
        (game.scores()[0].outcome, covers(&game)),
        (Outcome::GaveUp, 0)
    );
    game.press("N");
    assert_eq!((game.scores().len(), covers(&game)), (1, 4));
}

#[test]
fn leaving_a_game_asks_first_and_records_nothing() {
    let mut game = hiding("1123", classic());
    play(&mut game, "4444");
    game.press("N");
    assert_eq!(game.status("Guess"), "2 of 10");
    game.answer(Settings::new());
    assert_eq!((game.status("Guess"), game.scores().len()), ("1 of 10", 0));
}

#[test]
fn a_refused_row_says_why() {
    let mut game = GameDriver::with(Settings::new().with("repeats", "no"), 1).unwrap();
    play(&mut game, "12");
    assert_says(&game, "2 holes are still empty");
    game.press("7");
    assert_says(&game, "only the colours 1 to 6");
    game.press("3 1");
    click(&mut game, "ok");
    assert_says(&game, "1231 repeats colour 1");
    assert_eq!(game.status("Guess"), "1 of 10");
}

#[test]
fn the_clock_runs_from_the_first_peg_to_the_end_and_nothing_else_wakes_the_game() {
    let mut game = hiding("1123", classic());
    assert!(!game.is_awake());
    game.wait(Duration::from_secs(9));
    game.press("1");
    game.wait(Duration::from_secs(65));
    assert_eq!((game.status("Time"), game.items_sent()), ("1:05", 0));
    play(&mut game, "123");
    game.wait(Duration::from_secs(9));
    assert_eq!(
        (game.scores()[0].metrics["seconds"], game.status("Time")),
        (65.0, "1:05")
    );
    assert!(!game.is_awake());
}

#[test]
fn a_pause_hides_the_board_and_stops_the_clock() {
    let mut game = hiding("1123", classic());
    play(&mut game, "4444");
    let hole = hole(&game, 1, 0);
    game.press("P 1");
    game.wait(Duration::from_secs(30));
    assert!(game.texts().contains(&"Paused") && game.item(("hole", 0_usize, 0_usize)).is_none());
    assert!(!game.is_awake());
    game.click(hole);
    game.wait(Duration::from_secs(2));
    assert_eq!(
        (game.status("Time"), saved(&game, "draft").as_str()),
        ("0:02", "....")
    );
}

#[test]
fn impossible_rules_are_refused_and_others_start_a_new_game() {
    let mut game = GameDriver::start();
    let refusal = game.configure(Settings::new().with("pegs", 5).with("colours", 4));
    assert!(
        refusal
            .unwrap_err()
            .to_string()
            .contains("at least 5 colours, not 4")
    );
    play(&mut game, "1111");
    game.configure(Settings::new().with("colours", 8)).unwrap();
    assert_eq!(game.status("Guess"), "1 of 10");
    assert!(game.item(("tray", '8')).is_some());
}

#[test]
fn each_preset_has_its_own_board_and_reference() {
    let mut references = Vec::new();
    for preset in Codebreaker::about().presets {
        let game = GameDriver::with(preset.values, 1).unwrap();
        let board = game.controls().board.as_ref().unwrap();
        assert!(preset.label.ends_with(&format!(" · {}", board.label)));
        let line = board.references.first();
        references.push(
            line.map(|line| format!("{} {:.2}", line.label, line.values[0].2))
                .unwrap_or_default(),
        );
    }
    assert_eq!(
        references,
        [
            "Optimal play 3.99",
            "Koyama/Lai 4.34",
            "Optimal play 5.00",
            "Optimal play 5.21",
            ""
        ]
    );
}

#[test]
fn the_smallest_and_largest_games_fit_their_bounds_and_can_be_won() {
    for (pegs, colours, rows) in [(2, 2, 1), (2, 10, 1), (8, 10, 1), (2, 2, 20), (8, 10, 20)] {
        let size = classic()
            .with("pegs", pegs)
            .with("colours", colours)
            .with("rows", rows);
        let mut game = GameDriver::with(size, 1).unwrap();
        let placed = game.items().into_iter().map(|item| item.pose.at);
        assert!(placed.into_iter().all(|at| game.bounds().contains(at)));
        let secret = saved(&game, "secret");
        play(&mut game, &secret);
        assert_eq!(game.scores()[0].outcome, Outcome::Won);
    }
}

#[test]
fn a_game_number_always_deals_the_same_code() {
    assert_eq!(
        saved(&GameDriver::with(classic(), 2718).unwrap(), "secret"),
        "6255"
    );
}

#[test]
fn a_copied_number_brings_its_rules() {
    let mut mine = GameDriver::with(classic().with("pegs", 5), u64::MAX)
        .unwrap()
        .relaunch();
    mine.command("copy_number");
    let mut yours = GameDriver::start();
    yours.press("G");
    enter(&mut yours, "soon");
    assert_says(&yours, "is not a game number");
    yours.press("G");
    enter(&mut yours, mine.clipboard());
    assert_eq!(yours.save(), mine.save());
}

#[test]
fn starting_the_same_number_again_counts_as_help() {
    let mut game = GameDriver::with(classic(), 7).unwrap();
    play(&mut game, "1111");
    game.press("G");
    game.answer(Settings::new());
    enter(&mut game, "7");
    assert_eq!(game.status("Result"), "Assisted");
}

#[test]
fn going_back_by_a_save_or_a_seed_counts_as_help() {
    let mut game = GameDriver::with(classic(), 7).unwrap();
    let before = game.save().to_owned();
    play(&mut game, "1111");
    assert_eq!(saved(&game.relaunch(), "assisted"), "false");
    game.restore(&before).unwrap();
    assert_eq!(saved(&game, "assisted"), "true");

    let mut setup = GameDriver::with(classic(), 2718).unwrap().setup().clone();
    let first_version = "version = 1\n[[game]]\ngame = '2718 6255'\nrows = 1";
    setup.store.insert("seen".into(), first_version.into());
    assert_eq!(
        saved(&GameDriver::launch(setup, None).unwrap(), "assisted"),
        "true"
    );
}

#[test]
fn every_command_that_leaves_a_game_under_way_asks_first() {
    for key in ["N", "M", "W", "G", "Ctrl+D"] {
        let mut game = hiding("1123", classic());
        assert_eq!(game.controls().stake, None);
        play(&mut game, "4444");
        game.press(key);
        assert_eq!(game.form(), game.controls().leaving().as_ref(), "{key}");
        assert_eq!(game.form().unwrap().title, "Leave this game?");
        assert_eq!(game.status("Guess"), "2 of 10");
    }
}

#[test]
fn the_clock_stops_and_the_board_is_hidden_while_the_player_is_away() {
    let mut game = hiding("1123", classic());
    type_digits(&mut game, "12");
    game.wait(Duration::from_secs(2));
    game.input(Input::FocusLost);
    game.wait(Duration::from_secs(10));
    assert_eq!((game.texts()[0], covers(&game)), ("Paused", 0));
    game.input(Input::FocusGained);
    game.wait(Duration::from_secs(1));
    game.press("Backspace Backspace");
    play(&mut game, "1123");
    assert_eq!(game.scores()[0].metrics["seconds"], 3.0);
}

#[test]
fn symbols_are_remembered() {
    let mut game = GameDriver::with(Settings::new().with("rows", 1), 1).unwrap();
    assert!(game.texts().contains(&"6"));
    game.press("S N");
    assert!(!game.relaunch().texts().contains(&"6"));
    assert_eq!(game.setup().settings.text("symbols"), "shapes");
}

#[test]
fn a_kiosk_keeps_its_rules_and_offers_no_clipboard() {
    let mut setup = Setup::default();
    setup.kiosk = true;
    let mut game = GameDriver::launch(setup, None).unwrap();
    assert!(game.controls().find("copy_number").is_none());
    assert!(game.controls().find("hard").is_none());
    let dealt = game.save().to_owned();
    game.press("G M W Ctrl+D");
    assert!(game.form().is_none());
    assert_eq!(game.save(), dealt);
}

#[test]
fn a_code_that_another_window_has_shown_is_help() {
    let mut one = GameDriver::with(classic(), 1).unwrap();
    let mut other = one.second_window();
    other.command("reveal");
    other.answer(Settings::new());
    play(&mut one, &saved(&other, "secret"));
    assert!(one.scores()[0].outcome == Outcome::Won && one.scores()[0].assisted);
}
