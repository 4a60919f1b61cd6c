//! Small rooms fall to the first attempt, so these give relays and threads their turns by hand.

use pegboard_sokoban_rules::{Cell, Level, Replay};
use pegboard_sokoban_testing::{Squares, TILINGS, level, random_room};

use super::strategy::Strategy;
use super::*;
use crate::floor::Way;
use crate::random::Dice;
use crate::store::Id;
use crate::{Outcome, solve_exactly};

/// Lets `work` drive two explorers of one search, and says whether they found a solution, if they
/// came to a verdict.
fn verdict(
    level: &Level,
    work: impl for<'a> FnOnce(&mut Explorer<'a>, &mut Explorer<'a>),
) -> Option<bool> {
    let Level { graph, start } = level;
    let (state, watch) = (State::of(graph, start), Watch::new(&Limits::default()));
    let forward = Maze::forward(graph, state.player);
    let backward = forward.back_to(&state);
    let shared = Shared {
        threads: 2,
        ..Shared::new([&forward, &backward], state.clone(), 1 << 28, &watch)
    };
    let searches = [0, 1].map(|thread| Search::new(&shared, thread));
    let [mut first, mut second] = searches.each_ref().map(Explorer::new);
    if first.prepare().is_ok() {
        work(&mut first, &mut second);
    }
    let hauls = shared.verdict.get()?;
    if let Some(hauls) = hauls {
        let path = trace::moves_for(graph, start, &trace::spell_out(&forward, &state, hauls));
        assert!(
            Replay::of(graph, start, &path.to_string())
                .unwrap()
                .is_won()
        );
    }
    Some(hauls.is_some())
}

/// A room whose goals are where random steps bring the crates. A few more steps from the start may
/// have lost it.
fn room(seed: u64) -> Level {
    let mut room = random_room(TILINGS[seed as usize % TILINGS.len()], seed, 40, 6);
    let mut dice = Dice::new(seed);
    let mut wander = |steps| {
        let mut position = room.start.clone();
        for _ in 0..steps {
            let _ = position.step(
                &room.graph,
                dice.pick(room.graph.directions(), |_| 1).letter,
            );
        }
        position
    };
    let (end, start) = (wander(1000), wander(8));
    room.graph.set_goals(end.crates());
    Level { start, ..room }
}

fn approach(way: Way, origin: Option<Id>, patience: u64) -> Attempt {
    Attempt {
        strategy: Strategy::Approach,
        way,
        origin,
        aim: None,
        patience,
        dice: Dice::new(1),
    }
}

#[test]
fn relays_on_two_threads_agree_with_the_exact_search() {
    let mut solved = 0;
    for seed in 0..600 {
        let room = room(seed);
        let exact = solve_exactly(&room.graph, &room.start, Metric::Pushes, &Limits::default());
        let is_solvable = matches!(exact.outcome, Outcome::Solved(_));
        let mut by_relays = false;
        let found = verdict(&room, |first, second| {
            let mut team = [first, second].map(|it| (Relays::new(it.search), it));
            for ((relays, explorer), way) in team.iter_mut().zip([Way::Push, Way::Pull]) {
                let Ok(run) = approach(way, None, 0).make(explorer) else {
                    return;
                };
                relays.pitch(explorer, way, run.best());
            }
            by_relays = true;
            let _ = (0..40).try_for_each(|turn| {
                let (relays, explorer) = &mut team[turn % 2];
                relays.run(explorer, 100 * turn as u64)
            });
        });
        assert!(
            found.is_none_or(|found| found == is_solvable),
            "seed {seed}"
        );
        solved += usize::from(by_relays && found == Some(true));
    }
    assert!(solved >= 30, "{solved} solved");
}

#[test]
fn a_relay_that_runs_out_of_positions_proves_nothing() {
    // Pulled to the left, the crate shuts the player in.
    let level = level(&Squares, "#########\n#  .  $@#\n#########");
    let found = verdict(&level, |explorer, _| {
        let root = explorer.search.visited().roots[Way::Pull as usize][0];
        let relay = approach(Way::Pull, Some(root), u64::MAX / 2).make(explorer);
        assert!(relay.is_ok());
    });
    assert_eq!(found, None);
    let found = verdict(&level, |explorer, _| {
        assert!(
            approach(Way::Pull, None, u64::MAX / 2)
                .make(explorer)
                .is_err()
        );
    });
    assert_eq!(found, Some(true));
}

#[test]
fn one_thread_meets_the_positions_of_another() {
    let level = level(&Squares, "########\n#@$   .#\n# $   .#\n#      #\n########");
    let step_in = |explorer: &mut Explorer, way| approach(way, None, 0).begin(explorer).is_ok();
    // Looking one haul ahead from the start, the first thread cannot see the goals.
    assert_eq!(
        verdict(&level, |first, _| assert!(step_in(first, Way::Push))),
        None
    );
    let found = verdict(&level, |first, second| {
        let root = second.search.visited().roots[Way::Pull as usize][0];
        let (from, to) = (Cell::new(5), Cell::new(1));
        let pull = Haul {
            from,
            to,
            player: Cell::new(0),
        };
        second.load(root);
        assert!(second.advance(Way::Pull, pull));
        assert!(
            second
                .record(Way::Pull, Some(trace::Link::new(root, pull)))
                .is_ok()
        );
        assert!(!step_in(first, Way::Push));
    });
    assert_eq!(found, Some(true));
}
