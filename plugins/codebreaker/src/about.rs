//! The help, settings and metrics that the host shows.

use std::ops::RangeInclusive;

use codebreaker_search::{Repeats, Rules};
use pegboard_sdk::prelude::*;

use crate::level::Level;
use crate::options::{self, MAX_ROWS, Mode, Setup, Symbols};
use crate::terms::terms;
use crate::tools;

pub fn about() -> About {
    let guesses = Metric::new(options::GUESSES, t!("guesses"));
    let mut about = About::new()
        .intro(t!("intro"))
        .metric(guesses.summaries([Summary::Average, Summary::Worst]))
        .metric(Metric::new(options::SECONDS, t!("time")).seconds());
    for (title, text) in help() {
        about = about.help(title, text);
    }
    for (name, meaning) in terms() {
        about = about.term(name, meaning);
    }
    for (keys, does) in keys() {
        about = about.key(keys, does);
    }
    about
        .settings
        .extend(game_settings().map(|field| field.group(t!("group-game")).restarts()));
    about
        .settings
        .extend(coach_settings().map(|field| field.group(t!("group-coach"))));
    about.settings.extend(other_settings());
    about.presets.extend(Level::ALL.map(preset));
    about.tools.extend(tools::declared());
    about
}

fn help() -> [(String, String); 5] {
    [
        (t!("help-breaking-title"), t!("help-breaking")),
        (t!("help-marks-title"), t!("help-marks")),
        (t!("help-coach-title"), t!("help-coach")),
        (t!("help-computer-title"), t!("help-computer")),
        (t!("group-numbers"), t!("help-numbers")),
    ]
}

fn keys() -> [(String, String); 5] {
    [
        (t!("keys-digits"), t!("key-digit")),
        ("Left, Right".into(), t!("key-sideways")),
        ("Up, Down".into(), t!("key-up-down")),
        ("Backspace".into(), t!("key-backspace")),
        ("Delete".into(), t!("key-delete")),
    ]
}

fn game_settings() -> [Field; 5] {
    let size = |key, label, range: RangeInclusive<usize>, default: usize| {
        let range = *range.start() as i64..=*range.end() as i64;
        Field::integer(key, label, range, default as i64)
    };
    let Setup { rules, rows, .. } = Level::Easy.setup();
    let repeats = Repeats::ALL.map(Repeats::name).into_iter();
    let repeats = repeats.zip([t!("repeats-yes"), t!("repeats-guesses"), t!("repeats-no")]);
    let modes = Mode::ALL.map(|mode| (mode.name(), mode.label()));
    [
        size(options::PEGS, t!("setting-pegs"), Rules::PEGS, rules.pegs()),
        size(
            options::COLOURS,
            t!("setting-colours"),
            Rules::COLOURS,
            rules.colours(),
        ),
        size(options::ROWS, t!("setting-rows"), 1..=MAX_ROWS, rows),
        Field::choice(
            options::REPEATS,
            t!("setting-repeats"),
            repeats,
            rules.repeats().name(),
        ),
        Field::choice(options::MODE, t!("setting-mode"), modes, Mode::Break.name()),
    ]
}

fn coach_settings() -> [Field; 4] {
    [
        Field::toggle(options::REMAINING, t!("setting-remaining"), false)
            .help(t!("setting-remaining-help")),
        Field::toggle(options::WARNINGS, t!("setting-warnings"), false)
            .help(t!("setting-warnings-help")),
        Field::toggle(options::HINTS, t!("setting-hints"), true).help(t!("setting-hints-help")),
        Field::toggle(options::REVIEW, t!("setting-review"), true),
    ]
}

fn other_settings() -> [Field; 2] {
    let symbols = Symbols::ALL.map(Symbols::name).into_iter();
    let symbols = symbols.zip([
        t!("symbols-digits"),
        t!("symbols-shapes"),
        t!("symbols-none"),
    ]);
    [
        Field::choice(
            options::SYMBOLS,
            t!("setting-symbols"),
            symbols,
            Symbols::Digits.name(),
        )
        .group(t!("group-board")),
        Field::toggle(options::WITHIN_FIVE, t!("setting-within-five"), true)
            .help(t!("setting-within-five-help"))
            .group(t!("group-computer")),
    ]
}

fn preset(level: Level) -> Preset {
    let with = |preset: Preset, (key, value)| preset.with(key, value);
    level
        .settings()
        .into_iter()
        .fold(Preset::new(level.label()), with)
}
