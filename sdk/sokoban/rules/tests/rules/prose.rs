//! Lines that could be one thing or another.

use crate::reading::{read, titles};

fn moves(text: &str) -> Vec<String> {
    let records = read(text).levels.remove(0).records;
    records.into_iter().map(|record| record.moves).collect()
}

#[test]
fn a_heading_is_found_among_its_notes() {
    for text in [
        "My levels\nLevel 1\n%by me\nLevel 2\n%",
        "Level 1\neasy\n%\nLevel 2\nhard\n%",
        "; Level 1\n; easy\n\n%\n; Level 2\n; hard\n\n%",
        "Level 1\n%=\nLevel 2\n%/////\n",
        "%Title=Level 1\n\n%Name: Ann\nTitle = Level 2\n",
    ] {
        assert_eq!(titles(text), ["Level 1", "Level 2"], "{text:?}");
    }
    assert_eq!(titles("One\n; easy\n%\nTwo\n; hard\n%"), ["One", "Two"]);
}

#[test]
fn a_property_or_a_rule_is_a_title_only_where_one_is_missing() {
    assert_eq!(titles("One\n\n%\nSet: match\n\n%"), ["One", "Set: match"]);
    assert_eq!(titles("%\nDate: 1\n\n%\nDate: 2\n"), ["", ""]);
    assert_eq!(titles("***\n\n%\n***\n\n%"), ["", ""]);
    assert_eq!(titles("One\n\n***\n\n%\n-----\n\n%"), ["One", ""]);
    assert_eq!(titles("ID: 7\n\n%Title: One\n"), ["One"]);
}

#[test]
fn a_comment_reaches_past_a_board_only_as_a_block() {
    assert_eq!(titles("%Comment:\n\nTwo\n\n%").len(), 2);
    assert_eq!(titles("%Comment: easy\n\n%Comment-End:\n").len(), 2);
    assert_eq!(titles("%Comment:\n\n%Comment:\nx\nComment-End:\n").len(), 2);
    assert_eq!(titles("%comment:\n\n%comment_end:\n").len(), 1);
    assert!(moves("%Comment: Try\nR\nComment-End:").is_empty());
}

#[test]
fn a_title_after_moves_is_the_levels_if_it_has_no_other() {
    for text in [
        "%Solution\nR\nTitle: One",
        "; 1\n%Solution\nR\nTitle: One",
        "1\n%Solution: R\nTitle: One",
    ] {
        assert_eq!(titles(text), ["One"], "{text:?}");
    }
}

#[test]
fn moves_with_a_slip_are_kept_whole_and_words_are_not_moves() {
    let long = "Rl".repeat(20);
    for lines in [
        "rxu",
        "R.",
        "urxdlxR",
        "*\nR",
        "2(\nRl)",
        "Rl\nRxl\nR",
        &format!("{long}x\n{long}"),
    ] {
        assert_eq!(
            moves(&format!("%Solution\n{lines}")),
            [lines.replace('\n', "")]
        );
    }
    for note in ["Fun", "Sudden", "Solved", "(3)", "12"] {
        assert_eq!(moves(&format!("%Solution\nR\n{note}")), ["R"], "{note}");
    }
    for note in [
        "Solution: none",
        "Solution\nunknown",
        "Solution: undefined",
        "Rules",
    ] {
        assert!(moves(&format!("%{note}")).is_empty(), "{note}");
    }
}
