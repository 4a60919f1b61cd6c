//! One level being played: the moves, the ways to make them, and the aids.

mod aids;
mod attempt;
mod controls;
mod hand;
mod help;
mod narrator;
mod picture;
mod playback;
mod routes;
mod scenery;
mod strides;
mod trail;
mod view;

pub use aids::search;
pub use attempt::Attempt;

use pegboard_sdk::prelude::{Context, Controls, Input, Key, KeyPress, Modifiers, Result, Scene};
use pegboard_sokoban_rules::files::Notation;
use pegboard_sokoban_rules::{Compass, Path};

use crate::about::setting;
use crate::action::{Action, compass};
use crate::words::blocked;
use crate::work::{Line, Maker, Progress, optimise};
use aids::{Aids, Event};
use hand::Hand;
use narrator::Told;
use playback::Playback;

pub struct Play {
    pub attempt: Attempt,
    /// What the solver or the optimiser has found, until it is taken to be kept.
    pub found: Option<Line>,
    hand: Hand,
    playback: Playback,
    aids: Aids,
    told: Option<Told>,
}

impl Play {
    pub fn new(attempt: Attempt, cx: &mut Context) -> Self {
        Self {
            found: None,
            told: None,
            hand: Hand::default(),
            playback: Playback::default(),
            aids: Aids::new(&attempt, cx),
            attempt,
        }
    }

    pub fn draw(&self, scene: &mut Scene, cx: &Context) {
        let pace = self.playback.is_on().then(|| playback::pace(cx));
        picture::draw(&self.attempt, pace, scene, cx);
        self.hand.draw(&self.attempt, scene, cx);
        self.aids.draw(&self.attempt, scene, cx);
    }

    /// Adds everything round the board. After a win, the message offers `onward`.
    pub fn controls(&self, controls: Controls, onward: Action, cx: &Context) -> Controls {
        let (attempt, playback) = (&self.attempt, &self.playback);
        let controls = controls::add(controls, attempt, playback, cx);
        let usual = || controls::message(attempt, &self.hand, playback, onward);
        let message = self.aids.message().unwrap_or_else(usual);
        self.aids.controls(controls, attempt, cx).message(message)
    }

    /// Whether no moves are being played back.
    pub fn is_still(&self) -> bool {
        !self.playback.is_on()
    }

    /// Whether the message has nothing more pressing to say than what the level asks.
    pub fn is_quiet(&self) -> bool {
        self.aids.message().is_none() && !self.hand.holds_crate()
    }

    /// Whether `input` is the Enter that goes on after a win.
    pub fn goes_on(&self, input: &Input) -> bool {
        matches!(input, Input::Key(press) if press.is("Enter")) && self.attempt.history.is_won()
    }

    pub fn act(&mut self, action: Action, cx: &mut Context) -> Result {
        let history = &self.attempt.history;
        let (place, end) = (history.place(), history.end());
        let mut event = None;
        match action {
            Action::Steer(key) => self.steer(key, true, cx),
            Action::Turn | Action::Mirror => {
                self.attempt
                    .view
                    .reorient(&self.attempt.puzzle, action == Action::Mirror)?;
                self.hand.abandon_gesture();
            }
            Action::NextPlayer | Action::PreviousPlayer => {
                let (position, is_next) = (history.position(), action == Action::NextPlayer);
                let players = Vec::from_iter(position.players());
                let turn = position.turn() + if is_next { 1 } else { players.len() - 1 };
                self.make(
                    &position.turn_to(history.graph(), players[turn % players.len()]),
                    cx,
                );
            }
            Action::Undo => self.seek(
                self.attempt
                    .left_at
                    .unwrap_or(self.attempt.strides.before(place)),
            ),
            Action::Redo => self.seek(self.attempt.strides.after(place)),
            Action::StepBack => self.seek(place.saturating_sub(1)),
            Action::StepOn => self.seek(place + 1),
            Action::UndoPush => self.seek(history.previous_push()),
            Action::RedoPush => self.seek(history.next_push()),
            Action::UndoAll => self.seek(0),
            Action::RedoAll => self.seek(end),
            Action::Restart => {
                self.rest();
                self.attempt.restart();
            }
            Action::PlayBack => {
                self.seek(if place == end { 0 } else { place });
                self.play_to(end, cx);
            }
            Action::Look => self.told = None,
            Action::StopPlayback => self.playback.stop(),
            Action::Animate => toggle(setting::ANIMATE, cx),
            Action::DeadCells => toggle(setting::DEAD_CELLS, cx),
            _ => event = self.aids.act(action, &self.attempt, cx)?,
        }
        self.take_aid(event, cx)
    }

    /// Reacts to the pointer, the slider, the clock, or a key that is no command's.
    pub fn input(&mut self, input: &Input, cx: &mut Context) -> Result {
        match input {
            Input::Key(press)
                if press.modifiers == Modifiers::SHIFT && self.attempt.is_reversed() =>
            {
                let unshifted = KeyPress::new(press.key, press.keypad, Modifiers::NONE);
                compass(unshifted).inspect(|&key| self.steer(key, false, cx));
            }
            Input::Key(press) => match compass(*press) {
                Some(key) => self.steer(key, true, cx),
                None if press.key == Key::Escape => {
                    self.rest();
                    self.hand.abandon_gesture();
                }
                None => {}
            },
            Input::Seek { step } => match self.attempt.history.place_after(*step) {
                place if cx.settings().flag(setting::ANIMATE) => self.play_to(place, cx),
                place => self.seek(place),
            },
            Input::Tick => self.advance(cx),
            Input::Press(_) | Input::FocusLost if self.playback.is_on() => {
                self.playback.stop();
                self.hand.abandon_gesture();
            }
            _ => {
                // All that comes of one press of a button is one action.
                if let Input::Press(_) = input {
                    self.attempt.end_action();
                }
                if let Some(path) = self.hand.input(input, &self.attempt, cx) {
                    self.rest();
                    self.attempt.make(&path, cx);
                }
            }
        }
        // A search must not report on a position that has just been left.
        self.aids.review(&self.attempt, cx);
        let event = match input {
            Input::Tick => self.aids.collect(&self.attempt, cx)?,
            _ => self.aids.input(input, cx),
        };
        self.take_aid(event, cx)
    }

    /// Plays a move string from here.
    pub fn paste(&mut self, moves: &Notation, cx: &mut Context) -> Result {
        self.attempt.paste(moves)?;
        self.rest();
        self.aids.review(&self.attempt, cx);
        Ok(())
    }

    /// Puts other moves in place of the player's.
    pub fn load(&mut self, moves: &Progress, cx: &mut Context) -> Result {
        self.attempt.resume(moves)?;
        self.pause();
        self.aids.review(&self.attempt, cx);
        Ok(())
    }

    /// Loads moves, and plays them back.
    pub fn watch(&mut self, moves: &Progress, cx: &mut Context) -> Result {
        self.load(moves, cx)?;
        let place = self.attempt.history.place();
        self.seek(0);
        self.play_to(place, cx);
        self.aids.review(&self.attempt, cx);
        Ok(())
    }

    /// Stops whatever needs ticks, before something else takes them over.
    pub fn pause(&mut self) {
        self.rest();
        self.aids.stop_search();
    }

    /// Does what the aids ask, and lets them catch up with the game.
    fn take_aid(&mut self, event: Option<Event>, cx: &mut Context) -> Result {
        match event {
            None => {}
            Some(Event::Searching) => self.rest(),
            Some(Event::Hinted) => {
                self.rest();
                self.attempt.assist();
            }
            Some(Event::ProvedLost) => self.attempt.assist(),
            Some(Event::Make(path)) => self.make(&path, cx),
            Some(Event::Seek(place)) => self.seek(place),
            Some(Event::Solved(path)) => {
                self.attempt.lay(&path)?;
                self.attempt.assist();
                let whole = self
                    .attempt
                    .history
                    .path()
                    .iter()
                    .chain(&*path)
                    .copied()
                    .collect();
                self.found = Some(self.attempt.solution(Maker::Solver, &whole));
            }
            Some(Event::Shortened(path)) => {
                self.attempt.resume(&Progress::given(format!("*{path}")))?;
                self.found = Some(optimise::optimised(&path));
                self.rest();
            }
        }
        self.aids.review(&self.attempt, cx);
        Ok(())
    }

    fn steer(&mut self, key: Compass, pulls: bool, cx: &mut Context) {
        match self.attempt.steer(key, pulls) {
            Ok(path) => self.make(&path, cx),
            Err(_) if self.attempt.history.is_won() => {}
            Err(obstacle) => {
                self.rest();
                cx.refuse(blocked(obstacle, self.attempt.puzzle.variant));
            }
        }
    }

    fn make(&mut self, path: &Path, cx: &mut Context) {
        self.rest();
        self.attempt.end_action();
        self.attempt.make(path, cx);
    }

    fn seek(&mut self, place: usize) {
        self.rest();
        self.attempt.seek(place);
    }

    fn play_to(&mut self, place: usize, cx: &mut Context) {
        self.playback.aim(place.min(self.attempt.history.end()), cx);
        self.advance(cx);
    }

    fn advance(&mut self, cx: &mut Context) {
        if let Some(place) = self.playback.advance(self.attempt.history.place(), cx) {
            self.hand.let_go();
            self.attempt.seek(place);
        }
    }

    /// Stops any playback, and lets go of the highlighted crate.
    fn rest(&mut self) {
        self.playback.stop();
        self.hand.let_go();
    }
}

fn toggle(key: &str, cx: &mut Context) {
    cx.set(key, !cx.settings().flag(key));
}
