//! Which level to generate.

use pegboard_sdk::prelude::{Context, Result, t};
use pegboard_sokoban_generator::{Difficulty, NoLevel, Watch, generate};
use pegboard_sokoban_rules::Tiling;

use crate::about::setting;
use crate::library::puzzle::{Puzzle, generated};

/// Keeps the days' levels apart from those of the small seeds that people type.
const FIRST_DAILY_SEED: u64 = 1 << 48;

#[derive(Clone, Copy)]
pub enum Deal {
    Random(Difficulty, u64),
    Daily { day: u64 },
}

impl Deal {
    /// The random level of a seed, as hard as the settings say.
    pub fn random(seed: u64, cx: &Context) -> Self {
        Self::Random(difficulty(cx), seed)
    }

    pub fn make(self, tiling: &'static dyn Tiling, watch: Watch) -> Result<Puzzle> {
        let (difficulty, seed) = match self {
            Self::Random(difficulty, seed) => (difficulty, seed),
            Self::Daily { day } => (Difficulty::Medium, FIRST_DAILY_SEED + day),
        };
        let made = generate(tiling, difficulty, seed, watch).map_err(|reason| match reason {
            NoLevel::Cancelled => t!("deal-cancelled"),
            _ => t!("deal-failed"),
        })?;
        let entry = generated(tiling, made);
        Ok(Puzzle::new(tiling.into(), entry, self.collection())?)
    }

    /// As it is stored, to be [worded](crate::words::worded) when shown.
    fn collection(self) -> &'static str {
        match self {
            Self::Random(Difficulty::Easy, _) => "Random level, easy",
            Self::Random(Difficulty::Medium, _) => "Random level, medium",
            Self::Random(Difficulty::Hard, _) => "Random level, hard",
            Self::Daily { .. } => "Level of the day",
        }
    }
}

pub fn difficulty(cx: &Context) -> Difficulty {
    let name = cx.settings().text(setting::DIFFICULTY);
    name.parse().unwrap_or_default()
}
