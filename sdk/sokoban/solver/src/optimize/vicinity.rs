//! The exact shortest way through the layouts near a solution.
//!
//! The solution itself is entered first, and every shortcut found only relinks a position. So the
//! links give a solution at least as good at any moment, even if the search is stopped.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::Task;
use crate::cells::PerCell;
use crate::deadlock::Judge;
use crate::limits::Stopped;
use crate::maze::{Haul, State};
use crate::region::Region;
use crate::store::{Id, Store};
use crate::trace::{self, Link, Linked};

/// Layouts with at most so many crates elsewhere than in one of the solution's.
#[derive(Debug, Clone, Copy)]
pub enum Vicinity {
    /// By the solution's own pushes in another order, with crates left only where it leaves some.
    Reordered(usize),
    /// By any pushes.
    Displaced(usize),
}

struct Node {
    link: Option<Link>,
    cost: u64,
}

impl Linked for Node {
    fn link(&self) -> Option<Link> {
        self.link
    }
}

/// Dijkstra's search, over positions with the player's own cell.
#[derive(Default)]
struct Frontier {
    store: Store<Node>,
    open: BinaryHeap<Reverse<(u64, Id)>>,
}

impl Frontier {
    fn relax(&mut self, state: &State, link: Link, cost: u64) -> Id {
        let found = self.store.find(&state.crates, state.player);
        if let Some(id) = found.filter(|&id| self.store[id].cost <= cost) {
            return id;
        }
        let id = self.store.put(
            found,
            state,
            Node {
                link: Some(link),
                cost,
            },
        );
        self.open.push(Reverse((cost, id)));
        id
    }

    fn bytes(&self) -> usize {
        self.store.bytes() + self.open.capacity() * size_of::<(u64, Id)>()
    }
}

/// The pushes of the best solution in a vicinity of this one.
pub fn shortest(task: &Task, pushes: &[Haul], vicinity: Vicinity) -> Result<Vec<Haul>, Stopped> {
    let (maze, floor) = (&task.maze, &task.maze.floor);
    let (Vicinity::Reordered(most) | Vicinity::Displaced(most)) = vicinity;
    let layouts = task.layouts(pushes.chunks(1))?;
    let own: FxHashSet<Haul> = pushes.iter().copied().collect();
    let rests = task.rests(pushes);
    let (mut region, mut walks) = (Region::new(floor), PerCell::new(floor.size(), 0));

    let mut frontier = Frontier::default();
    let mut state = task.start.clone();
    // Hidden, since a solved start must be left before it wins.
    let root = frontier.store.insert_hidden(
        &state.crates,
        state.player,
        Node {
            link: None,
            cost: 0,
        },
    );
    frontier.open.push(Reverse((0, root)));
    let mut end = root;
    for &push in pushes {
        task.watch.check()?;
        region.flood(floor, &state.crates, state.player);
        region.measure(floor, &mut walks);
        let steps = region.priced_steps(maze, &state.crates, &walks);
        let moves = steps
            .filter(|&(haul, _)| haul == push)
            .map(|(_, moves)| moves)
            .min();
        let price = task.price(1, moves.expect("the push is legal") as usize);
        state.apply(push);
        end = frontier.relax(
            &state,
            Link::new(end, push),
            frontier.store[end].cost + price,
        );
    }

    let mut judge = Judge::new(maze, 0);
    let (mut child, mut near) = (state.clone(), Vec::new());
    while let Some(Reverse((cost, id))) = frontier.open.pop() {
        if cost > frontier.store[id].cost {
            continue;
        }
        frontier.store.load(id, &mut state);
        if id != root && state.crates == maze.targets {
            end = id;
            break;
        }
        if task
            .watch
            .count()
            .and(task.afford(frontier.bytes()))
            .is_err()
        {
            break;
        }
        let under_way = frontier.store[id]
            .link
            .map(|link| link.to)
            .filter(|&cell| !rests.contains(cell));
        layouts.find_near(&state.crates, most + 1, &mut near);
        region.flood(floor, &state.crates, state.player);
        region.measure(floor, &mut walks);
        for (push, moves) in region.priced_steps(maze, &state.crates, &walks) {
            let is_allowed = matches!(vicinity, Vicinity::Displaced(_))
                || under_way.is_none_or(|cell| cell == push.from) && own.contains(&push);
            if is_allowed
                && near
                    .iter()
                    .any(|&like| layouts.after(like, push).displaced <= most)
            {
                if task.afford(frontier.bytes()).is_err() {
                    break;
                }
                child.load_after(&state, push);
                if !judge.freezes(maze, &child.crates, push.to) {
                    frontier.relax(
                        &child,
                        Link::new(id, push),
                        cost + task.price(1, moves as usize),
                    );
                }
            }
        }
    }
    Ok(trace::hauls_to(&frontier.store, end))
}
