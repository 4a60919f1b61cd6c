//! Files as other programs expect them.

use pegboard_sokoban_rules::files::{self, Format};
use pegboard_sokoban_testing::{Hexagons, Squares};

use crate::reading::{BOARD, read};
use crate::samples::sample;

#[test]
fn every_board_of_a_sok_has_a_title_line() {
    let text = read("%Title: First\nAuthor: Ann\n\n%Title: Rules\n\n%").write(Format::Sok);
    let expected = "First\n\n%Author: Ann\n\n2\n\n%Title: Rules\n\n3\n\n%Title:\n";
    assert_eq!(text, expected.replace('%', BOARD));
}

#[test]
fn titles_of_levels_and_of_moves_survive() {
    let snapshots = sample("snapshot-titles.sok");
    let titles = Vec::from_iter(snapshots.levels[0].records.iter().map(|it| &*it.title));
    assert_eq!(titles, ["1/1", "Solution: 1/1", "Backwards"]);
    let others = [
        "titles.sok",
        "solution-title.sok",
        "comment-block.xsb",
        "wrong-letter.sok",
        "open-bracket.sok",
    ];
    for collection in others.map(sample).into_iter().chain([snapshots]) {
        for format in [Format::Sok, Format::Xsb] {
            let again = files::read_text(&collection.write(format), "", &Squares);
            assert_eq!(again.as_ref(), Ok(&collection));
        }
    }
}

#[test]
fn an_slc_keeps_its_header() {
    let text = sample("header.slc").write(Format::Slc);
    let expected = "<Description>\nd\n  </Description>\n  <Email>levels@example.org</Email>\n  \
        <Url>https://example.org</Url>\n  <LevelCollection Copyright=\"c\" MaxWidth=\"5\" MaxHeight=\"3\">";
    assert!(text.contains(expected), "{text}");
}

#[test]
fn untitled_levels_get_ids_of_their_own() {
    let text = read("%\n%Title: 1\n\n%").write(Format::Slc);
    let ids = Vec::from_iter(read(&text).levels.into_iter().map(|level| level.title));
    assert_eq!(ids, ["1 (2)", "1", "3"]);
}

#[test]
fn an_slc_has_no_character_that_xml_forbids() {
    assert!(
        sample("noncharacter.sok")
            .write(Format::Slc)
            .contains("Id=\"x\u{fffd}\"")
    );
    let row = read("<SokobanLevels><Level><L>#&#1;#</L></Level></SokobanLevels>");
    assert!(row.write(Format::Slc).contains("<L>#\u{fffd}#</L>"));
}

#[test]
fn an_slc_names_the_classic_game_if_its_boards_look_like_hexagons() {
    let diamond = read("Game: Sokoban\n\n   #\n  # #\n #   #\n# @ $ #\n # . #\n  # #\n   #");
    let again = read(&diamond.write(Format::Slc));
    assert_eq!(again.levels[0].game_in(&Hexagons), "Sokoban");
}
