//! Seeded properties, on random rooms of every tiling.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::sync::Arc;

use pegboard_sokoban_rules::files::{self, Collection, Entry, Format, Notation, Record};
use pegboard_sokoban_rules::route::{self, Fewest};
use pegboard_sokoban_rules::{Cell, History, Level, Position};
use pegboard_sokoban_testing::{TILINGS, random_room};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A tiling's place in [`TILINGS`], and a room on it.
fn rooms() -> impl Strategy<Value = (usize, Level)> {
    (0..TILINGS.len(), any::<u64>(), 8..40_usize, 1..4_usize).prop_map(
        |(tiling, seed, cells, crates)| (tiling, random_room(TILINGS[tiling], seed, cells, crates)),
    )
}

/// Text that looks like anything else a level file holds.
fn tricky_text() -> impl Strategy<Value = String> {
    let pieces = [
        "#####",
        "#@$.#",
        "rrR",
        "Title:",
        "Author: ",
        "Game: X",
        ";",
        "::",
        ">",
        "<L>",
        "&",
        "\"",
        "3(",
        ")",
        "|",
        "*",
        " ",
        "-",
        "é",
        "Solution",
        "12",
        "W",
        "B",
        "=",
        "Name:",
        "Comment:",
        "Comment-End:",
        "Time: ",
        "Level 1",
        "x",
    ];
    vec(proptest::sample::select(pieces.to_vec()), 1..5)
        .prop_map(|pieces| pieces.concat().trim().into())
}

/// The cheapest way, move by move, to each pair of a state's key. Costs compare as pairs.
fn cheapest<K: std::hash::Hash + Eq>(
    level: &Level,
    cost: impl Fn(Option<char>, char, Option<Cell>, &Position) -> Option<(usize, usize)>,
    key: impl Fn(&Position) -> K,
) -> HashMap<K, (usize, usize)> {
    let mut states = vec![(level.start.clone(), None)];
    let mut queue = BinaryHeap::from([Reverse(((0, 0), 0))]);
    let (mut seen, mut best) = (HashSet::new(), HashMap::new());
    while let Some(Reverse((so_far, index))) = queue.pop() {
        let (position, last) = states[index].clone();
        if !seen.insert((position.clone(), last)) {
            continue;
        }
        best.entry(key(&position)).or_insert(so_far);
        for letter in level.graph.directions().iter().map(|way| way.letter) {
            let mut next = position.clone();
            if let Ok(push) = next.step(&level.graph, letter)
                && let Some(added) = cost(last, letter, push.map(|push| push.to), &next)
            {
                queue.push(Reverse((
                    (so_far.0 + added.0, so_far.1 + added.1),
                    states.len(),
                )));
                states.push((next, Some(letter)));
            }
        }
    }
    best
}

fn wander(level: Level, choices: &[usize]) -> History {
    let directions = level.graph.directions();
    let mut history = History::new(Arc::new(level));
    for choice in choices {
        let letter = directions[choice % directions.len()].letter;
        if let Ok(step) = history.position().probe(history.graph(), letter) {
            history.append(&[step]).unwrap();
        }
    }
    history
}

fn entry(level: &Level) -> Entry {
    Entry::new(level.start.to_board(&level.graph))
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1982),
        cases: 400,
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn walks_equal_brute_force((_, level) in rooms()) {
        let cost = |last: Option<char>, letter, pushed: Option<Cell>, _: &Position| {
            pushed.is_none().then_some((1, usize::from(last.is_some_and(|last| last != letter))))
        };
        let best = cheapest(&level, cost, Position::player);
        for cell in level.graph.cells() {
            let found = route::walk(&level.graph, &level.start, cell).map(|path| {
                assert_eq!(level.replay(&path.to_string()).unwrap().end.player(), cell);
                (path.len(), path.windows(2).filter(|pair| pair[0] != pair[1]).count())
            });
            prop_assert_eq!(found, best.get(&cell).copied());
        }
    }

    #[test]
    fn crate_routes_equal_brute_force((_, level) in rooms(), moves_first: bool) {
        let fewest = if moves_first { Fewest::Moves } else { Fewest::Pushes };
        let ranked = |moves, pushes| if moves_first { (moves, pushes) } else { (pushes, moves) };
        let cost = |_, _, pushed: Option<Cell>, next: &Position| {
            let is_ours = pushed.is_none_or(|to| to == next.crates()[0]);
            is_ours.then_some(ranked(1, usize::from(pushed.is_some())))
        };
        let best = cheapest(&level, cost, |position| position.crates()[0]);
        let (graph, start, from) = (&level.graph, &level.start, level.start.crates()[0]);
        prop_assert_eq!(route::destinations(graph, start, from).len() + 1, best.len());
        for cell in level.graph.cells() {
            let found = route::haul(graph, start, from, cell, fewest).map(|path| {
                let end = level.replay(&path.to_string()).unwrap().end;
                assert_eq!(end.crates(), [&[cell], &level.start.crates()[1..]].concat());
                ranked(path.len(), path.pushes())
            });
            prop_assert_eq!(found, best.get(&cell).copied());
        }
    }

    #[test]
    fn undo_then_redo_is_the_identity((_, level) in rooms(), choices in vec(any::<usize>(), 0..200), back: usize) {
        let mut history = wander(level, &choices);
        let state = |history: &History| (history.position().clone(), history.scores());
        let (before, end) = (state(&history), history.end());
        history.seek(back % (end + 1));
        let replay = history.level().replay(&history.path().to_string()).unwrap();
        prop_assert_eq!(state(&history), (replay.end, replay.scores));
        history.seek(end);
        prop_assert_eq!(&state(&history), &before);
        history.seek(history.previous_push());
        history.seek(history.next_push());
        prop_assert_eq!(state(&history), before);
    }

    #[test]
    fn write_then_read_is_the_identity(
        (tiling, level) in rooms(),
        choices in vec(any::<usize>(), 0..400),
        texts in vec(tricky_text(), 7),
    ) {
        let tiling = TILINGS[tiling];
        let mut entry = entry(&level);
        let history = wander(level, &choices);
        let mut texts = texts.into_iter().map(|text| if text.is_empty() { "x".into() } else { text });
        let mut text = || texts.next().unwrap();
        (entry.title, entry.author, entry.game) = (text(), text(), tiling.name().into());
        let plain = entry.clone();
        entry.notes.push(text());
        if history.end() > 0 {
            let moves = Notation { letters: history.path().to_string(), place: Some(history.end() / 2) };
            entry.records.push(Record { title: text(), moves: moves.to_string(), notes: Vec::new() });
        }
        let (title, author, notes) = (text(), text(), vec![text()]);
        let collection = Collection { title, author, notes, game: entry.game.clone(), levels: vec![entry; 2] };
        let again = |format, name| files::read(collection.write(format).as_bytes(), name, tiling).unwrap();
        prop_assert_eq!(&again(Format::Sok, "a.sok"), &collection);
        prop_assert_eq!(&again(Format::Xsb, "a.txt"), &collection);
        // XML leaves the classic game unnamed, and has no place for solutions.
        prop_assert_eq!(again(Format::Slc, "a.xsb"), Collection { levels: vec![plain; 2], ..collection });
    }

    #[test]
    fn identity_ignores_indentation_but_not_the_pieces((tiling, mut level) in rooms()) {
        let tiling = TILINGS[tiling];
        let id = |entry: Entry| entry.survey(tiling).unwrap().id();
        let mut named = entry(&level);
        named.game = tiling.name().into();
        let mut indented = named.clone();
        indented.board = indented.board.map(|board| board.shifted().shifted());
        prop_assert_eq!(id(named.clone()), id(indented));
        let free = level.graph.cells().find(|&cell| cell != level.start.player() && !level.start.has_crate(cell));
        level.start.move_crate(level.start.crates()[0], free.unwrap());
        let mut moved = named.clone();
        moved.board = entry(&level).board;
        prop_assert_ne!(id(named), id(moved));
    }

    #[test]
    fn no_bytes_make_a_reader_panic(
        (tiling, level) in rooms(),
        format in proptest::sample::select(vec![Format::Sok, Format::Slc]),
        lines in vec((any::<usize>(), tricky_text(), any::<bool>()), 0..8),
        noise in vec(any::<(usize, u8)>(), 0..4),
        junk in vec(any::<u8>(), 0..200),
    ) {
        let tiling = TILINGS[tiling];
        let collection = Collection { levels: vec![entry(&level); 2], ..Collection::default() };
        let mut bytes = collection.write(format).into_bytes();
        for (at, text, breaks) in lines {
            text.parse::<Notation>().ok();
            let at = at % bytes.len();
            bytes.splice(at..at, text.bytes().chain(breaks.then_some(b'\n')));
        }
        for (at, byte) in noise {
            let at = at % bytes.len();
            bytes[at] = byte;
        }
        for collection in [bytes, junk].iter().flat_map(|bytes| files::read(bytes, "", tiling)) {
            prop_assert!(!collection.write(format).is_empty());
            for entry in collection.levels {
                prop_assert_eq!(entry.compile(tiling).err(), entry.survey(tiling).err());
            }
        }
    }
}
