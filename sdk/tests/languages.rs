//! A game changes its language in play, and what is stored of it stays English.

use std::time::Duration;

use pegboard_sdk::__entry::Slot;
use pegboard_sdk::host::{Clock, Event, Failure, Memory, Plugin, Session, Transport};
use pegboard_sdk::language::{Catalog, Language};
use pegboard_sdk::prelude::*;
use pegboard_sdk::protocol::{Call, Effect};
use pegboard_sdk::words::sentence;

static MESSAGES: Catalog = Catalog::new(
    "climb",
    &[
        (
            "en",
            "floor = Floor { $floor }\nsteps = Steps\ntop = The top\n",
        ),
        (
            "de",
            "floor = Etage { $floor }\nsteps = Stufen\ntop = { $oben }\n",
        ),
    ],
);

/// Each key wins a floor, and goes up to the next.
struct Climb(u32);

impl Climb {
    fn board(&self) -> Board {
        Board::new(self.0.to_string(), t!("floor", floor = self.0))
    }
}

impl Game for Climb {
    fn about() -> About {
        About::new().metric(Metric::new("steps", t!("steps")))
    }

    fn new(_: &mut Context) -> Self {
        Self(1)
    }

    fn draw(&self, _: &mut Scene, _: &Context) {}

    fn controls(&self, _: &Context) -> Controls {
        let controls = Controls::new().title(self.board().label, t!("top"));
        controls.board(self.board()).at_stake(Some("The climb."))
    }

    fn input(&mut self, _: Input, cx: &mut Context) {
        cx.finish(Score::won(self.board()));
        self.0 += 1;
    }

    fn save(&self) -> Result<String> {
        save::encode(1, &self.0)
    }

    fn restore(text: &str, _: &mut Context) -> Result<Self> {
        save::decode(1, text).map(Self)
    }
}

struct Library(Slot);

impl Transport for Library {
    fn exchange(&mut self, request: Vec<u8>, _: Duration) -> Result<Vec<u8>, Failure> {
        self.0.call(&request).map_err(Failure::Fault)
    }
}

type Playing = Session<Library, Memory>;

fn speaking<T>(tag: &str, work: impl FnOnce() -> T) -> T {
    Language::parse(tag).unwrap().speak(work)
}

fn start_in(tag: &str) -> Playing {
    let library = Library(Slot::new::<Climb>("id = 'climb'"));
    let plugin = speaking(tag, || Plugin::greet(library, "climb", Clock::Still(0)));
    let mut session = Session::new(plugin.unwrap(), Memory::default());
    session.resume().unwrap();
    session
}

fn climb(session: &mut Playing) {
    session.input(Input::Key("Up".parse().unwrap())).unwrap();
}

/// The labels of the results since this was last called.
fn labels(session: &mut Playing) -> Vec<String> {
    let label = |event| match event {
        Event::Effect(Effect::Finish(score)) => Some(score.board.label),
        _ => None,
    };
    session.events().into_iter().filter_map(label).collect()
}

#[test]
fn a_second_hello_changes_the_language_and_keeps_the_game() {
    let mut session = start_in("en");
    climb(&mut session);
    let kept = session.store.game.clone().unwrap();
    for (tag, title, metric) in [("de", "Etage 2", "Stufen"), ("en", "Floor 2", "Steps")] {
        speaking(tag, || session.change_language()).unwrap();
        assert_eq!(session.controls().title, title);
        assert_eq!(session.plugin.about().metrics[0].label, metric);
        let now = session.store.game.as_ref().unwrap();
        assert_eq!((&now.title, &now.text), (&kept.title, &kept.text));
    }
    climb(&mut session);
    assert_eq!(session.controls().title, "Floor 3");
}

#[test]
fn stored_titles_and_labels_stay_english() {
    let mut session = start_in("de");
    climb(&mut session);
    climb(&mut session);
    assert_eq!(session.controls().title, "Etage 3");
    assert_eq!(session.store.game.as_ref().unwrap().title, "Floor 3");
    assert_eq!(labels(&mut session), ["Floor 1", "Floor 2"]);
}

#[test]
fn so_does_the_label_of_a_game_that_a_kiosk_gives_up() {
    let mut session = start_in("de");
    session.is_kiosk = true;
    session.abandon();
    assert_eq!(labels(&mut session), ["Floor 1"]);
}

#[test]
fn a_broken_message_comes_in_english_and_is_found_by_proofreading() {
    let mut session = start_in("de");
    assert_eq!(session.controls().subtitle, "The top");
    let mistakes = session.plugin.call(Call::Proofread).unwrap().mistranslated;
    assert!(matches!(&mistakes[..], [only] if only.contains("de.ftl of climb: `top`")));
}

#[test]
fn a_sentence_has_one_full_stop_in_any_language() {
    for tag in ["en", "zh"] {
        speaking(tag, || {
            let whole = sentence("no way");
            assert_eq!(whole.chars().count(), "No way.".len());
            assert_eq!([sentence(&whole), sentence("no way.")], [&*whole; 2]);
        });
    }
}
