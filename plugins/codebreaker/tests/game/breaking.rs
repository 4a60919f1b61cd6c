//! The player as breaker: winning, losing, the clock, rules and game numbers.

use std::time::Duration;

use pegboard_sdk::protocol::Setup;

use super::*;

fn covers(table: &Table) -> usize {
    table.texts().iter().filter(|&&text| text == "?").count()
}

#[test]
fn cracker_is_the_default_and_is_won_by_mouse_alone() {
    let mut table = Table::start();
    assert_eq!(table.controls().title, "Cracker");
    assert_eq!((table.status("Guess"), covers(&table)), ("1 of 10", 4));
    for (place, digit) in saved(&table, "secret").chars().enumerate() {
        click(&mut table, ("tray", digit));
        click(&mut table, ("hole", 0_usize, place));
    }
    assert!(table.scores().is_empty(), "the last peg must not submit");
    click(&mut table, "ok");
    let score = &table.scores()[0];
    assert!(score.is_ranked());
    assert_eq!(
        (score.board.id.as_str(), score.metrics["guesses"]),
        ("4x6-guesses-10", 1.0)
    );
    assert_eq!(covers(&table), 0);
    assert_says(&table, "You cracked it in 1 guess");
}

#[test]
fn a_peg_earns_at_most_one_mark() {
    let mut table = hiding("1123", classic());
    play(&mut table, "1444 2212");
    assert_eq!(saved(&table, "clues"), "[1444=1,0, 2212=0,2]");
    assert_says(
        &table,
        "Row 2 has 0 in the right place and 2 in the wrong place",
    );
}

#[test]
fn the_last_row_loses_and_shows_the_code() {
    let mut table = hiding("1123", classic().with("rows", 2));
    play(&mut table, "4444 5555 1123");
    assert_eq!(
        (table.scores().len(), table.scores()[0].outcome),
        (1, Outcome::Lost)
    );
    assert_eq!(covers(&table), 0);
    assert_says(&table, "No rows are left");
    assert!(table.relaunch().scores().is_empty());
}

#[test]
fn reveal_asks_first_and_gives_up() {
    let mut table = Table::start();
    table.press("R");
    assert_eq!(covers(&table), 4);
    table.answer(Settings::new());
    assert_eq!(
        (table.scores()[0].outcome, covers(&table)),
        (Outcome::GaveUp, 0)
    );
    table.press("N");
    assert_eq!((table.scores().len(), covers(&table)), (1, 4));
}

#[test]
fn leaving_a_game_asks_first_and_records_nothing() {
    let mut table = hiding("1123", classic());
    play(&mut table, "4444");
    table.press("N");
    assert_eq!(table.status("Guess"), "2 of 10");
    table.answer(Settings::new());
    assert_eq!(
        (table.status("Guess"), table.scores().len()),
        ("1 of 10", 0)
    );
}

#[test]
fn a_refused_row_says_why() {
    let mut table = Table::with(Settings::new().with("repeats", "no"), 1).unwrap();
    play(&mut table, "12");
    assert_says(&table, "2 holes are still empty");
    table.press("7");
    assert_says(&table, "only the colours 1 to 6");
    table.press("3 1");
    click(&mut table, "ok");
    assert_says(&table, "1231 repeats colour 1");
    assert_eq!(table.status("Guess"), "1 of 10");
}

#[test]
fn the_clock_runs_from_the_first_peg_to_the_end_and_nothing_else_wakes_the_game() {
    let mut table = hiding("1123", classic());
    assert!(!table.is_awake());
    table.wait(Duration::from_secs(9));
    table.press("1");
    table.wait(Duration::from_secs(65));
    assert_eq!((table.status("Time"), table.items_sent()), ("1:05", 0));
    play(&mut table, "123");
    table.wait(Duration::from_secs(9));
    assert_eq!(
        (table.scores()[0].metrics["seconds"], table.status("Time")),
        (65.0, "1:05")
    );
    assert!(!table.is_awake());
}

#[test]
fn a_pause_hides_the_board_and_stops_the_clock() {
    let mut table = hiding("1123", classic());
    play(&mut table, "4444");
    let hole = hole(&table, 1, 0);
    table.press("P 1");
    table.wait(Duration::from_secs(30));
    assert!(table.texts().contains(&"Paused") && table.item(("hole", 0_usize, 0_usize)).is_none());
    assert!(!table.is_awake());
    table.click(hole);
    table.wait(Duration::from_secs(2));
    assert_eq!(
        (table.status("Time"), saved(&table, "draft").as_str()),
        ("0:02", "....")
    );
}

#[test]
fn impossible_rules_are_refused_and_others_start_a_new_game() {
    let mut table = Table::start();
    let refusal = table.configure(Settings::new().with("pegs", 5).with("colours", 4));
    assert!(
        refusal
            .unwrap_err()
            .to_string()
            .contains("at least 5 colours, not 4")
    );
    play(&mut table, "1111");
    table.configure(Settings::new().with("colours", 8)).unwrap();
    assert_eq!(table.status("Guess"), "1 of 10");
    assert!(table.item(("tray", '8')).is_some());
}

#[test]
fn each_preset_has_its_own_board_and_reference() {
    let mut references = Vec::new();
    for preset in Codebreaker::about().presets {
        let table = Table::with(preset.values, 1).unwrap();
        let board = table.controls().board.as_ref().unwrap();
        assert_eq!(board.label, preset.label);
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
            "",
            "Optimal play 5.21"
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
        let mut table = Table::with(size, 1).unwrap();
        let placed = table.items().into_iter().map(|item| item.pose.at);
        assert!(placed.into_iter().all(|at| table.bounds().contains(at)));
        let secret = saved(&table, "secret");
        play(&mut table, &secret);
        assert_eq!(table.scores()[0].outcome, Outcome::Won);
    }
}

#[test]
fn a_game_number_always_deals_the_same_code() {
    assert_eq!(
        saved(&Table::with(classic(), 2718).unwrap(), "secret"),
        "6255"
    );
}

#[test]
fn a_copied_number_brings_its_rules() {
    let mut mine = Table::with(classic().with("pegs", 5), u64::MAX)
        .unwrap()
        .relaunch();
    mine.command("copy_number");
    let mut yours = Table::start();
    yours.press("G");
    enter(&mut yours, "soon");
    assert_says(&yours, "is not a game number");
    yours.press("G");
    enter(&mut yours, mine.clipboard());
    assert_eq!(yours.save(), mine.save());
}

#[test]
fn starting_the_same_number_again_counts_as_help() {
    let mut table = Table::with(classic(), 7).unwrap();
    play(&mut table, "1111");
    table.press("G");
    table.answer(Settings::new());
    enter(&mut table, "7");
    assert_eq!(table.status("Result"), "Assisted");
}

#[test]
fn going_back_by_a_save_or_a_seed_counts_as_help() {
    let mut table = Table::with(classic(), 7).unwrap();
    let before = table.save().to_owned();
    play(&mut table, "1111");
    assert_eq!(saved(&table.relaunch(), "assisted"), "false");
    table.restore(&before).unwrap();
    assert_eq!(saved(&table, "assisted"), "true");

    let mut setup = Table::with(classic(), 2718).unwrap().setup().clone();
    let first_version = "version = 1\n[[game]]\ngame = '2718 6255'\nrows = 1";
    setup.store.insert("seen".into(), first_version.into());
    assert_eq!(
        saved(&Table::launch(setup, None).unwrap(), "assisted"),
        "true"
    );
}

#[test]
fn every_command_that_leaves_a_game_under_way_asks_first() {
    for key in ["N", "M", "W", "G"] {
        let mut table = hiding("1123", classic());
        assert_eq!(table.controls().stake, None);
        play(&mut table, "4444");
        table.press(key);
        assert_eq!(table.form(), table.controls().leaving().as_ref(), "{key}");
        assert_eq!(table.form().unwrap().title, "Leave this game?");
        assert_eq!(table.status("Guess"), "2 of 10");
    }
}

#[test]
fn the_clock_stops_and_the_board_is_hidden_while_the_player_is_away() {
    let mut table = hiding("1123", classic());
    type_digits(&mut table, "12");
    table.wait(Duration::from_secs(2));
    table.input(Input::FocusLost);
    table.wait(Duration::from_secs(10));
    assert_eq!((table.texts()[0], covers(&table)), ("Paused", 0));
    table.input(Input::FocusGained);
    table.wait(Duration::from_secs(1));
    table.press("Backspace Backspace");
    play(&mut table, "1123");
    assert_eq!(table.scores()[0].metrics["seconds"], 3.0);
}

#[test]
fn symbols_are_remembered() {
    let mut table = Table::with(Settings::new().with("rows", 1), 1).unwrap();
    assert!(table.texts().contains(&"6"));
    table.press("S N");
    assert!(!table.relaunch().texts().contains(&"6"));
    assert_eq!(table.setup().settings.text("symbols"), "shapes");
}

#[test]
fn a_kiosk_keeps_no_settings_and_offers_no_clipboard() {
    let mut setup = Setup::default();
    setup.kiosk = true;
    let mut table = Table::launch(setup, None).unwrap();
    assert!(table.controls().find("copy_number").is_none());
    table.press("W");
    assert_eq!(
        (
            saved(&table, "mode").as_str(),
            table.setup().settings.get("mode")
        ),
        ("watch", None)
    );
}
