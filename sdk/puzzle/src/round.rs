//! One puzzle being played: its moves, its clock, its hint and its one result.

use pegboard_sdk::prelude::*;

use crate::action::Action;
use crate::clock::Clock;
use crate::history::History;
use crate::number::{Number, Rules};
use crate::saved::{self, Facts, Saved};
use crate::worded::Worded;
use crate::{Description, Hint, Puzzle};

/// Seeds by chance are below this, so that they are short to type. Those of the days follow it.
pub const SEEDS: u64 = 1_000_000_000;
/// The key of the time among the metrics.
pub const SECONDS: &str = "seconds";
/// What the keys start with of the games that the player has finished or had a hint in.
const SEEN: &str = "seen/";
const HINT_LAYER: u8 = 251;
const COVER_LAYER: u8 = 255;

pub struct Round<P: Puzzle> {
    deal: P::Deal,
    pub history: History<P>,
    facts: Facts,
    board: Worded<Board>,
    /// Its game number, unless it comes from a save that has none.
    pub number: Option<String>,
    cursor: P::Cursor,
    has_hints: bool,
    /// The hint that is shown, and its reason.
    hint: Option<(Hint<P::Move>, Worded<String>)>,
    clock: Clock,
    attention: Attention,
}

/// Whether the player is at work on it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Attention {
    /// They have done nothing since it was dealt or restored.
    Fresh,
    Playing,
    /// They have left the board, so it is hidden.
    Away,
}

impl<P: Puzzle> Round<P> {
    pub fn dealt(deal: P::Deal, number: Number, cx: &Context) -> Result<Self> {
        let mut saved = Saved::new(deal, Vec::new(), number.rules, false);
        saved.facts.seed = Some(number.seed.to_string());
        Self::new(saved, cx)
    }

    /// Goes on with a game, if its moves replay.
    pub fn new(
        Saved {
            deal,
            moves,
            mut facts,
            is_intact,
        }: Saved<P::Deal, P::Move>,
        cx: &Context,
    ) -> Result<Self> {
        let rules = Rules::of::<P>();
        let start = P::start(&deal)?;
        let has_hints = start.hint().is_some();
        let mut history = History::new(start);
        for (number, step) in (1..).zip(moves) {
            history.make(step).map_err(|why| {
                t!(
                    "bad-move",
                    number = number.to_string(),
                    cause = why.to_string()
                )
            })?;
        }
        facts.finished |= history.position().outcome().is_some();
        let place = history.place().checked_sub(facts.undone);
        history.seek(place.ok_or_else(|| t!("bad-undone"))?)?;
        if !is_intact {
            return Err(t!("bad-seal").into());
        }
        // A rule that a later version adds has its default.
        facts.rules = rules.among(&facts.rules).merged(&facts.rules);
        let seed = facts.seed.as_deref().map(str::parse).transpose();
        let seed = seed.map_err(|_| t!("bad-seed"))?;
        let mut round = Self {
            board: Worded::new(rules.board(&facts.rules)),
            number: seed.map(|seed| {
                rules.write(&Number {
                    rules: facts.rules.clone(),
                    seed,
                })
            }),
            clock: Clock::stopped_at(facts.seconds),
            cursor: P::Cursor::default(),
            hint: None,
            attention: Attention::Fresh,
            deal,
            history,
            facts,
            has_hints,
        };
        round.recall(cx);
        Ok(round)
    }

    pub fn save(&self) -> Result<String> {
        let moves = self.history.moves();
        let facts = Facts {
            undone: moves.len() - self.history.place(),
            seconds: self.clock.seconds(),
            ..self.facts.clone()
        };
        saved::encode(P::VERSION, &self.deal, moves, facts)
    }

    pub fn draw(&self, scene: &mut Scene, cx: &Context) {
        self.history
            .position()
            .draw(scene, &self.cursor, cx.settings());
        if let Some((hint, _)) = &self.hint {
            scene.layer(HINT_LAYER);
            scene.add(hint.marks.clone());
        }
        if self.is_hidden() {
            let frame = scene.frame();
            let size = (frame.width / 10.0).min(frame.height / 2.0);
            scene.layer(COVER_LAYER);
            scene.add([
                Shape::rect(frame, 0.0).fill(Role::Sunken),
                Shape::text(t!("paused"), frame.center(), size).fill(Role::Muted),
            ]);
        }
    }

    pub fn describe(&self) -> Vec<Region> {
        let description = self.description();
        match self.is_hidden() {
            true => vec![Region::new(description.bounds(), t!("paused")).current(true)],
            false => description.regions(),
        }
    }

    /// Adds everything round the board.
    pub fn controls(&self, controls: Controls, cx: &Context) -> Controls {
        let (position, place, end) = (
            self.history.position(),
            self.history.place(),
            self.history.moves().len(),
        );
        let back = |it: Action| it.command().enabled(place > 0, t!("no-undo"));
        let mut hint = Action::Hint
            .command()
            .enabled(position.outcome().is_none(), t!("game-over"));
        if self.hint.is_some() {
            hint.label = t!("play-hint");
        }
        let is_daily = self.facts.seed == Some((SEEDS + cx.today()).to_string());
        let subtitle = self.number.as_ref().map(|number| match is_daily {
            true => t!("subtitle-daily", number),
            false => t!("subtitle", number),
        });
        let board = self.numbered_board();
        let best = cx
            .best(&board.id, SECONDS)
            .map(|it| t!("best-time", time = Clock::stopped_at(it as u32).to_string()));
        let controls = controls
            .title(&board.label, subtitle.unwrap_or_default())
            .board(board)
            .commands([back(Action::Restart), back(Action::Undo)])
            .command(Action::Redo.command().enabled(place < end, t!("no-redo")))
            .commands(self.has_hints.then_some(hint))
            .commands(cx.has_reader().then(|| Action::Look.command()))
            .timeline(place, end)
            .status_with_note(t!("time"), &self.clock, best.unwrap_or_default())
            .at_stake((end > 0 && !self.facts.finished).then(|| t!("at-stake")));
        let controls = position.controls(controls, &self.cursor);
        match self.message() {
            Some(message) => controls.message(message),
            None => controls,
        }
    }

    pub fn input(&mut self, input: &Input, cx: &mut Context) -> Result {
        let was_away = self.attention == Attention::Away;
        self.attention = match (input, self.attention) {
            (Input::FocusLost, Attention::Playing) => Attention::Away,
            (Input::FocusGained, Attention::Away) => Attention::Playing,
            (input, _) if input.is_deliberate() => Attention::Playing,
            (_, same) => same,
        };
        let runs = self.attention == Attention::Playing;
        self.clock.update(cx.now(), runs && !self.facts.finished);
        let done = match input {
            // A click on the cover only lifts it.
            Input::Press(_) if was_away => Ok(()),
            input if cx.has_reader() && input.is_deliberate() => self.act_aloud(input, cx),
            input => self.act(input, cx),
        };
        if let Some(outcome) = self
            .history
            .position()
            .outcome()
            .filter(|_| !self.facts.finished)
        {
            self.finish(outcome, cx);
        }
        self.clock
            .next_second()
            .into_iter()
            .for_each(|wait| cx.wake_in(wait));
        done
    }

    /// Acts, and announces what came of it.
    fn act_aloud(&mut self, input: &Input, cx: &mut Context) -> Result {
        let (before, had_hint) = (self.description(), self.hint.is_some());
        self.act(input, cx)?;
        let after = self.description();
        let said = match (input, &self.hint) {
            (Input::Command { id }, _) if id == Action::Look.id() => after.surroundings(),
            (_, Some((hint, _))) if !had_hint => after.lists(&hint.named),
            // A key that only shows the cursor, or meets the rim, must not be met with silence.
            (Input::Key(_), _) if after.is_same(&before) => after.here(),
            _ => after.since(&before),
        };
        if !said.is_empty() {
            cx.announce(said.join(" "));
        }
        Ok(())
    }

    fn act(&mut self, input: &Input, cx: &mut Context) -> Result {
        let place = self.history.place();
        let action = match input {
            Input::Command { id } => Action::from_id(id),
            Input::Key(press) if press.is("Enter") && self.hint.is_some() => Some(Action::Hint),
            _ => None,
        };
        match (action, input) {
            (Some(Action::Restart), _) => self.seek(0),
            (Some(Action::Undo), _) => self.seek(place.saturating_sub(1)),
            (Some(Action::Redo), _) => self.seek(place + 1),
            (Some(Action::Hint), _) => self.hint(cx),
            (_, Input::Seek { step }) => self.seek(*step),
            (_, Input::Key(press)) if press.is("Escape") && self.hint.take().is_some() => Ok(()),
            (_, Input::News) => {
                self.recall(cx);
                Ok(())
            }
            (Some(_), _) | (_, Input::Tick) => Ok(()),
            _ if self.history.position().outcome().is_some() => Ok(()),
            _ => {
                let step =
                    self.history
                        .position()
                        .interpret(input, &mut self.cursor, cx.settings());
                step.map_or(Ok(()), |step| self.make(step))
            }
        }
    }

    fn make(&mut self, step: P::Move) -> Result {
        self.history.make(step).inspect(|()| self.hint = None)
    }

    fn seek(&mut self, place: usize) -> Result {
        self.hint = None;
        self.history.seek(place)
    }

    /// Plays the hint that is shown, or else shows one.
    fn hint(&mut self, cx: &Context) -> Result {
        if let Some((hint, _)) = self.hint.take() {
            return self.make(hint.step);
        }
        let hint = self.history.position().hint();
        let hint = hint.ok_or_else(|| t!("no-hint"))?;
        let reason = Worded::new(hint.reason.clone());
        self.hint = Some((hint, reason));
        self.facts.assisted |= !self.facts.finished;
        self.note_seen(cx);
        Ok(())
    }

    fn finish(&mut self, outcome: Outcome, cx: &mut Context) {
        (self.facts.finished, self.facts.lost) = (true, outcome != Outcome::Won);
        self.clock.update(cx.now(), false);
        let mut score = Score::new(self.numbered_board(), outcome);
        if !self.facts.untimed {
            score = score.metric(SECONDS, self.clock.seconds());
        }
        cx.finish(
            self.history
                .position()
                .score(score.assisted(self.facts.assisted)),
        );
        self.note_seen(cx);
    }

    fn numbered_board(&self) -> Board {
        let board = self.board.get(|| Rules::of::<P>().board(&self.facts.rules));
        board.numbered(self.number.as_ref())
    }

    fn description(&self) -> Description {
        self.history.position().describe(&self.cursor)
    }

    fn is_hidden(&self) -> bool {
        self.attention == Attention::Away && !self.facts.finished
    }

    /// What the kit has to say, which matters more than the puzzle's own message.
    fn message(&self) -> Option<Message> {
        let position = self.history.position();
        if let Some((_, reason)) = &self.hint {
            let reason = reason.get(|| position.hint().map(|it| it.reason).unwrap_or_default());
            return Some(Message::from(reason).action(Action::Hint.id()));
        }
        let message = match position.outcome()? {
            Outcome::Won => Message::new(Tone::Success, self.solved()),
            _ => Message::new(Tone::Danger, t!("lost")).action(Action::Undo.id()),
        };
        Some(message.action(Action::New.id()))
    }

    fn solved(&self) -> String {
        let time = self.clock.to_string();
        match (self.facts.untimed, self.facts.assisted) {
            _ if self.facts.lost => t!("solved-after-loss"),
            (true, false) => t!("solved"),
            (true, true) => t!("solved-with-help"),
            (false, false) => t!("solved-in", time),
            (false, true) => t!("solved-in-with-help", time),
        }
    }

    /// Playing a game again that one has seen the end of, by its number or from a save, is help.
    fn recall(&mut self, cx: &Context) {
        if let Some(key) = self.seen_key().filter(|_| !self.facts.finished) {
            self.facts.assisted |= cx.records().get(&key).is_some();
        }
    }

    fn note_seen(&self, cx: &Context) {
        self.seen_key()
            .into_iter()
            .for_each(|key| cx.records().put(key, ""));
    }

    fn seen_key(&self) -> Option<String> {
        let number = self.number.as_ref()?;
        Some(format!(
            "{SEEN}{}",
            &number[number.ceil_char_boundary(number.len().saturating_sub(200))..]
        ))
    }
}
