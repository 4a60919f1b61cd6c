//! Shortening a solution.
//!
//! Two searches look near the solution in hand, and one that finds nothing better is widened.
//! [`reroute`] works on whole hauls and saves pushes; [`vicinity`] works on single pushes and
//! counts every move.

mod reroute;
mod vicinity;

use std::time::Duration;

use pegboard_portable::Stopwatch;
use pegboard_sokoban_rules::{Graph, Path, Position, Replay};

use crate::cells::Cells;
use crate::footprint::Footprint;
use crate::limits::{Limit, Limits, Stopped, Watch, before_growth};
use crate::maze::{Haul, Maze, State};
use crate::report::Metric;
use crate::{general, trace};
use reroute::{Rerouter, Round};
use vicinity::Vicinity;

/// How long after a stop the last gain may still be written out as moves.
const GRACE: Duration = Duration::from_millis(50);

/// Moves that are illegal or do not win.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the moves do not solve the level")]
pub struct NotASolution;

/// A solution no worse than `path`: fewest of `metric` first, and of equals fewest of the other.
///
/// It goes on until a limit is reached or the solution is proved best, and then returns the best so
/// far, also when cancelled. It runs on the calling thread.
pub fn optimize(
    graph: &Graph,
    start: &Position,
    path: &Path,
    metric: Metric,
    limits: &Limits,
) -> Result<Path, NotASolution> {
    if start.is_plain(graph) {
        improved(graph, start, path, metric, &Watch::new(limits))
    } else {
        from_scratch(graph, start, path, metric, limits)
    }
}

/// As [`optimize`], for plain Sokoban.
pub(crate) fn improved(
    graph: &Graph,
    start: &Position,
    path: &Path,
    metric: Metric,
    watch: &Watch,
) -> Result<Path, NotASolution> {
    let pushes = trace::pushes_of(graph, start, path).ok_or(NotASolution)?;
    let Ok(memory) = watch.memory_beside(Footprint::of(graph).optimizer()) else {
        return Ok(path.clone());
    };
    let task = Task {
        graph,
        position: start,
        start: State::of(graph, start),
        maze: Maze::forward(graph, start.player()),
        metric,
        memory: before_growth(memory),
        watch,
    };
    let mut best = Solution {
        pushes,
        path: path.clone(),
    };
    // However it ends, the best so far is the answer.
    let (Ok(()) | Err(_)) = task.improve(&mut best);
    Ok(best.path)
}

/// The searches near a solution know only plain Sokoban. Otherwise it is the very best or nothing.
fn from_scratch(
    graph: &Graph,
    start: &Position,
    path: &Path,
    metric: Metric,
    limits: &Limits,
) -> Result<Path, NotASolution> {
    let replay = Replay::of(graph, start, &path.to_string());
    replay.ok().filter(Replay::is_won).ok_or(NotASolution)?;
    let effort = |path: &Path| (path.moves(), path.pushes());
    let best = general::search(graph, start, Some(metric), &Watch::new(limits));
    let better = best
        .ok()
        .flatten()
        .filter(|best| effort(best) != effort(path));
    Ok(better.unwrap_or_else(|| path.clone()))
}

#[derive(Debug, Clone)]
struct Solution {
    pushes: Vec<Haul>,
    path: Path,
}

struct Task<'a> {
    graph: &'a Graph,
    position: &'a Position,
    start: State,
    maze: Maze,
    metric: Metric,
    /// The bytes that its tables may hold.
    memory: usize,
    watch: &'a Watch<'a>,
}

impl Task<'_> {
    fn improve(&self, best: &mut Solution) -> Result<(), Stopped> {
        self.offer(best.pushes.clone(), best);
        self.reroute(best)?;
        let crates = self.start.crates.len();
        let mut step = 0;
        while step < 2 * crates {
            let vicinity = if step % 2 == 0 {
                Vicinity::Reordered
            } else {
                Vicinity::Displaced
            };
            let shorter = vicinity::shortest(self, &best.pushes, vicinity(step / 2 + 1))?;
            step = if self.offer(shorter, best) {
                0
            } else {
                step + 1
            };
        }
        Ok(())
    }

    /// Reroutes with ever greater quotas, and reorders each gain to save moves.
    fn reroute(&self, best: &mut Solution) -> Result<(), Stopped> {
        // Fewer pushes are mostly fewer moves too, but that is worth only a short try.
        let widest = if self.metric == Metric::Pushes {
            u32::MAX
        } else {
            8
        };
        let mut rerouter = Rerouter::new(self);
        let (mut pushes, mut quota, mut reordered_at) = (best.pushes.clone(), 2, 0);
        while quota <= widest {
            let Round {
                pushes: found,
                was_cut,
            } = rerouter.shorten(&pushes, quota)?;
            let before = pushes.len();
            // An equally long solution is taken too: it has other neighbours.
            pushes = found.unwrap_or(pushes);
            self.offer(pushes.clone(), best);
            if pushes.len() < before {
                continue;
            }
            if std::mem::replace(&mut reordered_at, pushes.len()) != pushes.len() {
                self.offer(
                    vicinity::shortest(self, &pushes, Vicinity::Reordered(1))?,
                    best,
                );
            }
            if !was_cut {
                break;
            }
            quota = quota.saturating_add(quota.div_ceil(2));
        }
        Ok(())
    }

    /// Keeps the solution with these pushes if it is better, and says whether it is.
    fn offer(&self, pushes: Vec<Haul>, best: &mut Solution) -> bool {
        let (mut path, mut stopped) = (Path::default(), None);
        for mut leg in trace::legs(self.graph, self.position, &pushes) {
            if self.watch.check().is_err()
                && stopped.get_or_insert_with(Stopwatch::start).elapsed() > GRACE
            {
                return false;
            }
            path.append(&mut leg);
        }
        let is_better =
            self.price(pushes.len(), path.len()) < self.price(best.pushes.len(), best.path.len());
        if is_better {
            self.watch.note_best(&path);
            *best = Solution { pushes, path };
        }
        is_better
    }

    /// Both counts as one number that sorts by the metric first.
    fn price(&self, pushes: usize, moves: usize) -> u64 {
        match self.metric {
            Metric::Pushes => ((pushes as u64) << 32) + moves as u64,
            Metric::Moves => ((moves as u64) << 32) + pushes as u64,
        }
    }

    /// The layout at the start and after each run of pushes.
    fn layouts<'a>(&self, runs: impl Iterator<Item = &'a [Haul]>) -> Result<Layouts, Stopped> {
        let mut state = self.start.clone();
        let mut layouts = vec![state.crates.clone()];
        for run in runs {
            self.afford(4 * layouts.len() * (size_of_val(state.crates.words()) + 64))?;
            run.iter().for_each(|&push| state.apply(push));
            layouts.push(state.crates.clone());
        }
        Ok(Layouts(layouts))
    }

    /// The cells where these pushes leave a crate to turn to another.
    fn rests(&self, pushes: &[Haul]) -> Cells {
        self.maze
            .floor
            .set(trace::runs(pushes).filter_map(|run| Some(run.last()?.to)))
    }

    /// Whether a search's tables may hold so many bytes.
    fn afford(&self, bytes: usize) -> Result<(), Stopped> {
        if bytes > self.memory / 2 {
            Err(self.watch.stop(Stopped::At(Limit::Memory)))
        } else {
            Ok(())
        }
    }
}

/// The layouts along a solution, each one crate away from the last.
struct Layouts(Vec<Cells>);

/// One of the [`Layouts`], and how many crates are not where it has them.
#[derive(Debug, Clone, Copy)]
struct Likeness {
    index: usize,
    displaced: usize,
}

impl Layouts {
    /// Lists those from which at most `most` of these crates are displaced.
    fn find_near(&self, crates: &Cells, most: usize, near: &mut Vec<Likeness>) {
        near.clear();
        let (count, mut index) = (crates.len(), 0);
        while let Some(layout) = self.0.get(index) {
            let displaced = count - layout.shared(crates);
            near.extend((displaced <= most).then_some(Likeness { index, displaced }));
            // Each layout can make up only one crate.
            index += displaced.saturating_sub(most).max(1);
        }
    }

    /// The likeness after a haul.
    #[inline]
    fn after(&self, Likeness { index, displaced }: Likeness, haul: Haul) -> Likeness {
        let has = |cell| usize::from(self.0[index].contains(cell));
        Likeness {
            index,
            displaced: displaced + has(haul.from) - has(haul.to),
        }
    }
}
