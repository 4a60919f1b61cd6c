//! Games that are won by keys, from nothing but what a reader is told.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use atspi::Role;

use crate::support::User;
use crate::support::system::{Control, Reader};

fn regions(reader: &Reader) -> Vec<Control> {
    let mut controls = reader.controls();
    controls.retain(|it| it.role == Role::ListItem);
    controls
}

fn numbers(words: &str) -> Vec<usize> {
    let runs = words.split(|it: char| !it.is_ascii_digit());
    runs.filter_map(|it| it.parse().ok()).collect()
}

/// How many pegs are in the right place, and how many in the wrong one.
fn marks(guess: &[usize], code: &[usize]) -> [usize; 2] {
    let exact = guess.iter().zip(code).filter(|(a, b)| a == b).count();
    let count = |pegs: &[usize], key| pegs.iter().filter(|&&it| it == key).count();
    let shared = (0..10).map(|key| count(guess, key).min(count(code, key)));
    [exact, shared.sum::<usize>() - exact]
}

#[test]
fn a_code_is_broken_by_ear() {
    let user = User::new();
    let reader = Reader::start(&user);
    let window = reader.open(
        &user,
        &[
            "play",
            "codebreaker",
            "--seed",
            "31",
            "--set",
            "repeats=yes",
        ],
    );
    reader.wait_for_focus("hole 1 of row 1");
    let named = |part| {
        regions(&reader)
            .into_iter()
            .filter(move |it| it.name.contains(part))
    };
    let keys = Vec::from_iter(named(", key ").map(|it| numbers(&it.name)[0]));
    let mut codes = named(", hole ").fold(vec![Vec::new()], |codes, _| {
        let longer = |code: Vec<usize>| keys.iter().map(move |&key| [&code[..], &[key]].concat());
        codes.into_iter().flat_map(longer).collect()
    });
    for row in 1.. {
        let guess = codes[codes.len() / 3].clone();
        window.type_text(&String::from_iter(guess.iter().map(usize::to_string)));
        window.keys("Return");
        let heard = numbers(&reader.hear("in the right place"));
        let read = numbers(&reader.find(Role::ListItem, &format!("Row {row}:")).name);
        assert!(heard.windows(2).any(|it| it == &read[1..3]));
        if read[1] == guess.len() {
            break;
        }
        codes.retain(|code| marks(&guess, code) == read[1..3]);
        reader.wait_for_focus(&format!("hole 1 of row {}", row + 1));
    }
    assert_eq!(user.scores("codebreaker", 1)[0]["outcome"], "won");
}

const LEVEL: &str = "#######\n#@    #\n# $ $ #\n#. #. #\n#######\n";
const ARROWS: [(&str, Cell); 4] = [
    ("Left", (-1, 0)),
    ("Right", (1, 0)),
    ("Up", (0, -1)),
    ("Down", (0, 1)),
];

type Cell = (i32, i32);

/// The arrows that win on a board of these words.
fn solve(board: &BTreeMap<Cell, String>) -> Vec<&'static str> {
    let all = |word| {
        BTreeSet::from_iter(
            board
                .iter()
                .filter(|it| it.1.contains(word))
                .map(|it| *it.0),
        )
    };
    let is_open = |cell| board.get(&cell).is_some_and(|it| !it.contains("wall"));
    let (mut seen, goals) = (BTreeSet::new(), all("goal"));
    let mut waiting = VecDeque::from([((0, 0), all("crate"), Vec::new())]);
    while let Some(((x, y), crates, path)) = waiting.pop_front() {
        if crates == goals {
            return path;
        }
        for (key, (dx, dy)) in ARROWS {
            let (next, beyond, mut crates) =
                ((x + dx, y + dy), (x + 2 * dx, y + 2 * dy), crates.clone());
            let is_stuck = crates.remove(&next) && !(is_open(beyond) && crates.insert(beyond));
            if is_open(next) && !is_stuck && seen.insert((next, crates.clone())) {
                waiting.push_back((next, crates, [&path[..], &[key]].concat()));
            }
        }
    }
    panic!("no way to win {board:?}");
}

#[test]
fn a_level_is_explored_and_solved_by_ear() {
    let user = User::new();
    user.write("small.sok", LEVEL);
    let reader = Reader::start(&user);
    let window = reader.open(&user, &["play", "sokoban", "small.sok"]);
    let start = reader.wait_for_focus("row 2");

    // Exploring moves nothing, and says where the board ends each time that it is asked.
    window.keys("alt+Down alt+Right");
    let nearest = reader.wait_for_focus("rate");
    window.keys("alt+Left alt+Left alt+Left");
    reader.hear("Nothing that way.");
    window.keys("alt+Left");
    reader.hear("Nothing that way.");
    window.keys("Escape");
    reader.wait_for_focus(&start.name);

    let (origin, diagonal) = (reader.middle(&start), reader.middle(&nearest));
    let steps = |pixels: i32| (pixels as f32 / (diagonal.0 - origin.0) as f32).round() as i32;
    let board = regions(&reader).into_iter().map(|it| {
        let (x, y) = reader.middle(&it);
        (
            (steps(x - origin.0), steps(y - origin.1)),
            it.name.to_lowercase(),
        )
    });
    let board = BTreeMap::from_iter(board);

    // A click walks there, by the keys and over AT-SPI.
    window.keys("alt+Right alt+Return");
    reader.wait_for_focus(&start.name.replace("column 2", "column 3"));
    reader.click(&reader.wait_for("the start", |it| {
        it.role == Role::ListItem && reader.middle(it) == origin
    }));
    reader.wait_for_focus(&start.name);

    window.keys(&solve(&board).join(" "));
    reader.hear("Solved");
    assert_eq!(user.scores("sokoban", 1)[0]["outcome"], "won");
}
