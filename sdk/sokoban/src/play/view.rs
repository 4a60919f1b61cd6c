//! How the level in play lies on the screen, and the keys with it.

use pegboard_sdk::prelude::{Rect, Result};
use pegboard_sokoban_rules::route::{Screen, Steering};
use pegboard_sokoban_rules::{Compass, History, Move, Obstacle, Path};

use crate::art::{Backdrop, Look, Skin};
use crate::library::Puzzle;
use crate::symmetry::{Orientation, Symmetry};

/// The least width and height that is fitted to the window, so that a tiny level is not huge.
const SMALLEST: (f32, f32) = (9.0, 7.0);

pub struct View {
    pub look: Look,
    pub frame: Rect,
    /// That of the look, once the level has been turned.
    symmetry: Option<Symmetry>,
    pub steering: Steering,
}

impl View {
    pub fn new(puzzle: &Puzzle) -> Self {
        let look = Look::from(puzzle.variant);
        Self {
            frame: frame(puzzle, &look),
            look,
            symmetry: None,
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
        self.steering = Steering::default();
        Ok(())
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
