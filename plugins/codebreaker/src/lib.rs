//! The code-breaker: find a hidden row of coloured pegs from the marks that each guess earns.
//!
//! A `Round` holds what has been played and is all that a save needs. `play` changes it, `view`
//! and `controls` show it, and the thinking is done by the `codebreaker-search` crate.

#![forbid(unsafe_code)]

mod about;
mod action;
mod clock;
mod controls;
mod draft;
mod layout;
mod marking;
mod number;
mod options;
mod play;
mod round;
mod seen;
mod stored;
mod tools;
mod turn;
mod view;
mod words;

use std::time::Duration;

use codebreaker_search::{Advice, Basis, Colour, SearchError, Verdict};
use pegboard_sdk::prelude::*;

use crate::clock::Clock;
use crate::draft::Draft;
use crate::marking::Marking;
use crate::options::Setup;
use crate::play::{Drag, Target};
use crate::round::Round;

/// The game.
pub struct Codebreaker {
    round: Round,
    /// The row of pegs being put together.
    draft: Draft,
    /// The mark being given to one of the computer's guesses.
    marking: Marking,
    clock: Clock,
    paused: bool,
    /// Whether the player has left the window, or a dialog is over the board.
    away: bool,
    /// The colour that a click on a hole places.
    brush: Colour,
    drag: Option<Drag>,
    hover: Option<Target>,
    /// The hint for this row, or the computer's guess for it.
    advice: Option<Advice>,
    /// How the latest of those was chosen.
    basis: Option<Basis>,
    thinking: Option<Job<Result<Advice, SearchError>>>,
    /// When the computer, marking its own guesses, plays the next one.
    next_move: Duration,
    review: Review,
}

/// The look back at a finished game, which takes the board's place.
#[derive(Default)]
enum Review {
    #[default]
    Closed,
    Working(Job<Result<Vec<Verdict>, SearchError>>),
    Open(Vec<Verdict>),
}

impl Codebreaker {
    /// Sits down to `round`, new or half played.
    fn at(round: Round) -> Self {
        Self {
            draft: Draft::new(round.rules().pegs()),
            marking: Marking::due(&round),
            round,
            clock: Clock::default(),
            paused: false,
            away: false,
            brush: Colour::default(),
            drag: None,
            hover: None,
            advice: None,
            basis: None,
            thinking: None,
            next_move: Duration::ZERO,
            review: Review::Closed,
        }
    }
}

impl Game for Codebreaker {
    fn about() -> About {
        about::about()
    }

    fn check_settings(settings: &Settings) -> Result {
        Setup::from_settings(settings).map(drop)
    }

    fn new(cx: &mut Context) -> Self {
        let number = cx.chosen_seed().unwrap_or_else(|| number::random(cx));
        let mut game = Self::at(Round::deal(Setup::chosen(cx), number));
        game.round.assisted = seen::is_rewound(&game.round, cx);
        game.settle(cx);
        game
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        view::draw(self, scene, cx);
    }

    fn controls(&self, cx: &Context) -> Controls {
        controls::controls(self, cx)
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        self.react(input, cx);
        self.settle(cx);
    }

    fn save(&self) -> Result<String> {
        stored::write(self)
    }

    fn restore(text: &str, cx: &mut Context) -> Result<Self> {
        let mut game = stored::read(text)?;
        game.round.assisted |= seen::is_rewound(&game.round, cx);
        game.settle(cx);
        Ok(game)
    }

    fn run_tool(call: &ToolCall) -> Result {
        tools::run(call)
    }
}

export!(Codebreaker);
