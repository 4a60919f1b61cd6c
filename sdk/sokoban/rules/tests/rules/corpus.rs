//! Other people's files, against an independent program's answers.

use pegboard_sokoban_rules::files::{self, Entry, Flaw, Format, Notation, ReadError};
use pegboard_sokoban_rules::route::{self, Fewest};
use pegboard_sokoban_rules::{Tiling, Unplayable};
use pegboard_sokoban_testing::{Hexagons, Squares, TILINGS, corpus};

#[test]
#[ignore = "needs PEGBOARD_CORPUS"]
fn every_level_opens_and_survives_every_format() {
    let mut counted = corpus::table("FILES.tsv");
    counted.retain(|row| !row["levels"].is_empty());
    assert!(counted.len() > 20);
    for row in counted {
        let file = &row["file"];
        assert_eq!(
            corpus::levels(file).len().to_string(),
            row["levels"],
            "{file}"
        );
        let collection = corpus::collection(file);
        for format in [Format::Sok, Format::Xsb, Format::Slc] {
            let text = collection.write(format);
            let again = files::read(text.as_bytes(), "", corpus::tiling(file)).unwrap();
            assert_eq!(again.levels.len(), collection.levels.len());
            for (new, old) in again.levels.iter().zip(&collection.levels) {
                assert_eq!((&new.author, &new.board), (&old.author, &old.board));
                // XML numbers a level that has no title.
                assert!(new.title == old.title || old.title.is_empty());
            }
            assert!(
                format == Format::Slc || again == collection,
                "{file} as {format:?}"
            );
        }
    }
}

#[test]
#[ignore = "needs PEGBOARD_CORPUS"]
fn solutions_win_with_the_expected_scores() {
    let rows = corpus::expected("solutions.tsv");
    assert!(rows.len() > 300);
    for (row, level) in rows {
        let replay = level
            .replay(&row["path"].parse::<Notation>().unwrap().letters)
            .unwrap();
        let scores = replay.scores;
        let found = [scores.moves, scores.pushes, scores.runs, scores.focus].map(|n| n.to_string());
        assert!(replay.is_won(), "{row:?}");
        assert_eq!(
            found,
            ["moves", "pushes", "runs", "focus"].map(|key| row[key].clone()),
            "{row:?}"
        );
    }
}

#[test]
#[ignore = "needs PEGBOARD_CORPUS"]
fn routes_have_the_expected_lengths() {
    let rows = corpus::expected("routes.tsv");
    assert!(rows.len() > 200);
    for (row, level) in rows {
        let cell = |key: &str| level.graph.cell(row[key].parse().unwrap()).unwrap();
        let route = route::haul(
            &level.graph,
            &level.start,
            cell("crate"),
            cell("to"),
            Fewest::Pushes,
        );
        let found = route.map(|path| (path.pushes(), path.len()));
        assert_eq!(
            found,
            row["pushes"].parse().ok().zip(row["moves"].parse().ok()),
            "{row:?}"
        );
    }
}

#[test]
#[ignore = "needs PEGBOARD_CORPUS"]
fn stored_moves_are_found_and_replay() {
    let mut won = Vec::new();
    for entry in corpus::collection("square/Original_and_Extra.sok").levels {
        let level = entry.compile(&Squares).unwrap();
        for record in entry.records {
            let moves: Notation = record.moves.parse().unwrap();
            won.push(level.replay(&moves.letters).unwrap().is_won());
        }
    }
    assert_eq!(
        (won.len(), won.iter().filter(|&&won| won).count()),
        (196, 193)
    );
}

/// One character a level, in the game that plays it: `.` if it can be played, `2` by a team, or else the reason.
fn verdicts(file: &str, opener: &'static dyn Tiling) -> Result<String, ReadError> {
    let bytes = std::fs::read(corpus::path("odd").join(file)).unwrap();
    let verdict = |entry: &Entry| {
        let tiling = TILINGS
            .into_iter()
            .find(|it| it.name() == entry.game_in(opener))
            .unwrap();
        match entry.compile(tiling).map_err(|refusal| refusal.flaw) {
            Ok(level) if level.start.is_team() => '2',
            Ok(_) => '.',
            Err(Flaw::Unplayable(Unplayable::NoPlayer)) => '0',
            Err(Flaw::Unplayable(Unplayable::NotEnclosed(_))) => 'o',
            Err(Flaw::Unplayable(Unplayable::BetweenCells(_))) => 'b',
            Err(_) => '?',
        }
    };
    Ok(files::read(&bytes, file, opener)?
        .levels
        .iter()
        .map(verdict)
        .collect())
}

#[test]
#[ignore = "needs PEGBOARD_CORPUS"]
fn odd_levels_are_played_or_refused_with_their_reason() {
    for (file, expected) in [
        ("jsoko_Inactive_boxes_and_goals.sok", "."),
        ("jsoko_Interior_empty_rows.sok", "....0...."),
        ("jsoko_Parsing.sok", ".........o.."),
        ("jsoko_email_quotes_test.sok", "."),
        ("jsoko_playerlinestest.sok", ".........."),
        ("jsoko_title_test.sok", "...."),
        ("jsoko_too_big.sok", "..."),
        ("mixed_collection.sok", ".......222"),
        ("svenhex.hsb", "....22.2.22222222222"),
    ] {
        assert_eq!(verdicts(file, &Squares).unwrap(), expected, "{file}");
    }
    let hexagons = ".".repeat(50) + "oooo....oooo....bb";
    assert_eq!(
        verdicts("hexoban_parser_tests.sok", &Hexagons).unwrap(),
        hexagons
    );
    for file in ["jsoko_empty.sok", "jsoko_no_level_data.sok"] {
        assert_eq!(verdicts(file, &Squares), Err(ReadError::NoLevels));
    }
}
