//! The secrets that still fit the clues, counted without listing them.

use rustc_hash::FxHashMap;

use crate::code::MAX_COLOURS;
use crate::{Clue, Code, Colour, Rules, Subject};

/// A byte for each clue.
type PerClue = [u8; Field::MAX_CLUES];

/// The secrets that fit some clues, in order.
///
/// Codes are grown a peg at a time. Two beginnings with the same colours and the same exact hits
/// on every clue have the same endings, so those are counted once. That takes a hundred million
/// codes in a fraction of a second.
pub struct Field {
    rules: Rules,
    /// For each place and colour, the clues that have that colour there.
    hits: Vec<[PerClue; MAX_COLOURS]>,
    /// For each colour, how many pegs of it each clue has.
    counts: [PerClue; MAX_COLOURS],
    /// For each colour, the count beyond which further pegs of it change nothing.
    enough: [u8; MAX_COLOURS],
    endings: FxHashMap<(u8, [u8; MAX_COLOURS], PerClue), usize>,
    root: Start,
    count: usize,
}

/// The first pegs of a code, and the marks that its other pegs have yet to earn.
#[derive(Clone, Copy)]
struct Start {
    code: Code,
    counts: [u8; MAX_COLOURS],
    exact: PerClue,
    common: PerClue,
}

impl Field {
    /// The most clues that a field takes into account.
    pub const MAX_CLUES: usize = 32;

    /// The secrets that fit `clues`, whose guesses must be legal.
    ///
    /// # Panics
    /// With more than [`Self::MAX_CLUES`] clues.
    pub fn new(rules: Rules, clues: &[Clue]) -> Self {
        let mut field = Self::uncounted(rules, clues);
        field.count = field.count_endings(field.root, usize::MAX);
        field
    }

    /// Whether any secret fits `clues`. This is quicker than counting them.
    pub fn exists(rules: Rules, clues: &[Clue]) -> bool {
        let mut field = Self::uncounted(rules, clues);
        field.count_endings(field.root, 1) > 0
    }

    /// Whether any secret that fits `clues` has `count` of `subject`. That is one more clue, of
    /// which only the places or only the colours earn marks.
    pub(crate) fn exists_with(
        rules: Rules,
        clues: &[Clue],
        subject: &Subject,
        count: usize,
    ) -> bool {
        let (mut field, row) = (Self::uncounted(rules, clues), clues.len());
        let mut hit = |place: usize, colour: Colour| field.hits[place][colour.index()][row] = 1;
        let mut marks = &mut field.root.exact;
        match subject {
            &Subject::Hole(place, colour) => hit(place, colour),
            &Subject::Pegs(colour) => (0..rules.pegs()).for_each(|place| hit(place, colour)),
            Subject::Placed(guess) => (0..).zip(guess.pegs()).for_each(|(at, &peg)| hit(at, peg)),
            Subject::Colours(colours) => {
                marks = &mut field.root.common;
                for colour in colours.iter().map(|it| it.index()) {
                    field.counts[colour][row] = 1;
                    field.enough[colour] = field.enough[colour].max(1);
                }
            }
        }
        marks[row] = count as u8;
        field.count_endings(field.root, 1) > 0
    }

    /// How many secrets fit.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The secrets at `ranks`, which ascend and are under [`Self::count`].
    pub(crate) fn select(&self, ranks: &[usize]) -> Vec<Code> {
        let mut codes = Vec::with_capacity(ranks.len());
        self.collect(self.root, 0, ranks, &mut codes);
        codes
    }

    fn uncounted(rules: Rules, clues: &[Clue]) -> Self {
        let mut field = Self {
            rules,
            hits: vec![Default::default(); rules.pegs()],
            counts: Default::default(),
            enough: [u8::from(!rules.secrets().repeating()); MAX_COLOURS],
            endings: FxHashMap::default(),
            root: Start {
                code: Code::EMPTY,
                counts: Default::default(),
                exact: Default::default(),
                common: Default::default(),
            },
            count: 0,
        };
        for (row, clue) in clues.iter().enumerate() {
            field.root.exact[row] = clue.mark.exact;
            field.root.common[row] = clue.mark.exact.saturating_add(clue.mark.near);
            for (hits, peg) in field.hits.iter_mut().zip(clue.guess.pegs()) {
                let colour = peg.index();
                hits[colour][row] = 1;
                field.counts[colour][row] += 1;
                field.enough[colour] = field.enough[colour].max(field.counts[colour][row]);
            }
        }
        field
    }

    /// `start` with one more peg, unless some clue can then no longer get its mark.
    fn grow(&self, mut start: Start, peg: Colour) -> Option<Start> {
        let (place, colour) = (start.code.pegs().len(), peg.index());
        let (hits, counts) = (&self.hits[place][colour], &self.counts[colour]);
        let mut owed = 0;
        for row in 0..Self::MAX_CLUES {
            let shared = u8::from(counts[row] > start.counts[colour]);
            // A mark too many wraps round, and so also looks like more than can be earned.
            start.exact[row] = start.exact[row].wrapping_sub(hits[row]);
            start.common[row] = start.common[row].wrapping_sub(shared);
            owed = owed.max(start.exact[row]).max(start.common[row]);
        }
        start.code = start.code.with(peg);
        start.counts[colour] = self.enough[colour].min(start.counts[colour] + 1);
        (usize::from(owed) < self.rules.pegs() - place).then_some(start)
    }

    fn children(&self, start: Start) -> impl Iterator<Item = Start> {
        let pegs = self.rules.secrets().next_pegs(start.code);
        pegs.filter_map(move |peg| self.grow(start, peg))
    }

    /// Counts the ways to finish `start`, stopping once `wanted` have been found.
    fn count_endings(&mut self, start: Start, wanted: usize) -> usize {
        if let Some(count) = self.known_endings(start) {
            return count;
        }
        let mut count = 0;
        for peg in self.rules.secrets().next_pegs(start.code) {
            if let Some(child) = self.grow(start, peg).filter(|_| count < wanted) {
                count += self.count_endings(child, wanted);
            }
        }
        self.endings.insert(start.key(), count);
        count
    }

    fn known_endings(&self, start: Start) -> Option<usize> {
        match self.rules.pegs() - start.code.pegs().len() {
            0 => Some(1),
            1 => Some(self.children(start).count()),
            _ => self.endings.get(&start.key()).copied(),
        }
    }

    /// Collects the codes at `ranks`, given that the first code to begin with `start` is at `first`.
    fn collect(&self, start: Start, mut first: usize, mut ranks: &[usize], codes: &mut Vec<Code>) {
        if start.code.pegs().len() == self.rules.pegs() {
            return codes.push(start.code);
        }
        for child in self.children(start) {
            let end = first
                + self
                    .known_endings(child)
                    .expect("`new` counted every start");
            let (inside, after) = ranks.split_at(ranks.partition_point(|&rank| rank < end));
            if !inside.is_empty() {
                self.collect(child, first, inside, codes);
            }
            (first, ranks) = (end, after);
        }
    }
}

impl Start {
    fn key(&self) -> (u8, [u8; MAX_COLOURS], PerClue) {
        (self.code.pegs().len() as u8, self.counts, self.exact)
    }
}

/// If no secret fits `clues`, the indices of some that cannot all be true, with none to spare.
/// At least one of those is wrongly marked.
pub fn conflict(rules: Rules, clues: &[Clue]) -> Option<Vec<usize>> {
    let impossible = |rows: &[usize]| {
        let clues: Vec<_> = rows.iter().map(|&row| clues[row]).collect();
        !Field::exists(rules, &clues)
    };
    let mut rows: Vec<_> = (0..clues.len()).collect();
    if !impossible(&rows) {
        return None;
    }
    for spare in (0..clues.len()).rev() {
        let others: Vec<_> = rows.iter().copied().filter(|&row| row != spare).collect();
        if impossible(&others) {
            rows = others;
        }
    }
    Some(rows)
}
