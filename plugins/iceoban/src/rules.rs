//! Crates slide on ice.

use pegboard_sokoban::{Ground, Obstacle, Rules, State, Tile};

const ICE: Ground = Ground::new('~', "Ice")
    .under(Tile::Crate, '%')
    .under(Tile::Player, '!')
    .under(Tile::Goal, '=')
    .under(Tile::CrateOnGoal, '&')
    .under(Tile::PlayerOnGoal, '?')
    .colors(0xC4E9F2, 0x27566A)
    .lines(&[&[[-0.55, 0.15], [0.15, -0.55]], &[[0.05, 0.5], [0.5, 0.05]]]);

/// A crate that is pushed onto ice goes on until it is off the ice or something stops it.
pub struct Ice;

impl Rules for Ice {
    fn name(&self) -> &'static str {
        "Iceoban"
    }

    fn help(&self) -> &'static str {
        "A crate slides on ice until it reaches dry floor or something stops it. You never slip."
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["isb"]
    }

    fn grounds(&self) -> &'static [Ground] {
        &[ICE]
    }

    fn step(&self, state: &mut State, letter: char) -> Result<(), Obstacle> {
        let Some(mut at) = state.walk_or_push(letter)? else {
            return Ok(());
        };
        while state.is(at, &ICE)
            && let Some(next) = state.next(at, letter).filter(|&it| state.is_free(it))
        {
            state.move_crate(at, next)?;
            at = next;
        }
        Ok(())
    }
}
