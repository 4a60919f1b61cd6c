//! The lines of one level, and the rules by which they are kept and tidied.

use std::sync::Arc;

use pegboard_sdk::prelude::Records;
use pegboard_sokoban_rules::{Level, Replay};

use super::line::{Kind, Line};
use crate::library::{Puzzle, SavedLevel};
use crate::record;

/// How many lines that the player turned away from are kept for a level.
const BRANCHES: usize = 12;

pub struct Lines {
    records: Records,
    board: String,
    level: Arc<Level>,
    /// What is kept of the level beside its lines, until it is known to be there.
    copy: Option<SavedLevel>,
    lines: Vec<Line>,
}

impl Lines {
    pub fn read(puzzle: &Puzzle, records: &Records) -> Self {
        Self {
            records: records.clone(),
            board: puzzle.id.clone(),
            level: Arc::clone(&puzzle.level),
            copy: Some(SavedLevel::of(&puzzle.entry)),
            lines: Line::all(&puzzle.id, records),
        }
    }

    /// The key of the copy of a level.
    pub fn copy_key(board: &str) -> String {
        format!("board/{board}")
    }

    pub fn keep_copy(board: &str, level: &SavedLevel, records: &Records) {
        records.put(Self::copy_key(board), record::encode(level));
    }

    /// Every line, [sorted](Line::sort).
    pub fn all(&self) -> &[Line] {
        &self.lines
    }

    pub fn get(&self, id: &str) -> Option<&Line> {
        self.lines.iter().find(|line| line.id == id)
    }

    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Line> {
        self.lines.iter().filter(move |line| line.kind == kind)
    }

    pub fn covers(&self, line: &Line) -> bool {
        self.lines.iter().any(|kept| kept.covers(line))
    }

    pub fn replay(&self, line: &Line) -> Option<Replay> {
        self.level.replay(&line.letters).ok()
    }

    /// Keeps a line, unless it adds nothing. Automatic lines that it holds go.
    pub fn keep(&mut self, mut line: Line) {
        let (same, twin) = (self.get(&line.id), self.get(&line.twin()));
        match line.kind {
            Kind::Branch if self.covers(&line) => return,
            Kind::Solution if same.is_some() || twin.is_some() && line.is_assisted() => return,
            Kind::Left if same.is_some_and(|it| it.progress == line.progress) => return,
            _ => {}
        }
        // The same moves without help are the player's own from now on.
        let twin = twin.map(|twin| (twin.id.clone(), twin.name.clone()));
        let twin = twin.map(|(id, name)| {
            line.name = name;
            id
        });
        let is_held = |it: &&Line| match it.kind {
            // Only a win or a later leaving ends the game that was left.
            Kind::Left => line.kind == Kind::Left || line.is_ranked(),
            kind => kind == Kind::Branch,
        } && it.id != line.id && line.covers(it);
        let held = Vec::from_iter(self.lines.iter().filter(is_held).map(|it| it.id.clone()));
        line.order = self
            .lines
            .iter()
            .map(|it| it.order)
            .max()
            .unwrap_or(0)
            .saturating_add(1);
        let left = (line.kind == Kind::Left).then(|| line.id.clone());
        self.store(line);
        held.iter().chain(&twin).for_each(|id| self.remove(id));
        if left.is_some() {
            self.close(left.as_deref());
        }
        while let Some(id) = self.least_branch() {
            self.remove(&id);
        }
    }

    /// Makes branches of the games that were left, `but` for the one with this id.
    pub fn close(&mut self, but: Option<&str>) {
        let is_closed = |line: &mut Line| line.kind == Kind::Left && Some(&*line.id) != but;
        for line in Vec::from_iter(self.lines.extract_if(.., is_closed)) {
            let key = Line::key(&self.board, &line.id);
            self.keep(line.into_kind(Kind::Branch));
            self.records.remove(key);
        }
    }

    /// Names a line. An automatic one becomes a snapshot, and is never tidied away.
    pub fn rename(&mut self, id: &str, name: String) {
        let Some(old) = self.get(id) else { return };
        let line = Line {
            name,
            ..old.clone()
        };
        if line.kind.is_automatic() {
            self.store(line.into_kind(Kind::Snapshot));
            self.remove(id);
        } else {
            self.store(line);
        }
    }

    pub fn remove(&mut self, id: &str) {
        for line in self.lines.extract_if(.., |line| line.id == id) {
            self.records.remove(Line::key(&self.board, &line.id));
        }
    }

    fn store(&mut self, line: Line) {
        let key = Self::copy_key(&self.board);
        if let Some(copy) = self
            .copy
            .take()
            .filter(|_| self.records.keys(&key).next().is_none())
        {
            Self::keep_copy(&self.board, &copy, &self.records);
        }
        line.store(&self.board, &self.records);
        self.lines.retain(|old| old.id != line.id);
        self.lines.push(line);
        Line::sort(&mut self.lines);
    }

    /// If there are too many branches, the one with the fewest moves that no other line has. It is
    /// never the latest, nor the furthest by moves, by pushes or by crates placed.
    fn least_branch(&self) -> Option<String> {
        let branches: Vec<&Line> = self.of_kind(Kind::Branch).collect();
        if branches.len() <= BRANCHES {
            return None;
        }
        let placed = |line: &Line| {
            let end = self.replay(line).map(|replay| replay.end);
            end.map_or(0, |end| end.placed(&self.level.graph).count())
        };
        let measures: [&dyn Fn(&Line) -> u64; 4] = [
            &|it| it.order,
            &|it| it.moves as u64,
            &|it| it.pushes as u64,
            &|it| placed(it) as u64,
        ];
        let spared = measures.map(|by| branches.iter().max_by_key(|it| by(it)).map(|it| &it.id));
        let own_moves = |line: &Line| {
            let others = self.lines.iter().filter(|other| other.id != line.id);
            others
                .map(|it| line.own_moves(it))
                .min()
                .unwrap_or(line.moves)
        };
        let others = branches.iter().filter(|it| !spared.contains(&Some(&it.id)));
        others
            .min_by_key(|it| (own_moves(it), it.order))
            .map(|it| it.id.clone())
    }
}
