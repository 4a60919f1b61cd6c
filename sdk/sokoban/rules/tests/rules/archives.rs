//! Gzip and zip.

use pegboard_sokoban_rules::files::{self, ReadError, limits};
use pegboard_sokoban_testing::{Squares, gzip, zip};

use crate::reading::BOARD;

fn refusal(bytes: &[u8]) -> String {
    files::open(bytes, "", &Squares).unwrap_err().to_string()
}

#[test]
fn the_name_inside_says_which_game_it_is_for() {
    let game = |bytes: Vec<u8>, name| files::read(&bytes, name, &Squares).unwrap().game;
    assert_eq!(game(gzip(BOARD.as_bytes()), "a.tsb.GZ"), "Trioban");
    assert_eq!(game(gzip(BOARD.as_bytes()), "a.osb"), "Octoban");
    assert_eq!(game(zip(&[("set/a.tsb", BOARD)]), "a.xsb"), "Trioban");
}

#[test]
fn a_zip_gives_its_collections_and_nothing_else() {
    let packed = zip(&[
        ("set/", ""),
        (
            "set/READ_ME.txt",
            &format!("A level looks like this:\n\n{BOARD}"),
        ),
        ("set/banner.txt", "#####\n#   #\n#####"),
        ("set/cover.png", "PNG\0\0x"),
        ("set/notes.docx", "PK\x03\x04"),
        ("set/index.html", "<html></html>"),
        ("set/a.sok", &format!("Author: Ann\n\n{BOARD}\n{BOARD}")),
        ("set\\screen.1", BOARD),
        ("__MACOSX/set/._a.sok", "\0\x05\x16\x07"),
        ("set/._a.sok", "\0\x05\x16\x07"),
    ]);
    let documents = files::open(&packed, "", &Squares).unwrap();
    assert_eq!(
        Vec::from_iter(documents.iter().map(|it| &*it.name)),
        ["a.sok", "screen.1"]
    );
    let levels = files::read(&packed, "", &Squares).unwrap().levels;
    assert_eq!(
        Vec::from_iter(levels.iter().map(|it| &*it.author)),
        ["Ann", "Ann", ""]
    );
    assert_eq!(
        refusal(&zip(&[("readme", "Hello")])),
        "there is no level in it"
    );
}

#[test]
fn a_collection_that_cannot_be_read_is_named() {
    let packed = zip(&[("a.sok", BOARD), ("b.slc", "<SokobanLevels>")]);
    assert_eq!(
        refusal(&packed),
        "b.slc: line 1: the XML is damaged: it stops short"
    );
}

#[test]
fn an_archive_that_is_cut_short_is_refused() {
    for packed in [gzip(BOARD.as_bytes()), zip(&[("a.sok", BOARD)])] {
        for length in 4..packed.len() - 2 {
            assert!(
                refusal(&packed[..length]).starts_with("it cannot be unpacked"),
                "{length}"
            );
        }
    }
}

#[test]
fn archives_are_not_opened_within_archives() {
    let inner = zip(&[("a.sok", BOARD)]);
    let nested = ReadError::Nested.to_string();
    assert_eq!(refusal(&gzip(&inner)), nested);
    assert_eq!(
        refusal(&zip(&[("more.zip", inner)])),
        format!("more.zip: {nested}")
    );
}

#[test]
fn the_limits_count_all_that_is_unpacked() {
    let half = vec![0; limits::BYTES / 2 + 1];
    let too_large = "it has more than 67108864 bytes when unpacked, which is the limit";
    assert_eq!(refusal(&gzip(&half).repeat(2)), too_large);
    assert_eq!(refusal(&zip(&[("a", &half), ("b", &half)])), too_large);
    let many =
        |count: usize, text| zip(&Vec::from_iter((0..count).map(|it| (it.to_string(), text))));
    assert!(refusal(&many(limits::ENTRIES + 1, "")).contains("10000 files and folders"));
    let levels = "#@\n\n".repeat(limits::LEVELS / 2 + 1);
    assert!(refusal(&many(2, &levels)).contains("250000 levels"));
}

#[test]
fn padding_between_joined_files_is_no_sign_of_binary_data() {
    let padded = format!("{:\0<1024}", "#####\n#@$.#\n#####\n\n").repeat(2);
    let collection = files::read(padded.as_bytes(), "", &Squares);
    assert_eq!(collection.unwrap().levels.len(), 2);
}
