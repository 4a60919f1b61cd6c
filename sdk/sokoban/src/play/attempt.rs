//! The moves made on a level, and what they count for.

use std::hash::Hash;
use std::sync::Arc;

use pegboard_sdk::prelude::{Context, Result, Score};
use pegboard_sokoban_rules::files::Notation;
use pegboard_sokoban_rules::route::Steering;
use pegboard_sokoban_rules::{Change, Graph, History, Move, Obstacle, Path, Position, Replay};

use super::help::Help;
use super::strides::Strides;
use super::trail::Trail;
use super::view::View;
use crate::about::{figures, metrics};
use crate::library::Puzzle;
use crate::words::{blocked, sentence};
use crate::work::{Kind, Line, Maker, Progress};

pub struct Attempt {
    pub puzzle: Puzzle,
    pub history: History,
    help: Help,
    /// The place that a restart or a route back has left, until the player goes anywhere else.
    pub left_at: Option<usize>,
    /// The win last recorded, up to its last push, so that undoing and redoing it does not count it again.
    recorded: Option<Path>,
    pub view: View,
    pub strides: Strides,
    /// The least place that the action under way has been at.
    action: Option<usize>,
    /// The letter of the direction that the player faces.
    pub facing: Option<char>,
    pub trail: Trail,
    /// The best of each score among the player's solutions.
    pub bests: [Option<u32>; 4],
    /// Whether its lines are kept, as those of a trial in the editor are not.
    pub is_kept: bool,
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            history: History::new(Arc::clone(&puzzle.level)),
            view: View::new(&puzzle),
            puzzle,
            help: Help::None,
            left_at: None,
            recorded: None,
            strides: Strides::default(),
            action: None,
            facing: None,
            trail: Trail::default(),
            bests: [None; 4],
            is_kept: false,
        }
    }

    pub fn progress(&self) -> Progress {
        let path: Path = self.history.moves().collect();
        let place = Some(self.history.place()).filter(|&place| place < path.len());
        let letters = match path.to_string() {
            none if none.is_empty() && self.is_reversed() => Progress::REVERSE.into(),
            letters => letters,
        };
        let (from, after) = match self.help {
            Help::None => (None, None),
            Help::From(place) => (Some(place), None),
            Help::Beyond(place) => (None, Some(place)),
        };
        Progress {
            moves: Notation { letters, place }.to_string(),
            assisted: from.is_some(),
            assisted_from: from.filter(|&place| place > 0),
            assisted_after: after,
            recorded: self.recorded == Some(self.up_to_win(path)),
        }
    }

    /// Replaces the game with an earlier one, unless its moves are illegal.
    pub fn resume(&mut self, progress: &Progress) -> Result {
        let moves: Notation = progress.moves.parse().map_err(sentence)?;
        let level = match Notation::is_reverse(&moves.letters) {
            true => Arc::new(self.puzzle.level.reversed().map_err(sentence)?),
            false => Arc::clone(&self.puzzle.level),
        };
        let letters = Some(&*moves.letters).filter(|&it| it != Progress::REVERSE);
        let replay = Replay::of(&level.graph, &level.start, letters.unwrap_or_default());
        let path = replay.map_err(sentence)?.path;
        (self.history, self.strides) = (History::new(level), Strides::default());
        self.lay(&path)?;
        self.help = match progress.assisted_after {
            _ if progress.assisted => {
                Help::From(progress.assisted_from.unwrap_or(0).min(path.len()))
            }
            Some(place) => Help::Beyond(place),
            None => Help::None,
        };
        self.seek(moves.place.unwrap_or(path.len()));
        self.recorded = progress.recorded.then(|| self.up_to_win(path));
        Ok(())
    }

    /// Plays a move string from here, as it is written. If a move is illegal, none is made.
    pub fn paste(&mut self, moves: &Notation) -> Result {
        if moves.letters.contains('[') && !self.can_jump() {
            return Err(sentence(Obstacle::LateJump).into());
        }
        let replay = Replay::of(self.graph(), self.position(), &moves.letters).map_err(sentence)?;
        let from = self.history.place();
        let end = self.lay(&replay.path)?;
        self.branch();
        self.help = self.help.remade(end, &self.history);
        self.seek(moves.place.map_or(end, |place| from + place));
        Ok(())
    }

    /// Records the game if it has just been won, and returns its solution.
    pub fn settle(&mut self, cx: &mut Context) -> Option<Line> {
        let win = (self.history.is_won() && !self.is_reversed())
            .then(|| self.up_to_win(self.history.path()));
        let win = win.filter(|win| self.recorded.as_ref() != Some(win))?;
        let is_assisted = self.is_assisted();
        let solution = self.solution(Maker::Played, &win);
        self.recorded = Some(win);
        let metrics = metrics().into_iter().zip(figures(self.history.scores()));
        let score = Score::won(self.puzzle.board()).assisted(is_assisted);
        cx.finish(metrics.fold(score, |score, ((key, _), value)| score.metric(key, value)));
        Some(solution)
    }

    /// Winning moves of this game, with the help that it has had by the current place.
    pub fn solution(&self, maker: Maker, path: &Path) -> Line {
        let mut progress = Progress::of(path.to_string());
        if let (Help::From(place), true) = (self.help, self.is_assisted()) {
            (progress.assisted, progress.assisted_from) = (true, Some(place));
        }
        Line::new(Kind::Solution, maker, progress)
    }

    /// Whether a hint, the solver or a stored solution had a part in the moves made.
    pub fn is_assisted(&self) -> bool {
        matches!(self.help, Help::From(place) if place <= self.history.place())
    }

    pub fn assist(&mut self) {
        self.help = self.help.given(&self.history);
    }

    /// Changes whenever the drawing of anything that stands still does.
    pub fn picture(&self) -> impl Hash + Copy {
        let look = &self.view.look;
        (
            self.puzzle.look,
            look.orientation,
            &look.skin,
            self.is_reversed(),
        )
    }

    pub fn graph(&self) -> &Graph {
        self.history.graph()
    }

    pub fn position(&self) -> &Position {
        self.history.position()
    }

    /// Makes the player's own moves, until they win.
    pub fn make(&mut self, path: &Path, cx: &mut Context) {
        if self.history.is_won() {
            return;
        }
        // A route is made whole or not at all. A single step may be an undo, which needs no room.
        if let (2.., Err(limit)) = (path.len(), self.history.check_room(path.len())) {
            return cx.refuse(sentence(limit));
        }
        self.branch();
        let (mut trail, before) = (Trail::default(), self.history.place());
        for moves in Move::wholes(path) {
            let (place, from) = (self.history.place(), self.position().player());
            if let Err(obstacle) = self.change(|history| history.play(moves)) {
                cx.refuse(blocked(obstacle, self.puzzle.variant));
                break;
            }
            self.help = self.help.remade(self.history.place(), &self.history);
            let action = self.action.get_or_insert(place);
            *action = self.history.place().min(*action);
            self.left_at = None;
            self.face(moves.last().copied());
            let (position, to) = (self.position(), self.position().player());
            match moves {
                [_] if self.history.place() > place => {
                    trail.extend(self.history.last_changes(), position);
                }
                [_] => trail.extend(&[Change::Player { from, to }], position),
                _ => trail = Trail::default(),
            }
            let may_win = moves[0].is_push() || self.graph().rules().is_some();
            if may_win && self.history.is_won() {
                break;
            }
        }
        self.trail = trail;
        match (self.action, self.history.place()) {
            (Some(start), end) if start < end => self.strides.add(start..end),
            // A route that only went back along the last walk is undone by going on again.
            (_, end) if end + 1 < before && path[0].is_step() => self.left_at = Some(before),
            _ => {}
        }
    }

    /// Makes the next moves another action than the last.
    pub fn end_action(&mut self) {
        self.action = None;
    }

    /// Turns the player the way of a move. After a change of player, the new one looks ahead.
    fn face(&mut self, last: Option<Move>) {
        let step = last.filter(|it| it.is_step());
        self.facing = step.map(Move::letter);
        step.inspect(|&step| self.view.note(step));
    }

    /// Makes one move. If it parts from the undone moves, so does any help that came later.
    fn change(
        &mut self,
        make: impl FnOnce(&mut History) -> Result<(), Obstacle>,
    ) -> Result<(), Obstacle> {
        make(&mut self.history)?;
        if let Some(place) = self.history.take_parting() {
            self.help = self.help.parted(place);
            self.strides.part(place);
        }
        Ok(())
    }

    /// Notes that the player goes on afresh from here. From the start, even the same moves are a new win.
    fn branch(&mut self) {
        if self.history.place() == 0 {
            self.recorded = None;
        }
    }

    /// Puts legal moves after the current place, to be redone, if there is room for them all.
    /// Returns the place after them.
    pub fn lay(&mut self, path: &Path) -> Result<usize> {
        self.history.check_room(path.len()).map_err(sentence)?;
        let place = self.history.place();
        let laid = Move::wholes(path).try_for_each(|moves| self.change(|it| it.append(moves)));
        debug_assert_eq!(laid, Ok(()));
        let end = self.history.place();
        self.history.seek(place);
        self.left_at = None;
        Ok(end)
    }

    /// Jumps to a place in the history.
    pub fn seek(&mut self, place: usize) {
        self.history.seek(place);
        self.end_action();
        self.help = self.help.redone(self.history.place());
        self.left_at = None;
        self.trail = Trail::default();
        self.face(self.history.last());
    }

    /// Goes back to the start, for a try without help. The moves stay, to be redone.
    pub fn restart(&mut self) {
        let left = Some(self.history.place()).filter(|&place| place > 0);
        let left = left.or(self.left_at);
        self.seek(0);
        self.help = self.help.restarted(&self.history);
        self.left_at = left;
        self.view.steering = Steering::default();
    }

    /// Moves without any walk after the last push, unless the game's own rules may need it.
    fn up_to_win(&self, mut path: Path) -> Path {
        let is_plain = self.graph().rules().is_none();
        while path.pop_if(|step| is_plain && !step.is_push()).is_some() {}
        path
    }
}
