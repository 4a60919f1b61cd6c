use pegboard_sdk::prelude::*;
use pegboard_sdk::rand::Rng;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Description, Hint, Saved};

/// A position of a puzzle, and the rules that lead from one to the next.
///
/// A game is a [`Deal`](Self::Deal) and some [`Move`](Self::Move)s. That is what is saved, and every
/// position comes of replaying them, so a position holds nothing that they do not decide.
#[expect(unused_variables, reason = "the names document the provided methods")]
pub trait Puzzle: Clone + 'static {
    /// A whole puzzle, before any move. The `generate` tool prints it.
    type Deal: Serialize + DeserializeOwned + Send;
    /// What one undo takes back.
    type Move: Serialize + DeserializeOwned;
    /// What is selected or half done, which is neither saved nor undone: often a
    /// [`GridCursor`](crate::GridCursor), or `()`.
    type Cursor: Default;

    /// The version of the saves. Raise it when a deal or a move changes shape, and write
    /// [`upgrade`](Self::upgrade).
    const VERSION: u32 = 1;

    /// Makes one try at a puzzle, from nothing but `rng` and the settings that
    /// [restart](Field::restarts) the game. It may take its time, though a portable game takes
    /// input only between tries and when `rng` is drawn on.
    ///
    /// `None` has the kit try again, as does a deal that is over before it starts. After many tries
    /// it tells the player that there is no such puzzle.
    fn deal(settings: &Settings, rng: &mut impl Rng) -> Option<Self::Deal>;

    /// The first position. The deal may come from a damaged save: check it, and say what is wrong.
    fn start(deal: &Self::Deal) -> Result<Self>;

    /// The move that an input asks for, if any. It need not be legal.
    fn interpret(
        &self,
        input: &Input,
        cursor: &mut Self::Cursor,
        settings: &Settings,
    ) -> Option<Self::Move>;

    /// Makes a move, or tells the player why it cannot be made. After an error this copy of the
    /// position is dropped. The move may come from a damaged save.
    fn apply(&mut self, step: &Self::Move) -> Result;

    /// How the game has ended, if it has.
    fn outcome(&self) -> Option<Outcome>;

    /// Describes the whole board, in layers below 250.
    fn draw(&self, scene: &mut Scene, cursor: &Self::Cursor, settings: &Settings);

    /// Declares help, settings, presets and metrics. The kit adds the time and its tool.
    fn about() -> About {
        About::new()
    }

    /// Names each cell, for a screen reader. It is called only while one runs.
    fn describe(&self, cursor: &Self::Cursor) -> Description {
        Description::default()
    }

    /// A good next move, with its reason. If the first position has one, hints are offered.
    fn hint(&self) -> Option<Hint<Self::Move>> {
        None
    }

    /// Adds figures and commands to the kit's, or changes its title or message. A command comes to
    /// [`interpret`](Self::interpret).
    fn controls(&self, controls: Controls, cursor: &Self::Cursor) -> Controls {
        controls
    }

    /// Adds figures to the result of a game that has ended here.
    fn score(&self, score: Score) -> Score {
        score
    }

    /// Refuses a combination of settings that no puzzle can satisfy.
    fn check_settings(settings: &Settings) -> Result {
        Ok(())
    }

    /// Reads a save of an earlier [`VERSION`](Self::VERSION). [`Saved::decode`] reads the kit's own
    /// with the types that they had then.
    fn upgrade(text: &str) -> Result<Saved<Self::Deal, Self::Move>> {
        Saved::decode(Self::VERSION, text)
    }
}
