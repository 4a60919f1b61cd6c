//! Files and levels that are refused, and what is said of them.

use pegboard_sokoban_rules::Tiling;
use pegboard_sokoban_rules::files::{
    self, Flaw, Format, Notation, NotationError, ReadError, limits,
};
use pegboard_sokoban_testing::{Hexagons, Squares};

const BOARD: &str = "#####\n#@$.#\n#####\n";

fn verdicts(text: &str, tiling: &'static dyn Tiling) -> Vec<String> {
    let levels = files::read(text.as_bytes(), "", tiling).unwrap().levels;
    let verdict = |level: &files::Entry| level.survey(tiling).err().map(|why| why.to_string());
    levels
        .iter()
        .map(|level| verdict(level).unwrap_or_default())
        .collect()
}

fn refusal(text: &str) -> String {
    files::read(text.as_bytes(), "", &Squares)
        .unwrap_err()
        .to_string()
}

#[test]
fn a_bad_level_gives_its_line_and_the_rest_opens() {
    let text = format!("#####\n#@x.#\n#####\n\n{BOARD}\n#####\n#@$.\n#####\n");
    let expected = [
        "line 2: 'x' is not a level symbol",
        "",
        "line 10: it is not enclosed: the player can walk out at 1,4",
    ];
    assert_eq!(verdicts(&text, &Squares), expected);
    let written = files::read(text.as_bytes(), "", &Squares)
        .unwrap()
        .write(Format::Sok);
    assert!(
        written.contains("#@x.#"),
        "writing keeps rows that could not be read"
    );
}

#[test]
fn a_slip_in_a_board_on_one_line_leaves_it_a_level() {
    let unmatched = "line 1: the board has a count or a bracket with nothing to match it";
    for (rows, reason) in [
        ("5#|#@$.#|5#)", unmatched),
        ("5#|#@$.#|5", unmatched),
        ("5#|#@x.#|5#", "line 1: 'x' is not a level symbol"),
        ("5#\n#2(-#\n#@$.#\n5#", "line 2: '2' is not a level symbol"),
    ] {
        assert_eq!(
            verdicts(&format!("{rows}\n\n{BOARD}"), &Squares),
            [reason, ""]
        );
    }
}

#[test]
fn a_level_of_another_tiling_names_its_game() {
    let hexagons = " # # # #\n# @ $ . #\n # # # #";
    assert_eq!(
        verdicts(hexagons, &Squares),
        ["line 1: it is a level for Hexoban: open it in that game"]
    );
    assert_eq!(
        verdicts(BOARD, &Hexagons),
        ["line 1: it is a level for Sokoban: open it in that game"]
    );
}

#[test]
fn files_that_are_no_collection_say_so() {
    assert_eq!(
        refusal("Dear reader,\n########\nhello"),
        "there is no level in it"
    );
    assert_eq!(
        files::read(BOARD.as_bytes(), "a.SokoSave", &Squares),
        Err(ReadError::SokoSave)
    );
    assert_eq!(refusal("<SokobanLevels/>"), "there is no level in it");
    assert!(refusal("\u{89}PNG\r\n\0\0\0\rIHDR").starts_with("it is not text"));
    let cut = "<SokobanLevels>\n<Level>\n<L>###</L>";
    assert_eq!(refusal(cut), "line 3: the XML is damaged: it stops short");
}

#[test]
fn entities_of_a_doctype_are_never_expanded() {
    let text = "<!DOCTYPE SokobanLevels [<!ENTITY w \"#####\">]>\n\
        <SokobanLevels><Level><L>&w;</L><L>#@$.#</L><L>#####</L></Level></SokobanLevels>";
    assert_eq!(
        verdicts(text, &Squares),
        ["line 2: '&' is not a level symbol"]
    );
}

#[test]
fn a_board_of_a_million_cells_opens() {
    let text = "1002#|#@$.997-#|999(#1000-#|)1002#";
    let collection = files::read(text.as_bytes(), "", &Squares).unwrap();
    assert_eq!(
        collection.levels[0].survey(&Squares).unwrap().floor.len(),
        1_000_000
    );
}

#[test]
fn boards_past_the_limits_are_refused() {
    let deep = format!("{}#{}", "(".repeat(99), ")".repeat(99));
    for rows in [
        "3000#|#@$.#|5#",
        "3000(#@#|)",
        "99999999999999999999(9999(#))",
        &deep,
    ] {
        let collection =
            files::read(format!("{rows}\n\n{BOARD}").as_bytes(), "", &Squares).unwrap();
        assert_eq!(
            collection.levels[0].survey(&Squares).unwrap_err().flaw,
            Flaw::TooLarge
        );
        assert!(collection.levels[1].survey(&Squares).is_ok());
    }
}

#[test]
fn files_past_the_limits_are_refused() {
    assert!(refusal(&" ".repeat(limits::BYTES + 1)).contains("67108864 bytes"));
    assert!(refusal(&("\n".repeat(limits::LINES) + "x")).contains("10000000 lines"));
    assert!(refusal(&"\t".repeat(limits::TABS + 1)).contains("8000000 tabs"));
    let credit = format!("Author: {}\n\n", "x".repeat(1 << 20));
    assert!(refusal(&(credit + &"#@\n\n".repeat(65))).contains("authors' names"));
    assert!(refusal(&"#@\n\n".repeat(limits::LEVELS + 1)).contains("250000 levels"));
    assert!(refusal(&"2000(3(#|)2000#|)\n\n".repeat(100)).contains("tiles in all its boards"));
}

#[test]
fn bad_move_strings_give_their_reason() {
    for (text, reason) in [
        ("r3", NotationError::Malformed),
        ("2(r", NotationError::Malformed),
        ("9999(9999(r))", NotationError::TooLarge),
        ("r*r*", NotationError::SeveralPlaces),
    ] {
        assert_eq!(text.parse::<Notation>(), Err(reason));
    }
}
