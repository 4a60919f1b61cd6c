//! One level being played.

mod controls;
mod help;
mod keys;
mod playback;
mod pointer;
mod view;

pub use controls::PLAY;
pub use keys::compass;

use std::sync::Arc;

use pegboard_sdk::prelude::{Context, Input, Rect, Result, Score};
use pegboard_sokoban_rules::files::Notation;
use pegboard_sokoban_rules::route::Steering;
use pegboard_sokoban_rules::{Cell, Graph, History, Path, Position, Replay};

use crate::about::{METRICS, figures};
use crate::art::Backdrop;
use crate::library::Solutions;
use crate::puzzle::Puzzle;
use crate::saved::Progress;
use crate::words::sentence;
use help::Help;
use playback::Playback;
use pointer::{Gesture, Selection};

/// The least width and height that is fitted to the window, so that a tiny level is not huge.
const SMALLEST: (f32, f32) = (9.0, 7.0);

pub struct Play {
    pub puzzle: Puzzle,
    pub history: History,
    help: Help,
    /// The place that a restart left, until the player goes anywhere else.
    restarted_at: Option<usize>,
    /// The win last recorded, up to its last push, so that undoing and redoing it does not count it again.
    recorded: Option<Path>,
    frame: Rect,
    steering: Steering,
    /// The letter of the direction that the player faces.
    facing: Option<char>,
    trail: Trail,
    selection: Option<Selection>,
    gesture: Option<Gesture>,
    playback: Option<Playback>,
}

/// The way that the last action took, for the pieces to glide along.
#[derive(Default)]
struct Trail {
    /// The player's cell after each step.
    player: Vec<Cell>,
    /// The number of the crate that was pushed, and its cell after each of those steps.
    pushed: Option<(usize, Vec<Cell>)>,
}

impl Play {
    pub fn new(puzzle: Puzzle) -> Self {
        let symbols = puzzle.entry.board.iter().flat_map(|board| board.symbols());
        let frame = Backdrop::frame(puzzle.tiling, symbols.map(|(spot, _)| spot));
        Self {
            frame: Rect::around(
                frame.center(),
                frame.width.max(SMALLEST.0),
                frame.height.max(SMALLEST.1),
            ),
            history: History::new(Arc::clone(&puzzle.level)),
            puzzle,
            help: Help::None,
            restarted_at: None,
            recorded: None,
            steering: Steering::default(),
            facing: None,
            trail: Trail::default(),
            selection: None,
            gesture: None,
            playback: None,
        }
    }

    pub fn progress(&self) -> Progress {
        let path: Path = self.history.moves().collect();
        let place = Some(self.history.place()).filter(|&place| place < path.len());
        Progress {
            moves: Notation {
                letters: path.to_string(),
                place,
            }
            .to_string(),
            assisted: self.is_assisted(),
            assisted_after: match self.help {
                Help::Beyond(place) => Some(place),
                Help::None | Help::Given => None,
            },
            recorded: self.recorded == Some(up_to_last_push(path)),
        }
    }

    /// Replaces the game with an earlier one, unless its moves are illegal.
    pub fn resume(&mut self, progress: &Progress) -> Result {
        let moves: Notation = progress.moves.parse().map_err(sentence)?;
        let path = self
            .puzzle
            .level
            .replay(&moves.letters)
            .map_err(sentence)?
            .path;
        self.history = History::new(Arc::clone(&self.puzzle.level));
        self.lay(&path)?;
        self.help = match progress.assisted_after {
            _ if progress.assisted => Help::Given,
            Some(place) => Help::Beyond(place),
            None => Help::None,
        };
        self.seek(moves.place.unwrap_or(path.len()));
        self.recorded = progress.recorded.then(|| up_to_last_push(path));
        Ok(())
    }

    /// Plays a move string from here, as it is written. If a move is illegal, none is made.
    pub fn paste(&mut self, moves: &Notation) -> Result {
        let replay = Replay::of(self.graph(), self.position(), &moves.letters).map_err(sentence)?;
        let from = self.history.place();
        self.lay(&replay.path)?;
        self.branch();
        self.help = self.help.remade(from + replay.path.len(), &self.history);
        self.seek(from + moves.place.unwrap_or(replay.path.len()));
        Ok(())
    }

    /// Reacts to the player or the clock. Commands that it does not know do nothing.
    pub fn input(&mut self, input: &Input, cx: &mut Context) {
        match input {
            Input::Press(pointer) => self.press(*pointer, cx),
            Input::Drag(pointer) => self.drag(*pointer, cx),
            Input::Release(pointer) => self.release(*pointer, cx),
            Input::Hover(pointer) => self.hover(*pointer, cx),
            Input::Key(press) => self.key(*press, cx),
            Input::Command { id } => self.command(id, cx),
            Input::Seek { step } => self.slide(*step, cx),
            Input::Tick => self.advance(cx),
            Input::Cancel => self.abandon_gesture(),
            Input::FocusLost => {
                self.playback = None;
                self.abandon_gesture();
            }
            _ => {}
        }
    }

    /// Whether `input` is the Enter that goes on after a win.
    pub fn goes_on(&self, input: &Input) -> bool {
        matches!(input, Input::Key(press) if press.is("Enter")) && self.history.is_won()
    }

    /// Records the game if it has just been won.
    pub fn settle(&mut self, cx: &mut Context) {
        let win = self
            .history
            .is_won()
            .then(|| up_to_last_push(self.history.path()));
        let Some(win) = win.filter(|win| self.recorded.as_ref() != Some(win)) else {
            return;
        };
        let is_assisted = self.is_assisted();
        let path = self.recorded.insert(win);
        let metrics = METRICS.iter().zip(figures(self.history.scores()));
        let score = Score::won(self.puzzle.board()).assisted(is_assisted);
        cx.finish(metrics.fold(score, |score, (&(key, _), value)| score.metric(key, value)));
        if !is_assisted && let Err(error) = Solutions::offer(&self.puzzle.id, path, cx) {
            cx.refuse(format!("Your earlier solution was left as it is. {error}"));
        }
    }

    /// Whether a hint, the solver or a stored solution had a part in the moves made.
    pub fn is_assisted(&self) -> bool {
        self.help == Help::Given
    }

    pub fn assist(&mut self) {
        self.help = Help::Given;
    }

    pub fn graph(&self) -> &Graph {
        self.history.graph()
    }

    pub fn position(&self) -> &Position {
        self.history.position()
    }

    /// Makes the player's own moves, which push one crate at most, until they win.
    pub fn make(&mut self, path: &Path, cx: &mut Context) {
        self.rest();
        if self.history.is_won() {
            return;
        }
        // A route is made whole or not at all. A single step may be an undo, which needs no room.
        if let (2.., Err(limit)) = (path.len(), self.history.check_room(path.len())) {
            return cx.refuse(sentence(limit));
        }
        self.branch();
        let mut trail = Trail::default();
        for &step in path.iter() {
            let ahead = self.graph().step(self.position().player(), step.letter());
            if let Some((from, number)) =
                ahead.and_then(|it| Some((it, self.position().crate_at(it)?)))
            {
                trail
                    .pushed
                    .get_or_insert_with(|| (number, vec![from; trail.player.len()]));
            }
            if let Err(obstacle) = self.history.step(step.letter()) {
                cx.refuse(sentence(obstacle));
                break;
            }
            self.help = self.help.remade(self.history.place(), &self.history);
            self.restarted_at = None;
            self.steering.note(&self.puzzle.level.graph, step);
            self.facing = Some(step.letter());
            trail.player.push(self.position().player());
            if let Some((number, cells)) = &mut trail.pushed {
                cells.push(self.position().crates()[*number]);
            }
            if step.is_push() && self.history.is_won() {
                break;
            }
        }
        self.trail = trail;
    }

    /// Notes that the player goes on afresh from here. From the start, even the same moves are a new win.
    fn branch(&mut self) {
        if self.history.place() == 0 {
            self.recorded = None;
        }
    }

    /// Puts legal moves after the current place, to be redone, if there is room for them all.
    pub fn lay(&mut self, path: &Path) -> Result {
        self.history.check_room(path.len()).map_err(sentence)?;
        let place = self.history.place();
        let laid = path
            .iter()
            .try_for_each(|step| self.history.append(step.letter()));
        debug_assert_eq!(laid, Ok(()));
        self.history.seek(place);
        self.restarted_at = None;
        Ok(())
    }

    /// Jumps to a place in the history.
    pub fn seek(&mut self, place: usize) {
        self.rest();
        self.history.seek(place);
        self.help = self.help.redone(self.history.place());
        self.restarted_at = None;
        self.trail = Trail::default();
        self.facing = self.history.last().map(|step| step.letter());
        if let Some(step) = self.history.last() {
            self.steering.note(&self.puzzle.level.graph, step);
        }
    }

    /// Goes back to the start, for a try without help. The moves stay, to be redone.
    fn restart(&mut self) {
        let left = Some(self.history.place()).filter(|&place| place > 0);
        let left = left.or(self.restarted_at);
        self.seek(0);
        self.help = self.help.restarted(&self.history);
        self.restarted_at = left;
        self.steering = Steering::default();
    }

    /// Stops any playback, and lets go of the highlighted crate.
    pub fn rest(&mut self) {
        self.playback = None;
        self.selection = None;
    }
}

fn up_to_last_push(mut path: Path) -> Path {
    while path.pop_if(|step| !step.is_push()).is_some() {}
    path
}
