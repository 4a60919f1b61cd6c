use std::time::Duration;

use pegboard_sdk::Driver;
use pegboard_sdk::prelude::*;

use crate::action::Action;
use crate::dealing::deal;
use crate::number::{Number, Rules};
use crate::round::{Round, SECONDS, SEEDS};
use crate::saved::{self, Facts, Saved};
use crate::{Puzzle, tool};

/// How long a deal is waited for before its progress is shown: with no board yet, and with one.
const FIRST_PATIENCE: Duration = Duration::from_secs(2);
const PATIENCE: Duration = Duration::from_millis(200);
/// The save of a game that is still to be dealt.
const UNDEALT: &str = "# Nothing has been dealt yet.\n";
/// The key of the field that takes a game number.
const TYPED: &str = "number";

/// A [`Puzzle`] as a game, to be given to [`export!`].
pub struct Kit<P: Puzzle> {
    round: Option<Round<P>>,
    dealing: Option<(Number, Job<Result<P::Deal>>)>,
}

impl<P: Puzzle> Kit<P> {
    /// Starts a test on `deal`, under the default settings.
    ///
    /// # Panics
    /// If the puzzle refuses it.
    pub fn driver(deal: P::Deal) -> Driver<Self> {
        let text = saved::encode(P::VERSION, &deal, &[(); 0], Facts::default());
        let driver = text.and_then(|text| Driver::launch(Default::default(), Some(&text)));
        driver.unwrap_or_else(|why| panic!("the deal is refused. {why}"))
    }

    /// The position on the board, for a test to look at.
    ///
    /// # Panics
    /// If nothing has been dealt yet: call [`Driver::finish_jobs`] first.
    pub fn position(&self) -> &P {
        self.round
            .as_ref()
            .expect("nothing has been dealt yet")
            .history
            .position()
    }

    fn empty() -> Self {
        Self {
            round: None,
            dealing: None,
        }
    }

    /// The number that has `seed`, or one by chance, under the rules in force.
    fn number(seed: Option<u64>, cx: &mut Context) -> Number {
        let seed = seed.unwrap_or_else(|| cx.rng().random_range(0..SEEDS));
        Number {
            rules: Rules::of::<P>().among(cx.settings()),
            seed,
        }
    }

    fn deal(&mut self, number: Number, cx: &mut Context) {
        let wanted = number.clone();
        let job = cx.spawn(move |worker| deal::<P>(&wanted, Some(worker)));
        let patience = match self.round {
            Some(_) => PATIENCE,
            None => FIRST_PATIENCE,
        };
        cx.wait_for(&job, patience);
        self.dealing = Some((number, job));
    }

    /// Puts the puzzle in play, if it has been dealt.
    fn collect(&mut self, cx: &mut Context) -> Result {
        let dealt = self.dealing.as_mut().and_then(|(_, job)| job.poll());
        let Some((dealt, (number, _))) = dealt.and_then(|it| Some((it, self.dealing.take()?)))
        else {
            return Ok(());
        };
        let round = Round::dealt(dealt??, number.clone(), cx)?;
        for (key, value) in number.rules.iter() {
            if cx.settings().get(key) != Some(value) {
                cx.set(key, value.clone());
            }
        }
        self.round = Some(round);
        cx.new_game();
        Ok(())
    }

    fn dispatch(&mut self, input: &Input, cx: &mut Context) -> Result {
        let action = match input {
            Input::Command { id } => Action::from_id(id),
            _ => None,
        };
        match (action, input) {
            (Some(Action::New), _) => self.deal(Self::number(None, cx), cx),
            (Some(Action::Daily), _) => self.deal(Self::number(Some(SEEDS + cx.today()), cx), cx),
            (Some(Action::Number), _) => cx.ask(self.number_form(cx)),
            (Some(Action::CopyNumber), _) => {
                let number = self.round.as_ref().and_then(|it| it.number.clone());
                cx.copy(number.unwrap_or_default());
                cx.say(t!("number-copied"));
            }
            (Some(Action::Stop), _) => self.dealing = None,
            (_, Input::Answer(answer)) if answer.id == Action::Number.id() => {
                let number = Rules::of::<P>().read(answer.values.text(TYPED), cx.settings())?;
                P::check_settings(&cx.settings().clone().merged(&number.rules))?;
                self.deal(number, cx);
            }
            (_, Input::Tick) if self.dealing.is_some() => self.collect(cx)?,
            // Moves on a board that is about to go would be lost unasked.
            (_, input) if self.dealing.is_some() && input.is_deliberate() => {}
            (_, input) => (self.round.iter_mut()).try_for_each(|round| round.input(input, cx))?,
        }
        Ok(())
    }

    fn number_form(&self, cx: &Context) -> Form {
        let current = self.round.as_ref().and_then(|it| it.number.clone());
        let text = match self.controls(cx).stake {
            Some(_) => {
                t!("number-text-at-stake")
            }
            None => t!("number-text"),
        };
        let field = Field::text(TYPED, t!("game-number"), current.unwrap_or_default());
        Form::new(Action::Number.id(), t!("number-title"), t!("number-accept"))
            .text(text)
            .field(field)
    }
}

impl<P: Puzzle> Game for Kit<P> {
    fn about() -> About {
        let time = Metric::new(SECONDS, t!("time")).seconds();
        (P::about().needs("records").tool(tool::declared()))
            .metric(time.summaries([Summary::Best, Summary::Average]))
            .help(t!("results-title"), t!("results-help"))
            .term(t!("time"), t!("time-meaning"))
            .term(t!("assisted"), t!("assisted-meaning"))
            .term(t!("game-number"), t!("game-number-meaning"))
            .term(t!("daily"), t!("daily-meaning"))
    }

    fn new(cx: &mut Context) -> Self {
        let mut kit = Self::empty();
        kit.deal(Self::number(cx.chosen_seed(), cx), cx);
        kit
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        match &self.round {
            Some(round) => round.draw(scene, cx),
            None => {
                scene.bounds(Rect::new(0.0, 0.0, 16.0, 12.0));
                let text = if self.dealing.is_some() {
                    t!("dealing")
                } else {
                    t!("no-puzzle")
                };
                scene.add(Shape::text(text, (8.0, 6.0), 1.0).fill(Role::Muted));
            }
        }
    }

    fn describe(&self, _: &Context) -> Vec<Region> {
        self.round.as_ref().map_or_else(Vec::new, Round::describe)
    }

    fn controls(&self, cx: &Context) -> Controls {
        let has_number = self.round.as_ref().is_some_and(|it| it.number.is_some());
        let copy = Action::CopyNumber
            .command()
            .enabled(has_number, t!("no-number"));
        let controls = Controls::new().commands([Action::New, Action::Daily].map(Action::command));
        // A number can change the rules, which a kiosk keeps as they are.
        let controls = controls.commands(
            [Action::Number.command(), copy]
                .into_iter()
                .filter(|_| !cx.is_kiosk()),
        );
        let controls = match &self.round {
            Some(round) => round.controls(controls, cx),
            None => controls.message(Message::from(t!("deal-again")).action(Action::New.id())),
        };
        match &self.dealing {
            Some((_, job)) => controls
                .command(Action::Stop.command())
                .message(Message::from(t!("dealing")).action(Action::Stop.id()))
                .progress(job.progress()),
            None => controls,
        }
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        // Only the clock has moved, and that is not worth a write to the disk each second.
        if input == Input::Tick && self.dealing.is_none() {
            cx.unchanged();
        }
        if let Err(why) = self.dispatch(&input, cx) {
            cx.refuse(why.to_string());
        }
    }

    fn save(&self) -> Result<String> {
        self.round.as_ref().map_or(Ok(UNDEALT.into()), Round::save)
    }

    fn restore(text: &str, cx: &mut Context) -> Result<Self> {
        if text == UNDEALT {
            return Ok(Self::new(cx));
        }
        let saved = match save::version(text)? < P::VERSION {
            true => P::upgrade(text)?,
            false => Saved::decode(P::VERSION, text)?,
        };
        let mut kit = Self::empty();
        kit.round = Some(Round::new(saved, cx)?);
        Ok(kit)
    }

    fn check_settings(settings: &Settings) -> Result {
        P::check_settings(settings)
    }

    fn run_tool(call: &ToolCall) -> Result {
        tool::generate::<P>(call)
    }
}
