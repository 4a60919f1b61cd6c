//! The help, settings and metrics that the host shows.

use std::ops::RangeInclusive;

use codebreaker_search::{Repeats, Rules};
use pegboard_sdk::prelude::*;

use crate::level::Level;
use crate::options::{self, MAX_ROWS, Mode, Setup, Symbols};
use crate::tools;

const INTRO: &str = "Find the hidden row of colours. Pick a colour, click a hole, and press OK when \
    the row is full. Each solid mark is a peg in the right place; each ring is a right colour in \
    the wrong place. They do not say which peg.";

const HELP: [(&str, &str); 5] = [
    (
        "Breaking the code",
        "Pick a colour and click a hole, or drag pegs from the tray and from earlier rows. Drag a \
         peg off the row to remove it. Right-click a peg to hold it for the next row. Press OK when \
         the row is full. Until then, Undo takes back any change.",
    ),
    (
        "Marks",
        "A solid cyan mark is a peg of the right colour in the right place. A yellow ring is a \
         right colour in the wrong place. Grey dots are the rest. A peg earns at most one mark, \
         and the marks' order tells nothing.",
    ),
    (
        "The coach",
        "Ask for a hint, and the coach points out one thing that the marks prove. Ask again, and it \
         shows a guess. In the settings it can also count the codes that remain, and warn when a \
         guess contradicts an earlier row. A game that used any of those is recorded as assisted \
         and stays out of the bests. The review, after a game, says where it was won or lost, and \
         is not counted as help.",
    ),
    (
        "The computer as breaker",
        "Choose “Mark the computer” from the menu to think of a code and mark each guess, or “Watch \
         the computer” to enter a code and watch. If no code fits your marks, the rows in conflict \
         are flagged: click one to correct it.",
    ),
    (
        "Game numbers",
        "Each code that the computer deals has a number. Copy it from the menu, and a friend can \
         play the same game. The code of the day is the same for everyone, and changes at midnight \
         UTC.",
    ),
];

const KEYS: [(&str, &str); 5] = [
    ("1 to 9, 0", "Place a peg, or give a number of marks"),
    ("Left, Right", "Choose a hole, or a kind of mark"),
    (
        "Up, Down",
        "Change the peg's colour, or choose a row to correct",
    ),
    ("Backspace", "Take back a peg"),
    ("Delete", "Empty the hole"),
];

pub fn about() -> About {
    let guesses = Metric::new(options::GUESSES, "Guesses");
    let mut about = About::new()
        .intro(INTRO)
        .metric(guesses.summaries([Summary::Average, Summary::Worst]))
        .metric(Metric::new(options::SECONDS, "Time").seconds());
    for (title, text) in HELP {
        about = about.help(title, text);
    }
    for &(name, meaning) in crate::terms::TERMS {
        about = about.term(name, meaning);
    }
    for (keys, does) in KEYS {
        about = about.key(keys, does);
    }
    about
        .settings
        .extend(game_settings().map(|field| field.group("Game").restarts()));
    about
        .settings
        .extend(coach_settings().map(|field| field.group("Coach")));
    about.settings.extend(other_settings());
    about.presets.extend(Level::ALL.map(preset));
    about.tools.extend(tools::declared());
    about
}

fn game_settings() -> [Field; 5] {
    let size = |key, label, range: RangeInclusive<usize>, default: usize| {
        let range = *range.start() as i64..=*range.end() as i64;
        Field::integer(key, label, range, default as i64)
    };
    let Setup { rules, rows, .. } = Level::Easy.setup();
    let repeats = Repeats::ALL.map(Repeats::name).into_iter();
    let repeats = repeats.zip(["Anywhere", "In guesses only", "Nowhere"]);
    let modes = Mode::ALL.map(|mode| (mode.name(), mode.label()));
    [
        size(options::PEGS, "Pegs", Rules::PEGS, rules.pegs()),
        size(options::COLOURS, "Colours", Rules::COLOURS, rules.colours()),
        size(options::ROWS, "Rows", 1..=MAX_ROWS, rows),
        Field::choice(
            options::REPEATS,
            "Repeated colours",
            repeats,
            rules.repeats().name(),
        ),
        Field::choice(options::MODE, "Your part", modes, Mode::Break.name()),
    ]
}

fn coach_settings() -> [Field; 4] {
    [
        Field::toggle(options::REMAINING, "Count the codes left", false).help("Counts as help."),
        Field::toggle(options::WARNINGS, "Warn of contradictions", false)
            .help("Names the row that a guess contradicts. Counts as help."),
        Field::toggle(options::HINTS, "Offer hints", true).help("Taking one counts as help."),
        Field::toggle(options::REVIEW, "Offer a review after the game", true),
    ]
}

fn other_settings() -> [Field; 2] {
    let symbols = Symbols::ALL.map(Symbols::name).into_iter();
    let symbols = symbols.zip(["Digits", "Shapes", "None"]);
    [
        Field::choice(
            options::SYMBOLS,
            "Symbols on the pegs",
            symbols,
            Symbols::Digits.name(),
        )
        .group("Board"),
        Field::toggle(options::WITHIN_FIVE, "Never more than five guesses", true)
            .help("In the Classic game. Off, it averages a shade less but may take six.")
            .group("Computer"),
    ]
}

fn preset(level: Level) -> Preset {
    let with = |preset: Preset, (key, value)| preset.with(key, value);
    level
        .settings()
        .into_iter()
        .fold(Preset::new(level.label()), with)
}
