//! A game's records, as several windows and players have them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use pegboard_runtime::storage::store::Records;
use pegboard_sdk::protocol::{Owner, Page, Query, Write};
use pegboard_sdk::rand::rngs::ChaCha8Rng;
use pegboard_sdk::rand::{RngExt, SeedableRng};
use rusqlite::Connection;
use tempfile::TempDir;

const DATABASE: &str = "store.sqlite";

/// A game's folder.
struct Game(TempDir);

impl Game {
    fn new() -> Self {
        Self(
            tempfile::Builder::new()
                .prefix(if cfg!(windows) { "é #%41" } else { "é ?#%41" })
                .tempdir()
                .unwrap(),
        )
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// A window that has started.
    fn window(&self, player: u32) -> Records {
        let mut records = Records::in_folder(self.0.path(), player);
        records.catch_up();
        records
    }

    /// The names in the folder, but for hidden ones.
    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let names = entries.map(|it| it.unwrap().file_name().into_string().unwrap());
        let names: BTreeSet<String> = names.filter(|it| !it.starts_with('.')).collect();
        names.into_iter().collect()
    }

    fn old_file(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path("store-1")).unwrap();
        fs::write(self.path("store-1").join(name), bytes).unwrap();
    }

    fn sql(&self, statements: &str) -> Connection {
        let connection = Connection::open(self.path(DATABASE)).unwrap();
        connection.execute_batch(statements).unwrap();
        connection
    }
}

fn keep(records: &mut Records, owner: Owner, key: &str, text: Option<&str>) {
    records.keep(Write::new(owner, key.into(), text.map(Into::into)));
}

fn save(records: &mut Records, key: &str, text: Option<&str>) {
    keep(records, Owner::Player, key, text);
    records.flush().unwrap();
}

fn all(records: &mut Records, mut query: Query) -> Vec<(String, String)> {
    let mut all = Vec::new();
    loop {
        let page = records.read(&query);
        all.extend(page.records);
        match all.last() {
            Some((key, _)) if page.is_cut => query.from = format!("{key}\0"),
            _ => return all,
        }
    }
}

fn texts(records: &mut Records, prefix: &str) -> Vec<String> {
    let all = all(records, Query::under(Owner::Player, prefix));
    all.into_iter().map(|(_, text)| text).collect()
}

#[test]
fn reads_agree_with_a_map_whatever_is_flushed() {
    let (game, mut rng) = (Game::new(), ChaCha8Rng::seed_from_u64(1));
    let (mut records, mut model) = (game.window(2), BTreeMap::new());
    let pieces = ["a", "A", "/", "\0", "é", "1", "'", "\u{10ffff}"];
    let word = |rng: &mut ChaCha8Rng| -> String {
        let letters = 0..rng.random_range(0..3);
        letters.map(|_| pieces[rng.random_range(0..8)]).collect()
    };
    for _ in 0..3000 {
        let owner = [Owner::Player, Owner::FirstPlayer, Owner::Everyone][rng.random_range(0..3)];
        let (key, text) = (word(&mut rng), rng.random_bool(0.7).then(|| word(&mut rng)));
        keep(&mut records, owner, &key, text.as_deref());
        match text {
            Some(text) => model.insert((owner, key), text),
            None => model.remove(&(owner, key)),
        };
        if rng.random_bool(0.02) {
            records.flush().unwrap();
        }
        let mut query = Query::under(owner, &word(&mut rng));
        query.keys_only = rng.random();
        let expected: Vec<(String, String)> = (model.iter())
            .filter(|((of, key), _)| *of == owner && query.covers(key))
            .map(|((_, key), text)| (key.clone(), if query.keys_only { "" } else { text }.into()))
            .collect();
        assert_eq!(all(&mut records, query), expected);
    }
    assert!(!records.has_news() && records.problems().is_empty());
}

#[test]
fn long_ranges_come_in_pages_and_removed_space_goes_back() {
    let (game, text) = (Game::new(), "x".repeat(Page::SIZE / 2));
    let mut records = game.window(1);
    save(&mut records, "a", Some(&text));
    save(&mut records, "c", Some(&text));
    keep(&mut records, Owner::Player, "b", Some(&text));
    let page = records.read(&Query::under(Owner::Player, ""));
    assert!(page.is_cut && page.records.len() == 2);
    assert_eq!(texts(&mut records, "").len(), 3);
    for key in ["a", "b", "c"] {
        save(&mut records, key, None);
    }
    drop(records);
    assert!(game.path(DATABASE).metadata().unwrap().len() < 100_000);
}

#[test]
fn reading_makes_no_file() {
    let game = Game::new();
    let mut records = game.window(1);
    records.stamp();
    assert!(texts(&mut records, "").is_empty() && !records.has_news());
    assert!(records.progress().is_none() && records.flush().is_ok() && records.erase().is_ok());
    assert_eq!(fs::read_dir(game.0.path()).unwrap().count(), 0);
}

#[test]
fn news_is_of_other_windows_changes_to_what_the_player_sees() {
    let game = Game::new();
    let [mut a, mut b, mut other] = [1, 1, 2].map(|player| game.window(player));
    save(&mut other, "key", Some("theirs"));
    assert!(!a.has_news());
    save(&mut a, "key", Some("one"));
    save(&mut b, "else", Some("two"));
    assert!(a.has_news() && b.has_news() && !other.has_news());
    a.catch_up();
    save(&mut b, "else", Some("two"));
    assert!(!a.has_news());
    keep(&mut other, Owner::Everyone, "key", Some("ours"));
    other.flush().unwrap();
    assert!(a.has_news());
}

#[test]
fn a_text_that_is_replaced_unseen_is_kept() {
    for (key, text, is_kept) in [
        ("stored/draft", Some("mine"), true),
        ("stored/draft", None, true),
        ("stored/draft", Some("theirs"), false),
        ("line", Some("mine"), true),
        ("line", None, false),
        ("progress", Some("mine"), false),
    ] {
        for has_caught_up in [false, true] {
            let game = Game::new();
            let [mut a, mut b] = [game.window(1), game.window(1)];
            save(&mut a, key, Some("theirs"));
            if has_caught_up {
                b.catch_up();
            }
            save(&mut b, key, text);
            let losers = Vec::from_iter((is_kept && !has_caught_up).then_some("theirs"));
            assert_eq!(texts(&mut a, &format!("displaced/{key}/")), losers);
            assert_eq!(texts(&mut a, key), Vec::from_iter(text));
            assert_eq!(b.problems().len(), losers.len());
        }
    }
}

#[test]
fn windows_that_never_catch_up_displace_only_each_others_texts() {
    let game = Game::new();
    let mut windows = [game.window(1), game.window(1)];
    for (window, text) in [0, 0, 1, 1, 1, 0, 0].into_iter().zip("abcdefg".chars()) {
        save(&mut windows[window], "stored/x", Some(&text.to_string()));
    }
    assert_eq!(texts(&mut game.window(1), ""), ["b", "e", "g"]);
}

#[test]
fn a_text_that_an_unwritten_change_hid_counts_as_unseen() {
    let game = Game::new();
    let [mut a, mut b] = [game.window(1), game.window(1)];
    keep(&mut b, Owner::Player, "key", Some("waiting"));
    save(&mut a, "key", Some("theirs"));
    b.catch_up();
    save(&mut b, "key", Some("mine"));
    assert_eq!(texts(&mut a, ""), ["theirs", "mine"]);
}

#[test]
fn stamps_rise_even_when_the_clock_has_been_set_back() {
    let game = Game::new();
    let mut records = game.window(1);
    save(&mut records, "key", Some(""));
    let mut stamps = vec![records.stamp(), records.stamp(), game.window(2).stamp()];
    game.sql("UPDATE owners SET revision = 0x7000000000000000");
    stamps.extend(["7".into(), game.window(2).stamp()]);
    assert!(stamps.is_sorted_by(|a, b| a < b), "{stamps:?}");
    let is_hex = |it: &String| it.bytes().all(|it| b"0123456789abcdef".contains(&it));
    assert!((stamps.iter()).all(|it| it.len() <= 24 && is_hex(it) && !it.starts_with('0')));
}

#[test]
fn erasing_a_player_spares_the_others_and_what_the_first_has_stored() {
    let game = Game::new();
    let mut windows = [1, 2, 3].map(|player| game.window(player));
    for records in &mut windows {
        keep(records, Owner::Everyone, "key", Some("shared"));
        save(records, "stored/key", Some("stored"));
        save(records, "progress", Some("far"));
    }
    game.window(1).erase().unwrap();
    game.window(2).erase().unwrap();
    let left = windows.each_mut().map(|it| texts(it, "").join(" "));
    assert_eq!(left, ["stored", "", "far stored"]);
    assert_eq!(windows[2].progress().unwrap(), "far");
    assert_eq!(
        all(&mut windows[1], Query::under(Owner::Everyone, "")).len(),
        1
    );
}

#[test]
fn the_samples_of_format_1_open_whole() {
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/format-1/games/sample");
    let (game, old) = (Game::new(), "_%4Cevel%2F1.txt");
    game.sql(&fs::read_to_string(sample.join("store.sql")).unwrap());
    game.old_file(old, fs::read(sample.join("store-1").join(old)).unwrap());
    let mut second = game.window(2);
    let mut pairs = |owner| {
        let all = all(&mut second, Query::under(owner, ""));
        Vec::from_iter(all.iter().map(|(key, text)| format!("{key}: {text}")))
    };
    assert_eq!(pairs(Owner::Everyone), ["puzzle/1: Très bien"]);
    assert_eq!(pairs(Owner::Player), ["progress: 3 solved"]);
    assert_eq!(
        pairs(Owner::FirstPlayer),
        ["stored/Level/1: kept", "stored/draft: half done"]
    );
    assert_eq!(second.problems(), [""; 0]);
}

#[test]
fn an_old_store_comes_over_once_and_so_does_a_later_one() {
    let game = Game::new();
    game.old_file("_a.txt", "first");
    game.old_file("_b.txt", "removed");
    save(&mut game.window(1), "stored/b", None);

    // As if the process had been killed before it could rename the folder.
    let kept = game.names().remove(0);
    let moving = game.path(&kept.replace(".old-", ".moving-"));
    fs::rename(game.path(&kept), moving).unwrap();
    assert_eq!(texts(&mut game.window(1), ""), ["first"]);
    assert_eq!(
        fs::read(game.path(&kept).join("_b.txt")).unwrap(),
        b"removed"
    );

    game.old_file("_a.txt", "second");
    game.old_file("_b.txt", "removed");
    assert_eq!(
        texts(&mut game.window(1), ""),
        ["first", "second", "removed"]
    );
}

#[test]
fn an_old_file_that_is_no_text_is_named_and_the_rest_come_over() {
    let game = Game::new();
    game.old_file("_bad.txt", [0xff]);
    game.old_file("_good.txt", "good");
    for problems in [1, 0] {
        let mut records = game.window(1);
        assert_eq!(texts(&mut records, ""), ["good"]);
        let told = records.problems();
        assert!(told.len() == problems && told.iter().all(|it| it.contains("_bad.txt.damaged")));
    }
}

#[test]
fn what_cannot_be_written_is_read_all_the_same_and_written_later() {
    let game = Game::new();
    game.old_file("_a.txt", "old");
    game.old_file("_b.txt", "removed");
    let obstacle = game.path(".store.sqlite.lock");
    fs::create_dir(&obstacle).unwrap();
    let mut records = game.window(1);
    keep(&mut records, Owner::Player, "stored/b", None);
    keep(&mut records, Owner::Player, "stored/c", Some("new"));
    let error = records.flush().unwrap_err().to_string();
    assert!(error.contains("store.sqlite cannot be written"), "{error}");
    assert_eq!(texts(&mut records, ""), ["old", "new"]);

    fs::remove_dir(obstacle).unwrap();
    records.flush().unwrap();
    assert_eq!(texts(&mut game.window(1), ""), ["old", "new"]);
    assert!(!records.has_failed());
}

#[test]
fn damage_anywhere_is_set_aside_and_costs_little_else() {
    const PAGE: usize = 4096;
    let sound = Game::new();
    let mut records = sound.window(1);
    for number in 0..200 {
        let key = format!("{number:03}");
        keep(&mut records, Owner::Player, &key, Some(&key.repeat(100)));
    }
    records.flush().unwrap();
    drop(records);
    let sound = fs::read(sound.path(DATABASE)).unwrap();

    let overwritten = (0..sound.len() / PAGE).map(|page| {
        let mut bytes = sound.clone();
        bytes[page * PAGE..][..PAGE].fill(0xa5);
        bytes
    });
    let cut = [0, 10, sound.len() - PAGE].map(|length| sound[..length].to_vec());
    let mut counts = Vec::new();
    for bytes in overwritten.chain(cut) {
        let game = Game::new();
        fs::write(game.path(DATABASE), &bytes).unwrap();
        let mut records = game.window(1);
        let count = texts(&mut records, "").len();
        let problems = records.problems().concat();
        if count < 200 || records.has_failed() {
            assert!(
                problems.contains("set aside as store.sqlite.damaged."),
                "{problems}"
            );
            assert!(fs::read(game.path("store.sqlite.damaged")).unwrap() == bytes);
        }
        save(&mut records, "new", Some(""));
        assert_eq!(texts(&mut game.window(1), "").len(), count + 1);
        counts.push(count);
    }
    // Only the header and the root of the records are needed to find the rest.
    assert_eq!(
        counts.iter().filter(|it| **it < 180).count(),
        4,
        "{counts:?}"
    );
}

#[test]
#[cfg(windows)]
fn a_damaged_database_is_set_aside_once_the_other_window_has_closed() {
    let game = Game::new();
    let [mut a, mut b] = [game.window(1), game.window(1)];
    save(&mut a, "a", Some("before"));
    save(&mut a, "b", Some("spoilt"));
    game.sql("UPDATE records SET text = CAST(x'ff' AS TEXT) WHERE key = 'b'");
    texts(&mut b, "");
    assert!(matches!(&b.problems()[..], [it] if it.contains("damaged")));
    assert!(!game.path("store.sqlite.damaged").exists());
    save(&mut b, "c", Some("by b"));
    drop(a);
    assert_eq!(texts(&mut b, ""), ["before", "by b"]);
    assert!(game.path("store.sqlite.damaged").exists());
}

#[test]
#[cfg(unix)]
fn a_window_follows_when_another_sets_the_database_aside() {
    let game = Game::new();
    let [mut a, mut b] = [game.window(1), game.window(1)];
    save(&mut a, "a", Some("before"));
    save(&mut a, "b", Some("spoilt"));
    game.sql("UPDATE records SET text = CAST(x'ff' AS TEXT) WHERE key = 'b'");
    assert_eq!(texts(&mut b, ""), ["before"]);
    assert!(game.path("store.sqlite.damaged-wal").exists());
    save(&mut b, "c", Some("by b"));
    save(&mut a, "d", Some("by a"));
    assert_eq!(texts(&mut game.window(1), ""), ["before", "by b", "by a"]);
    assert!(!game.path("store.sqlite.damaged-2").exists());
}

#[test]
fn a_newer_database_and_its_log_are_left_as_they_are() {
    let (running, game) = (Game::new(), Game::new());
    let mut open = running.window(1);
    save(&mut open, "key", Some(""));
    running.sql("PRAGMA user_version = 2; DROP TABLE records");
    let files = [DATABASE, "store.sqlite-wal"];
    for name in files {
        fs::copy(running.path(name), game.path(name)).unwrap();
    }
    let bytes = || files.map(|name| fs::read(game.path(name)).unwrap());
    let before = bytes();
    for mut records in [game.window(1), open] {
        keep(&mut records, Owner::Player, "new", Some("unsaved"));
        assert!(records.flush().unwrap_err().to_string().contains("newer"));
        assert_eq!(texts(&mut records, ""), ["unsaved"]);
        assert!(matches!(&records.problems()[..], [it] if it.contains("newer")));
    }
    assert!(bytes() == before);
}

#[test]
#[cfg(unix)]
fn a_store_at_its_limit_says_so_and_can_be_read() {
    /// Where SQLite's header has the number of pages, which have 4 kB each.
    const PAGES: usize = 28;
    let game = Game::new();
    save(&mut game.window(1), "key", Some("kept"));
    let mut bytes = fs::read(game.path(DATABASE)).unwrap();
    bytes[PAGES..][..4].copy_from_slice(&(4_u32 << 20).to_be_bytes());
    fs::write(game.path(DATABASE), bytes).unwrap();
    let sparse = fs::File::options().write(true).open(game.path(DATABASE));
    sparse.unwrap().set_len(16 << 30).unwrap();

    let mut records = game.window(1);
    keep(
        &mut records,
        Owner::Player,
        "large",
        Some(&"x".repeat(9000)),
    );
    assert!(records.flush().unwrap_err().to_string().contains("16 GB"));
    save(&mut records, "large", None);
    assert_eq!(texts(&mut records, ""), ["kept"]);
}

#[test]
fn writes_are_refused_once_a_gigabyte_is_waiting() {
    let game = Game::new();
    let mut records = game.window(1);
    let untouched = String::from_utf8(vec![0; 1 << 30]).unwrap();
    records.keep(Write::new(Owner::Player, "large".into(), Some(untouched)));
    keep(&mut records, Owner::Player, "next", Some(""));
    assert!(texts(&mut records, "next").is_empty() && records.has_failed());
    assert!(records.problems()[0].contains("1 GB"));
}
