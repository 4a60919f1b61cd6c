//! What the SDK does for every game, seen through the driver.

use std::time::Duration;

use pegboard_sdk::Driver;
use pegboard_sdk::prelude::*;
use pegboard_sdk::tool::{Invocation, Usage};

/// Writes down what reaches it.
#[derive(Default)]
struct Diary {
    heard: Vec<String>,
    job: Option<Job<u32>>,
}

impl Game for Diary {
    fn about() -> About {
        let times = Argument::option("times", "N", "How often").default_value(2);
        About::new()
            .setting(Field::integer("size", "Size", 1..=9, 3).restarts())
            .setting(Field::toggle("loud", "Loud", false))
            .metric(Metric::new("moves", "Moves"))
            .tool(Tool::new("count", "Counts").argument(times))
    }

    fn check_settings(settings: &Settings) -> Result {
        if settings.integer("size") == 7 {
            Err("Seven is unlucky.".into())
        } else {
            Ok(())
        }
    }

    fn new(_: &mut Context) -> Self {
        Self::default()
    }

    fn draw(&self, _: &mut Scene, _: &Context) {}

    fn controls(&self, cx: &Context) -> Controls {
        let undo = Command::new("undo", "Undo").shortcut("Ctrl+Z");
        let best = format!("{:?}", cx.best("board", "moves"));
        let controls = Controls::new().message("Play.").status("Best", best);
        controls.command(undo.enabled(!self.heard.is_empty(), "Nothing to undo."))
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        let Input::Key(KeyPress {
            key: Key::Char(letter),
            ..
        }) = input
        else {
            let result = self.job.as_mut().and_then(Job::poll);
            return self.heard.push(match result {
                Some(result) => format!("{:?}", result.map_err(|error| error.to_string())),
                None => format!("{input:?} at {}", cx.now().as_millis()),
            });
        };
        match letter {
            't' => [300, 100]
                .into_iter()
                .for_each(|it| cx.wake_in(Duration::from_millis(it))),
            'j' => self.job = Some(cx.spawn(|_| 42)),
            'p' => self.job = Some(cx.spawn(|_| panic!("oh no"))),
            'h' => cx.finish(Score::won("board").metric("moves", 1).assisted(true)),
            _ => cx.finish(Score::won("board").metric("moves", letter.to_digit(10).unwrap())),
        }
    }

    fn save(&self) -> Result<String> {
        save::encode(1, &self.heard)
    }

    fn restore(text: &str, _: &mut Context) -> Result<Self> {
        Ok(Self {
            heard: save::decode(1, text)?,
            job: None,
        })
    }

    fn run_tool(call: &ToolCall) -> Result {
        (0..call.value("times")?).try_for_each(|number: u32| call.emit(&[number], ""))
    }
}

fn last(driver: &Driver<Diary>) -> &str {
    driver.game().heard.last().map_or("", String::as_str)
}

#[test]
fn a_shortcut_becomes_its_command_or_says_why_not_until_the_player_next_acts() {
    let mut driver = Driver::<Diary>::start();
    driver.press("Ctrl+Z");
    assert_eq!((last(&driver), driver.message()), ("", "Nothing to undo."));
    driver.press("Left Ctrl+Z");
    assert_eq!(
        (last(&driver), driver.message()),
        ("Command { id: \"undo\" } at 0", "Play.")
    );
}

#[test]
fn the_earliest_wake_comes_once() {
    let mut driver = Driver::<Diary>::start();
    driver.press("T");
    driver.wait(Duration::from_secs(1));
    assert_eq!(driver.game().heard, ["Tick at 100"]);
    assert!(!driver.is_awake());
}

#[test]
fn a_job_gives_its_result_or_its_panic_on_a_tick() {
    let mut driver = Driver::<Diary>::start();
    for (key, expected) in [
        ("J", "Ok(42)"),
        ("P", "Err(\"The game's work failed: oh no\")"),
    ] {
        driver.press(key);
        driver.finish_jobs();
        assert!(driver.game().heard.iter().any(|heard| heard == expected));
        assert!(!driver.is_awake());
    }
}

#[test]
fn settings_are_announced_or_restart_the_game_or_are_refused() {
    let mut driver = Driver::<Diary>::start();
    driver
        .configure(Settings::new().with("loud", true))
        .unwrap();
    let refusal = driver
        .configure(Settings::new().with("size", 7))
        .unwrap_err();
    assert_eq!(
        (last(&driver), refusal.to_string().as_str()),
        ("Settings at 0", "Seven is unlucky.")
    );
    driver.configure(Settings::new().with("size", 8)).unwrap();
    assert_eq!(last(&driver), "");
}

#[test]
fn bests_come_from_unassisted_wins_and_outlast_a_relaunch() {
    let mut driver = Driver::<Diary>::start();
    driver.press("8 5 H 6");
    assert_eq!(
        [driver.status("Best"), driver.relaunch().status("Best")],
        ["Some(5.0)"; 2]
    );
}

#[test]
fn a_refused_save_leaves_the_game_as_it_was() {
    let mut driver = Driver::<Diary>::start();
    driver.input(Input::FocusLost);
    assert!(
        driver
            .restore("version = 2")
            .unwrap_err()
            .is::<save::Newer>()
    );
    assert!(
        driver
            .restore("rubbish")
            .unwrap_err()
            .to_string()
            .contains("damaged")
    );
    assert_eq!(last(&driver), "FocusLost at 0");
}

#[test]
fn a_tool_gets_defaults_streams_everything_and_reports_bad_arguments() {
    let run = |invocation| Driver::<Diary>::tool(invocation);
    assert_eq!(run(Invocation::new("count")).0, "[0]\n[1]\n");
    assert_eq!(
        run(Invocation::new("count").value("times", 5000))
            .0
            .lines()
            .count(),
        5000
    );
    assert!(
        run(Invocation::new("count").value("times", "many"))
            .1
            .unwrap_err()
            .is::<Usage>()
    );
}
