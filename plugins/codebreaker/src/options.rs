//! The settings' keys, and what they choose.

use codebreaker_search::{Rules, known_total};
use pegboard_sdk::prelude::*;
use serde::{Deserialize, Serialize};

use crate::level::Level;
use crate::words::sentence;

pub const PEGS: &str = "pegs";
pub const COLOURS: &str = "colours";
pub const ROWS: &str = "rows";
pub const REPEATS: &str = "repeats";
pub const MODE: &str = "mode";
pub const SYMBOLS: &str = "symbols";
pub const REMAINING: &str = "remaining";
pub const WARNINGS: &str = "warnings";
pub const HINTS: &str = "hints";
pub const REVIEW: &str = "review";
pub const WITHIN_FIVE: &str = "within_five";

/// The keys of the two metrics.
pub const GUESSES: &str = "guesses";
pub const SECONDS: &str = "seconds";

pub const MAX_ROWS: usize = 20;
/// The rows of every preset.
pub const USUAL_ROWS: usize = 10;

/// The name of the classic game's line on the scoreboard.
pub const KOYAMA_LAI: &str = "Koyama/Lai";
/// Koyama and Lai's total for the classic game when no code may take more than five guesses.
const TOTAL_WITHIN_FIVE: f64 = 5626.0;

/// Who breaks the code, and who marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// The player breaks the computer's code.
    Break,
    /// The player thinks of a code and marks the computer's guesses.
    Mark,
    /// The player enters a code and watches the computer break it.
    Watch,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Break, Self::Mark, Self::Watch];

    pub fn name(self) -> &'static str {
        match self {
            Self::Break => "break",
            Self::Mark => "mark",
            Self::Watch => "watch",
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::Break => t!("mode-break"),
            Self::Mark => t!("mode-mark"),
            Self::Watch => t!("mode-watch"),
        }
    }
}

/// What is drawn on the pegs, for those who cannot tell the colours apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbols {
    Digits,
    Shapes,
    None,
}

impl Symbols {
    pub const ALL: [Self; 3] = [Self::Digits, Self::Shapes, Self::None];

    pub fn chosen(cx: &Context) -> Self {
        let name = cx.settings().text(SYMBOLS);
        let found = Self::ALL.into_iter().find(|symbols| symbols.name() == name);
        found.unwrap_or(Self::Digits)
    }

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Digits => "digits",
            Self::Shapes => "shapes",
            Self::None => "none",
        }
    }
}

/// Everything that is fixed when a game begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub rows: usize,
    pub mode: Mode,
}

impl Setup {
    pub fn new(
        pegs: usize,
        colours: usize,
        repeats: &str,
        rows: usize,
        mode: Mode,
    ) -> Result<Self> {
        if !(1..=MAX_ROWS).contains(&rows) {
            return Err(t!("bad-rows", most = MAX_ROWS, rows).into());
        }
        let rules = repeats
            .parse()
            .and_then(|repeats| Rules::new(pegs, colours, repeats));
        let rules = rules.map_err(sentence)?;
        Ok(Self { rules, rows, mode })
    }

    pub fn from_settings(settings: &Settings) -> Result<Self> {
        let size = |key| settings.integer(key) as usize;
        let mode = Mode::ALL
            .into_iter()
            .find(|mode| mode.name() == settings.text(MODE));
        let (repeats, mode) = (settings.text(REPEATS), mode.unwrap_or(Mode::Break));
        Self::new(size(PEGS), size(COLOURS), repeats, size(ROWS), mode)
    }

    /// What the player's settings ask for.
    pub fn chosen(cx: &Context) -> Self {
        Self::from_settings(cx.settings()).expect("the SDK has called `check_settings`")
    }

    /// The preset with these rules and rows.
    pub fn level(self) -> Option<Level> {
        Level::of(self.rules).filter(|_| self.rows == USUAL_ROWS)
    }

    /// The rules in words.
    pub fn description(self) -> String {
        let (pegs, colours) = (self.rules.pegs(), self.rules.colours());
        t!(
            "rules",
            pegs,
            colours,
            repeats = self.rules.repeats().name()
        )
    }

    /// The rules and rows in short, such as `4x6-yes-10`. Results are stored under it.
    pub fn id(self) -> String {
        let Self { rules, rows, .. } = self;
        let (pegs, colours, repeats) = (rules.pegs(), rules.colours(), rules.repeats().name());
        format!("{pegs}x{colours}-{repeats}-{rows}")
    }

    /// Where results are compared, with the best that can be done there if that is known.
    pub fn board(self) -> Board {
        let label = match self.level() {
            Some(level) => level.name(),
            None => [self.description(), t!("rules-rows", rows = self.rows)].join(", "),
        };
        let board = Board::new(self.id(), label);
        let average = |label: &str, total: f64| {
            let secrets = self.rules.secrets().count() as f64;
            Reference::new(label).value(GUESSES, Summary::Average, total / secrets)
        };
        if self.rules == Rules::CLASSIC {
            let line = average(KOYAMA_LAI, TOTAL_WITHIN_FIVE);
            return board.reference(line.value(GUESSES, Summary::Worst, 5.0));
        }
        match known_total(self.rules) {
            Some(total) => board.reference(average(&t!("optimal-play"), total as f64)),
            None => board,
        }
    }
}
