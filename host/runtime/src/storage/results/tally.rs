//! Results summed up by board and by name.
//!
//! It sums up every metric, since the launcher has it without loading the game.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use indexmap::IndexSet;
use pegboard_sdk::score::{Board, Metric, Outcome, Standing};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::line::Line;

/// All that the standings and the scoreboard need of a game's results.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    names: Words,
    /// The metrics' keys.
    keys: Words,
    /// The boards' ids, in the order of `sheets`.
    boards: Words,
    sheets: Vec<Sheet>,
    results: u64,
}

/// The results on one board.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Sheet {
    /// What the latest result called it.
    label: String,
    /// How many results came before that one.
    latest: u64,
    /// In order of the names' numbers.
    sums: Vec<(u32, Sum)>,
    /// A metric's number, a whole value and how many unassisted wins had it. A value may recur.
    spread: Vec<(u32, i64, u32)>,
}

/// Some results, summed up.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sum {
    /// Games finished.
    pub games: u32,
    /// Games won, with or without help.
    pub wins: u32,
    /// Games won without help.
    pub unassisted_wins: u32,
    /// Games played with help.
    pub assisted: u32,
    /// In order of the metrics' numbers.
    figures: Vec<(u32, Figure)>,
}

/// One metric's values in unassisted wins.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Figure {
    /// How many there are.
    pub count: u32,
    /// Their sum.
    pub total: f64,
    /// The least and the greatest.
    pub ends: (f64, f64),
}

impl Tally {
    pub(super) fn add(&mut self, line: &Line) {
        let board = self.boards.number(&line.board) as usize;
        self.sheets.resize_with(self.boards.0.len(), Sheet::default);
        let sheet = &mut self.sheets[board];
        (*line.label).clone_into(&mut sheet.label);
        sheet.latest = self.results;
        self.results += 1;

        let sum = entry(&mut sheet.sums, self.names.number(&line.player));
        let is_won = line.outcome == Outcome::Won;
        sum.games += 1;
        sum.wins += u32::from(is_won);
        sum.assisted += u32::from(line.assisted);
        if is_won && !line.assisted {
            sum.unassisted_wins += 1;
            for (key, &value) in &line.metrics {
                let key = self.keys.number(&key.0);
                entry(&mut sum.figures, key).merge(Figure::of(value));
                if sheet.spread.len() == sheet.spread.capacity() {
                    compact(&mut sheet.spread);
                }
                sheet.spread.push((key, value.floor() as i64, 1));
            }
        }
    }

    /// Every name that has a result, in the order that they first came.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.0.iter().map(String::as_str)
    }

    /// The sum of the results of each name on the board `id`.
    pub fn sums(&self, id: &str) -> impl Iterator<Item = (&str, &Sum)> {
        let sums = self.sheet(id).into_iter().flat_map(|sheet| &sheet.sums);
        sums.map(|(name, sum)| (self.names.0[*name as usize].as_str(), sum))
    }

    /// The sum on each board of the results of the names that `count`, where they have any.
    pub fn sums_of(&self, count: impl Fn(&str) -> bool) -> impl Iterator<Item = (&str, Sum)> {
        let counts: Vec<bool> = self.names().map(count).collect();
        (self.boards.0.iter().zip(&self.sheets)).filter_map(move |(id, sheet)| {
            let mut whole = Sum::default();
            let own = (sheet.sums.iter()).filter(|(name, _)| counts[*name as usize]);
            own.for_each(|(_, sum)| whole.merge(sum));
            (whole.games > 0).then_some((id.as_str(), whole))
        })
    }

    /// How the player whose names `count` has done on each board.
    pub fn standings(
        &self,
        count: impl Fn(&str) -> bool,
        metrics: &[Metric],
    ) -> BTreeMap<String, Standing> {
        let standing = |(id, sum): (&str, Sum)| {
            let best = |it: &Metric| Some((it.key.clone(), self.figure(&sum, it)?.best(it)));
            let mut standing = Standing::default();
            (standing.games, standing.wins) = (sum.games, sum.wins);
            standing.bests.extend(metrics.iter().filter_map(best));
            (id.to_owned(), standing)
        };
        self.sums_of(count).map(standing).collect()
    }

    /// What one of its sums has of `metric`.
    pub fn figure(&self, sum: &Sum, metric: &Metric) -> Option<Figure> {
        let key = self.keys.find(&metric.key)?;
        let place = sum.figures.binary_search_by_key(&key, |it| it.0).ok()?;
        Some(sum.figures[place].1)
    }

    /// The whole values of `metric` in unassisted wins on the board `id`, each with a count.
    pub fn spread(&self, id: &str, metric: &Metric) -> Vec<(f64, u32)> {
        let key = self.keys.find(&metric.key);
        let spread = self.sheet(id).into_iter().flat_map(|sheet| &sheet.spread);
        (spread.filter(|it| Some(it.0) == key))
            .map(|&(_, value, count)| (value as f64, count))
            .collect()
    }

    /// How many boards have results, apart from the board `except`.
    pub fn board_count(&self, except: Option<&str>) -> usize {
        self.sheets.len() - usize::from(except.and_then(|id| self.sheet(id)).is_some())
    }

    /// The board at `place` among those, where the one last played is at 0.
    pub fn recent_board(&self, place: usize, except: Option<&str>) -> Option<Board> {
        let mut boards: Vec<_> = self.boards.0.iter().zip(&self.sheets).collect();
        boards.retain(|(id, _)| Some(id.as_str()) != except);
        (place < boards.len()).then(|| {
            let (_, &mut (id, sheet), _) =
                boards.select_nth_unstable_by_key(place, |(_, sheet)| Reverse(sheet.latest));
            Board::new(id, &sheet.label)
        })
    }

    fn sheet(&self, id: &str) -> Option<&Sheet> {
        self.sheets.get(self.boards.find(id)? as usize)
    }
}

impl Sum {
    /// Adds another sum from the same tally.
    pub fn merge(&mut self, other: &Self) {
        self.games += other.games;
        self.wins += other.wins;
        self.unassisted_wins += other.unassisted_wins;
        self.assisted += other.assisted;
        for &(key, figure) in &other.figures {
            entry(&mut self.figures, key).merge(figure);
        }
    }
}

impl Default for Figure {
    fn default() -> Self {
        Self {
            count: 0,
            total: 0.0,
            ends: (f64::INFINITY, f64::NEG_INFINITY),
        }
    }
}

impl Figure {
    fn of(value: f64) -> Self {
        Self {
            count: 1,
            total: value,
            ends: (value, value),
        }
    }

    fn merge(&mut self, other: Self) {
        self.count += other.count;
        self.total += other.total;
        self.ends = (self.ends.0.min(other.ends.0), self.ends.1.max(other.ends.1));
    }

    /// The best of the values, which are of `metric`.
    pub fn best(self, metric: &Metric) -> f64 {
        metric.better(self.ends.0, self.ends.1)
    }

    /// The worst of them.
    pub fn worst(self, metric: &Metric) -> f64 {
        match metric.higher_is_better {
            true => self.ends.0,
            false => self.ends.1,
        }
    }
}

/// The value under `number` in a sorted list. A map would take several times the memory, for the
/// one or two entries that most have.
fn entry<T: Default>(list: &mut Vec<(u32, T)>, number: u32) -> &mut T {
    let found = list.binary_search_by_key(&number, |it| it.0);
    let place = found.unwrap_or_else(|place| {
        if list.len() == list.capacity() {
            list.reserve_exact(list.len() / 2 + 1);
        }
        list.insert(place, (number, T::default()));
        place
    });
    &mut list[place].1
}

/// Joins the counts of each value, and leaves room for half as many again.
fn compact(spread: &mut Vec<(u32, i64, u32)>) {
    spread.sort();
    spread.dedup_by(|later, first| {
        let is_same = (later.0, later.1) == (first.0, first.1);
        first.2 += if is_same { later.2 } else { 0 };
        is_same
    });
    spread.reserve_exact(spread.len() / 2 + 4);
}

/// Texts, each numbered when it first comes.
#[derive(Clone, Debug, Default)]
struct Words(IndexSet<String>);

impl Words {
    fn find(&self, word: &str) -> Option<u32> {
        self.0.get_index_of(word).map(|number| number as u32)
    }

    fn number(&mut self, word: &str) -> u32 {
        (self.find(word)).unwrap_or_else(|| self.0.insert_full(word.into()).0 as u32)
    }
}

impl Serialize for Words {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&self.0)
    }
}

impl<'de> Deserialize<'de> for Words {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(Vec::deserialize(deserializer)?.into_iter().collect()))
    }
}
