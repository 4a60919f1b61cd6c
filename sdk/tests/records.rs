//! Records, as a game, its jobs and its tools see them.

use pegboard_sdk::Driver;
use pegboard_sdk::prelude::*;
use pegboard_sdk::protocol::{Owner, Query};
use pegboard_sdk::tool::Invocation;

/// Does something with its records at each key, and shows how many notes there are.
#[derive(Default)]
struct Diary {
    news: usize,
    job: Option<Job<usize>>,
}

impl Game for Diary {
    fn about() -> About {
        About::new().tool(Tool::new("add", "").argument(Argument::positional("path", "").folder()))
    }

    fn new(_: &mut Context) -> Self {
        Self::default()
    }

    fn draw(&self, _: &mut Scene, _: &Context) {}

    fn controls(&self, cx: &Context) -> Controls {
        let notes = cx.records().keys("note/").count();
        let mood = cx.stored().get("mood").map_or("", String::as_str);
        Controls::new()
            .status("Notes", notes)
            .status("News", self.news)
            .status("Mood", mood)
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        let records = cx.records();
        match input {
            Input::Key(press) if press.is("A") => _ = records.add("note/", "a"),
            Input::Key(press) if press.is("B") => {
                (0..30).for_each(|it| records.put(format!("note/{it:02}"), "b".repeat(1 << 19)));
                records.remove("note/07");
                let bytes: usize = records.list("note/").map(|(_, text)| text.len()).sum();
                cx.say(format!("{} {:?}", bytes >> 19, records.get("note/0")));
            }
            Input::Key(press) if press.is("J") => {
                self.job = Some(cx.spawn(move |_| records.shared().add("", "j").len()));
            }
            Input::Key(press) if press.is("L") => records.put("k".repeat(257), ""),
            Input::Key(press) if press.is("M") => cx.store("mood", "glad"),
            Input::Key(press) if press.is("P") => panic!("on purpose"),
            Input::News => self.news += 1,
            _ => {}
        }
    }

    fn save(&self) -> Result<String> {
        Ok(String::new())
    }

    fn restore(_: &str, cx: &mut Context) -> Result<Self> {
        Ok(Self::new(cx))
    }

    fn run_tool(call: &ToolCall) -> Result {
        for file in call.folder("path") {
            call.records().add("note/", file?.name);
        }
        Ok(())
    }
}

#[test]
fn a_game_reads_its_own_writes_however_many_pages_they_take() {
    let mut diary = Driver::<Diary>::start();
    diary.press("B");
    assert_eq!(
        (diary.message(), diary.relaunch().status("Notes")),
        ("29 None", "29")
    );
}

#[test]
fn another_windows_writes_are_news_before_the_next_input_and_ones_own_are_not() {
    let mut one = Driver::<Diary>::start();
    let mut other = one.second_window();
    one.press("A M A");
    other.press("A");
    let figures =
        |it: &Driver<Diary>| ["Notes", "News", "Mood"].map(|label| it.status(label).to_owned());
    assert_eq!(figures(&one), ["2", "0", "glad"]);
    assert_eq!(figures(&other), ["3", "1", "glad"]);
}

#[test]
fn jobs_and_tools_have_the_records_too() {
    let mut diary = Driver::<Diary>::start();
    diary.press("J");
    diary.finish_jobs();
    let add = Invocation::new("add")
        .file("path", File::new("b", ""))
        .file("path", File::new("a", ""));
    diary.tool_beside(add).1.unwrap();
    assert_eq!(
        Vec::from_iter(diary.shared_records("").into_values()),
        ["j"]
    );
    assert_eq!(Vec::from_iter(diary.records("").into_values()), ["b", "a"]);
}

#[test]
fn a_key_that_is_too_long_is_refused_and_told_once() {
    let mut diary = Driver::<Diary>::start();
    diary.press("L L");
    assert!(diary.records("").is_empty());
    assert!(matches!(diary.problems(), [only] if only.ends_with("longer than 256 bytes.")));
}

#[test]
#[should_panic(expected = "on purpose")]
fn a_games_panic_fails_its_test() {
    Driver::<Diary>::start().press("P");
}

#[test]
fn a_prefix_covers_exactly_the_keys_that_start_with_it() {
    let keys = [
        "",
        "a",
        "a\0",
        "ab",
        "b",
        "a\u{d7ff}",
        "a\u{e000}",
        "a\u{10ffff}",
        "a\u{10ffff}z",
        "\u{10ffff}",
    ];
    for (prefix, key) in keys
        .into_iter()
        .flat_map(|prefix| keys.map(|key| (prefix, key)))
    {
        let covers = Query::under(Owner::Player, prefix).covers(key);
        assert_eq!(covers, key.starts_with(prefix), "{prefix:?} {key:?}");
    }
}
