//! The board of a level in play.

use pegboard_sdk::prelude::{Context, Point, Pose, Scene};
use pegboard_sdk::scene::Item;
use pegboard_sokoban_rules::Cell;

use super::{Play, playback};
use crate::about::setting;
use crate::art::geometry::centre;
use crate::art::{Backdrop, Mark, Pieces, layer};

/// Milliseconds over one step, and the most over a whole route.
const STEP: u32 = 90;
const ROUTE: u32 = 650;
/// The most points of a route that a piece glides through.
const WAYPOINTS: usize = 256;
/// Crates are drawn in batches of at least this many, and a move redraws one batch.
const BATCH: usize = 128;
/// With more dots than this, the cells are too small to show them.
const MOST_DOTS: usize = 5000;
/// The most marks of one kind, which keeps a scene within what the host takes.
const MOST_MARKS: usize = 40_000;
/// A win is cheered by this many crates at most.
const MOST_CHEERS: usize = 64;

impl Play {
    pub fn draw(&self, scene: &mut Scene, cx: &Context) {
        let (puzzle, graph) = (&self.puzzle, self.graph());
        scene.bounds(self.frame);
        scene.follow(self.middle(self.position().player()));
        scene.cached(layer::BACKDROP, puzzle.look, |scene| {
            let floor: Vec<_> = graph.cells().map(|cell| graph.spot(cell)).collect();
            if let Ok(board) = &puzzle.entry.board {
                Backdrop::draw_level(puzzle.tiling, board, &floor, scene);
            }
        });
        let millis = match (self.playback, self.trail.player.len() as u32) {
            (Some(_), _) => playback::pace(cx).as_millis() as u32,
            (None, steps) => (STEP + steps.saturating_sub(1) * STEP / 2).min(ROUTE),
        };
        self.draw_crates(scene, millis);
        scene.layer(layer::PLAYER);
        let player = self.put(scene, Mark::Player(self.facing), self.position().player());
        // The look is in the key so that nothing glides from one level to the next.
        player
            .key(("player", puzzle.look))
            .glide(millis)
            .via(self.waypoints(&self.trail.player));
        self.draw_selection(scene, cx);
        if self.history.is_won() && !cx.reduce_motion() {
            self.draw_cheers(scene, millis);
        }
    }

    /// Places a mark on a cell, in the current layer.
    pub fn put<'s>(&self, scene: &'s mut Scene, mark: Mark, cell: Cell) -> &'s mut Item {
        Pieces::new(self.puzzle.tiling).place(scene, mark, self.graph().spot(cell))
    }

    pub fn put_all(&self, scene: &mut Scene, mark: Mark, cells: impl Iterator<Item = Cell>) {
        let mut pieces = Pieces::new(self.puzzle.tiling);
        for cell in cells.take(MOST_MARKS) {
            pieces.place(scene, mark, self.graph().spot(cell));
        }
    }

    pub fn middle(&self, cell: Cell) -> Point {
        centre(self.puzzle.tiling, self.graph().spot(cell))
    }

    fn draw_crates(&self, scene: &mut Scene, millis: u32) {
        let (graph, crates) = (self.graph(), self.position().crates());
        let size = crates.len().div_ceil(layer::CRATES.len()).max(BATCH);
        for (batch, (layer, cells)) in layer::CRATES.zip(crates.chunks(size)).enumerate() {
            scene.cached(layer, (self.puzzle.look, cells), |scene| {
                let mut pieces = Pieces::new(self.puzzle.tiling);
                for (number, &cell) in (batch * size..).zip(cells) {
                    let mark = if graph.is_goal(cell) {
                        Mark::Placed
                    } else {
                        Mark::Crate
                    };
                    let item = pieces.place(scene, mark, graph.spot(cell));
                    match &self.trail.pushed {
                        Some((pushed, trail)) if *pushed == number => {
                            item.glide(millis).via(self.waypoints(trail))
                        }
                        _ => item.glide(STEP),
                    };
                    item.key((number, self.puzzle.look));
                }
            });
        }
    }

    fn draw_selection(&self, scene: &mut Scene, cx: &Context) {
        let Some(held) = &self.selection else {
            return;
        };
        if cx.settings().flag(setting::SHOW_REACH) && held.destinations.len() <= MOST_DOTS {
            scene.cached(
                layer::REACH,
                (self.puzzle.look, &held.destinations),
                |scene| {
                    self.put_all(scene, Mark::Reachable, held.destinations.iter().copied());
                },
            );
        }
        scene.layer(layer::OVER);
        self.put(scene, Mark::Highlight, held.cell).key("highlight");
        if let Some(cell) = held.aim {
            self.put(scene, Mark::Ghost, cell).key("aim");
        }
    }

    /// A ring bursts from each crate in turn, once the last has arrived.
    fn draw_cheers(&self, scene: &mut Scene, arrival: u32) {
        scene.layer(layer::OVER);
        let crates = self.position().crates();
        let spacing = (400 / crates.len().min(MOST_CHEERS) as u32).min(90);
        for (turn, &cell) in (0..).zip(crates.iter().take(MOST_CHEERS)) {
            let ring = self
                .put(scene, Mark::Cheer, cell)
                .key(("cheer", turn))
                .scale(2.0)
                .opacity(0.0);
            ring.enter(Pose::at(self.middle(cell)).scale(0.0), 600)
                .delay(arrival + turn * spacing);
        }
    }

    /// The points before the last of a trail, thinned out alike for every trail of its length.
    fn waypoints(&self, trail: &[Cell]) -> impl Iterator<Item = Point> {
        let before_last = &trail[..trail.len().saturating_sub(1)];
        let stride = before_last.len().div_ceil(WAYPOINTS).max(1);
        before_last
            .iter()
            .step_by(stride)
            .map(|&cell| self.middle(cell))
    }
}
