//! What is checked, and the doubts that have come up about it.

use std::cell::RefCell;

use crate::color::Role;
use crate::host::plugin::{Failure, Plugin};

/// How many games a check deals, where one might hide a mistake.
const SEEDS: u64 = 3;

/// Loads a plugin afresh.
pub type Load<'a, T> = &'a dyn Fn() -> Result<Plugin<T>, Failure>;

/// The red, green and blue that a theme gives a role, each from 0 to 1.
pub type Palette = fn(Theme, Role) -> [f32; 3];

/// One of the window's two looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// Dark text on a light ground.
    Light,
    /// Light text on a dark ground.
    Dark,
}

/// What is checked. The same seed gives the same games and the same inputs.
pub struct Subject<'a, T> {
    /// An earlier version, whose saves it must restore.
    pub older: Option<Load<'a, T>>,
    /// The same version built another way, which must be the same game.
    pub twin: Option<Load<'a, T>>,
    pub(super) load: Load<'a, T>,
    pub(super) seed: u64,
    pub(super) palette: Palette,
    raised: RefCell<Vec<Doubt>>,
    warnings: RefCell<Vec<String>>,
}

/// What a warning is about. There is one warning for each, however often it comes up.
#[derive(PartialEq)]
pub(super) enum Doubt {
    Bounds,
    Outline,
    Contrast,
    Moves,
    Commands,
    Restoring,
    Validation,
    Seed,
    SecondWin,
    Upgrade,
    Translation,
    Setting(String),
    Metric(String),
}

impl<'a, T> Subject<'a, T> {
    /// The plugin that `load` gives, as it looks in the colours of `palette`.
    pub fn new(load: Load<'a, T>, seed: u64, palette: Palette) -> Self {
        Self {
            older: None,
            twin: None,
            load,
            seed,
            palette,
            raised: RefCell::default(),
            warnings: RefCell::default(),
        }
    }

    /// Takes the warnings since this was last called. Each is one line.
    pub fn warnings(&self) -> Vec<String> {
        self.warnings.take()
    }

    pub(super) fn warn(&self, doubt: Doubt, warning: String) {
        if !self.raised.borrow().contains(&doubt) {
            self.raised.borrow_mut().push(doubt);
            let line = warning.replace(char::is_control, " ");
            self.warnings.borrow_mut().push(line);
        }
    }

    pub(super) fn seeds(&self) -> impl Iterator<Item = u64> {
        (0..SEEDS).map(|offset| self.seed.wrapping_add(offset))
    }
}
