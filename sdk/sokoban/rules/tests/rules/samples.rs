//! The files in `samples/`, each of which is easy to misread.

use pegboard_sokoban_rules::files::{self, Collection, Entry, Notation, ReadError};
use pegboard_sokoban_testing::Squares;

fn try_sample(name: &str) -> Result<Collection, ReadError> {
    let path = format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR"));
    files::read(&std::fs::read(path).unwrap(), name, &Squares)
}

pub fn sample(name: &str) -> Collection {
    try_sample(name).unwrap()
}

/// The title of each record, with its moves as played if they win, or else what is wrong.
fn verified(entry: &Entry) -> Vec<String> {
    let level = entry.compile(&Squares).unwrap();
    let verdict = |moves: &str| match level.replay(&moves.parse::<Notation>().unwrap().letters) {
        Ok(replay) if replay.is_won() => replay.path.to_string(),
        Ok(_) => "not solved".into(),
        Err(illegal) => illegal.to_string(),
    };
    let records = entry.records.iter();
    Vec::from_iter(records.map(|it| format!("{}: {}", it.title, verdict(&it.moves))))
}

#[test]
fn every_level_is_playable_under_its_title() {
    for (name, collection, titles) in [
        ("comment-block.xsb", "", &["Real"][..]),
        ("cp1251.txt", "", &["Первый склад"]),
        ("declared.slc", "", &["Łódź"]),
        ("diamond.slc", "Two rooms", &["Plain", "Diamond"]),
        ("edge-row.sok", "", &["Crown", "Crown two"]),
        ("hidden-lines.sok", "", &["Note", "Second"]),
        ("name-key.xsb", "Trio", &["Short", "Middle", "Long"]),
        ("one-a-line.txt", "", &["", "", ""]),
        ("player-in-doorway.xsb", "", &[""]),
        ("set-key.xsb", "Pair", &["One", "Two"]),
        ("shift-jis.txt", "", &["倉庫の朝"]),
        ("solution-title.sok", "", &["Corridor", "> 10 moves"]),
        ("stacked-heading.txt", "", &["Level 1", "Level 2"]),
        ("tilde-separator.txt", "", &["1", "2", "3"]),
        (
            "titles.sok",
            "C",
            &["Time: the sequel", "Hint: go right", "***", "#1 #"],
        ),
        ("two.xsb.gz", "", &["1", "2"]),
        ("two.zip", "", &["1", "2"]),
        ("wall-w.sok", "", &["Walls as W"]),
    ] {
        let Collection { title, levels, .. } = sample(name);
        let found = Vec::from_iter(levels.iter().map(|level| &*level.title));
        assert_eq!((&*title, &found[..]), (collection, titles), "{name}");
        for level in levels {
            assert_eq!(level.survey(&Squares).err(), None, "{name}");
        }
    }
}

#[test]
fn authors_notes_and_decoration_stay_with_their_level() {
    assert_eq!(sample("shift-jis.txt").levels[0].author, "見本");
    assert_eq!(sample("comment-block.xsb").levels[0].author, "Real author");
    assert_eq!(
        sample("stacked-heading.txt").levels[1].notes,
        ["easy", "'Middle'"]
    );
    assert_eq!(
        sample("note-after-moves.sok").levels[0].records[0].notes,
        ["Useless"]
    );
    let crown = sample("edge-row.sok").levels.remove(1).board.unwrap();
    assert_eq!(crown.to_string(), " ***\n#####\n#@$.#\n#####\n ***\n");
}

#[test]
fn stored_moves_are_found_whole() {
    let illegal = "Solution: move 2 ('x') is illegal: no direction has that letter";
    for (name, index, expected) in [
        ("all-capitals.sok", 0, "Solution: rRR"),
        ("hidden-lines.sok", 0, "Solution: rRRR"),
        ("note-after-moves.sok", 0, "Solution: RRR"),
        ("solution-title.sok", 0, "My best: RR"),
        ("split-moves.sok", 0, "Solution: RRR"),
        ("split-moves.sok", 1, "Solution: RRR"),
        ("wrong-letter.sok", 0, illegal),
    ] {
        assert_eq!(verified(&sample(name).levels[index]), [expected], "{name}");
    }
    let diamond = sample("diamond.slc").levels[1].compile(&Squares).unwrap();
    assert!(diamond.replay("rRR").unwrap().is_won());
}

#[test]
fn what_cannot_be_played_says_why() {
    assert_eq!(
        try_sample("library.ssx").unwrap_err().to_string(),
        "it is XML, but not .slc: it holds <SokobanLibrary> rather than <SokobanLevels>"
    );
    assert_eq!(
        sample("game-equals.sok").levels[0].game_in(&Squares),
        "Trioban"
    );
    let levels = sample("open-bracket.sok").levels;
    let flaws = Vec::from_iter(
        levels
            .iter()
            .map(|it| it.survey(&Squares).err().map(|it| it.flaw)),
    );
    assert_eq!(flaws, [Some(files::Flaw::Malformed), None]);
}
