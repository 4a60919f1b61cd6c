//! A game's store, under kills, damage, full disks and other windows.

use std::collections::HashSet;
use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::process::Stdio;
use std::time::Duration;

use pegboard_sdk::rand::rngs::ChaCha8Rng;
use pegboard_sdk::rand::{RngExt, SeedableRng};

use crate::support::{User, Window, assert_contains, wait_until};

pub const GAME: &str = "home/games/unruly";
pub const DATABASE: &str = "home/games/unruly/store.sqlite";
pub const KEYS: &[&str] = &["unruly", "keys"];
pub const ADD: &[&str] = &["unruly", "add", "1"];
pub const DUMP: &[&str] = &["plugin", "store", "unruly"];
/// What `DUMP` prints of the store that [`write_old_store`] writes.
pub const OLD: &str = "==> stored/A b <==\none\n==> stored/c <==\ntwo\n";

pub fn write_old_store(user: &User) {
    user.write(&format!("{GAME}/store-1/_%41%20b.txt"), "one");
    user.write(&format!("{GAME}/store-1/_c.txt"), "two");
}

/// Kills a process that is adding records, and returns the keys that it had printed.
fn add_until_killed(user: &User, rng: &mut ChaCha8Rng) -> Vec<String> {
    let mut command = user.command(&["unruly", "add", "1000000"]);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let (mut process, mut printed) = (command.spawn().unwrap(), String::new());
    let mut stdout = BufReader::new(process.stdout.take().unwrap());
    for _ in 0..rng.random_range(0..8) {
        stdout.read_line(&mut printed).unwrap();
    }
    std::thread::sleep(Duration::from_micros(rng.random_range(0..20_000)));
    process.kill().unwrap();
    stdout.read_to_string(&mut printed).unwrap();
    let end = process.wait_with_output().unwrap();
    assert_eq!(
        (end.status.success(), &*String::from_utf8_lossy(&end.stderr)),
        (false, "")
    );
    printed.lines().map(Into::into).collect()
}

#[test]
fn four_writers_killed_at_200_moments_lose_no_acknowledged_write() {
    let user = &User::with("unruly");
    let acknowledged = std::thread::scope(|scope| {
        let writers = [1, 2, 3, 4].map(|seed| {
            let mut rng = ChaCha8Rng::seed_from_u64(seed);
            scope.spawn(move || {
                Vec::from_iter((0..50).flat_map(|_| add_until_killed(user, &mut rng)))
            })
        });
        writers.map(|writer| writer.join().unwrap()).concat()
    });
    let kept = user.run(KEYS);
    let mut kept: HashSet<&str> = kept.lines().collect();
    assert!(acknowledged.len() > 200);
    for key in &acknowledged {
        assert!(
            kept.remove(key.as_str()),
            "{key} is lost, or was given twice"
        );
    }
}

#[test]
fn four_processes_can_migrate_at_once() {
    for _ in 0..10 {
        let user = &User::with("unruly");
        write_old_store(user);
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| assert_eq!(user.run(DUMP), OLD));
            }
        });
    }
}

#[test]
fn reading_makes_no_store() {
    let user = User::with("unruly");
    assert_eq!(user.run(KEYS) + &user.run(DUMP), "");
    user.run(&["render", "unruly", "--out", "x.png"]);
    assert!(!user.path(GAME).exists());
}

#[test]
fn a_damaged_store_fails_a_command_once_and_a_window_plays_on() {
    let user = User::with("unruly");
    for (command, aside) in [(KEYS, "damaged"), (DUMP, "damaged-2")] {
        user.write(DATABASE, "This is not a database.");
        assert_contains(
            &user.fail(1, command),
            &format!("set aside as store.sqlite.{aside}."),
        );
        assert_eq!(
            user.read(&format!("{DATABASE}.{aside}")),
            "This is not a database."
        );
        assert_eq!(user.run(ADD), user.run(KEYS));
    }
    user.write(DATABASE, "");
    let window = Window::open(&user, &["play", "unruly"]);
    window.wait_for_notice("set aside");
    window.keys("Right Right Right Right Right");
    window.wait_for_title("Count 5");
    assert_eq!(user.run(KEYS), "stored/last win\n");
}

#[test]
fn a_newer_store_fails_a_command_and_a_window_plays_on_unsaved() {
    /// Where the lowest byte of SQLite's `user_version` is.
    const VERSION: usize = 63;
    let user = User::with("unruly");
    user.run(ADD);
    let mut bytes = fs::read(user.path(DATABASE)).unwrap();
    bytes[VERSION] += 1;
    user.write(DATABASE, &bytes);
    write_old_store(&user);
    for command in [KEYS, ADD, DUMP] {
        assert_contains(&user.fail(1, command), "newer Pegboard");
        assert_eq!(user.output(command).stdout, b"");
    }
    let window = Window::open(&user, &["play", "unruly"]);
    window.wait_for_notice("newer Pegboard");
    window.keys("Right Right Right Right Right");
    window.wait_for_title("Count 5");
    window.wait_for_notice("Not saved");
    assert!(fs::read(user.path(DATABASE)).unwrap() == bytes);
    assert!(user.path(GAME).join("store-1").exists());
}

#[test]
fn an_idle_window_hears_of_a_commands_writes() {
    let user = User::with("unruly");
    let window = Window::open(&user, &["play", "unruly"]);
    window.wait_for_title("Count 0");
    user.run(&["unruly", "add", "7"]);
    window.wait_for_title("Count 7");
}

#[test]
fn a_text_that_is_displaced_is_told_of_and_can_be_had_back() {
    let user = User::with("unruly");
    for text in ["first\n", "second"] {
        user.write(&format!("{GAME}/store-1/_draft.txt"), text);
        let told = String::from_utf8(user.output(KEYS).stderr).unwrap();
        assert_eq!(
            told.contains("pegboard plugin store unruly displaced/"),
            text == "second"
        );
    }
    let [loser] = &user.json(&[DUMP, &["displaced/stored/draft/"]].concat())[..] else {
        panic!("{}", user.run(DUMP));
    };
    assert_eq!(
        (&loser["shared"], &loser["text"]),
        (&false.into(), &"first\n".into())
    );
}

#[test]
fn a_game_that_fails_in_the_middle_of_a_change_leaves_none_of_it() {
    let user = User::with("unruly");
    let mut window = Window::open(&user, &["play", "unruly"]);
    window.wait_for_title("Count 0");
    window.keys("7");
    wait_until("the failure", || window.log().contains("of a change"));
    window.keys("ctrl+q");
    wait_until("it to quit", || !window.is_running());
    assert_eq!(user.run(KEYS), "");
}
