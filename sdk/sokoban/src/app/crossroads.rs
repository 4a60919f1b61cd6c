//! Ways from the line in play onto another: into reverse and back, the rest of a line that it has
//! met, and a pasted solution that belongs at the start.

use pegboard_sdk::prelude::*;
use pegboard_sokoban_rules::Replay;
use pegboard_sokoban_rules::files::Notation;

use super::journal::Journal;
use super::meetings::{Meeting, Meetings};
use crate::about::setting;
use crate::action::Action;
use crate::library::Origin;
use crate::play::Play;
use crate::work::{Kind, Line, Maker, Progress};

#[derive(Default)]
pub struct Crossroads {
    meetings: Meetings,
    met: Option<Meeting>,
    /// The line that was left for playing the other way.
    other: Option<Line>,
    /// The solution that comes with the level, once it has been looked for.
    given: Option<Option<Line>>,
    /// Pasted moves that win from the start, and the line that they were offered on.
    offered: Option<(Progress, Progress)>,
}

impl Crossroads {
    pub fn controls(&self, controls: Controls, play: &Play) -> Controls {
        let (attempt, level) = (&play.attempt, &play.attempt.puzzle.level);
        let place = if attempt.is_reversed() {
            Place::Panel
        } else {
            Place::Menu
        };
        let reverse = Action::Reverse
            .command()
            .checked(attempt.is_reversed())
            .place(place);
        let reverse = reverse.enabled(!level.start.is_team(), t!("no-team-reverse"));
        let controls = controls
            .commands(level.graph.rules().is_none().then_some(reverse))
            .commands(self.met.as_ref().map(|_| Action::TakeRest.command()))
            .commands(self.offered.as_ref().map(|_| Action::FromStart.command()));
        match &self.met {
            Some(met) if play.is_quiet() => controls.message(met.message()),
            _ => controls,
        }
    }

    pub fn act(
        &mut self,
        action: Action,
        play: &mut Play,
        journal: &Journal,
        cx: &mut Context,
    ) -> Result {
        match (action, self.met.take(), self.offered.take()) {
            (Action::Reverse, ..) => {
                let is_reversed = !play.attempt.is_reversed();
                let is_open =
                    |it: &&Line| it.kind != Kind::Solution && it.is_reverse() == is_reversed;
                // There is nothing to go on with in one that has been won.
                let is_unwon = |it: &&Line| journal.lines.replay(it).is_some_and(|it| !it.is_won());
                let kept = journal
                    .lines
                    .all()
                    .iter()
                    .filter(is_open)
                    .max_by_key(|it| it.order);
                let kept = kept.filter(is_unwon);
                let fresh =
                    || Progress::of(if is_reversed { Progress::REVERSE } else { "" }.into());
                let line = self.other.iter().find(is_open).or(kept);
                play.load(&line.map_or_else(fresh, |it| it.progress.clone()), cx)?;
                self.other = Some(journal.current.clone());
            }
            (Action::TakeRest, Some(met), _) => {
                if met.is_assisted {
                    play.attempt.assist();
                }
                let (letters, from) = (met.path.to_string(), play.attempt.history.place());
                play.paste(
                    &Notation {
                        letters,
                        place: None,
                    },
                    cx,
                )?;
                play.attempt.strides.add(from..play.attempt.history.place());
            }
            (Action::FromStart, _, Some((moves, _))) => play.load(&moves, cx)?,
            _ => {}
        }
        Ok(())
    }

    /// Whether `input` is the Enter that takes pasted moves from the start.
    pub fn accepts(&self, input: &Input) -> bool {
        matches!(input, Input::Key(press) if press.is("Enter")) && self.offered.is_some()
    }

    /// Plays moves from here, unless they are a game in reverse or only win from the start.
    pub fn paste(&mut self, moves: &Notation, play: &mut Play, cx: &mut Context) -> Result {
        let (attempt, whole) = (&play.attempt, Progress::of(moves.to_string()));
        if Notation::is_reverse(&moves.letters) {
            return play.load(&whole, cx);
        }
        let wins = |replay: Result<Replay, _>| replay.is_ok_and(|it| it.is_won());
        let is_at_start = attempt.history.place() == 0 && !attempt.is_reversed();
        let wins_here = || {
            wins(Replay::of(
                attempt.graph(),
                attempt.position(),
                &moves.letters,
            ))
        };
        if is_at_start || !wins(attempt.puzzle.level.replay(&moves.letters)) || wins_here() {
            return play.paste(moves, cx);
        }
        self.offered = Some((whole, attempt.progress()));
        let text = t!("pasted-from-start");
        cx.say(Message::from(text).action(Action::FromStart.id()));
        Ok(())
    }

    /// Catches up with the game. One in reverse that has been won becomes its solution.
    pub fn review(&mut self, play: &mut Play, journal: &Journal, cx: &mut Context) -> Result {
        let (attempt, lines) = (&play.attempt, journal.lines.all());
        self.offered
            .take_if(|(_, line)| *line != attempt.progress());
        let is_wanted =
            attempt.is_reversed() || cx.settings().flag(setting::MEETINGS) && play.is_still();
        let given = self.given.get_or_insert_with(|| {
            let moves = Progress::given(attempt.puzzle.solution.as_ref()?.to_string());
            Some(Line::named(
                Kind::Solution,
                Maker::Imported,
                moves,
                "the level's solution".into(),
            ))
        });
        // That of a level which comes with the game would give it away, unless it has been watched.
        let is_own_file = attempt
            .puzzle
            .origin
            .as_ref()
            .is_some_and(|it| !Origin::is_bundled(it));
        let given = given
            .iter()
            .filter(|given| is_own_file || lines.iter().any(|it| it.letters == given.letters));
        let lines = lines.iter().chain(&self.other).chain(given);
        self.met = is_wanted
            .then(|| self.meetings.find(attempt, lines))
            .flatten();
        if let Some(met) = self.met.take_if(|_| attempt.is_reversed()) {
            let (letters, assisted) = (
                met.path.to_string(),
                met.is_assisted || attempt.is_assisted(),
            );
            let is_same = |it: &Line| it.letters == letters && (assisted || !it.is_assisted());
            let is_known = journal.lines.of_kind(Kind::Solution).any(is_same);
            // A solution that is known is no new win, and ends the game only if it is pulled to its end.
            if is_known && (!attempt.history.is_won() || attempt.trail.player.is_empty()) {
                return Ok(());
            }
            let solution = Progress {
                assisted,
                recorded: is_known || attempt.progress().recorded,
                ..Progress::of(letters)
            };
            self.other = None;
            play.load(&solution, cx)?;
            cx.say(met.message());
        }
        Ok(())
    }
}
