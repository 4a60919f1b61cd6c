//! Simple things that can be said of a code. Each says how many of something it has.

use crate::{Code, Colour, Mark};

/// What a claim counts in a code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    /// How many of these colours it uses.
    Colours(Vec<Colour>),
    /// How many of its pegs have this colour.
    Pegs(Colour),
    /// 1 if the peg at this place has this colour, and otherwise 0.
    Hole(usize, Colour),
    /// How many pegs of this guess are in their right place.
    Placed(Code),
}

impl Subject {
    fn count(&self, code: Code) -> usize {
        let pegs = code.pegs();
        match self {
            Self::Colours(colours) => colours.iter().filter(|it| pegs.contains(it)).count(),
            Self::Pegs(colour) => code.counts()[colour.index()].into(),
            Self::Hole(place, colour) => usize::from(pegs[*place] == *colour),
            Self::Placed(guess) => Mark::of(code, *guess).exact.into(),
        }
    }

    /// The highest count that a code of `pegs` pegs could have.
    fn most(&self, pegs: usize) -> usize {
        match self {
            Self::Colours(colours) => colours.len(),
            Self::Hole(..) => 1,
            Self::Pegs(_) | Self::Placed(_) => pegs,
        }
    }
}

/// That a code has exactly, or at least, so many of something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    /// What is counted.
    pub subject: Subject,
    /// How many there are.
    pub count: usize,
    /// Whether there may also be more.
    pub or_more: bool,
}

impl Claim {
    pub(crate) fn exactly(count: usize, subject: Subject) -> Self {
        Self {
            subject,
            count,
            or_more: false,
        }
    }

    pub(crate) fn at_least(count: usize, subject: Subject) -> Self {
        Self {
            or_more: true,
            ..Self::exactly(count, subject)
        }
    }

    /// The colours that it speaks of.
    pub fn colours(&self) -> &[Colour] {
        match &self.subject {
            Subject::Colours(colours) => colours,
            Subject::Pegs(colour) | Subject::Hole(_, colour) => std::slice::from_ref(colour),
            Subject::Placed(_) => &[],
        }
    }

    /// Whether it says that its colours are not in the code.
    pub fn is_absence(&self) -> bool {
        matches!(self.subject, Subject::Colours(_)) && self.count == 0
    }

    /// Whether `other` goes without saying once this has been said.
    pub(crate) fn includes(&self, other: &Self) -> bool {
        let is_presence = matches!(other.subject, Subject::Colours(_)) && other.count == 1;
        let has_all = self.count >= self.colours().len();
        let is_named = matches!(other.colours(), [colour] if self.colours().contains(colour));
        self == other || is_named && (self.is_absence() || has_all && is_presence)
    }

    pub(crate) fn holds(&self, code: Code) -> bool {
        let count = self.subject.count(code);
        count == self.count || self.or_more && count > self.count
    }

    /// The counts that would make it false, the nearest and so the likeliest first.
    pub(crate) fn denied(&self, pegs: usize) -> impl Iterator<Item = usize> {
        let above = self.count + 1..=self.subject.most(pegs);
        let mut counts: Vec<_> = (0..self.count)
            .chain(above.filter(|_| !self.or_more))
            .collect();
        counts.sort_by_key(|count| count.abs_diff(self.count));
        counts.into_iter()
    }
}
