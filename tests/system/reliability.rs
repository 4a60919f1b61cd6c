//! Crashes, damaged files, full disks and second copies lose nothing.

use std::fs;
use std::thread;
use std::time::Duration;

use pegboard_runtime::storage::saved_game::SavedGame;
use pegboard_sdk::rand::rngs::ChaCha8Rng;
use pegboard_sdk::rand::{RngExt, SeedableRng};

use crate::support::{Display, User, Window, assert_contains, wait_for};

const AUTOSAVE: &str = "home/games/unruly/autosave.pegsave";
const SETTINGS: &str = "home/settings/unruly.toml";

fn play(user: &User) -> Window {
    Window::open(user, &["play", "unruly"])
}

fn shown(window: &Window) -> u32 {
    wait_for("a count", || window.title().split(' ').nth(1)?.parse().ok())
}

fn saved(user: &User) -> u32 {
    let saved = SavedGame::read(&user.path(AUTOSAVE)).unwrap();
    pegboard_sdk::save::decode(1, &saved.save).unwrap()
}

#[test]
fn two_hundred_kills_damage_no_file_and_lose_no_move_that_was_shown() {
    let (user, display) = (User::with("unruly"), Display::start());
    user.write("home/pegboard.toml", "reduce_motion = true");
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..100 {
        let mut window = Some(Window::open_on(display.clone(), &user, &["play", "unruly"]));
        for victim in ["plugin", "host"] {
            let open = window.as_ref().unwrap();
            let start = shown(open);
            let typist = open.typist(2);
            let typist = thread::spawn(move || typist(&"Right ".repeat(40)));
            thread::sleep(Duration::from_micros(rng.random_range(0..60_000)));
            let seen = shown(open);
            assert!(seen >= start);
            if victim == "plugin" {
                open.kill_runner();
                typist.join().unwrap();
                open.keys("Right");
                open.wait_for_failure("It crashed");
                assert_eq!(open.log().lines().count(), 1, "{}", open.log());
                open.keys("Return");
            } else {
                window = None;
                typist.join().unwrap();
            }
            assert!(saved(&user) >= seen);
        }
    }

    let output = user.output(&["scores", "unruly", "--json"]);
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    let results = user.json(&["scores", "unruly"]);
    for win in (5..=saved(&user)).step_by(5) {
        assert!(
            results
                .iter()
                .any(|result| result["metrics"]["count"] == win),
            "the win at {win} is lost"
        );
    }
    let stored = user.json(&["plugin", "store", "unruly", "stored/last win"]);
    let last_win: u32 = stored[0]["text"].as_str().unwrap().parse().unwrap();
    assert!(results.len() > 20 && last_win + 5 > saved(&user));
}

#[test]
fn a_damaged_autosave_is_set_aside_and_the_player_told() {
    let wrapped = "format = 1\ngame = 'unruly'\nsave = 'the game cannot read this'";
    let user = User::with("unruly");
    for (damaged, aside) in [("cut sho", "damaged"), (wrapped, "damaged-2")] {
        user.write(AUTOSAVE, damaged);
        let window = play(&user);
        window.wait_for_notice("set aside");
        window.keys("Right");
        window.wait_for_title("Count 1");
        assert_eq!(user.read(&format!("{AUTOSAVE}.{aside}")), damaged);
    }
}

#[test]
fn files_from_a_newer_release_are_left_untouched() {
    let newer_game = "format = 1\ngame = 'unruly'\nsave = \"version = 2\\ngame = 7\"";
    for autosave in ["format = 2\nshape = 'new'", newer_game] {
        let user = User::with("unruly");
        let files = [
            (AUTOSAVE, autosave),
            (SETTINGS, "format = 2\nstep = 4"),
            ("home/pegboard.toml", "format = 2"),
        ];
        files.iter().for_each(|(name, text)| user.write(name, text));
        // A seed replaces the game in progress, but not this one.
        let window = Window::open(&user, &["play", "unruly", "--seed", "1"]);
        window.keys("Right");
        window.wait_for_title("Count 1");
        window.wait_for_notice("will not be saved automatically");
        window.wait_for_notice("unruly.toml is from a newer Pegboard");
        window.wait_for_notice("pegboard.toml is from a newer Pegboard");
        files
            .iter()
            .for_each(|(name, text)| assert_eq!(user.read(name), *text));
    }
}

#[test]
fn a_settings_file_with_a_typo_is_left_as_it_is_and_its_other_settings_hold() {
    let (user, damaged) = (
        User::with("unruly"),
        "[settings]\nspare = maybe\nstep = 3\n",
    );
    user.write(SETTINGS, damaged);
    let window = play(&user);
    window.wait_for_notice("`spare` on line 2");
    window.keys("Right");
    window.wait_for_title("Count 3");
    assert_eq!(user.read(SETTINGS), damaged);
}

#[test]
fn a_disk_that_refuses_is_reported_and_caught_up_with() {
    let user = User::with("unruly");
    // Unlike a lack of permission, a file in the folder's place stops root too.
    user.write("home/games/unruly", "");
    let window = play(&user);
    window.keys("Right Right Right Right Right");
    window.wait_for_title("Count 5");
    assert_contains(&window.log(), "Not saved");

    fs::remove_file(user.path("home/games/unruly")).unwrap();
    window.keys("Right");
    window.wait_for_title("Count 6");
    assert_eq!((saved(&user), user.scores("unruly", 1).len()), (6, 1));
}

#[test]
fn two_copies_at_once_keep_every_result_and_both_games() {
    let user = User::with("unruly");
    let windows = [play(&user), play(&user)];
    windows
        .iter()
        .for_each(|window| window.wait_for_title("Count 0"));
    thread::scope(|scope| {
        for (window, count) in windows.iter().zip([100, 101]) {
            let typist = window.typist(12);
            scope.spawn(move || typist(&"Right ".repeat(count)));
        }
    });
    windows[0].wait_for_title("Count 100");
    windows[1].wait_for_title("Count 101");

    assert_eq!(user.scores("unruly", 40).len(), 40);
    let both = user.read(AUTOSAVE) + &user.read("home/games/unruly/autosave-2.pegsave");
    assert!(
        both.contains("game = 100") && both.contains("game = 101"),
        "{both}"
    );
}
