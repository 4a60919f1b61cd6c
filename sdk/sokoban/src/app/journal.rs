//! Keeps the player's work on the level in play, as they do it.

use pegboard_sdk::prelude::{Context, Records, t};
use pegboard_sokoban_rules::files::limits;

use crate::about::figures;
use crate::library::{Draft, Pile, Puzzle};
use crate::play::{Attempt, Play};
use crate::work::{self, Kind, Line, Lines, Maker};

/// A line that is left after fewer steps than this, none of them a push, was only a change of mind.
const STROLL: usize = 5;

pub struct Journal {
    pub lines: Lines,
    /// The line in play, as it was after the last input.
    pub current: Line,
    state: State,
    records: Records,
}

/// How the line in play stands to what is kept.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// It came from a save, which may be older than what is kept.
    Restored,
    Moved,
    Kept,
}

impl Journal {
    pub fn new(attempt: &mut Attempt, records: &Records) -> Self {
        let mut journal = Self {
            lines: Lines::read(&attempt.puzzle, records),
            current: line_of(attempt),
            state: State::Restored,
            records: records.clone(),
        };
        attempt.is_kept = true;
        journal.note_bests(attempt);
        journal
    }

    /// A level with any game that waits on it.
    pub fn resumed(puzzle: Puzzle, cx: &mut Context) -> Attempt {
        let lines = Line::all(&puzzle.id, &cx.records());
        let mut attempt = Attempt::new(puzzle);
        if let Some(Err(error)) = Line::waiting(&lines).map(|it| attempt.resume(&it.progress)) {
            cx.refuse(t!("not-resumed", cause = error.to_string()));
        }
        attempt
    }

    /// Reads the lines again, after somebody else's writing.
    pub fn refresh(&mut self, attempt: &mut Attempt) {
        self.lines = Lines::read(&attempt.puzzle, &self.records);
        self.note_bests(attempt);
    }

    /// Keeps any solution that the last input brought, and any line that it turned away from.
    pub fn follow(&mut self, play: &mut Play, cx: &mut Context) {
        let solutions = [play.found.take(), play.attempt.settle(cx)];
        if solutions[0].is_some() {
            self.refresh(&mut play.attempt);
        }
        let progress = play.attempt.progress();
        if progress != self.current.progress {
            let old = std::mem::replace(
                &mut self.current,
                Line::new(Kind::Branch, Maker::Played, progress),
            );
            if !self.current.covers(&old) && is_missed(&old, &self.current) {
                self.lines.keep(old);
            }
            self.state = State::Moved;
        }
        for solution in solutions.into_iter().flatten() {
            let was_solved = self.lines.of_kind(Kind::Solution).next().is_some();
            self.lines.keep(solution);
            self.note_bests(&mut play.attempt);
            if !was_solved {
                work::publish_progress(&self.records);
            }
        }
    }

    /// Keeps the game for the player's return, and goes on with it.
    pub fn pause(&mut self, attempt: &mut Attempt) {
        if self.state != State::Kept {
            self.leave(attempt);
            self.refresh(attempt);
            self.state = State::Kept;
        }
    }

    /// Keeps the game for the player's return. Says whether its level is among the Played levels,
    /// for being in no collection.
    pub fn leave(&self, attempt: &Attempt) -> bool {
        // A level that was only looked at must not displace a game left there before.
        if attempt.history.end() == 0 {
            return false;
        }
        let is_loose = attempt.puzzle.origin.is_none();
        if let Some(mut level) = is_loose.then(|| Draft::of(&attempt.puzzle))
            && !Pile::Played.has(&level, &self.records)
        {
            Pile::Played.keep(&mut level, &self.records);
        }
        let (mut lines, line) = (
            Lines::read(&attempt.puzzle, &self.records),
            line_of(attempt),
        );
        let is_latest = match self.state {
            State::Kept => return is_loose,
            State::Moved => true,
            State::Restored => {
                !lines.covers(&line) && lines.of_kind(Kind::Left).all(|it| line.covers(it))
            }
        };
        match (attempt.history.is_won(), is_latest) {
            (false, true) => lines.keep(line.into_kind(Kind::Left)),
            (true, _) if self.state == State::Moved => lines.close(None),
            _ => lines.keep(line),
        }
        is_loose
    }

    /// The best solution, by its moves or else its pushes, unless the moves in play are one.
    pub fn to_optimise(&self, by_moves: bool) -> Option<&Line> {
        let is_solution = self
            .lines
            .replay(&self.current)
            .is_some_and(|it| it.is_won());
        let solutions = self.lines.of_kind(Kind::Solution).filter(|_| !is_solution);
        solutions.min_by_key(|line| by_moves.then_some(line.moves))
    }

    /// Removes a line for good.
    pub fn remove(&mut self, id: &str, attempt: &mut Attempt) {
        self.lines.remove(id);
        self.note_bests(attempt);
        work::publish_progress(&self.records);
    }

    fn note_bests(&mut self, attempt: &mut Attempt) {
        let mut ranked = Vec::from_iter(self.lines.all().iter().filter(|line| line.is_ranked()));
        // The shortest first, and no more of them than add up to the longest game.
        ranked.sort_by_key(|line| line.letters.len());
        let mut room = Some(limits::MOVES);
        let replayed = ranked.into_iter().take_while(|line| {
            room = room.and_then(|room| room.checked_sub(line.letters.len()));
            room.is_some()
        });
        let scores =
            Vec::from_iter(replayed.filter_map(|it| Some(figures(self.lines.replay(it)?.scores))));
        attempt.bests = std::array::from_fn(|at| scores.iter().map(|figures| figures[at]).min());
    }
}

fn line_of(attempt: &Attempt) -> Line {
    Line::new(Kind::Branch, Maker::Played, attempt.progress())
}

/// Whether a player who had only `kept` would miss `line`.
fn is_missed(line: &Line, kept: &Line) -> bool {
    let own = &line.letters.as_bytes()[line.shared(kept)..];
    // With no moves of its own, it differs in having had no help.
    own.is_empty() || line.own_moves(kept) >= STROLL || own.iter().any(u8::is_ascii_uppercase)
}
