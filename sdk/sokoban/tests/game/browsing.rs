//! The library: what comes into it, and finding a level there.

use std::time::Duration;

use pegboard_sdk::prelude::*;
use pegboard_sdk::tool::Invocation;
use serde_json::json;

use crate::sample::{SQUARES, SampleGame};

type Squares = SampleGame<SQUARES>;

/// A level that differs from those of other numbers, and that `Right` wins.
fn level(number: usize) -> String {
    let row = |bit: usize| {
        format!(
            "#{}#\n",
            (bit..bit + 4)
                .map(|it| [' ', '#'][number >> it & 1])
                .collect::<String>()
        )
    };
    let rows: String = [0, 4, 8, 12]
        .map(|bit| format!("#     {}", row(bit).split_off(1)))
        .concat();
    format!("Room {number}\n###########\n#@$.      #\n{rows}###########\n\n")
}

fn collection(name: &str, source: u64, numbers: impl Iterator<Item = usize>) -> File {
    let mut file = File::new(name, numbers.map(level).collect::<String>());
    file.source = Some(source);
    file
}

fn sections(game: &mut Squares) -> Vec<String> {
    game.press("L");
    game.finish_jobs();
    game.sections().split_off(1)
}

#[test]
fn a_changed_file_is_updated_in_place_and_a_namesake_is_not() {
    let mut game = Squares::new();
    game.open(Some(collection("a.sok", 1, 1..3)), None).unwrap();
    game.press("Right N");
    game.open(Some(collection("a.sok", 1, 0..4)), Some(3))
        .unwrap();
    assert_eq!(sections(&mut game), ["a: 1 of 4 solved"]);
    assert_eq!(game.shared_records("text/").len(), 1);
    game.open(Some(collection("a.sok", 2, 1..6)), None).unwrap();
    // It has been moved, and then changed.
    game.open(Some(collection("a.sok", 3, 1..6)), None).unwrap();
    game.open(Some(collection("a.sok", 3, 1..8)), None).unwrap();
    let mut titles = sections(&mut game);
    titles.sort();
    assert_eq!(titles, ["a: 1 of 4 solved", "a: 1 of 7 solved"]);
}

#[test]
fn pasted_levels_never_take_the_place_of_others() {
    let mut game = Squares::new();
    game.paste(&(level(1) + &level(2)));
    game.paste(&(level(1) + &level(3)));
    game.paste(&(level(1) + &level(2)));
    assert_eq!(sections(&mut game).len(), 2);
}

#[test]
fn a_folder_comes_in_but_for_what_has_no_level() {
    let mut game = Squares::new();
    let files = [
        collection("a10.sok", 1, 0..2),
        File::new("readme.txt", "Hello"),
        collection("A9.sok", 2, 2..5),
    ];
    game.open_folder("levels", files).unwrap();
    game.finish_jobs();
    assert_eq!(
        game.message(),
        "Opened 2 collections into Levels. Left out 1, starting with readme.txt: There is no level in it."
    );
    assert_eq!(
        sections(&mut game),
        ["A9: 0 of 3 solved", "a10: 0 of 2 solved"]
    );
}

#[test]
fn a_search_goes_by_title_author_collection_or_number() {
    let mut game = Squares::new();
    let text = format!(
        "Collection: Große Hallen\nAuthor: Ann\n\n{}{}Author: Élise\nNo corners here",
        level(7),
        level(8).trim_end().to_owned() + "\n"
    );
    game.import(File::new("halls.sok", text));
    game.open(Some(collection("a.sok", 1, 100..130)), None)
        .unwrap();
    game.press("L");
    for (text, found) in [
        ("room 11", 10),
        (" ÉLISE", 1),
        ("ann", 1),
        ("große", 2),
        ("hallen 8", 1),
        ("zzz", 0),
        ("125", 1),
    ] {
        game.search(text, 0);
        assert_eq!(game.list().unwrap().sections[0].len, found, "{text}");
    }
    game.search("élise", 0);
    let entry = game.entry(0, 0);
    assert_eq!(
        [entry.title, entry.description],
        ["2. Room 8", "Große Hallen · Élise · No corners here"]
    );
    game.search("12", 0);
    let list = game.list().unwrap().clone();
    game.choose(list.section, list.index, None);
    assert_eq!(game.controls().title, "Room 111");

    assert_eq!(
        game.run(Invocation::new("find").value("text", "élise")),
        [
            json!({"collection": "Große Hallen", "level": 2, "title": "Room 8", "author": "Élise", "solved": false})
        ]
    );
}

#[test]
fn filters_and_next_unsolved_go_by_the_players_progress() {
    let mut game = Squares::new();
    game.open(Some(collection("a.sok", 1, 0..80)), None)
        .unwrap();
    game.press("Down N");
    for _ in 1..70 {
        game.press("Right N");
    }
    game.open(None, Some(2)).unwrap();
    game.press("Shift+N");
    assert_eq!(game.controls().title, "Room 70");
    game.open(None, Some(80)).unwrap();
    game.press("Shift+N L");
    assert!(game.entry(1, 0).begun && !game.entry(1, 1).begun);
    for (filter, found) in [(1, 11), (2, 1), (3, 69)] {
        game.search("", filter);
        let list = game.list().unwrap();
        assert_eq!(list.sections[list.section].len, found, "{filter}");
    }
    assert_eq!(game.records("progress")["progress"], "69");
}

#[test]
fn a_large_library_is_listed_first_and_counted_later_and_read_by_the_page() {
    let mut game = Squares::new();
    game.import(collection("a.sok", 1, 0..21_000));
    game.open(Some(collection("b.sok", 2, 20_999..21_000)), None)
        .unwrap();
    game.press("Right L");
    assert_eq!(game.sections()[1], "a: 21,000 levels");
    game.wait(Duration::from_secs(1));
    assert_eq!(game.sections()[1], "a: 1 of 21,000 solved");
    game.choose(1, 12_345, None);
    assert_eq!(game.shared_records("page/").len(), 329);
    let mut game = SampleGame::<SQUARES>(game.relaunch());
    game.press("N");
    assert_eq!(game.controls().title, "Room 12346");
}

#[test]
fn vast_levels_are_listed_and_can_be_removed_before_they_are_counted() {
    let hall = |number| format!("Hall {number}\n800#|#@$.795-#|{number}(#798-#|)800#\n\n");
    let mut game = Squares::on(&(400..408).map(hall).collect::<String>());
    game.press("L");
    assert_eq!(game.entry(1, 7).note, "800 by 410");
    game.choose(1, 0, Some("remove"));
    game.answer(Settings::new());
    game.finish_jobs();
    assert!(game.shared_records("").is_empty());
}

#[test]
fn a_file_never_takes_the_key_of_its_copy_that_has_changed_since() {
    let mut game = Squares::new();
    for (source, levels) in [(1, 2), (2, 2), (2, 5), (1, 2)] {
        game.open(Some(collection("a.sok", source, 0..levels)), None)
            .unwrap();
    }
    assert_eq!(sections(&mut game).len(), 2);
}

#[test]
fn a_file_from_an_unknown_place_gives_way_only_to_much_the_same_levels() {
    let mut game = Squares::new();
    for (numbers, entries) in [(0..4, 1), (1..6, 1), (5..9, 2)] {
        let file = File::new("a.sok", numbers.map(level).collect::<String>());
        game.open(Some(file), None).unwrap();
        assert_eq!(sections(&mut game).len(), entries);
    }
}
