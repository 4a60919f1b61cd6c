//! Two windows on one game, both opened first.

use pegboard_sdk::prelude::*;

use crate::editor::{corridor, finished, paint, start};
use crate::lines::ROOM;
use crate::sample::{SQUARES, SampleGame};

type Squares = SampleGame<SQUARES>;

fn pair() -> (Squares, Squares) {
    let a = Squares::on(ROOM);
    let b = a.second_window();
    (a, b)
}

fn quit(mut window: Squares) {
    window.input(Input::FocusLost);
}

#[test]
fn both_wins_are_kept_and_the_better_is_the_best() {
    let (mut a, mut b) = pair();
    a.paste("RRR");
    b.paste("udRRR");
    a.input(Input::FocusGained);
    for window in [a, b] {
        assert_eq!(window.rows().len(), 2);
        assert_eq!(window.controls().status[0].note, "best 3");
    }
}

#[test]
fn both_unfinished_games_are_kept_and_the_later_goes_on() {
    let (mut a, mut b) = pair();
    let mut third = a.second_window();
    a.press("Up");
    b.press("Down");
    quit(a);
    quit(b);
    third.open(Some(File::new("test.txt", ROOM)), None).unwrap();
    assert_eq!(third.moves(), "d");
    third.row(0, None);
    assert_eq!(third.moves(), "u");
}

#[test]
fn a_stale_autosave_does_not_roll_a_level_back() {
    for more in [
        "Right Right Right Right Down Down",
        "U Down Left Left Up Up Right Right",
    ] {
        let mut a = Squares::on(ROOM);
        a.press("Up");
        let stale = a.save().to_owned();
        quit(a.second_window());
        a.press(more);
        a.open(Some(File::new("b.xsb", "#####\n#@$.#\n#####")), None)
            .unwrap();
        let mut later = a.second_window();
        later.restore(&stale).unwrap();
        later
            .open(Some(File::new("c.xsb", "#####\n#.$@#\n#####")), None)
            .unwrap();
        later.open(Some(File::new("test.txt", ROOM)), None).unwrap();
        assert_eq!(later.status("Moves"), "7", "{more}");
    }
}

#[test]
fn a_draft_of_the_other_window_is_not_overwritten() {
    let mut a = Squares::new();
    let mut b = a.second_window();
    start(&mut b, "nothing");
    start(&mut a, "current");
    b.tap(0, 0);
    quit(a);
    b.tap(0, 1);
    b.press("Ctrl+E");
    start(&mut b, "nothing");
    assert_eq!(b.shared_records("level/").len(), 2);
}

#[test]
fn a_level_saved_in_both_is_kept_twice() {
    let mut a = corridor::<SQUARES>();
    a.press("K");
    let mut b = a.second_window();
    paint(&mut a, "crate", 0);
    a.press("K");
    paint(&mut b, "goal", 0);
    b.press("K");
    assert!(b.message().contains("as a new level"));
    paint(&mut b, "goal", 1);
    b.press("K");
    let kept = a.shared_records("level/").into_values();
    let kept = Vec::from_iter(kept.map(|it| ['$', '.'].map(|symbol| it.matches(symbol).count())));
    assert_eq!(kept, [[1, 0], [0, 2]]);
}

#[test]
fn one_file_opened_in_both_is_one_entry_and_a_removal_reaches_the_other() {
    let mut a = finished::<SQUARES>();
    a.press("Ctrl+E");
    let mut b = a.second_window();
    for window in [&mut a, &mut b] {
        window.open(Some(File::new("a.txt", ROOM)), None).unwrap();
    }
    b.press("Right");
    a.press("L");
    assert_eq!(a.sections().len(), 2);
    a.choose(1, 0, Some("remove"));
    a.answer(Settings::new());
    b.press("L");
    assert_eq!(b.sections()[1..], ["Played levels: 0 of 1 solved"]);
}
