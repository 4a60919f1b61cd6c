//! Files as people have them.

use pegboard_sokoban_rules::files::{self, Collection, Notation, ReadError};
use pegboard_sokoban_testing::{Hexagons, Squares, Triangles};

pub const BOARD: &str = "#####\n#@$.#\n#####\n";

/// Reads text in which each `%` stands for a small level.
pub fn read(text: &str) -> Collection {
    files::read(text.replace('%', BOARD).as_bytes(), "levels.txt", &Squares).unwrap()
}

pub fn titles(text: &str) -> Vec<String> {
    read(text)
        .levels
        .into_iter()
        .map(|level| level.title)
        .collect()
}

#[test]
fn titles_are_found_wherever_people_put_them() {
    for text in [
        "One\n%\nTwo\n%",
        "My levels\n\n; One\n\n%\n; Two\n\n%",
        "\"One\"\n%\n'Two'\n%",
        "%; One\n\n%; Two\n",
        "My levels\n\n%One\n\n%Two\n",
        "%\n; One\n\n%\n; Two\n",
        ";1\n%Title: One\n\n;2\n%title: Two\n",
        "Title: One\nAuthor: A\n\n%\nTitle: Two\nAuthor: B\n\n%",
        "Title: One\n%\nTitle: Two\n%",
        "One\n%Two\n%",
        "One\n-----\n%\n:: hidden\nTwo\n=====\n%",
    ] {
        assert_eq!(titles(text), ["One", "Two"], "{text:?}");
    }
    assert_eq!(
        titles("#1\n%\n#50 (3)\n%\n3.\n%\nB\n%"),
        ["#1", "#50 (3)", "3.", "B"]
    );
    assert_eq!(titles("Level 4\n'Four'\n\n%\n%"), ["Level 4 'Four'", ""]);
}

#[test]
fn a_title_made_of_move_letters_is_a_title() {
    assert_eq!(
        titles("Dull\n%\nRules\n%\nEnd\n\n%\nU\n%"),
        ["Dull", "Rules", "End", "U"]
    );
}

#[test]
fn credit_stays_with_its_level() {
    let authors = |text| Vec::from_iter(read(text).levels.into_iter().map(|level| level.author));
    assert_eq!(authors("Author: All\n\n%\n%Author: B\n"), ["All", "B"]);
    assert_eq!(
        authors("; Copyright: All\n\n; 1\n%\n; 2\nAuthor: B\n%"),
        ["All", "B"]
    );
    assert_eq!(
        authors("Author: All\n\n%\nSolution\nR\nAuthor: Solver\n"),
        ["All"]
    );
}

#[test]
fn solutions_keep_their_titles_and_join_their_lines() {
    let level =
        &read("%\nBest 1/1\nR\nTime: 0\n\nSaved game\n\nR1\n0(lr)*l\nSolution: r\n").levels[0];
    let records: Vec<_> = level
        .records
        .iter()
        .map(|it| (&*it.title, &*it.moves))
        .collect();
    assert_eq!(
        records,
        [
            ("Best 1/1", "R"),
            ("Saved game", "R10(lr)*l"),
            ("Solution", "r")
        ]
    );
    assert_eq!(level.records[0].notes, ["Time: 0"]);
}

#[test]
fn move_strings_expand() {
    let moves: Notation = "2(2(dr) R)*1\n1u".parse().unwrap();
    assert_eq!(
        (&*moves.letters, moves.place),
        ("drdrRdrdrRuuuuuuuuuuu", Some(10))
    );
}

#[test]
fn boards_read_the_same_in_every_spelling() {
    let plain = &read("  ####\n###  #\n#+$* #\n######\n").levels[0].board;
    for text in [
        "--####\n###__#\n#PbB-#\n######",
        "--4W\n3W--W\nWPbB-W\n6W",
        "  WWWW\n###  #\nW+$* W\n######",
        "  ####\n:: hidden\n###  #\n#+$* #\n######",
        "2-4#|3#2-#|#^$*-#|2(3(#))",
        ">  ####\n>###  #\n>#+$* #\n>######",
        "> >   ####\n> > ###  #\n> > #+$* #\n> > ######",
        "  ####\r###  #\r#+$* #\r######\r",
        "  ####\r\r\n###  #\r\r\n#+$* #  \r\r\n######\u{1a}",
        "\u{a0}\u{a0}####  ; a comment\n###\u{a0} #\n#+$* #\n######",
        "<SokobanLevels><Level><L>  ####</L><L>###&#32; #</L><L>#+$* #</L><L>######</L></Level></SokobanLevels>",
    ] {
        assert_eq!(&read(text).levels[0].board, plain, "{text:?}");
    }
    let tabbed = &read("###########\n#@$.\t  #\n###########").levels[0];
    assert_eq!(tabbed.survey(&Squares).unwrap().floor.len(), 9);
}

#[test]
fn rows_without_walls_stay_in_their_board() {
    let text = "  *\n ###\n-\n * *\n#####\n#@$.#\n#####\n *\n";
    assert_eq!(
        read(text).levels[0].board.as_ref().unwrap().to_string(),
        text.replace('-', "")
    );
}

#[test]
fn every_encoding_reads_the_same() {
    let text = format!("Façade\n{BOARD}");
    let wide = |order: fn(u16) -> [u8; 2], mark: &str| {
        Vec::from_iter(format!("{mark}{text}").encode_utf16().flat_map(order))
    };
    for bytes in [
        format!("\u{feff}{text}").into_bytes(),
        format!("{text}\0\0\0").into_bytes(),
        wide(u16::to_le_bytes, "\u{feff}"),
        wide(u16::to_be_bytes, "\u{feff}"),
        [b"Fa\xe7ade\n", BOARD.as_bytes()].concat(),
    ] {
        assert_eq!(files::read(&bytes, "", &Squares).unwrap(), read(&text));
    }
    for unmarked in [wide(u16::to_le_bytes, ""), wide(u16::to_be_bytes, "")] {
        assert_eq!(
            files::read(&unmarked, "", &Squares),
            Err(ReadError::NotText)
        );
    }
}

#[test]
fn xml_goes_by_what_it_declares_until_it_is_text() {
    let xml = |encoding: &str, title: &[u8]| {
        let start =
            format!("<?xml version='1.0' encoding='{encoding}'?><SokobanLevels><Level Id='");
        [
            start.as_bytes(),
            title,
            b"'><L>#@$.#</L></Level></SokobanLevels>",
        ]
        .concat()
    };
    for (bytes, title) in [
        (xml("koi8-r", b"\xf1"), "Я"),
        (xml("gb2312", b"\xc4\xa3"), "模"),
        (xml("utf-16", "Łódź".as_bytes()), "Łódź"),
        (xml("utf-8", b"Fa\xe7ade"), "Façade"),
    ] {
        let document = files::open(&bytes, "", &Squares).unwrap().remove(0);
        assert_eq!(document.collection.levels[0].title, title);
        assert_eq!(
            files::read_text(&document.text, "", &Squares),
            Ok(document.collection)
        );
    }
}

#[test]
fn boards_with_no_blank_line_between_them_come_apart() {
    for text in [
        "%:: next\n%",
        "%-----\n%",
        "%2.\n%",
        "%W\n%",
        "%5#|#@$.#|5#",
    ] {
        let levels = read(text).levels;
        assert_eq!(levels.len(), 2, "{text:?}");
        assert!(levels.iter().all(|level| level.survey(&Squares).is_ok()));
    }
    let two_players = "6#|#@$.-#|#4-#\n#4-#|#@$.-#|6#";
    assert_eq!(read(two_players).levels.len(), 1);
}

#[test]
fn a_player_may_stand_in_the_only_gap_in_the_wall() {
    let floor = |text| {
        read(text).levels[0]
            .survey(&Squares)
            .map(|it| it.floor.len())
    };
    assert_eq!(floor("####\n@$.#\n####"), Ok(3));
    assert_eq!(floor("  ####\n  @$.#\n  ####"), Ok(3));
    assert_eq!(floor("  #@##\n###$ #\n#  . #\n######"), Ok(7));
    for leaky in [
        "#####\n @$.#\n#####",
        "#@ ##\n# $.#\n#####",
        "#@###\n# $. \n#####",
        "@\n #####\n # $.#\n #####",
    ] {
        assert!(
            floor(leaky)
                .unwrap_err()
                .to_string()
                .contains("not enclosed"),
            "{leaky:?}"
        );
    }
}

#[test]
fn only_a_board_that_holds_on_squares_goes_with_its_square_file() {
    let diamond = "   #\n  # #\n #   #\n# @ $ #\n # . #\n  # #\n   #\n";
    let hexagons = " # # # #\n# @ $ . #\n # # # #\n";
    let games = |text: String| {
        let levels = read(&text).levels;
        Vec::from_iter(levels.iter().map(|it| it.game_in(&Hexagons).to_owned()))
    };
    assert_eq!(games(format!("{diamond}\n%")), ["Sokoban", "Sokoban"]);
    assert_eq!(games(format!("{hexagons}\n%")), ["Hexoban", "Sokoban"]);
    assert_eq!(
        games(format!("{diamond}\n{hexagons}")),
        ["Hexoban", "Hexoban"]
    );
}

#[test]
fn a_level_belongs_to_the_first_game_that_is_named_for_it() {
    let game = |text: &str, name| {
        let collection =
            files::read(text.replace('%', BOARD).as_bytes(), name, &Triangles).unwrap();
        collection.levels[0].game_in(&Triangles).to_owned()
    };
    let hexagons = " # # # #\n# @ $ . #\n # # # #";
    assert_eq!(game("Game: Octoban\n\n%Game: hexoban", "a.xsb"), "Hexoban");
    assert_eq!(game("Game: Octoban\n\n%", "a.xsb"), "Octoban");
    assert_eq!(game(hexagons, "A.XSB"), "Sokoban");
    assert_eq!(game(hexagons, "a.sok"), "Hexoban");
    assert_eq!(game("%", "a.sok"), "Trioban");
}
