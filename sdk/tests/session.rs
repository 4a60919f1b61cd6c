//! The host's one answer to each doubtful thing that a game can do.

use std::time::Duration;

use pegboard_sdk::Driver;
use pegboard_sdk::prelude::*;
use pegboard_sdk::protocol::Setup;

/// Does what each key names, and keeps a log of what it is told.
#[derive(Default)]
struct Probe {
    log: Vec<String>,
    size: f32,
}

impl Game for Probe {
    fn about() -> About {
        About::new().setting(Field::integer("size", "Size", 1..=9, 1).restarts())
    }

    fn new(cx: &mut Context) -> Self {
        let size = cx.settings().integer("size") as f32;
        let log = Vec::new();
        Self { log, size }
    }

    fn draw(&self, scene: &mut Scene, _: &Context) {
        scene.bounds(Rect::new(0.0, 0.0, self.size, 1.0));
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Key(press) if let Key::Char(letter) = press.key => match letter {
                'v' => cx.paste(),
                't' => cx.wake_in(Duration::from_millis(100)),
                'n' => self.size = f32::NAN,
                'r' => cx.set("size", 5),
                'l' => {
                    cx.store("k".repeat(65), "");
                    cx.store("short", "");
                }
                'd' => cx.store("draft", "old"),
                'f' => {
                    cx.store("copy", "x".repeat(256 << 20));
                    cx.store("draft", "new");
                    cx.store("small", "1");
                }
                _ => {}
            },
            Input::Tick => {
                self.log.push(format!("tick at {}", cx.now().as_millis()));
                cx.paste();
            }
            Input::FocusLost => cx.ask(Form::new("stay", "Stay?", "Yes")),
            Input::Paste { text } => self.log.push(text),
            _ => {}
        }
    }

    fn save(&self) -> Result<String> {
        save::encode(1, &self.log)
    }

    fn restore(text: &str, cx: &mut Context) -> Result<Self> {
        let log = save::decode(1, text)?;
        Ok(Self {
            log,
            ..Self::new(cx)
        })
    }
}

fn after(keys: &str) -> Driver<Probe> {
    let mut driver = Driver::start();
    driver.set_clipboard("secret");
    driver.press(keys);
    driver
}

#[test]
fn a_paste_without_deliberate_input_is_dropped() {
    let mut driver = after("");
    driver.input(Input::Tick);
    assert_eq!(driver.game().log, ["tick at 0"]);
    assert_eq!(after("Ctrl+V").game().log, ["secret"]);
}

#[test]
fn a_dialog_after_the_focus_is_lost_is_dropped() {
    let mut driver = after("");
    driver.input(Input::FocusLost);
    assert_eq!(driver.form(), None);
}

#[test]
fn settings_are_held_against_those_that_the_game_was_dealt_under() {
    // The game has set the size for its next deal, and goes on at the old one.
    let mut driver = after("Ctrl+V R").relaunch();
    driver.configure(Settings::new().with("size", 1)).unwrap();
    assert_eq!(driver.game().log, ["secret"]);
    driver.configure(Settings::new().with("size", 5)).unwrap();
    assert!(driver.game().log.is_empty());
}

#[test]
fn a_key_that_is_too_long_is_refused_once_and_costs_no_other() {
    let driver = after("L L");
    assert!(matches!(driver.problems(), [only] if only.contains("longer than 64 bytes")));
    assert_eq!(Vec::from_iter(driver.setup().store.keys()), ["short"]);
}

#[test]
fn a_full_store_refuses_once_and_keeps_what_was_being_copied() {
    let driver = after("D F");
    assert!(matches!(driver.problems(), [only] if only.contains("full")));
    let stored = driver.setup().store.iter();
    let stored: String = stored.map(|(key, text)| format!("{key}={text} ")).collect();
    assert_eq!(stored, "draft=old small=1 ");
}

#[test]
#[should_panic(expected = "a number is not finite")]
fn a_number_that_is_not_finite_is_fatal() {
    after("N");
}

#[test]
fn a_tick_comes_when_it_was_asked_for_and_only_then() {
    let mut driver = after("T");
    driver.wait(Duration::from_millis(99));
    assert!(driver.game().log.is_empty());
    driver.wait(Duration::from_secs(1));
    assert_eq!(driver.game().log, ["tick at 100"]);
}

#[test]
fn a_kiosk_has_no_clipboard() {
    let mut setup = Setup::default();
    setup.kiosk = true;
    let mut driver = Driver::<Probe>::launch(setup, None).unwrap();
    driver.press("Ctrl+V");
    assert!(driver.game().log.is_empty());
    assert!(driver.problems()[0].contains("kiosk"));
}

#[test]
fn a_kiosk_deals_again_under_its_own_rules_if_the_game_changes_one() {
    let size_after_a_change = |kiosk| {
        let mut setup = Setup::default();
        setup.kiosk = kiosk;
        let mut driver = Driver::<Probe>::launch(setup, None).unwrap();
        driver.press("R");
        let is_told = driver.problems().iter().any(|it| it.contains("locked"));
        (
            driver.relaunch().setup().settings.get("size").cloned(),
            is_told,
        )
    };
    assert_eq!(size_after_a_change(false), (Some(5.into()), false));
    assert_eq!(size_after_a_change(true), (None, true));
}
