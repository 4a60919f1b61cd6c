//! The presets: the usual sets of rules, by how hard they are.

use codebreaker_search::{Repeats, Rules};
use pegboard_sdk::settings::Value;
use pegboard_sdk::t;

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
    pub fn name(self) -> String {
        self.words().1
    }

    /// Such as `Medium · Classic`.
    pub fn label(self) -> String {
        let (difficulty, name) = self.words();
        format!("{difficulty} · {name}")
    }

    pub fn setup(self) -> Setup {
        let (_, pegs, colours, repeats) = self.row();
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

    fn words(self) -> (String, String) {
        match self {
            Self::Easy => (t!("level-easy"), t!("name-cracker")),
            Self::Medium => (t!("level-medium"), t!("name-classic")),
            Self::Hard => (t!("level-hard"), t!("name-challenge")),
            Self::Harder => (t!("level-harder"), t!("name-bulls-and-cows")),
            Self::Hardest => (t!("level-hardest"), t!("name-super")),
        }
    }

    fn row(self) -> (&'static str, usize, usize, Repeats) {
        match self {
            Self::Easy => ("easy", 4, 6, Repeats::Guesses),
            Self::Medium => ("medium", 4, 6, Repeats::Yes),
            Self::Hard => ("hard", 4, 8, Repeats::Yes),
            Self::Harder => ("harder", 4, 10, Repeats::No),
            Self::Hardest => ("hardest", 5, 8, Repeats::Yes),
        }
    }
}
