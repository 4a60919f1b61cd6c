//! Numbers, teams and games' own rules.

use std::sync::Arc;

use pegboard_sokoban_rules::files::{self, Collection, Entry, Format};
use pegboard_sokoban_rules::route::{self, Fewest};
use pegboard_sokoban_rules::{History, Level, Obstacle, Replay, Spot, Variant};
use pegboard_sokoban_testing::{
    Hexagons, Ice, Pits, Squares, TILINGS, Torus, Triangles, level, random_board, under, variants,
};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

const PAIR: &str = "#######\n#@$ . #\n#     #\n# $ . #\n#######\n";
const RELAY: &str = "#######\n#@$.# #\n#####.#\n    #$#\n    #@#\n    ###\n";

fn entry(text: &str, variant: impl Into<Variant>) -> Entry {
    files::read_text(text, "", variant)
        .unwrap()
        .levels
        .remove(0)
}

fn refusal(text: &str, variant: impl Into<Variant> + Copy) -> String {
    entry(text, variant)
        .survey(variant)
        .unwrap_err()
        .to_string()
}

fn id(entry: &Entry) -> String {
    entry.survey(&Squares).unwrap().id().to_string()
}

#[test]
fn numbers_are_read_however_they_are_written() {
    let numbered = entry(&format!("{PAIR}boxorder 7 99\ngoalorder 0 7"), &Squares);
    for notes in [
        "boxorder: 7\ngoalorder: 99 7",
        "Comment:\nBoxOrder 7 0 \nGoalOrder = 99, 7\nComment-End:",
        "Box order: 7\nGoal order: 99 7",
        "boxorder\n7 99\ngoalorder:\n99 7",
        "; goalorder 99 7\n; boxorder 7 99 99",
        "\nboxorder 7\ngoalorder 99 7\n\nSolution\nRR",
        "Solution\nRR\nboxorder 7\ngoalorder 99 7",
    ] {
        let other = entry(&format!("{PAIR}{notes}\n\nNext\n{PAIR}"), &Squares);
        assert_eq!(
            (&other.board, &*other.title),
            (&numbered.board, ""),
            "{notes}"
        );
        assert!(other.notes.is_empty());
    }
    let above = entry(&format!("boxorder: 7\ngoalorder: 99 7\n{PAIR}"), &Squares);
    assert_eq!(above.board, numbered.board);
    assert!(refusal(&format!("{PAIR}boxorder: a b"), &Squares).contains("not a number"));
    let plain = entry(
        &format!("{PAIR}Boxorder is no concern of this level."),
        &Squares,
    );
    assert!(!plain.is_numbered() && numbered.is_numbered());
    assert_ne!(id(&numbered), id(&plain));
    assert_eq!(id(&numbered.plain()), id(&plain));
}

#[test]
fn a_title_or_a_note_about_numbers_is_no_list() {
    let text = format!("One\n{PAIR}boxorder/goalorder are not used here\n\nBoxorder 3\n{PAIR}");
    let levels = files::read_text(&text, "", &Squares).unwrap().levels;
    assert!(levels.iter().all(|it| !it.is_numbered()));
    assert_eq!(levels[1].title, "Boxorder 3");
}

#[test]
fn the_case_of_a_change_of_player_says_nothing_of_pushes() {
    let level = level(&Squares, "########\n#@$. @ #\n#  $.  #\n########");
    assert!(level.replay("RLDR{urrr}").is_ok());
}

#[test]
fn a_goal_needs_a_crate_of_its_own_number() {
    let wins = |orders: &str| {
        let level = entry(&format!("{PAIR}{orders}"), &Squares)
            .compile(&Squares)
            .unwrap();
        level.replay("RRllddRR").unwrap().is_won()
    };
    assert!(wins("boxorder 1 2\ngoalorder 1 2") && wins("boxorder 3 3\ngoalorder 3 3"));
    assert!(!wins("boxorder 1 2\ngoalorder 2 1") && !wins("boxorder 1\ngoalorder 99 1"));
}

#[test]
fn numbers_that_do_not_match_are_refused_with_the_place() {
    for (orders, reason) in [
        (
            "boxorder 1 2\ngoalorder 1 3",
            "line 4: the numbers do not match: no goal is left for crate 2 at 3,2",
        ),
        (
            "goalorder 1",
            "line 2: the numbers do not match: no crate is left for goal 1 at 1,4",
        ),
        (
            "boxorder 1 2 3\ngoalorder 1 2 3",
            "line 1: boxorder has 3 numbers, but there are only 2 to number",
        ),
        (
            "boxorder 1 2x\ngoalorder 1 2",
            "line 1: its boxorder has \"2x\", which is not a number",
        ),
        (
            "boxorder 1\nboxorder 2\ngoalorder 1",
            "line 1: it has two different boxorder lines",
        ),
    ] {
        let text = format!("{PAIR}{orders}");
        assert_eq!(refusal(&text, &Squares), reason);
        assert!(entry(&text, &Squares).plain().survey(&Squares).is_ok());
        let collection = files::read_text(&text, "", &Squares).unwrap();
        let again = entry(&collection.write(Format::Sok), &Squares);
        assert!(again.survey(&Squares).is_err());
    }
}

#[test]
fn a_change_of_player_goes_through_walls_and_is_no_move() {
    let relay = level(&Squares, RELAY);
    let replay = relay.replay("R{DDDrrr}U").unwrap();
    assert!(replay.is_won());
    assert_eq!(replay.path.to_string(), "R{dddrrr}U");
    assert_eq!(
        (
            replay.scores.moves,
            replay.path.moves(),
            replay.scores.focus
        ),
        (2, 2, 2)
    );
    let error = |moves| relay.replay(moves).unwrap_err().to_string();
    assert_eq!(
        error("R{dr}U"),
        "move 2 ('{') is illegal: the change of player lands on nobody, at 2,3"
    );
    assert!(error("R{dddrrr").contains("never closed"));
    assert!(error("{dxd}").contains("no direction has that letter"));
    let hexagons = level(&Hexagons, " # # # # #\n# @ $ . @ #\n # # # # #");
    assert!(hexagons.replay("{rrr}{lll}R").unwrap().is_won());
}

#[test]
fn other_players_are_in_the_way() {
    let Level { graph, start } = level(&Squares, "######\n#@$@.#\n#@   #\n######");
    assert_eq!(start.probe(&graph, 'r'), Err(Obstacle::PlayerBehindCrate));
    assert_eq!(start.probe(&graph, 'd'), Err(Obstacle::Player));
    assert_eq!(route::walk(&graph, &start, graph.goals()[0]), None);
}

#[test]
fn a_history_never_rests_within_a_change_of_player() {
    let relay = Arc::new(level(&Squares, RELAY));
    let mut history = History::new(Arc::clone(&relay));
    history
        .append(&relay.replay("R{dddrrr}U").unwrap().path)
        .unwrap();
    let mut places = Vec::new();
    for forwards in [false, false, false, true, true] {
        history.seek(if forwards {
            history.place() + 1
        } else {
            history.place() - 1
        });
        places.push(history.place());
    }
    assert_eq!(places, [9, 1, 0, 1, 9]);
    assert_eq!(
        [0, 1, 2].map(|steps| history.place_after(steps)),
        [0, 1, 10]
    );
    let first = history.position().players().next().unwrap();
    history
        .play(&history.position().turn_to(&relay.graph, first))
        .unwrap();
    assert_eq!(history.path().to_string(), "R");
}

#[test]
fn crates_slide_fill_pits_and_wrap() {
    let ends = |variant, rows: &str, moves| {
        let level = level(variant, rows);
        let replay = level.replay(moves).unwrap();
        let crates = (0..replay.end.crates().len()).filter_map(|it| replay.end.standing(it));
        (
            Vec::from_iter(crates.map(|it| level.graph.spot(it).column)),
            replay.is_won(),
        )
    };
    let ice = under(&Ice, &Squares);
    assert_eq!(
        ends(ice, "########\n#@$~~. #\n########", "R"),
        (vec![5], true)
    );
    assert_eq!(
        ends(ice, "#########\n#@$~=~%.#\n#########", "R"),
        (vec![5, 6], false)
    );
    let pits = under(&Pits, &Squares);
    assert_eq!(
        ends(pits, "#######\n#@$%$.#\n#######", "RrR"),
        (vec![5], true)
    );
    let torus = under(&Torus, &Squares);
    assert_eq!(ends(torus, "#####\n-.#@$\n#####", "RR"), (vec![1], true));
    assert_eq!(ends(torus, ".@$--", "RRR"), (vec![0], true));
}

#[test]
fn a_game_that_lacks_a_levels_rules_says_so() {
    let icy = "#######\n#@$~~.#\n#######\n";
    assert_eq!(refusal(icy, &Squares), "line 2: '~' is not a level symbol");
    let named = "#####\n#@$.#\n#####\nGame: Iceoban";
    assert_eq!(
        refusal(named, &Squares),
        "line 1: it is a level for Iceoban: open it in that game"
    );
    assert!(refusal(named, under(&Torus, &Squares)).contains("for Iceoban"));
    assert!(refusal("#####\n-@$.-\n#####", &Squares).contains("not enclosed"));
    let odd = refusal("-----\n-@$.-\n-----", under(&Torus, &Triangles));
    assert!(odd.contains("edges do not fit together"), "{odd}");
}

#[test]
fn a_floor_that_wraps_keeps_its_size_however_it_is_indented() {
    let torus = under(&Torus, &Squares);
    let id = |rows: &str| entry(rows, torus).survey(torus).unwrap().id();
    assert_eq!(
        id("-----\n-@$.-\n-----"),
        id("Title\n\n  _____\n  _@$._\n  -   -")
    );
    assert_ne!(id("-----\n-@$.-\n-----"), id("------\n-@$.--\n------"));
}

/// Calls `check` with each playable random room of each kind, on each tiling.
fn each_room(mut check: impl FnMut(Variant, Entry, Level)) {
    for (variant, cast) in TILINGS.into_iter().flat_map(variants) {
        let mut playable = 0;
        for seed in 0..12 {
            let mut entry = Entry::new(random_board(variant, seed, cast));
            entry.game = variant.name().into();
            if let Ok(level) = entry.compile(variant) {
                playable += 1;
                check(variant, entry, level);
            }
        }
        assert!(playable > 0, "{variant:?} on {}", variant.tiling.name());
    }
}

#[test]
fn every_kind_of_level_is_written_and_read_back() {
    each_room(|variant, written, _| {
        let collection = Collection {
            levels: vec![written.clone()],
            ..Collection::default()
        };
        for format in [Format::Sok, Format::Xsb, Format::Slc] {
            let text = collection.write(format);
            assert_eq!(entry(&text, variant).board, written.board, "{text}");
        }
        let stored = serde_json::to_string(&written).unwrap();
        assert_eq!(serde_json::from_str::<Entry>(&stored).unwrap(), written);
    });
}

#[test]
fn any_play_replays_undoes_and_redoes() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    each_room(|_, _, level| {
        let mut history = History::new(Arc::new(level.clone()));
        for _ in 0..60 {
            let (ways, position) = (level.graph.directions(), history.position().clone());
            let player = position.players().nth(rng.random_range(0..10));
            let _ = match player {
                Some(player) => history.play(&position.turn_to(&level.graph, player)),
                None => history.step(ways[rng.random_range(0..ways.len())].letter),
            };
        }
        let (replay, place) = (
            level.replay(&history.path().to_string()).unwrap(),
            history.place(),
        );
        assert_eq!(
            (&replay.end, replay.scores),
            (history.position(), history.scores())
        );
        history.seek(0);
        assert_eq!(history.position(), &level.start);
        history.seek(place);
        assert_eq!(history.position(), &replay.end);
    });
}

#[test]
fn routes_end_where_they_say_under_any_rules() {
    let mut hauls = 0;
    each_room(|_, _, Level { graph, start }| {
        let end = |path: &pegboard_sokoban_rules::Path| {
            Replay::of(&graph, &start, &path.to_string()).unwrap().end
        };
        let open = route::destinations(&graph, &start, start.crates()[0]);
        for cell in graph.cells().filter(|&it| it != start.crates()[0]) {
            if let Some(walk) = route::walk(&graph, &start, cell) {
                assert_eq!((end(&walk).player(), walk.pushes()), (cell, 0));
            }
            let haul = route::haul(&graph, &start, start.crates()[0], cell, Fewest::Pushes);
            assert_eq!(haul.is_some(), open.contains(&cell));
            if let Some(haul) = haul {
                assert_eq!(
                    end(&haul).crates(),
                    [&[cell], &start.crates()[1..]].concat()
                );
                hauls += 1;
            }
        }
    });
    assert!(hauls > 100);
    let Level { graph, start } = level(under(&Ice, &Squares), "#######\n#@$~~.#\n#######");
    let spots = route::destinations(&graph, &start, start.crates()[0]);
    assert_eq!(
        Vec::from_iter(spots.iter().map(|&it| graph.spot(it))),
        [Spot::new(1, 5)]
    );
}
