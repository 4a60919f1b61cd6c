//! The game: it hands each input to the part that owns it, and acts on what comes back.

use codebreaker_search::Clue;
use pegboard_sdk::prelude::*;

use crate::action::{Action, TYPED};
use crate::clock::Clock;
use crate::coach::{self, Coach};
use crate::draft::Draft;
use crate::history::History;
use crate::marking::Marking;
use crate::options::{self, Mode, Setup, Symbols};
use crate::pointer::{self, Hand};
use crate::round::{Phase, Round};
use crate::speech::Glance;
use crate::target::Target;
use crate::turn::Turn;
use crate::words::sentence;
use crate::{about, controls, number, seen, speech, stored, tools, view};

/// The game.
pub struct Codebreaker {
    round: Round,
    draft: Draft,
    history: History,
    marking: Marking,
    clock: Clock,
    coach: Coach,
    hand: Hand,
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
        view::draw(self.turn(), &self.hand, scene, cx);
    }

    fn describe(&self, cx: &Context) -> Vec<Region> {
        speech::describe(self.turn(), cx)
    }

    fn controls(&self, cx: &Context) -> Controls {
        controls::controls(self.turn(), cx)
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        let before = cx.has_reader().then(|| Glance::at(self.turn()));
        self.clock.attend(&input);
        match input {
            Input::Press(_) if self.clock.paused => self.clock.paused = false,
            Input::Press(pointer) => {
                let target = Target::at(self.turn(), pointer.at);
                let event = target.and_then(|target| self.hand.press(pointer, target, &self.draft));
                self.gesture(event, cx);
            }
            Input::Drag(Pointer { at, .. }) | Input::Hover(Pointer { at, .. }) => {
                self.hand.point(at, Target::at(self.turn(), at), cx);
            }
            Input::Release(pointer) => {
                let event = self.hand.release(Target::at(self.turn(), pointer.at));
                self.gesture(event.filter(|_| self.turn().is_drafting()), cx);
            }
            Input::News => self.round.assisted |= seen::is_rewound(&self.round, cx),
            Input::Cancel | Input::FocusLost => self.hand = Hand::default(),
            Input::Key(press) if !press.modifiers.ctrl && !press.modifiers.alt => {
                self.key(press.key, cx);
            }
            Input::Command { id } => {
                if let Some(action) = Action::from_id(&id) {
                    self.command(action, cx);
                }
            }
            Input::Answer(answer) => {
                if let Err(error) = self.answer(&answer.id, answer.values.text(TYPED), cx) {
                    cx.refuse(sentence(error));
                }
            }
            Input::Tick => match self.coach.tick(&self.round, cx) {
                Some(coach::Event::Told) => self.round.assisted = true,
                Some(coach::Event::Hint(code)) => {
                    self.draft.copy(code);
                    self.round.assisted = true;
                }
                Some(coach::Event::Guess(code)) => self.round.guess(code),
                None => {}
            },
            _ => {}
        }
        self.settle(cx);
        if let Some(before) = before {
            before.announce_changes(self.turn(), cx);
        }
    }

    fn save(&self) -> Result<String> {
        stored::write(self.turn())
    }

    fn restore(text: &str, cx: &mut Context) -> Result<Self> {
        let (round, draft, history, clock) = stored::read(text)?;
        let mut game = Self::at(round);
        (game.draft, game.history, game.clock) = (draft, history, clock);
        game.round.assisted |= seen::is_rewound(&game.round, cx);
        game.settle(cx);
        Ok(game)
    }

    fn run_tool(call: &ToolCall) -> Result {
        tools::run(call)
    }
}

impl Codebreaker {
    /// Sits down to `round`, new or half played.
    fn at(round: Round) -> Self {
        let draft = Draft::new(round.rules().pegs());
        Self {
            history: History::new(&draft),
            draft,
            marking: Marking::due(&round),
            round,
            clock: Clock::default(),
            coach: Coach::default(),
            hand: Hand::default(),
        }
    }

    fn turn(&self) -> Turn<'_> {
        Turn {
            round: &self.round,
            draft: &self.draft,
            history: &self.history,
            marking: &self.marking,
            clock: &self.clock,
            coach: &self.coach,
        }
    }

    fn gesture(&mut self, event: Option<pointer::Event>, cx: &mut Context) {
        use pointer::Event;
        let guessed = self.turn().guessed_rows();
        match event {
            Some(Event::Pick(colour)) => self.draft.brush = colour,
            Some(Event::Paint(place)) => self.draft.paint(place),
            Some(Event::Set(place, peg)) => self.draft.set(place, peg),
            Some(Event::Swap(from, to)) => self.draft.holes.swap(from, to),
            Some(Event::Hold(place)) => self.draft.toggle_hold(place),
            Some(Event::Submit) => self.submit(cx),
            Some(Event::Count(kind, count)) => self.marking.set(kind, count),
            Some(Event::Correct(row)) => self.marking.choose(row, &self.round, guessed),
            None => {}
        }
    }

    /// A key that is no command's shortcut.
    fn key(&mut self, key: Key, cx: &mut Context) {
        // The peg previewed under a resting pointer would pass for one that was typed.
        self.hand.hover = None;
        let turn = self.turn();
        if turn.is_drafting() {
            self.draft.key(key, self.round.rules(), cx);
        } else if turn.can_correct() {
            let guessed = turn.guessed_rows();
            self.marking.key(key, &self.round, guessed, cx);
        } else if key == Key::Escape {
            self.coach.close_review();
            self.clock.paused = false;
        }
    }

    fn command(&mut self, action: Action, cx: &mut Context) {
        if let Some(form) = action.form() {
            return cx.ask(form);
        }
        match action {
            _ if self.turn().is_playing(action, cx) && !self.round.is_over() => {}
            Action::Submit => self.submit(cx),
            Action::Undo => self.history.undo(&mut self.draft),
            Action::Redo => self.history.redo(&mut self.draft),
            Action::Hint => self.coach.hint(&self.round, cx),
            Action::Hold => self.draft.toggle_hold(self.draft.cursor),
            Action::Fill => self.draft.fill(Some(self.draft.brush)),
            Action::Clear => self.draft.fill(None),
            Action::Pause => (self.clock.paused, self.hand.drag) = (!self.clock.paused, None),
            Action::Review => self.coach.toggle_review(&self.round, cx),
            Action::Figures => self.coach.shows_figures ^= true,
            Action::Symbols => cx.set(options::SYMBOLS, Symbols::chosen(cx).next().name()),
            Action::CopyNumber => {
                if let Some(number) = self.round.number {
                    number::copy(self.round.setup, number, cx);
                }
            }
            // A resumed game may be of another kind than the kiosk's, and offers no way back.
            Action::New if cx.is_kiosk() => self.deal(Setup::chosen(cx).mode, cx),
            Action::New => self.deal(self.round.mode(), cx),
            Action::Daily => self.deal_number(number::daily(cx), cx),
            Action::Level(level) => {
                for (key, value) in level.settings() {
                    cx.set(key, value);
                }
                self.deal(self.round.mode(), cx);
            }
            Action::Switch(mode) => {
                cx.set(options::MODE, mode.name());
                self.deal(mode, cx);
            }
            Action::Reveal | Action::EnterNumber | Action::CheckMarks => {}
        }
    }

    /// Carries out the action whose form has been accepted.
    fn answer(&mut self, id: &str, typed: &str, cx: &mut Context) -> Result {
        match Action::from_id(id) {
            Some(Action::Reveal) if self.round.phase() == Phase::Guessing => {
                (self.round.gave_up, self.clock.paused) = (true, false);
                self.coach.forget();
                self.report(cx);
            }
            Some(Action::EnterNumber) => {
                self.deal_number(number::parse(typed, self.round.setup)?, cx);
            }
            Some(Action::CheckMarks) if self.turn().can_correct() => {
                cx.say(self.marking.check(typed, &self.round)?);
            }
            _ => {}
        }
        Ok(())
    }

    fn deal(&mut self, mode: Mode, cx: &mut Context) {
        let setup = Setup {
            mode,
            ..Setup::chosen(cx)
        };
        self.begin(Round::deal(setup, number::random(cx)), cx);
    }

    fn deal_number(&mut self, (setup, number): (Setup, u64), cx: &mut Context) {
        let (mut round, old) = (Round::deal(setup, number), &self.round);
        let is_same = (round.number, round.secret) == (old.number, old.secret);
        round.assisted = is_same && old.assisted || seen::is_rewound(&round, cx);
        if round.assisted {
            cx.say(t!("played-before"));
        }
        self.begin(round, cx);
    }

    fn begin(&mut self, round: Round, cx: &mut Context) {
        *self = Self::at(round);
        cx.new_game();
    }

    /// Does whatever follows from the state of the game, however that came about.
    fn settle(&mut self, cx: &mut Context) {
        self.history.note(&self.draft);
        let guessing = self.round.phase() == Phase::Guessing;
        let played = !self.round.clues().is_empty();
        // Nothing can be learnt before the first peg is placed, so the clock waits for it.
        let begun = played || self.clock.has_started() || !self.draft.is_empty();
        self.clock.update(cx.now(), guessing && begun);
        if let Some(delay) = self.clock.next_second() {
            cx.wake_in(delay);
        }
        let coached = [options::REMAINING, options::WARNINGS].map(|key| cx.settings().flag(key));
        self.round.assisted |= guessing && played && coached.contains(&true);
        if self.round.phase() == Phase::Computing {
            self.coach.keep_breaking(&self.round, cx);
        }
    }

    /// Presses OK.
    fn submit(&mut self, cx: &mut Context) {
        if let Some(reason) = self.turn().unready() {
            return cx.refuse(reason);
        }
        if let Some(guess) = self.turn().guess_to_mark() {
            let mark = self.marking.mark;
            self.round.record(self.marking.row, Clue { guess, mark });
            self.marking = Marking::due(&self.round);
        } else if let Ok(code) = self.draft.code(self.round.rules().guesses()) {
            match self.round.phase() {
                Phase::Hiding => self.round.secret = Some(code),
                _ => self.round.guess(code),
            }
            self.draft.fill(None);
            self.history = History::new(&self.draft);
            self.report(cx);
        }
        self.coach.forget();
    }

    /// Notes what the player has just seen, and records their result if that ends the game.
    fn report(&mut self, cx: &mut Context) {
        seen::note(&self.round, cx);
        let Phase::Over(outcome) = self.round.phase() else {
            return;
        };
        self.clock.update(cx.now(), false);
        let score = Score::new(self.round.board(), outcome)
            .metric(options::GUESSES, self.round.clues().len() as u32)
            .metric(options::SECONDS, self.clock.seconds())
            .assisted(self.round.assisted);
        cx.finish(score);
    }
}
