//! Noticing that the position in play lies on another line.
//!
//! Played forwards, it may meet a solution or a reverse line, whose rest the player can take.
//! Played in reverse, it wins by meeting a forward line, of which the start is the shortest.

use std::hash::BuildHasher;

use pegboard_sdk::language::english;
use pegboard_sdk::prelude::{Message, Tone, t};
use pegboard_sokoban_rules::{Cell, Change, Level, Move, Path, Position, Replay, route};
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::action::Action;
use crate::play::Attempt;
use crate::words::line_name;
use crate::work::{Kind, Line};

/// The most moves in all the lines that are watched for.
const MOST_MOVES: usize = 1_000_000;
/// The most times that a line or several may pass through one layout.
const MOST_VISITS: usize = 8;

#[derive(Default)]
pub struct Meetings {
    /// The ids of the lines that `roads` were made from.
    ids: Vec<String>,
    roads: Vec<Road>,
    /// Where each layout of the crates is on them.
    stops: FxHashMap<u64, Vec<Stop>>,
}

/// A line, as forward moves.
struct Road {
    /// In English, as a stored name is.
    title: String,
    path: Path,
    /// Whether it starts where the level does, and so has scores to compare.
    is_whole: bool,
    is_assisted: bool,
}

#[derive(Clone, Copy)]
struct Stop {
    road: usize,
    /// The place before the next push, or in reverse play after the last one, and where the player is.
    place: usize,
    player: Cell,
}

/// A way to win from the position in play.
pub struct Meeting {
    /// The moves that are left, or in reverse play the whole solution.
    pub path: Path,
    pub is_assisted: bool,
    met: Met,
}

/// What has been met.
enum Met {
    Start,
    ForwardLine,
    ReverseLine,
    /// With its title, and how many more moves and pushes the player's way has.
    Solution(String, [isize; 2]),
}

impl Meeting {
    pub fn message(&self) -> Message {
        let won = |text| Message::new(Tone::Success, text).action(Action::PlayBack.id());
        let text = match &self.met {
            Met::Start => return won(t!("met-start")),
            Met::ForwardLine => return won(t!("met-forward")),
            Met::ReverseLine => t!("met-reverse"),
            Met::Solution(title, excess) => detour(&line_name(title), *excess),
        };
        let text = match self.is_assisted {
            true => format!("{text} {}", t!("met-helped")),
            false => text,
        };
        Message::from(text).action(Action::TakeRest.id())
    }
}

fn detour(title: &str, excess: [isize; 2]) -> String {
    let [moves_are, pushes_are] = excess.map(|it| if it < 0 { "saved" } else { "lost" });
    match excess.map(isize::unsigned_abs) {
        [0, 0] => t!("met-even", title),
        [moves, 0] => t!("met-moves", title, moves, moves_are),
        [0, pushes] => t!("met-pushes", title, pushes, pushes_are),
        [moves, pushes] => t!("met-both", title, moves, moves_are, pushes, pushes_are),
    }
}

impl Meetings {
    /// The best meeting with any of `lines`.
    pub fn find<'a>(
        &mut self,
        attempt: &Attempt,
        lines: impl Iterator<Item = &'a Line>,
    ) -> Option<Meeting> {
        let is_reversed = attempt.is_reversed();
        let is_wanted =
            |line: &&Line| (line.kind == Kind::Solution || line.is_reverse()) != is_reversed;
        let lines = Vec::from_iter(lines.filter(is_wanted));
        if attempt.history.scores().pushes == 0
            || !is_reversed && (lines.is_empty() || attempt.history.is_won())
        {
            return None;
        }
        let ids = || {
            lines
                .iter()
                .map(|it| &*it.id)
                .chain(is_reversed.then_some("start"))
        };
        if !ids().eq(&self.ids) {
            *self = Self::default();
            self.ids = ids().map(Into::into).collect();
            self.survey(&attempt.puzzle.level, &lines, is_reversed);
        }
        let stops = self.stops.get(&layout(attempt.position()))?;
        let made = attempt.history.path();
        if is_reversed {
            let joined = stops
                .iter()
                .filter_map(|&stop| self.join_start(attempt, &made, stop));
            return joined.min_by_key(|it| (it.is_assisted, it.path.pushes(), it.path.len()));
        }
        if stops
            .iter()
            .any(|it| self.roads[it.road].is_whole && self.roads[it.road].path.starts_with(&made))
        {
            return None;
        }
        let joined = stops
            .iter()
            .filter_map(|&stop| self.join_end(attempt, &made, stop));
        joined.min_by_key(|it| (it.is_assisted, it.path.pushes(), it.path.len()))
    }

    fn survey(&mut self, level: &Level, lines: &[&Line], is_reversed: bool) {
        if is_reversed {
            self.add(
                level,
                level.start.clone(),
                Road::new("", Path::default(), false),
                true,
            );
        }
        let mut room = MOST_MOVES;
        for line in lines {
            let Some(left) = room.checked_sub(line.letters.len()) else {
                continue;
            };
            let Ok(replay) = level.replay(&line.letters) else {
                continue;
            };
            room = left;
            let is_won = replay.is_won();
            let mut road = Road::new(&english(|| line.title()), replay.path, line.is_assisted());
            if let Some(Ok(reversed)) = (line.is_reverse() && !is_won).then(|| level.reversed()) {
                (road.path, road.is_whole) = (reversed.unwound(&road.path), false);
                self.add(level, replay.end, road, false);
            } else if is_won != is_reversed {
                self.add(level, level.start.clone(), road, is_reversed);
            }
        }
    }

    fn add(&mut self, level: &Level, mut position: Position, road: Road, is_reversed: bool) {
        let (mut hash, mut place, mut changes) = (layout(&position), 0, Vec::new());
        let mut stop = |hash, place, player| {
            let stops = self.stops.entry(hash).or_default();
            let road = self.roads.len();
            stops.extend((stops.len() < MOST_VISITS).then_some(Stop {
                road,
                place,
                player,
            }));
        };
        if road.path.is_empty() && is_reversed {
            stop(hash, 0, position.player());
        }
        for moves in Move::wholes(&road.path) {
            if moves[0].is_push() && !is_reversed {
                stop(hash, place, position.player());
            }
            changes.clear();
            let _ = position.make(&level.graph, moves, &mut changes);
            for change in &changes {
                if let &Change::Crate { index, from, to } = change {
                    hash ^=
                        mark(&position, index as usize, from) ^ mark(&position, index as usize, to);
                }
            }
            place += moves.len();
            if moves[0].is_push() && is_reversed {
                stop(hash, place, position.player());
            }
        }
        self.roads.push(road);
    }

    /// The start of a forward line, and then the reverse moves that were `made`, the other way.
    fn join_start(&self, attempt: &Attempt, made: &Path, stop: Stop) -> Option<Meeting> {
        let (level, road) = (&attempt.puzzle.level, &self.roads[stop.road]);
        let mut there = attempt.position().clone();
        there.move_player(stop.player);
        let walk = route::walk(&level.graph, &there, attempt.position().player())?;
        let back = attempt.history.level().unwound(made);
        let path = Path([&road.path[..stop.place], &walk, &back].concat());
        level
            .replay(&path.to_string())
            .ok()
            .filter(Replay::is_won)?;
        let met = match stop.place {
            0 => Met::Start,
            _ => Met::ForwardLine,
        };
        Some(Meeting {
            path,
            is_assisted: road.is_assisted,
            met,
        })
    }

    /// The rest of a line, after the moves that were `made`.
    fn join_end(&self, attempt: &Attempt, made: &Path, stop: Stop) -> Option<Meeting> {
        let (graph, position, road) = (attempt.graph(), attempt.position(), &self.roads[stop.road]);
        let mut path = route::walk(graph, position, stop.player)?;
        path.extend(&road.path[stop.place..]);
        Replay::of(graph, position, &path.to_string())
            .ok()
            .filter(Replay::is_won)?;
        let excess = [Path::moves, Path::pushes].map(|measure| {
            (measure(made) + measure(&path)) as isize - measure(&road.path) as isize
        });
        let pushes =
            |path: &'_ Path| Vec::from_iter(path.iter().copied().filter(|it| it.is_push()));
        let met = match excess {
            _ if !road.is_whole => Met::ReverseLine,
            // That is no detour, but another way to walk.
            [0, 0] if pushes(&road.path).starts_with(&pushes(made)) => return None,
            _ => Met::Solution(road.title.clone(), excess),
        };
        Some(Meeting {
            path,
            is_assisted: road.is_assisted,
            met,
        })
    }
}

impl Road {
    fn new(title: &str, path: Path, is_assisted: bool) -> Self {
        Self {
            title: title.into(),
            path,
            is_whole: true,
            is_assisted,
        }
    }
}

/// A hash of where the crates are, whichever of a number is where.
fn layout(position: &Position) -> u64 {
    let crates = position.crates().iter().enumerate();
    crates.fold(0, |hash, (index, &cell)| hash ^ mark(position, index, cell))
}

fn mark(position: &Position, index: usize, cell: Cell) -> u64 {
    // Hashed twice, since marks that were only multiples of their cells would cancel each other.
    let once = FxBuildHasher.hash_one((position.number(index), cell));
    FxBuildHasher.hash_one(once ^ (once >> 29))
}
