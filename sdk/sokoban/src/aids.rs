//! Help for the player: deadlock warnings, hints, the solver and the optimiser.

mod search;
mod view;
mod warnings;

use pegboard_sdk::prelude::*;
use pegboard_sokoban_rules::Cell;
use pegboard_sokoban_solver::{Hint, Hints, Metric};

pub use search::{spawn, timeout};

use crate::about::setting;
use crate::play::Play;
use search::Search;
use warnings::Warnings;

const HINT: &str = "hint";
const SOLVE: &str = "solve";
const FEWER_PUSHES: &str = "optimize-pushes";
const FEWER_MOVES: &str = "optimize-moves";
const CANCEL: &str = "cancel";
const RETREAT: &str = "retreat";
const DEAD_CELLS: &str = "dead-cells";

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

impl Aids {
    /// The aids for a level, starting from the solution that comes with it.
    pub fn new(play: &Play, cx: &mut Context) -> Self {
        let mut aids = Self::default();
        if let Some(solution) = &play.puzzle.solution {
            aids.hints
                .learn(play.graph(), &play.puzzle.level.start, solution);
        }
        aids.review(play, cx);
        aids
    }

    pub fn controls(&self, controls: Controls, play: &Play, cx: &Context) -> Controls {
        let aid = |id, label, icon| Command::new(id, label).icon(icon).group("Help");
        let idle = |command: Command| {
            command.enabled(self.search.is_none(), "Wait for the search, or stop it.")
        };
        let unwon = |command| idle(command).enabled(!play.history.is_won(), "The level is solved.");
        let shorten = |id, label| idle(aid(id, label, Icon::Improve)).place(Place::Menu);
        let is_on = |key| cx.settings().flag(key);

        let mut commands = Vec::new();
        if is_on(setting::HINTS) {
            let label = if self.hint.is_some() {
                "Play the hint"
            } else {
                "Hint"
            };
            commands.push(unwon(aid(HINT, label, Icon::Hint)).shortcut("H"));
        }
        if is_on(setting::SOLVER) {
            commands.extend([
                unwon(aid(SOLVE, "Solve", Icon::Solve)).shortcut("Shift+H"),
                shorten(FEWER_PUSHES, "Optimise for pushes"),
                shorten(FEWER_MOVES, "Optimise for moves"),
            ]);
        }
        let dead_cells =
            aid(DEAD_CELLS, "Show dead cells", Icon::Warning).checked(is_on(setting::DEAD_CELLS));
        commands.push(dead_cells.place(Place::Menu));
        if self.warnings.can_retreat() {
            commands.push(
                aid(RETREAT, "Go back", Icon::Rewind)
                    .place(Place::Menu)
                    .shortcut("B"),
            );
        }
        let Some(search) = &self.search else {
            return controls.commands(commands);
        };
        commands.push(
            aid(CANCEL, "Stop the search", Icon::Stop)
                .place(Place::Menu)
                .shortcut("Escape"),
        );
        controls.commands(commands).progress(search.progress())
    }

    /// What there is to say, if it matters more than the usual message.
    pub fn message(&self) -> Option<Message> {
        if let Some(search) = &self.search {
            return Some(Message::from(search.activity).action(CANCEL));
        }
        if let Some(hint) = &self.hint {
            let advice = match hint.from == hint.to {
                true => "Push the marked crate out and back, to get past it.",
                false => "Move the marked crate along the arrow.",
            };
            return Some(
                Message::from(format!("This position is solvable. {advice}")).action(HINT),
            );
        }
        let warning = Message::new(Tone::Danger, self.warnings.reason()?);
        Some(if self.warnings.can_retreat() {
            warning.action(RETREAT)
        } else {
            warning
        })
    }

    pub fn input(&mut self, input: &Input, play: &mut Play, cx: &mut Context) -> Result {
        match input {
            Input::Command { id } => return self.command(id, play, cx),
            Input::Key(press) if press.is("Enter") && self.hint.is_some() => self.hint(play, cx),
            Input::Key(press) if press.is("Escape") => self.hint = None,
            Input::Settings if !cx.settings().flag(setting::HINTS) => self.hint = None,
            Input::Tick => return self.collect(play, cx),
            _ => {}
        }
        Ok(())
    }

    /// Catches up with whatever has happened to the game.
    pub fn review(&mut self, play: &Play, cx: &mut Context) {
        let now = Some((play.history.place(), play.position().player()));
        let has_pushed = self.warnings.review(play, cx);
        if std::mem::replace(&mut self.seen, now) != now || has_pushed {
            (self.hint, self.search) = (None, None);
        }
        // A restart wipes the mark of help, so the help must go too.
        self.hint.take_if(|_| !play.is_assisted());
    }

    pub fn stop_search(&mut self) {
        self.search = None;
    }

    fn command(&mut self, id: &str, play: &mut Play, cx: &mut Context) -> Result {
        match id {
            HINT => self.hint(play, cx),
            SOLVE => self.start_solving(search::Goal::Solution, play, cx),
            FEWER_PUSHES => self.start_optimising(Metric::Pushes, play, cx)?,
            FEWER_MOVES => self.start_optimising(Metric::Moves, play, cx)?,
            CANCEL => self.search.iter_mut().for_each(Search::cancel),
            RETREAT => play.seek(self.warnings.last_safe_place(play)),
            DEAD_CELLS => cx.set(
                setting::DEAD_CELLS,
                !cx.settings().flag(setting::DEAD_CELLS),
            ),
            _ => {}
        }
        Ok(())
    }

    /// Plays the hint that is shown, or else shows one.
    fn hint(&mut self, play: &mut Play, cx: &mut Context) {
        match self.hint.take() {
            Some(hint) => play.make(&hint.path, cx),
            None if self.show_known_hint(play) => {}
            None => self.start_solving(search::Goal::Hint, play, cx),
        }
    }

    fn show_known_hint(&mut self, play: &mut Play) -> bool {
        play.rest();
        self.hint = self.hints.known(play.graph(), play.position());
        if self.hint.is_some() {
            play.assist();
        }
        self.hint.is_some()
    }
}
