//! Results. The host keeps every one and draws the scoreboard; bests come from unassisted wins.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// What results are compared within: one level, or one set of rules. Text converts into one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Board {
    /// What it is stored under, for good.
    pub id: String,
    /// What the player knows it by.
    pub label: String,
    /// Figures to show among the players', such as the best possible.
    pub references: Vec<Reference>,
    /// The [number](Self::numbered) of the game that is played on it.
    pub number: Option<String>,
}

impl Board {
    /// A board whose label differs from its id.
    pub fn new(id: impl Into<String>, label: impl Into<String>) -> Self {
        Self {
            id: id.into(),
            label: label.into(),
            references: Vec::new(),
            number: None,
        }
    }

    /// Gives the number that deals this very game again, if it has one. It is kept with the result,
    /// and makes no other board of it.
    pub fn numbered(mut self, number: Option<impl ToString>) -> Self {
        self.number = number.map(|it| it.to_string());
        self
    }

    /// Adds a reference line.
    pub fn reference(mut self, reference: Reference) -> Self {
        self.references.push(reference);
        self
    }
}

impl From<&str> for Board {
    fn from(id: &str) -> Self {
        Self::new(id, id)
    }
}

impl From<String> for Board {
    fn from(id: String) -> Self {
        id.as_str().into()
    }
}

/// A line of the scoreboard that is no player's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Reference {
    /// Its name.
    pub label: String,
    /// Its figures, each under a metric's key and one of that metric's summaries.
    pub values: Vec<(String, Summary, f64)>,
}

impl Reference {
    /// A line without figures yet.
    pub fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            values: Vec::new(),
        }
    }

    /// Adds a figure.
    pub fn value(mut self, metric: impl Into<String>, summary: Summary, value: f64) -> Self {
        self.values.push((metric.into(), summary, value));
        self
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// The player won.
    Won,
    /// The player lost.
    Lost,
    /// The player gave up.
    GaveUp,
    /// An outcome from a newer SDK. It counts as a game, and not as a win.
    #[default]
    #[serde(other)]
    Unknown,
}

/// The result of one game, for [`Context::finish`](crate::Context::finish).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Score {
    /// What was played.
    pub board: Board,
    /// How it ended.
    pub outcome: Outcome,
    /// Figures, each under the key of a [`Metric`].
    pub metrics: BTreeMap<String, f64>,
    /// Whether the player had help.
    pub assisted: bool,
}

impl Score {
    /// A result on `board`.
    pub fn new(board: impl Into<Board>, outcome: Outcome) -> Self {
        Self {
            board: board.into(),
            outcome,
            ..Self::default()
        }
    }

    /// A win on `board`.
    pub fn won(board: impl Into<Board>) -> Self {
        Self::new(board, Outcome::Won)
    }

    /// Adds a figure, unless it is infinite or not a number.
    pub fn metric(mut self, key: impl Into<String>, value: impl Into<f64>) -> Self {
        let value = Some(value.into()).filter(|&value| (value as f32).is_finite());
        self.metrics.extend(value.map(|value| (key.into(), value)));
        self
    }

    /// Says whether the player had help.
    pub fn assisted(mut self, assisted: bool) -> Self {
        self.assisted = assisted;
        self
    }

    /// Whether it is a win without help, the only kind that bests and averages come from.
    pub fn is_ranked(&self) -> bool {
        self.outcome == Outcome::Won && !self.assisted
    }
}

/// Something that a [`Score`] measures.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Metric {
    /// Its name in stored results, for good.
    pub key: String,
    /// Its name on the scoreboard.
    pub label: String,
    /// Whether more is better.
    pub higher_is_better: bool,
    /// Whether it counts seconds, and is shown as a time.
    pub seconds: bool,
    /// Its columns on the scoreboard.
    pub summaries: Vec<Summary>,
}

/// How a [`Metric`] is summed up over a player's unassisted wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Summary {
    /// The best.
    Best,
    /// The mean.
    Average,
    /// The worst.
    Worst,
    /// The sum.
    Total,
    /// A summary from a newer SDK, which gets no column.
    #[serde(other)]
    Unknown,
}

impl Metric {
    /// A count of which less is better, with a column for the best.
    pub fn new(key: impl Into<String>, label: impl Into<String>) -> Self {
        Self {
            key: key.into(),
            label: label.into(),
            summaries: vec![Summary::Best],
            ..Self::default()
        }
    }

    /// Makes more better.
    pub fn higher_is_better(mut self) -> Self {
        self.higher_is_better = true;
        self
    }

    /// Shows it as a time.
    pub fn seconds(mut self) -> Self {
        self.seconds = true;
        self
    }

    /// Chooses its columns.
    pub fn summaries(mut self, summaries: impl Into<Vec<Summary>>) -> Self {
        self.summaries = summaries.into();
        self
    }

    /// The better of two values.
    pub fn better(&self, a: f64, b: f64) -> f64 {
        if self.higher_is_better {
            a.max(b)
        } else {
            a.min(b)
        }
    }
}

/// How the player has done on one board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Standing {
    /// Games finished.
    pub games: u32,
    /// Games won, with or without help.
    pub wins: u32,
    /// The best of each metric over unassisted wins.
    pub bests: BTreeMap<String, f64>,
}

impl Standing {
    /// Counts one more result.
    pub fn add(&mut self, score: &Score, metrics: &[Metric]) {
        self.games = self.games.saturating_add(1);
        self.wins = self
            .wins
            .saturating_add((score.outcome == Outcome::Won).into());
        for metric in metrics.iter().filter(|_| score.is_ranked()) {
            if let Some(&value) = score.metrics.get(&metric.key) {
                let best = self.bests.entry(metric.key.clone()).or_insert(value);
                *best = metric.better(*best, value);
            }
        }
    }
}
