use super::*;
use crate::controls::{Row, Rows};
use crate::dialog::{Position, Search};
use crate::host::plugin::Plugin;
use crate::platform::entry::spawn;
use crate::prelude::{Command, Context, Controls, Entry, Game, List, Scene, Section};

const SOUND: u8 = 0;
const DEAF: u8 = 1;
const FEARS_ROWS: u8 = 2;
const FEARS_NEWS: u8 = 3;
const SLOW: u8 = 4;

/// Has a list that any search narrows to one entry, some rows, and a flaw.
#[derive(Default)]
struct Shop<const FLAW: u8> {
    shown: Search,
    wanted: Search,
}

impl<const FLAW: u8> Shop<FLAW> {
    fn len(&self) -> usize {
        if self.shown.text.is_empty() { 100 } else { 1 }
    }

    fn list(&self) -> List {
        let list = List::new("goods", "").section(Section::new("", self.len()));
        list.searched("", self.shown.clone())
    }
}

impl<const FLAW: u8> Game for Shop<FLAW> {
    fn new(_: &mut Context) -> Self {
        Self::default()
    }

    fn draw(&self, _: &mut Scene, _: &Context) {}

    fn controls(&self, _: &Context) -> Controls {
        let rows = Rows::new("", [Row::new("only", "", "")]).action(Command::new("drop", ""));
        Controls::new().command(Command::new("list", "")).rows(rows)
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Command { .. } => cx.browse(self.list()),
            Input::Search { search, .. } if FLAW == SLOW => {
                self.wanted = search;
                cx.wake_in(Duration::from_millis(500));
            }
            Input::Tick if FLAW == SLOW => {
                self.shown = self.wanted.clone();
                cx.relist(self.list());
            }
            Input::Search { search, .. } if FLAW != DEAF => {
                self.shown = search;
                cx.relist(self.list());
            }
            Input::Row { action, .. } => assert!(FLAW != FEARS_ROWS || action.is_none(), "a row"),
            Input::News => assert!(FLAW != FEARS_NEWS, "news"),
            _ => {}
        }
    }

    fn entry(&mut self, at: &Position, _: &mut Scene, _: &Context) -> Entry {
        assert!(at.index < self.len(), "an entry of an earlier list");
        Entry::default()
    }

    fn save(&self) -> crate::Result<String> {
        Ok(String::new())
    }

    fn restore(_: &str, cx: &mut Context) -> crate::Result<Self> {
        Ok(Self::new(cx))
    }
}

fn play<const FLAW: u8>() -> Result<(), String> {
    let relay = || spawn::<Shop<FLAW>>(String::new()).unwrap();
    let load = &|| Plugin::greet(relay(), "", Clock::Still(0));
    Monkey::start(&Subject::new(load, 1, |_, _| [0.0; 3]), 1)?.play(600)
}

#[test]
fn it_keeps_to_the_latest_list() {
    assert_eq!(play::<SOUND>(), Ok(()));
    assert_eq!(play::<SLOW>(), Ok(()));
}

#[test]
fn it_finds_flaws_in_searches_rows_and_news() {
    assert!(play::<DEAF>().unwrap_err().contains("does not answer"));
    assert!(play::<FEARS_ROWS>().unwrap_err().contains("a row"));
    assert!(play::<FEARS_NEWS>().unwrap_err().contains("news"));
}
