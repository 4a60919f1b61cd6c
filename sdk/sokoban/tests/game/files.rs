//! Level files, as the game opens them.

use pegboard_sdk::prelude::*;
use pegboard_sokoban::Sokoban;
use pegboard_sokoban_testing::{gzip, zip};

use crate::sample::{HEXAGONS, SQUARES, Sample, SampleGame};

const SHORT: &str = "Short\n\n######\n#@$ .#\n######\n";
const LONG: &str = "Long\n\n#######\n#@ $ .#\n#######\n";
const STAGGERED: &str = " # # # #\n# @ $ . #\n # # # #\n";

fn collections(game: &SampleGame<SQUARES>) -> usize {
    game.shared_records("collection/").len()
}

#[test]
fn a_zip_opens_each_collection_that_the_game_can_play() {
    let packed = zip(&[("a.hsb", STAGGERED), ("b.sok", SHORT), ("c.sok", LONG)]);
    let file = File::new("all.zip", packed);
    let mut game = SampleGame::<SQUARES>::new();
    game.open(Some(file.clone()), None).unwrap();
    assert!(game.message().contains("Left out 1 collection"));
    assert!(game.save().contains("Short"));
    assert_eq!(collections(&game), 2);

    game.open(Some(file), Some(3)).unwrap();
    assert!(game.save().contains("Long"));
    assert_eq!(collections(&game), 2);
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
    let mut game = SampleGame::<SQUARES>::on(LONG);
    game.paste("RRR");
    assert_eq!(game.moves(), "rRR");
}

#[test]
fn pasted_and_stored_xml_is_not_decoded_again() {
    let mut game = SampleGame::<SQUARES>::new();
    game.paste(
        "<?xml version='1.0' encoding='ISO-8859-2'?><SokobanLevels><Level Id='Łódź'>\
        <L>#####</L><L>#@$.#</L><L>#####</L></Level></SokobanLevels>",
    );
    assert!(game.save().contains("Łódź"));
    assert!(game.relaunch().save().contains("Łódź"));
}

#[test]
fn par_comes_from_the_shortest_of_many_huge_solutions() {
    let huge = "\nSolution\n4999998(rl)rRR\n".repeat(300);
    let game = SampleGame::<SQUARES>::on(&format!("{LONG}{huge}\nSolution\nrRR\n"));
    assert_eq!(game.status("Par"), "3/2");
}
