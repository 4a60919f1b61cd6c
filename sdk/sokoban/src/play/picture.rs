//! The board of a level in play.

use std::time::Duration;

use pegboard_sdk::prelude::{Context, Point, Pose, Scene};
use pegboard_sdk::scene::Item;
use pegboard_sokoban_rules::Cell;

use super::attempt::Attempt;
use crate::art::geometry::centre;
use crate::art::{Backdrop, Mark, Pieces, layer};

/// Milliseconds over one step, and the most over a whole route.
const STEP: u32 = 90;
const ROUTE: u32 = 650;
/// The most points of a route that a piece glides through.
const WAYPOINTS: usize = 256;
/// Crates are drawn in batches of at least this many, and a move redraws one batch.
const BATCH: usize = 128;
/// The most marks of one kind, which keeps a scene within what the host takes.
const MOST_MARKS: usize = 40_000;
/// A win is cheered by this many crates at most.
const MOST_CHEERS: usize = 64;

/// `pace` is the time over a move, during playback.
pub fn draw(attempt: &Attempt, pace: Option<Duration>, scene: &mut Scene, cx: &Context) {
    let (puzzle, graph) = (&attempt.puzzle, attempt.graph());
    scene.bounds(attempt.view.frame);
    scene.follow(middle(attempt, attempt.position().player()));
    let position = attempt.position();
    scene.cached(
        layer::BACKDROP,
        (attempt.picture(), position.grounds()),
        |scene| {
            if let Ok(board) = &puzzle.entry.board {
                Backdrop::draw_level(&attempt.view.look, board, graph, position, scene);
            }
        },
    );
    let millis = match (pace, attempt.trail.player.len() as u32) {
        (Some(pace), _) => pace.as_millis() as u32,
        (None, steps) => (STEP + steps.saturating_sub(1) * STEP / 2).min(ROUTE),
    };
    // A piece that wraps round the floor must not fly across it.
    let leaps = attempt.trail.leaps(|from, to| are_near(attempt, from, to));
    let [walk, push] = leaps.map(|leaps| if leaps { 0 } else { millis });
    draw_crates(attempt, scene, push);
    draw_tags(attempt, scene);
    scene.layer(layer::PLAYER);
    let mut pieces = Pieces::new(attempt.view.look.clone());
    for (index, cell) in position.players().enumerate().take(MOST_MARKS) {
        let has_turn = index == position.turn();
        let mark = match has_turn {
            true if graph.is_goal(cell) => Mark::PlayerOnGoal(attempt.facing),
            true => Mark::Player(attempt.facing),
            false => Mark::Idle,
        };
        // The look is in the key so that nothing glides from one level to the next.
        let item =
            pieces
                .place(scene, mark, graph.spot(cell))
                .key(("player", index, attempt.picture()));
        match has_turn {
            true => item
                .glide(walk)
                .via(waypoints(attempt, &attempt.trail.player)),
            false => item.glide(STEP),
        };
    }
    if attempt.history.is_won() && !cx.reduce_motion() {
        draw_cheers(attempt, scene, millis);
    }
}

/// Places a mark on a cell, in the current layer.
pub fn put<'s>(attempt: &Attempt, scene: &'s mut Scene, mark: Mark, cell: Cell) -> &'s mut Item {
    Pieces::new(attempt.view.look.clone()).place(scene, mark, attempt.graph().spot(cell))
}

pub fn put_all(
    attempt: &Attempt,
    scene: &mut Scene,
    mark: Mark,
    cells: impl Iterator<Item = Cell>,
) {
    let mut pieces = Pieces::new(attempt.view.look.clone());
    for cell in cells.take(MOST_MARKS) {
        pieces.place(scene, mark, attempt.graph().spot(cell));
    }
}

pub fn middle(attempt: &Attempt, cell: Cell) -> Point {
    centre(attempt.view.look.tiling(), attempt.graph().spot(cell))
}

/// Whether two cells are side by side on the screen.
pub fn are_near(attempt: &Attempt, from: Cell, to: Cell) -> bool {
    let (tiling, graph) = (attempt.view.look.tiling(), attempt.graph());
    let mut ways = tiling.directions().iter();
    ways.any(|way| tiling.step(graph.spot(from), way.letter) == Some(graph.spot(to)))
}

fn draw_crates(attempt: &Attempt, scene: &mut Scene, millis: u32) {
    let (graph, position) = (attempt.graph(), attempt.position());
    let size = position
        .crates()
        .len()
        .div_ceil(layer::CRATES.len())
        .max(BATCH);
    for (batch, (layer, cells)) in layer::CRATES
        .zip(position.crates().chunks(size))
        .enumerate()
    {
        let indexes = || (batch * size..).take(cells.len());
        let may_go = graph.rules().is_some();
        let gone =
            Vec::from_iter(indexes().filter(|&it| may_go && position.standing(it).is_none()));
        scene.cached(layer, (attempt.picture(), cells, &gone), |scene| {
            let mut pieces = Pieces::new(attempt.view.look.clone());
            for (index, &cell) in indexes().zip(cells) {
                let mark = Mark::of_crate(position.number(index), position.is_placed(graph, cell));
                let item = pieces.place(scene, mark, graph.spot(cell));
                match &attempt.trail.pushed {
                    Some((pushed, trail)) if *pushed == index => {
                        item.glide(millis).via(waypoints(attempt, trail))
                    }
                    _ => item.glide(STEP),
                };
                if gone.contains(&index) {
                    item.scale(0.5).opacity(0.0);
                }
                item.key((index, attempt.picture()));
            }
        });
    }
}

/// Shows the number of each goal that is hidden by a player or by the wrong crate.
fn draw_tags(attempt: &Attempt, scene: &mut Scene) {
    let (graph, position) = (attempt.graph(), attempt.position());
    if !position.is_numbered() {
        return;
    }
    let is_hidden = |&cell: &Cell| {
        (cell == position.player() || !position.is_free(cell)) && !position.is_placed(graph, cell)
    };
    let hidden = Vec::from_iter(
        graph
            .goals()
            .iter()
            .copied()
            .filter(is_hidden)
            .take(MOST_MARKS),
    );
    scene.cached(layer::TAGS, (attempt.picture(), &hidden), |scene| {
        let mut pieces = Pieces::new(attempt.view.look.clone());
        for &cell in &hidden {
            pieces.place(scene, Mark::Tag(graph.number(cell)), graph.spot(cell));
        }
    });
}

/// A ring bursts from each crate in turn, once the last has arrived.
fn draw_cheers(attempt: &Attempt, scene: &mut Scene, arrival: u32) {
    scene.layer(layer::OVER);
    let crates = Vec::from_iter(attempt.position().placed(attempt.graph()).take(MOST_CHEERS));
    let spacing = (400 / crates.len().max(1) as u32).min(90);
    for (turn, cell) in (0..).zip(crates) {
        let ring = put(attempt, scene, Mark::Cheer, cell)
            .key(("cheer", turn))
            .scale(2.0)
            .opacity(0.0);
        ring.enter(Pose::at(middle(attempt, cell)).scale(0.0), 600)
            .delay(arrival + turn * spacing);
    }
}

/// The points before the last of a trail, thinned out alike for every trail of its length.
fn waypoints(attempt: &Attempt, trail: &[Cell]) -> impl Iterator<Item = Point> {
    let before_last = &trail[..trail.len().saturating_sub(1)];
    let stride = before_last.len().div_ceil(WAYPOINTS).max(1);
    before_last
        .iter()
        .step_by(stride)
        .map(|&cell| middle(attempt, cell))
}
