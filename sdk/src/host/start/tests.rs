use super::*;
use crate::host::event::Event;
use crate::host::memory::Memory;
use crate::host::plugin::{Clock, Plugin};
use crate::link::Relay;
use crate::platform::entry::spawn;
use crate::prelude::*;

/// A count, which is at stake unless it is 0, and which pastes at any key.
struct Count(u32);

impl Game for Count {
    fn about() -> About {
        About::new().setting(Field::integer("size", "Size", 1..=9, 1).restarts())
    }

    fn new(_: &mut Context) -> Self {
        Self(0)
    }

    fn draw(&self, _: &mut Scene, _: &Context) {}

    fn controls(&self, _: &Context) -> Controls {
        Controls::new().at_stake((self.0 > 0).then_some("The count."))
    }

    fn input(&mut self, _: Input, cx: &mut Context) {
        cx.paste();
    }

    fn save(&self) -> Result<String> {
        Ok(self.0.to_string())
    }

    fn restore(text: &str, _: &mut Context) -> Result<Self> {
        Ok(Self(text.parse()?))
    }
}

type Started = Session<Relay, Memory>;

fn started(text: &str, start: Start) -> Result<Started, Error> {
    let mut memory = Memory::default();
    memory.game = Some(Saved {
        text: text.into(),
        ..Saved::default()
    });
    let plugin = Plugin::greet(spawn::<Count>(String::new()).unwrap(), "", Clock::Still(0))?;
    let mut session = Session::new(plugin, memory);
    start.run(&mut session, 0).map(|()| session)
}

fn with_size(size: &str) -> Start {
    Start {
        overrides: vec![("size".into(), size.into())],
        ..Start::default()
    }
}

fn asks(session: &mut Started) -> bool {
    (session.events().iter()).any(|event| matches!(event, Event::Leaving(_)))
}

#[test]
fn the_game_in_progress_goes_on_unless_it_is_refused() {
    for (text, resumed) in [("7", "7"), ("seven", "0")] {
        let mut session = started(text, with_size("1")).unwrap();
        assert_eq!((asks(&mut session), session.save()), (false, resumed));
    }
}

#[test]
fn whatever_would_lose_a_game_waits_for_the_player() {
    let seeded = Start {
        seed: Some(1),
        ..Start::default()
    };
    let mut configured = started("7", Start::default()).unwrap();
    (configured.configure(Settings::new().with("size", 2), true)).unwrap();
    let launched = [seeded, with_size("2")].map(|start| started("7", start).unwrap());
    for mut session in launched.into_iter().chain([configured]) {
        assert_eq!((asks(&mut session), session.save()), (true, "7"));
        assert_eq!(session.settings_in_force().integer("size"), 1);
        session.leave().unwrap();
        assert_eq!(session.save(), "0");
    }
    assert!(!asks(&mut started("0", with_size("2")).unwrap()));
}

#[test]
fn a_kiosk_goes_on_with_no_game_of_other_rules_than_the_saved_ones() {
    let size = |is_kiosk| {
        let mut memory = Memory::default();
        memory.game = Some(Saved {
            text: "0".into(),
            dealt: Settings::new().with("size", 2),
            ..Saved::default()
        });
        let link = spawn::<Count>(String::new()).unwrap();
        let mut session = Session::new(Plugin::greet(link, "", Clock::Still(0)).unwrap(), memory);
        session.is_kiosk = is_kiosk;
        Start::default().run(&mut session, 0).unwrap();
        session.settings().integer("size")
    };
    assert_eq!([false, true].map(size), [2, 1]);
}

#[test]
fn a_setting_that_is_typed_wrongly_is_a_fault_of_usage() {
    let refused = started("7", with_size("10")).err();
    assert!(matches!(refused, Some(Error::Refused(why)) if why.usage));
}

#[test]
fn only_the_paste_shortcut_gets_the_clipboard_unasked() {
    let mut session = started("7", Start::default()).unwrap();
    for (key, is_asked) in [("Ctrl+V", false), ("Left", true)] {
        session.input(Input::Key(key.parse().unwrap())).unwrap();
        assert_eq!(session.events().contains(&Event::WantsClipboard), is_asked);
    }
}
