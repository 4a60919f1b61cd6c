//! The presets: the usual sets of rules, by how hard they are.

use codebreaker_search::{Repeats, Rules};
use pegboard_sdk::settings::Value;
use pegboard_sdk::words::capitalised;

use crate::options::{self, Mode, Setup, USUAL_ROWS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Harder,
    Hardest,
}

impl Level {
    /// Each has more codes than the one before.
    pub const ALL: [Self; 5] = [
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Harder,
        Self::Hardest,
    ];

    /// The one with these rules, whatever the number of rows.
    pub fn of(rules: Rules) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.setup().rules == rules)
    }

    pub fn id(self) -> &'static str {
        self.row().0
    }

    /// The game's own name, which its results are shown under.
    pub fn name(self) -> &'static str {
        self.row().1
    }

    /// Such as `Medium · Classic`.
    pub fn label(self) -> String {
        format!("{} · {}", capitalised(self.id()), self.name())
    }

    pub fn setup(self) -> Setup {
        let (.., pegs, colours, repeats) = self.row();
        Setup {
            rules: Rules::new(pegs, colours, repeats).expect("a preset is a game"),
            rows: USUAL_ROWS,
            mode: Mode::Break,
        }
    }

    /// The settings that choose it.
    pub fn settings(self) -> [(&'static str, Value); 4] {
        let Setup { rules, rows, .. } = self.setup();
        [
            (options::PEGS, (rules.pegs() as i64).into()),
            (options::COLOURS, (rules.colours() as i64).into()),
            (options::ROWS, (rows as i64).into()),
            (options::REPEATS, rules.repeats().name().into()),
        ]
    }

    fn row(self) -> (&'static str, &'static str, usize, usize, Repeats) {
        match self {
            Self::Easy => ("easy", "Cracker", 4, 6, Repeats::Guesses),
            Self::Medium => ("medium", "Classic", 4, 6, Repeats::Yes),
            Self::Hard => ("hard", "Challenge", 4, 8, Repeats::Yes),
            Self::Harder => ("harder", "Bulls and Cows", 4, 10, Repeats::No),
            Self::Hardest => ("hardest", "Super", 5, 8, Repeats::Yes),
        }
    }
}
