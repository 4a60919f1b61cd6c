//! How the level in play lies on the screen, and the keys with it.

use std::cell::OnceCell;

use pegboard_sdk::prelude::{Rect, Result};
use pegboard_sokoban_rules::route::{Screen, Steering};
use pegboard_sokoban_rules::{Compass, Extent, History, Move, Obstacle, Path};

use crate::art::{Backdrop, Look, Skin};
use crate::library::Puzzle;
use crate::speech::Chart;
use crate::symmetry::{Orientation, Symmetry};

/// The least width and height that is fitted to the window, so that a tiny level is not huge.
const SMALLEST: (f32, f32) = (9.0, 7.0);

pub struct View {
    pub look: Look,
    pub frame: Rect,
    /// That of the look, once the level has been turned.
    symmetry: Option<Symmetry>,
    pub steering: Steering,
    /// The rows and the columns that the level has on the screen, once a reader has asked.
    extent: OnceCell<Extent>,
}

impl View {
    pub fn new(puzzle: &Puzzle) -> Self {
        let look = Look::from(puzzle.variant);
        Self {
            frame: frame(puzzle, &look),
            look,
            symmetry: None,
            extent: OnceCell::new(),
            steering: Steering::default(),
        }
    }

    /// Turns the level by the least that its tiling allows, or else mirrors it.
    pub fn reorient(&mut self, puzzle: &Puzzle, mirrors: bool) -> Result {
        let (tiling, graph) = (puzzle.tiling(), &puzzle.level.graph);
        let orientation = self
            .look
            .orientation
            .then(Orientation::next(tiling, mirrors)?);
        let symmetry =
            Symmetry::checked(tiling, orientation, graph.spot(puzzle.level.start.player()))?;
        self.look.turn(tiling, orientation, &symmetry);
        (self.frame, self.symmetry) = (frame(puzzle, &self.look), Some(symmetry));
        (self.steering, self.extent) = (Steering::default(), OnceCell::new());
        Ok(())
    }

    pub fn chart(&self, puzzle: &Puzzle) -> Chart<'_> {
        let (graph, symmetry) = (&puzzle.level.graph, self.symmetry.as_ref());
        let measure = || {
            let symbols = puzzle.entry.board.iter().flat_map(|board| board.symbols());
            let mut spots = Vec::from_iter(
                symbols
                    .map(|it| it.0)
                    .chain(graph.cells().map(|it| graph.spot(it))),
            );
            spots.sort();
            // However it is turned, what lies furthest out is at the end of a row.
            let ends = spots
                .chunk_by(|a, b| a.row == b.row)
                .flat_map(|row| [row[0], row[row.len() - 1]]);
            Extent::round(ends.map(|spot| symmetry.map_or(spot, |it| it.spot(spot))))
        };
        Chart {
            variant: self.look.variant,
            extent: *self.extent.get_or_init(measure),
            symmetry,
        }
    }

    pub fn dress(&mut self, puzzle: &Puzzle, skin: Option<&Skin>) {
        let is_small = puzzle
            .entry
            .board
            .iter()
            .all(|it| it.area() <= Skin::LARGEST);
        self.look.skin = skin.filter(|_| is_small).cloned();
    }

    /// The moves that a direction key stands for here.
    pub fn steer(&self, history: &History, key: Compass) -> Result<Path, Obstacle> {
        let screen = Screen {
            directions: self.look.tiling().directions(),
            spot: &|spot| self.symmetry.as_ref().map_or(spot, |it| it.spot(spot)),
        };
        self.steering
            .moves(history.graph(), history.position(), key, &screen)
    }

    pub fn note(&mut self, step: Move) {
        self.steering.note(self.look.tiling().directions(), step);
    }
}

fn frame(puzzle: &Puzzle, look: &Look) -> Rect {
    let symbols = puzzle.entry.board.iter().flat_map(|board| board.symbols());
    let frame = Backdrop::frame(look.tiling(), symbols.map(|(spot, _)| spot));
    Rect::around(
        frame.center(),
        frame.width.max(SMALLEST.0),
        frame.height.max(SMALLEST.1),
    )
}
