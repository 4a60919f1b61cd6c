//! Help for the player: deadlock warnings, hints, the solver and the optimiser.

pub mod search;
mod warnings;

use pegboard_sdk::prelude::*;
use pegboard_sokoban_rules::{Cell, Change, Move, Path};
use pegboard_sokoban_solver::{Hint, Hints, Metric, Outcome};

use super::attempt::Attempt;
use super::picture::{are_near, middle, put, put_all};
use crate::about::setting;
use crate::action::Action;
use crate::art::{self, Mark, layer};

use search::{Found, Goal, Search};
use warnings::Warnings;

/// What is known of the level in play.
#[derive(Default)]
pub struct Aids {
    warnings: Warnings,
    hints: Hints,
    /// The hint on the board.
    hint: Option<Hint>,
    search: Option<Search>,
    /// The place and the player's cell that the hint and the search are for.
    seen: Option<(usize, Cell)>,
}

pub enum Event {
    Searching,
    Hinted,
    ProvedLost,
    /// The player takes the hint.
    Make(Path),
    /// The player goes back to before the position was lost.
    Seek(usize),
    /// Moves that win from here.
    Solved(Path),
    /// A better solution than the one in the history.
    Shortened(Path),
}

impl Aids {
    /// The aids for a level, starting from the solution that comes with it.
    pub fn new(attempt: &Attempt, cx: &mut Context) -> Self {
        let mut aids = Self::default();
        if let Some(solution) = &attempt.puzzle.solution {
            aids.hints.learn(
                &attempt.puzzle.level.graph,
                &attempt.puzzle.level.start,
                solution,
            );
        }
        aids.review(attempt, cx);
        aids
    }

    pub fn draw(&self, attempt: &Attempt, scene: &mut Scene, cx: &Context) {
        if cx.settings().flag(setting::DEAD_CELLS) && !attempt.is_reversed() {
            scene.cached(layer::DEAD_CELLS, attempt.picture(), |scene| {
                let is_dead = |&cell: &Cell| self.warnings.is_dead_cell(&attempt.history, cell);
                let cells = attempt.graph().cells().filter(is_dead);
                put_all(attempt, scene, Mark::Dead, cells);
            });
        }
        let culprits = self.warnings.culprits();
        scene.cached(layer::CULPRITS, (attempt.picture(), culprits), |scene| {
            put_all(attempt, scene, Mark::Fault, culprits.iter().copied());
        });
        if let Some(hint) = &self.hint {
            scene.layer(layer::OVER);
            scene.follow(middle(attempt, hint.from));
            put(attempt, scene, Mark::Highlight, hint.from).key("hint-from");
            put(attempt, scene, Mark::Ghost, hint.to).key("hint-to");
            scene.add(course(attempt, hint));
        }
    }

    pub fn shown_hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// The crates that a warning marks.
    pub fn culprits(&self) -> &[Cell] {
        self.warnings.culprits()
    }

    pub fn is_dead_cell(&self, attempt: &Attempt, cell: Cell) -> bool {
        !attempt.is_reversed() && self.warnings.is_dead_cell(&attempt.history, cell)
    }

    pub fn controls(&self, controls: Controls, attempt: &Attempt, cx: &Context) -> Controls {
        let (is_idle, is_won) = (self.search.is_none(), attempt.history.is_won());
        let idle = |it: Command| {
            it.enabled(!attempt.is_reversed(), t!("solver-forwards"))
                .enabled(is_idle, t!("search-busy"))
        };
        let unwon = |it| idle(it).enabled(!is_won, t!("already-solved"));
        let is_on = |key| cx.settings().flag(key);

        let mut commands = Vec::new();
        if is_on(setting::HINTS) {
            commands.push(unwon(match self.hint {
                Some(_) => Action::Hint.labelled(t!("play-hint")),
                None => Action::Hint.command(),
            }));
        }
        if is_on(setting::SOLVER) {
            commands.extend([
                unwon(Action::Solve.command()),
                idle(Action::FewerPushes.command()),
                idle(Action::FewerMoves.command()),
            ]);
        }
        let shows_dead = is_on(setting::DEAD_CELLS);
        if attempt.graph().rules().is_none() {
            commands.push(Action::DeadCells.command().checked(shows_dead));
        }
        if self.warnings.can_retreat() {
            commands.push(Action::Retreat.command());
        }
        let Some(search) = &self.search else {
            return controls.commands(commands);
        };
        commands.push(Action::StopSearch.command());
        controls.commands(commands).progress(search.job.progress())
    }

    /// What there is to say, if it matters more than the usual message.
    pub fn message(&self) -> Option<Message> {
        if let Some(search) = &self.search {
            return Some(Message::from(search.activity()).action(Action::StopSearch.id()));
        }
        if let Some(hint) = &self.hint {
            let advice = if hint.path.pushes() == 0 {
                t!("hint-walk")
            } else if hint.path.moves() < hint.path.len() {
                t!("hint-change")
            } else if hint.from == hint.to {
                t!("hint-past")
            } else {
                t!("hint-move")
            };
            return Some(Message::from(advice).action(Action::Hint.id()));
        }
        let warning = Message::new(Tone::Danger, self.warnings.reason()?);
        Some(if self.warnings.can_retreat() {
            warning.action(Action::Retreat.id())
        } else {
            warning
        })
    }

    pub fn act(
        &mut self,
        action: Action,
        attempt: &Attempt,
        cx: &mut Context,
    ) -> Result<Option<Event>> {
        let search = match action {
            Action::Hint => return Ok(Some(self.hint(attempt, cx))),
            Action::Retreat => {
                return Ok(Some(Event::Seek(self.warnings.last_safe_place(attempt))));
            }
            Action::Solve => Search::solve(Goal::Solution, self.hints.clone(), attempt, cx),
            Action::FewerPushes => Search::optimise(Metric::Pushes, attempt, cx)?,
            Action::FewerMoves => Search::optimise(Metric::Moves, attempt, cx)?,
            Action::StopSearch => {
                self.search = self.search.take().and_then(Search::stopped);
                if self.search.is_none() {
                    cx.say(t!("search-stopped"));
                }
                return Ok(None);
            }
            _ => return Ok(None),
        };
        Ok(Some(self.start(search)))
    }

    pub fn input(&mut self, input: &Input, cx: &Context) -> Option<Event> {
        match input {
            Input::Key(press) if press.is("Enter") => return self.take_hint(),
            Input::Key(press) if press.is("Escape") => self.hint = None,
            Input::Settings if !cx.settings().flag(setting::HINTS) => self.hint = None,
            _ => {}
        }
        None
    }

    /// Catches up with whatever has happened to the game.
    pub fn review(&mut self, attempt: &Attempt, cx: &mut Context) {
        let now = Some((attempt.history.place(), attempt.position().player()));
        let has_pushed = self.warnings.review(attempt, cx);
        if std::mem::replace(&mut self.seen, now) != now || has_pushed {
            (self.hint, self.search) = (None, None);
        }
        // A restart wipes the mark of help, so the help must go too.
        self.hint.take_if(|_| !attempt.is_assisted());
    }

    pub fn stop_search(&mut self) {
        self.search = None;
    }

    /// Plays the hint that is shown, or else shows one.
    fn hint(&mut self, attempt: &Attempt, cx: &mut Context) -> Event {
        let known = self.take_hint().or_else(|| self.show_known_hint(attempt));
        known.unwrap_or_else(|| {
            self.start(Search::solve(Goal::Hint, self.hints.clone(), attempt, cx))
        })
    }

    fn take_hint(&mut self) -> Option<Event> {
        self.hint.take().map(|hint| Event::Make(hint.path))
    }

    fn show_known_hint(&mut self, attempt: &Attempt) -> Option<Event> {
        self.hint = self.hints.known(attempt.graph(), attempt.position());
        self.hint.is_some().then_some(Event::Hinted)
    }

    fn start(&mut self, search: Search) -> Event {
        (self.hint, self.search) = (None, Some(search));
        Event::Searching
    }

    /// Tells the player the search's result, if it has one.
    pub fn collect(&mut self, attempt: &Attempt, cx: &mut Context) -> Result<Option<Event>> {
        let Some(found) = self.search.as_mut().and_then(|search| search.job.poll()) else {
            return Ok(None);
        };
        self.search = None;
        let offer = |text: String| Message::new(Tone::Success, text).action(Action::PlayBack.id());
        match found? {
            Found::Solved(goal, Outcome::Solved(path), hints) => {
                self.hints = *hints;
                if goal == Goal::Hint {
                    return Ok(self.show_known_hint(attempt));
                }
                let text = t!(
                    "solution-found",
                    moves = path.moves(),
                    pushes = path.pushes()
                );
                cx.say(offer(text));
                return Ok(Some(Event::Solved(path)));
            }
            Found::Solved(_, Outcome::Unsolvable, _) => {
                self.warnings.prove_lost(attempt);
                return Ok(Some(Event::ProvedLost));
            }
            Found::Solved(..) => cx.refuse(search::timeout(attempt.graph())),
            Found::Optimised { old, new } => match (old.moves(), old.pushes(), new) {
                (old_moves, old_pushes, Some(new)) => {
                    let (moves, pushes) = (new.moves(), new.pushes());
                    let text = t!("shortened", moves, pushes, old_moves, old_pushes);
                    cx.say(offer(text));
                    return Ok(Some(Event::Shortened(new)));
                }
                _ if search::is_too_large(attempt.graph()) => cx.refuse(t!("floor-too-large")),
                (moves, pushes, None) => cx.say(t!("not-shortened", moves, pushes)),
            },
        }
        Ok(None)
    }
}

/// The arrow of a hint, in as many pieces as the edges of a floor that wraps cut it into.
fn course(attempt: &Attempt, hint: &Hint) -> Vec<Shape> {
    let (mut position, mut changes) = (attempt.position().clone(), Vec::new());
    for moves in Move::wholes(&hint.path) {
        let _ = position.make(attempt.graph(), moves, &mut changes);
    }
    let load = Change::pushed(&changes);
    let stops = changes.iter().filter_map(|change| match *change {
        Change::Crate { index, to, .. } => (Some(index) == load).then_some(to),
        _ => None,
    });
    let cells = Vec::from_iter([hint.from].into_iter().chain(stops));
    let legs = cells.chunk_by(|&from, &to| are_near(attempt, from, to));
    let arrow =
        |leg: &[Cell]| art::arrow(&Vec::from_iter(leg.iter().map(|&it| middle(attempt, it))));
    legs.flat_map(arrow).collect()
}
