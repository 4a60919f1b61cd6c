//! One search for every position that is not plain Sokoban's: with numbers, with several players,
//! or under a game's own rules.
//!
//! It knows the rules only by trying their steps. A turn is a walk and then one step that does more
//! than walk. Of several players, one may also just get out of the way. Every position is kept and
//! compared in full, so running out of them is a proof.

mod bounds;
mod frontier;
mod hints;
mod keys;
mod team;
mod turns;

pub use bounds::Bounds;
pub use hints::hint;

use pegboard_sokoban_rules::{Graph, Path, Position};

use crate::limits::{Limit, Stopped, Watch, before_growth};
use crate::report::Metric;
use crate::store::Id;
use frontier::{Entry, Frontier, Stage};
use keys::Keys;
use turns::{Turn, Turns};

/// The bytes for each cell that a search holds besides its positions and its [`Bounds`].
const CELL: u64 = 64;

/// How a position was reached.
#[derive(Clone, Copy)]
struct Node {
    origin: Option<(Id, Turn)>,
    /// The count of what is to be fewest, and then the other.
    cost: (u32, u32),
    /// Whether it has yet to have the push that a start which is solved needs.
    is_fresh: bool,
    is_won: bool,
    /// The last stage at which it has been expanded.
    done: Option<Stage>,
}

/// Finds any solution, or one with the `fewest` of something.
pub fn search(
    graph: &Graph,
    start: &Position,
    fewest: Option<Metric>,
    watch: &Watch,
) -> Result<Option<Path>, Stopped> {
    let footprint = CELL * graph.size() as u64 + Bounds::bytes(graph, start);
    let memory = before_growth(watch.memory_beside(footprint)?);
    let mut tree = Tree {
        graph,
        fewest,
        bounds: Bounds::new(graph, start),
        keys: Keys::new(start),
        nodes: Vec::new(),
        frontier: Frontier::new(fewest.is_some()),
    };
    let root = Node {
        origin: None,
        cost: (0, 0),
        is_fresh: start.is_solved(graph),
        is_won: false,
        done: None,
    };
    tree.offer(start, root);
    let is_team = start.is_team() && graph.rules().is_none() && fewest.is_none();
    let (mut position, mut turns) = (start.clone(), Turns::new(graph, is_team));
    while let Some((id, stage)) = tree.frontier.pop() {
        let node = &mut tree.nodes[id as usize];
        if node.is_won {
            return Ok(Some(tree.path_to(id, start.clone(), &mut turns)));
        }
        if node.done >= Some(stage) {
            continue;
        }
        node.done = Some(stage);
        watch.count()?;
        tree.keys.load(id, &mut position);
        if stage == Stage::Pushes && position.is_team() && !is_team {
            tree.queue(id, &position, Stage::Asides);
        }
        let mut verdict = Ok(());
        turns.each(&mut position, stage, |after, turn| {
            tree.follow(id, after, turn);
            // On a huge level, one position's turns can outlast the time and the memory.
            if tree.nodes.len().is_multiple_of(64) {
                verdict = watch.check();
            }
            if tree.bytes() > memory {
                verdict = Err(Stopped::At(Limit::Memory));
            }
            verdict.is_ok()
        });
        verdict?;
    }
    Ok(None)
}

struct Tree<'a> {
    graph: &'a Graph,
    fewest: Option<Metric>,
    bounds: Bounds,
    keys: Keys,
    nodes: Vec<Node>,
    frontier: Frontier,
}

impl Tree<'_> {
    fn follow(&mut self, id: Id, after: &Position, turn: Turn) {
        let is_frozen = |cell| self.bounds.frozen(self.graph, after, cell).is_some();
        if turn.pushed.is_some_and(is_frozen) {
            return;
        }
        let (before, pushes) = (self.nodes[id as usize], u32::from(turn.pushed.is_some()));
        let is_fresh = before.is_fresh && pushes == 0;
        let node = Node {
            origin: Some((id, turn)),
            cost: match self.fewest {
                Some(Metric::Moves) => (before.cost.0 + turn.steps, before.cost.1 + pushes),
                _ => (before.cost.0 + pushes, before.cost.1 + turn.steps),
            },
            is_fresh,
            is_won: !is_fresh && after.is_solved(self.graph),
            done: None,
        };
        self.offer(after, node);
    }

    /// Keeps a position if it is new, or the way to it if that is cheaper.
    fn offer(&mut self, position: &Position, node: Node) {
        if self.bounds.pushes(position).is_none() {
            return;
        }
        let id = self.keys.intern(position, node.is_fresh);
        match self.nodes.get_mut(id as usize) {
            None => self.nodes.push(node),
            Some(old) if node.cost < old.cost && old.done.is_none() => *old = node,
            Some(_) => return,
        }
        self.queue(id, position, Stage::Pushes);
    }

    fn queue(&mut self, id: Id, position: &Position, stage: Stage) {
        let (node, to_go) = (
            &self.nodes[id as usize],
            self.bounds.pushes(position).unwrap_or(0),
        );
        let is_bound = self.graph.rules().is_none();
        self.frontier.push(Entry {
            id,
            stage,
            cost: node.cost,
            to_go: if is_bound || self.fewest.is_none() {
                to_go
            } else {
                0
            },
            unplaced: (self.graph.goals().len() - position.placed(self.graph).count()) as u32,
            layout: self.keys.layout(id),
            is_won: node.is_won,
        });
    }

    fn path_to(&self, id: Id, mut position: Position, turns: &mut Turns) -> Path {
        let origin = |id: Id| self.nodes[id as usize].origin;
        let line = Vec::from_iter(std::iter::successors(origin(id), |&(id, _)| origin(id)));
        let mut path = Path::default();
        for &(_, turn) in line.iter().rev() {
            turns.make(&mut position, turn, &mut path);
        }
        path
    }

    fn bytes(&self) -> usize {
        self.keys.bytes() + self.nodes.capacity() * size_of::<Node>() + self.frontier.bytes()
    }
}
