//! One line of play: moves from a level's start.

use pegboard_sdk::prelude::{Records, t};
use pegboard_sokoban_rules::Move;
use pegboard_sokoban_rules::files::Notation;
use serde::{Deserialize, Serialize};

use crate::record::{self, digest};
use crate::words::{line_name, listed};

/// What the id of a solution ends in if it had help.
const HELPED: &str = "-helped";

/// How far a level has been played.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// Every move, with `*` at the current place unless that is the end.
    pub moves: String,
    #[serde(default)]
    pub assisted: bool,
    /// The place from which the moves had that help, if it is not the start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub assisted_from: Option<usize>,
    /// The place after which the moves had help, if the player has restarted since.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub assisted_after: Option<usize>,
    /// Whether these moves have been recorded as a win.
    #[serde(default)]
    pub recorded: bool,
}

impl Progress {
    /// A game in reverse that has no moves yet.
    pub const REVERSE: &str = "[]";

    /// Moves that the player made without help.
    pub fn of(moves: String) -> Self {
        Self {
            moves,
            ..Self::default()
        }
    }

    /// Moves that were found for the player.
    pub fn given(moves: String) -> Self {
        Self {
            assisted: true,
            ..Self::of(moves)
        }
    }

    /// How many of the moves come before any help, if there was some.
    fn unaided(&self) -> Option<usize> {
        let from = self.assisted.then(|| self.assisted_from.unwrap_or(0));
        from.or(self.assisted_after)
    }
}

/// Why a line is kept. They are listed in this order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Solution,
    /// The player named it.
    Snapshot,
    /// The player left the level on it, and goes on from it.
    Left,
    /// The player turned away from it.
    #[default]
    Branch,
}

impl Kind {
    const ALL: [Self; 4] = [Self::Solution, Self::Snapshot, Self::Left, Self::Branch];

    fn name(self) -> &'static str {
        match self {
            Self::Solution => "solution",
            Self::Snapshot => "snapshot",
            Self::Left => "left",
            Self::Branch => "branch",
        }
    }

    /// Whether it was kept without the player's asking, and so may be tidied away.
    pub fn is_automatic(self) -> bool {
        self >= Self::Left
    }
}

/// Where a line came from.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Maker {
    Played,
    Imported,
    Solver,
    Optimised,
}

impl Maker {
    /// What the player is shown, where files and tools have its [name](Self::name).
    pub fn label(self) -> String {
        match self {
            Self::Played => t!("origin-played"),
            Self::Imported => t!("origin-imported"),
            Self::Solver => t!("origin-solver"),
            Self::Optimised => t!("origin-optimised"),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Played => "played",
            Self::Imported => "imported",
            Self::Solver => "solver",
            Self::Optimised => "optimised",
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Line {
    /// The end of its key, which a new name does not change.
    #[serde(skip)]
    pub id: String,
    #[serde(skip)]
    pub kind: Kind,
    #[serde(default)]
    pub name: String,
    #[serde(rename = "origin")]
    pub maker: Maker,
    /// It is later than the lines of its level that have a lesser number.
    #[serde(default)]
    pub order: u64,
    pub progress: Progress,
    /// What its file said of it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// The moves without the place, how many steps they have, and how many of those push.
    #[serde(skip)]
    pub letters: String,
    #[serde(skip)]
    pub moves: usize,
    #[serde(skip)]
    pub pushes: usize,
}

impl Line {
    pub const PREFIX: &str = "line/";

    pub fn new(kind: Kind, maker: Maker, progress: Progress) -> Self {
        Self::named(kind, maker, progress, String::new())
    }

    pub fn named(kind: Kind, maker: Maker, progress: Progress, name: String) -> Self {
        let line = Self {
            id: String::new(),
            kind,
            name,
            maker,
            order: 0,
            progress,
            notes: Vec::new(),
            letters: String::new(),
            moves: 0,
            pushes: 0,
        };
        line.measured().into_kind(kind)
    }

    /// The same moves, kept for another reason.
    pub fn into_kind(self, kind: Kind) -> Self {
        let help = format!("{:?}", self.progress.unaided());
        let digest = match kind {
            Kind::Solution if self.is_assisted() => digest([&*self.letters]) + HELPED,
            Kind::Solution => digest([&*self.letters]),
            Kind::Snapshot => digest([&*self.progress.moves, &self.name]),
            Kind::Left | Kind::Branch => digest([&*self.progress.moves, &help]),
        };
        let id = format!("{}-{digest}", kind.name());
        Self { id, kind, ..self }
    }

    /// The id of the same solution without help if this had some, and with help if not.
    pub fn twin(&self) -> String {
        match self.id.strip_suffix(HELPED) {
            Some(own) => own.into(),
            None => self.id.clone() + HELPED,
        }
    }

    fn measured(mut self) -> Self {
        self.letters = self.progress.moves.replace('*', "");
        self.moves = Move::steps_in(&self.letters).count();
        self.pushes = self.letters.bytes().filter(u8::is_ascii_uppercase).count();
        self
    }

    /// The board and the kind of the line under `key`.
    pub fn parse_key(key: &str) -> Option<(&str, Kind)> {
        let (board, id) = key.strip_prefix(Self::PREFIX)?.split_once('/')?;
        let (kind, _) = id.split_once('-')?;
        Some((board, Kind::ALL.into_iter().find(|it| it.name() == kind)?))
    }

    pub fn decode(key: &str, text: &str) -> Option<Self> {
        let ((_, kind), (_, id)) = Self::parse_key(key).zip(key.rsplit_once('/'))?;
        let id = id.into();
        Some(
            Self {
                id,
                kind,
                ..record::decode(text)?
            }
            .measured(),
        )
    }

    /// The lines on a board, [sorted](Self::sort).
    pub fn all(board: &str, records: &Records) -> Vec<Self> {
        let stored = records.list(&format!("{}{board}/", Self::PREFIX));
        let mut lines = Vec::from_iter(stored.filter_map(|(key, it)| Self::decode(&key, &it)));
        Self::sort(&mut lines);
        lines
    }

    /// Puts lines in order of their kind: solutions from the fewest pushes, others from the latest.
    pub fn sort(lines: &mut [Self]) {
        lines.sort_by_key(|line| {
            let effort = (line.kind == Kind::Solution).then_some((line.pushes, line.moves));
            (line.kind, effort, std::cmp::Reverse(line.order))
        });
    }

    /// Of a level's sorted lines, the one to go on from: that which was left, or until the level is
    /// solved its latest snapshot.
    pub fn waiting(lines: &[Self]) -> Option<&Self> {
        let left = lines.iter().find(|line| line.kind == Kind::Left);
        left.or(lines.first().filter(|line| line.kind == Kind::Snapshot))
    }

    pub fn key(board: &str, id: &str) -> String {
        format!("{}{board}/{id}", Self::PREFIX)
    }

    pub fn store(&self, board: &str, records: &Records) {
        records.put(Self::key(board, &self.id), record::encode(self));
    }

    pub fn is_reverse(&self) -> bool {
        Notation::is_reverse(&self.letters)
    }

    pub fn is_assisted(&self) -> bool {
        self.progress.unaided().is_some()
    }

    /// Whether it is a solution that counts towards the player's bests.
    pub fn is_ranked(&self) -> bool {
        self.kind == Kind::Solution && !self.is_assisted()
    }

    /// How many steps it has after it parts from `other`.
    pub fn own_moves(&self, other: &Self) -> usize {
        self.moves
            - Move::steps_in(&self.letters[..self.letters.floor_char_boundary(self.shared(other))])
                .count()
    }

    /// How many characters it has in common with `other` before they part.
    pub fn shared(&self, other: &Self) -> usize {
        let pairs = self.letters.bytes().zip(other.letters.bytes());
        pairs.take_while(|(own, other)| own == other).count()
    }

    /// Whether `other` can be had back from this line: it is its start, and its pushes had no more help here.
    pub fn covers(&self, other: &Self) -> bool {
        let unaided = |line: &Self| line.progress.unaided().unwrap_or(usize::MAX);
        let last_push = other
            .letters
            .trim_end_matches(|it: char| !it.is_uppercase())
            .len();
        self.letters.starts_with(&other.letters) && unaided(self) >= unaided(other).min(last_push)
    }

    pub fn title(&self) -> String {
        match self.kind {
            _ if !self.name.is_empty() => line_name(&self.name),
            Kind::Solution => t!("solution"),
            Kind::Snapshot => t!("snapshot"),
            Kind::Left => t!("line-left"),
            Kind::Branch if self.is_reverse() => t!("line-reverse"),
            Kind::Branch => t!("line-earlier"),
        }
    }

    /// `33 moves · 8 pushes · imported`
    pub fn summary(&self) -> String {
        let origin = match self.maker {
            Maker::Played | Maker::Imported if self.is_assisted() => t!("origin-helped"),
            maker => maker.label(),
        };
        let pushes = match self.is_reverse() {
            true => t!("count-pulls", pulls = self.pushes),
            false => t!("count-pushes", pushes = self.pushes),
        };
        listed([&*t!("count-moves", moves = self.moves), &pushes, &origin])
    }
}
