//! Turning and mirroring the view, and levels with their moves.

use std::sync::Arc;

use pegboard_sdk::prelude::*;
use pegboard_sokoban_rules::files::{self, Collection, Entry, Format, Record};
use pegboard_sokoban_rules::{History, Level, Move};
use pegboard_sokoban_testing::{Cast, TILINGS, random_board};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::sample::{HEXAGONS, SQUARES, SampleGame, TRIANGLES, on_every_tiling};
use crate::tools::run;

on_every_tiling!(
    convert_keeps_all_four_scores,
    keys_and_clicks_follow_the_screen
);

/// The least turn of the tiling at this place.
const fn turn(tiling: usize) -> usize {
    if tiling == HEXAGONS || tiling == TRIANGLES {
        60
    } else {
        90
    }
}

/// Random rooms of each kind, each with random moves, forwards or in reverse.
fn wanderings<const N: usize>() -> Collection {
    let (mut rng, tiling) = (ChaCha8Rng::seed_from_u64(3), TILINGS[N]);
    let wander = |seed: u64| {
        let cast = Cast {
            players: 1 + usize::from(seed.is_multiple_of(3)),
            is_numbered: seed.is_multiple_of(2),
        };
        let mut entry = Entry::new(random_board(tiling.into(), seed, cast));
        let level = entry.compile(tiling).ok()?;
        let level = level
            .reversed()
            .ok()
            .filter(|_| seed % 4 == 1)
            .unwrap_or(level);
        let mut history = History::new(Arc::new(level));
        for _ in 0..100 {
            let (ways, position) = (tiling.directions(), history.position().clone());
            let other = position.players().nth(rng.random_range(0..12));
            let _ = history.play(&match other.filter(|_| position.is_team()) {
                Some(player) => position.turn_to(history.graph(), player).0,
                None => vec![Move::new(
                    ways[rng.random_range(0..ways.len())].letter,
                    rng.random(),
                )],
            });
        }
        let moves = Some(history.path().to_string()).filter(|_| history.place() > 0)?;
        entry.records.push(Record {
            title: "Solution".into(),
            moves,
            notes: Vec::new(),
        });
        Some(entry)
    };
    let levels = (0..40).filter_map(wander).collect();
    Collection {
        game: tiling.name().into(),
        levels,
        ..Collection::default()
    }
}

fn convert_keeps_all_four_scores<const N: usize>() {
    let outcomes = |text: &str| {
        let outcome = |entry: &Entry| {
            let level: Level = entry.compile(TILINGS[N]).unwrap();
            let replay = level.replay(&entry.records[0].moves).unwrap();
            (replay.scores, replay.is_won(), level.graph.size())
        };
        let levels = files::read_text(text, "", TILINGS[N]).unwrap().levels;
        let ids = levels.iter().map(|it| it.survey(TILINGS[N]).unwrap().id());
        (
            Vec::from_iter(levels.iter().map(outcome)),
            Vec::from_iter(ids),
        )
    };
    let convert = |text: &str, options: &str| {
        let (printed, result) = run::<N>(text, &format!("convert --to sok {options}"));
        result.unwrap();
        printed
    };
    let text = wanderings::<N>().write(Format::Sok);
    let (before, ids) = outcomes(&text);
    assert!(before.iter().filter(|it| it.0.pushes > 0).count() > 10);
    for degrees in (turn(N)..=360).step_by(turn(N)) {
        let turned = convert(&text, &format!("--turn {degrees}"));
        let mirrored = convert(&text, &format!("--turn {degrees} --mirror true"));
        for (after, new_ids) in [outcomes(&turned), outcomes(&mirrored)]
            .into_iter()
            .take(2 - usize::from(degrees == 360))
        {
            assert_eq!(
                (after, new_ids == ids),
                (before.clone(), degrees == 360),
                "{degrees}"
            );
        }
        assert_eq!(
            outcomes(&convert(&turned, &format!("--turn -{degrees}"))).1,
            ids
        );
        assert_eq!(
            outcomes(&convert(
                &mirrored,
                &format!("--turn {degrees} --mirror true")
            )),
            (before.clone(), ids.clone())
        );
    }
    let refusal = run::<N>(&text, "convert --to sok --turn 45")
        .1
        .unwrap_err()
        .to_string();
    assert!(
        refusal.ends_with(&format!("only by multiples of {}.", turn(N))),
        "{refusal}"
    );
}

#[test]
fn a_turn_is_clockwise_and_comes_after_the_mirror() {
    let text = "Corner\n#####\n#@$.#\n# ###\n###\nSolution\nduR";
    let convert = |options| run::<SQUARES>(text, &format!("convert --to sok {options}")).0;
    assert!(convert("--turn 90").ends_with("####\n# @#\n##$#\n #.#\n ###\n\nSolution\nlrD\n"));
    assert!(
        convert("--turn 90 --mirror true")
            .ends_with(" ###\n #.#\n##$#\n# @#\n####\n\nSolution\nlrU\n")
    );
}

fn keys_and_clicks_follow_the_screen<const N: usize>() {
    let player = |game: &SampleGame<N>| game.followed().unwrap();
    let mut game = SampleGame::<N>::hall();
    game.tap(3, 3);
    for command in ["turn", "turn", "mirror", "turn", "turn", "turn", "mirror"] {
        let save = game.save().to_owned();
        game.command(command);
        assert_eq!(game.save(), save);
        let mut moved = 0;
        for (key, x, y) in [
            ("Right", 1.0, 0.0),
            ("Down", 0.0, 1.0),
            ("Left", -1.0, 0.0),
            ("Up", 0.0, -1.0),
        ] {
            let before = player(&game);
            game.press(key);
            let step = player(&game) - before;
            if step.distance(Point::ZERO) > 0.01 {
                assert!(
                    step.x * x + step.y * y > 0.7 * step.distance(Point::ZERO),
                    "{key} after {command}"
                );
                moved += 1;
                game.click(before);
                assert!(player(&game).distance(before) < 0.01);
            }
        }
        assert!(moved >= 3);
    }
}

#[test]
fn a_turn_that_would_pass_the_limit_is_refused() {
    let shaft = " # - - #\n# - - - #\n".repeat(750);
    let text = format!(" # # # #\n# @ $ . #\n{shaft} # # # #");
    let refusal = run::<HEXAGONS>(&text, "convert --to sok --turn 60")
        .1
        .unwrap_err();
    assert!(refusal.to_string().contains("past the limit"));
}
