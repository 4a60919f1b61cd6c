//! Level files, as the game opens them.

use pegboard_sdk::prelude::*;
use pegboard_sokoban::Sokoban;
use pegboard_sokoban_testing::{gzip, zip};

use crate::table::{HEXAGONS, SQUARES, Sample, Table};

const SHORT: &str = "Short\n\n######\n#@$ .#\n######\n";
const LONG: &str = "Long\n\n#######\n#@ $ .#\n#######\n";
const STAGGERED: &str = " # # # #\n# @ $ . #\n # # # #\n";

fn collections(table: &Table<SQUARES>) -> usize {
    let keys = table.setup().store.keys();
    keys.filter(|key| key.starts_with("collection/")).count()
}

#[test]
fn a_zip_opens_each_collection_that_the_game_can_play() {
    let packed = zip(&[("a.hsb", STAGGERED), ("b.sok", SHORT), ("c.sok", LONG)]);
    let file = File::new("all.zip", packed);
    let mut table = Table::<SQUARES>::new();
    table.open(Some(file.clone()), None).unwrap();
    assert!(table.message().contains("Left out 1 collection"));
    assert!(table.save().contains("Short"));
    assert_eq!(collections(&table), 2);

    table.open(Some(file), Some(3)).unwrap();
    assert!(table.save().contains("Long"));
    assert_eq!(collections(&table), 2);
}

#[test]
fn a_packed_file_is_claimed_by_the_game_of_its_first_level() {
    let claims = |name, bytes| {
        let file = File::new(name, bytes);
        [
            Sokoban::<Sample<SQUARES>>::claim(&file),
            Sokoban::<Sample<HEXAGONS>>::claim(&file),
        ]
    };
    use Confidence::{Certain, Likely, No, Usual};
    assert_eq!(
        claims("a.hsb.gz", gzip(STAGGERED.as_bytes())),
        [No, Certain]
    );
    assert_eq!(claims("a.zip", zip(&[("a.txt", STAGGERED)])), [No, Likely]);
    assert_eq!(claims("a.zip", zip(&[("a.txt", SHORT)])), [Usual, No]);
}

#[test]
fn pasted_capitals_say_nothing_about_pushes() {
    let mut table = Table::<SQUARES>::on(LONG);
    table.paste("RRR");
    assert_eq!(table.moves(), "rRR");
}

#[test]
fn pasted_and_stored_xml_is_not_decoded_again() {
    let mut table = Table::<SQUARES>::new();
    table.paste(
        "<?xml version='1.0' encoding='ISO-8859-2'?><SokobanLevels><Level Id='Łódź'>\
        <L>#####</L><L>#@$.#</L><L>#####</L></Level></SokobanLevels>",
    );
    assert!(table.save().contains("Łódź"));
    assert!(table.relaunch().save().contains("Łódź"));
}

#[test]
fn par_comes_from_the_shortest_of_many_huge_solutions() {
    let huge = "\nSolution\n4999998(rl)rRR\n".repeat(300);
    let table = Table::<SQUARES>::on(&format!("{LONG}{huge}\nSolution\nrRR\n"));
    assert_eq!(table.status("Par"), "2");
}
