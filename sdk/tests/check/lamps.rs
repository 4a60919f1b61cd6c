//! A puzzle on the kit, with hints, a cursor that shows in a figure, and one flaw.

use std::hash::{BuildHasher, RandomState};

use pegboard_puzzle::prelude::*;

use crate::*;

/// Each touch flips one lamp. Light them all.
#[derive(Clone)]
pub struct Lamps<const FLAW: u8> {
    grid: Grid,
    lit: Vec<bool>,
    moves: u32,
}

impl<const FLAW: u8> Puzzle for Lamps<FLAW> {
    /// The side, and the lamps that are dark.
    type Deal = (usize, Vec<usize>);
    type Move = usize;
    type Cursor = GridCursor;

    fn about() -> About {
        let mut side = Field::integer("side", "Side", 5..=8, 6);
        side.restarts = FLAW != DOES_NOT_RESTART;
        About::new()
            .setting(side)
            .metric(Metric::new("moves", "Moves"))
    }

    fn deal(settings: &Settings, rng: &mut impl Rng) -> Option<Self::Deal> {
        let key = if FLAW == MISSPELLS_SETTING {
            "size"
        } else {
            "side"
        };
        let side = settings.integer(key).max(5) as usize;
        let dark = (0..side * side).filter(|_| match FLAW {
            IGNORES_SEED => RandomState::new().hash_one(0).is_multiple_of(2),
            _ => rng.random(),
        });
        Some((side, dark.collect()))
    }

    fn start(&(side, ref dark): &Self::Deal) -> Result<Self> {
        if !(5..=8).contains(&side)
            || FLAW != VALIDATES_NOTHING && dark.iter().any(|&it| it >= side * side)
        {
            return Err("It has no such lamps.".into());
        }
        let mut lit = vec![true; side * side];
        dark.iter().for_each(|&lamp| lit[lamp] = false);
        Ok(Self {
            grid: Grid::squares(side, side),
            lit,
            moves: 0,
        })
    }

    fn interpret(&self, input: &Input, cursor: &mut GridCursor, _: &Settings) -> Option<usize> {
        match input {
            Input::Command { .. } if FLAW != IDLE_COMMAND => Some(cursor.cell()),
            Input::Key(_) if FLAW == NO_KEYBOARD => None,
            Input::Key(press) if FLAW == PANICS_AT_THE_EDGE && press.key == Key::Up => {
                self.grid
                    .step(cursor.cell(), Key::Up)
                    .expect("a lamp above");
                cursor.gesture(input, &self.grid)?.click()
            }
            _ => cursor.gesture(input, &self.grid)?.click(),
        }
    }

    fn apply(&mut self, &lamp: &usize) -> Result {
        let lamp = self.lit.get_mut(lamp).filter(|_| FLAW != NO_MOVE);
        *lamp.ok_or("There is no such lamp.")? ^= true;
        self.moves += 1;
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        (!self.lit.contains(&false)).then_some(Outcome::Won)
    }

    fn draw(&self, scene: &mut Scene, cursor: &GridCursor, _: &Settings) {
        scene.bounds(self.grid.bounds());
        for (lamp, &lit) in self.lit.iter().enumerate() {
            let color = if lit { Role::Accent } else { Role::Sunken };
            let radius = if lamp == cursor.cell() { 0.45 } else { 0.4 };
            scene.add(Shape::circle(self.grid.center(lamp), radius).fill(color));
        }
        cursor.draw(scene, &self.grid);
    }

    fn hint(&self) -> Option<Hint<usize>> {
        let lamp = self.lit.iter().position(|lit| !lit)?;
        Some(Hint::new(lamp, "It is dark.").at(&self.grid, [lamp]))
    }

    fn controls(&self, controls: Controls, cursor: &GridCursor) -> Controls {
        let controls = controls.command(Command::new("flip", "Flip"));
        controls
            .status("Moves", self.moves)
            .status("Lamp", cursor.cell())
    }

    fn score(&self, score: Score) -> Score {
        assert!(FLAW != PANICS_ON_WINNING, "won");
        score.metric(
            if FLAW == MISSPELLS_METRIC {
                "move"
            } else {
                "moves"
            },
            self.moves,
        )
    }
}
