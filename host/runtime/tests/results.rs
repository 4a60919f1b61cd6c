//! The tally of a game's results stays true to their file, whatever happens to either.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use pegboard_runtime::storage::results::{Ledger, Record};
use pegboard_runtime::{Home, Id};
use pegboard_sdk::rand::rngs::ChaCha8Rng;
use pegboard_sdk::rand::{RngExt, SeedableRng};
use pegboard_sdk::score::{Metric, Outcome, Score, Standing};
use tempfile::TempDir;

/// Enough results for their tally to be cached.
const MANY: usize = 3000;

struct Game(TempDir);

impl Game {
    fn with(text: &str) -> Self {
        let game = Self(tempfile::tempdir().unwrap());
        fs::create_dir_all(game.file().parent().unwrap()).unwrap();
        fs::write(game.file(), text).unwrap();
        game
    }

    fn file(&self) -> PathBuf {
        self.0.path().join("games/game/results.jsonl")
    }

    fn cache(&self) -> PathBuf {
        self.0.path().join("cache/tallies-1/game")
    }

    fn text(&self) -> String {
        fs::read_to_string(self.file()).unwrap()
    }

    fn ledger(&self) -> Ledger {
        Ledger::of(
            &Home::under(self.0.path().into()),
            &"game".parse::<Id>().unwrap(),
        )
    }
}

fn line(player: &str, score: &Score) -> String {
    let record = Record::new(score.clone(), player.into(), 1);
    (serde_json::to_string(&record).unwrap()).replacen('{', r#"{"format":1,"#, 1) + "\n"
}

fn win(moves: u32) -> Score {
    Score::won("b").metric("moves", moves)
}

fn metrics() -> [Metric; 2] {
    [
        Metric::new("moves", ""),
        Metric::new("stars", "").higher_is_better(),
    ]
}

fn standings(ledger: &mut Ledger) -> BTreeMap<String, Standing> {
    ledger.catch_up().unwrap();
    ledger.tally(&[]).standings(|it| it == "me", &metrics())
}

/// How many games there are, and the fewest moves.
fn summary(ledger: &mut Ledger) -> (usize, f64) {
    let standing = &standings(ledger)["b"];
    (standing.games as usize, standing.bests["moves"])
}

#[test]
fn the_tally_agrees_with_counting_each_result_however_it_was_read() {
    let (game, mut rng) = (Game::with(""), ChaCha8Rng::seed_from_u64(1));
    let (mut text, mut open) = (String::new(), game.ledger());
    let mut expected = BTreeMap::<String, Standing>::new();
    let mut spread = BTreeMap::<u32, u32>::new();
    for _ in 0..4 {
        for _ in 0..MANY {
            let outcome = [Outcome::Won, Outcome::Lost][rng.random_range(0..2)];
            let (board, moves) = (rng.random_range(0..9).to_string(), rng.random_range(0..300));
            let score = Score::new(board.as_str(), outcome).assisted(rng.random_bool(0.2));
            let score = score.metric("moves", moves);
            let score = score.metric("stars", rng.random_range(0..9999));
            let player = ["me", "you"][rng.random_range(0..2)];
            text += &line(player, &score);
            if board == "0" && score.is_ranked() {
                *spread.entry(moves).or_default() += 1;
            }
            if player == "me" {
                expected.entry(board).or_default().add(&score, &metrics());
            }
        }
        fs::write(game.file(), &text).unwrap();
        assert_eq!(standings(&mut game.ledger()), expected);
        assert_eq!(standings(&mut open), expected);
    }
    let mut counted = BTreeMap::<u32, u32>::new();
    for (value, count) in open.tally(&[]).spread("0", &metrics()[0]) {
        *counted.entry(value as u32).or_default() += count;
    }
    assert_eq!(counted, spread);
}

#[test]
fn a_file_that_was_edited_cut_or_replaced_is_read_again() {
    let (usual, better) = (line("me", &win(50)), line("me", &win(10)));
    let edited = usual.repeat(MANY / 2) + &better + &usual.repeat(MANY / 2 - 1);
    for (text, expected) in [
        (edited.clone(), (MANY, 10.0)),
        (edited + &usual, (MANY + 1, 10.0)),
        (usual.repeat(MANY - 1), (MANY - 1, 50.0)),
        (better.clone(), (1, 10.0)),
    ] {
        let game = Game::with(&usual.repeat(MANY));
        let mut open = game.ledger();
        assert_eq!(summary(&mut open), (MANY, 50.0));
        assert!(game.cache().exists());
        fs::write(game.file(), text).unwrap();
        assert_eq!(summary(&mut game.ledger()), expected);
        // A win of its own must not hide the change that came before.
        open.append(&Record::new(win(60), "me".into(), 1)).unwrap();
        assert_eq!(summary(&mut open), (expected.0 + 1, expected.1));
    }
}

/// How many bytes this thread has read from files.
#[cfg(target_os = "linux")]
fn bytes_read() -> usize {
    let counts = fs::read_to_string("/proc/thread-self/io").unwrap();
    counts.split_whitespace().nth(1).unwrap().parse().unwrap()
}

#[test]
#[cfg(target_os = "linux")]
fn neither_a_start_nor_a_win_reads_the_file_again() {
    let game = Game::with(&line("me", &win(50)).repeat(MANY));
    summary(&mut game.ledger());
    let (before, mut ledger) = (bytes_read(), game.ledger());
    assert_eq!(summary(&mut ledger), (MANY, 50.0));
    ledger.append(&Record::new(win(7), "me".into(), 1)).unwrap();
    assert_eq!(summary(&mut ledger), (MANY + 1, 7.0));
    drop(ledger);
    assert_eq!(summary(&mut game.ledger()), (MANY + 1, 7.0));
    assert!(bytes_read() - before < 2000);
}

#[test]
fn a_damaged_cache_is_made_again() {
    let game = Game::with(&line("me", &win(50)).repeat(MANY));
    summary(&mut game.ledger());
    let sound = fs::read(game.cache()).unwrap();
    for place in (0..sound.len()).step_by(7) {
        let mut bytes = sound.clone();
        bytes[place] ^= 1;
        fs::write(game.cache(), bytes).unwrap();
        assert_eq!(summary(&mut game.ledger()), (MANY, 50.0));
        assert_eq!(fs::read(game.cache()).unwrap(), sound);
    }
}

#[test]
fn unreadable_results_are_counted_and_kept_and_swallow_no_others() {
    let unreadable = "{\"format\":2,\"player\":\"me\"}\n{\"format\":1,\"boa";
    let game = Game::with(unreadable);
    let mut ledger = game.ledger();
    ledger.catch_up().unwrap();
    ledger.append(&Record::new(win(3), "me".into(), 1)).unwrap();
    assert_eq!(summary(&mut ledger), (1, 3.0));
    let problems = ledger.problems();
    assert!(problems[0].contains("newer") && problems[1].contains("damaged are not shown: 1 "));
    ledger.strike(|_| true).unwrap();
    assert_eq!(game.text(), format!("{unreadable}\n"));
}

#[test]
fn a_file_as_an_editor_saves_it_loses_no_result() {
    let lines = line("me", &win(5)).replace('\n', "\r\n").repeat(2);
    let game = Game::with(&format!("\u{feff}{}", lines.trim_end()));
    let mut ledger = game.ledger();
    assert_eq!(
        (summary(&mut ledger), ledger.problems()),
        ((2, 5.0), vec![])
    );
}

#[test]
fn results_that_come_while_others_are_struck_are_kept() {
    let game = Game::with(&line("me", &win(50)).repeat(200));
    std::thread::scope(|scope| {
        for player in ["me", "you"] {
            let game = &game;
            scope.spawn(move || {
                for _ in 0..40 {
                    let mut ledger = game.ledger();
                    ledger
                        .append(&Record::new(win(9), player.into(), 1))
                        .unwrap();
                    if player == "you" {
                        ledger.strike(|it| it == "you").unwrap();
                    }
                }
            });
        }
    });
    assert_eq!(game.text().lines().count(), 240);
    assert_eq!(summary(&mut game.ledger()), (240, 9.0));
}
