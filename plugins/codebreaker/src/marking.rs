//! The mark that the player is giving to one of the computer's guesses.

use codebreaker_search::Mark;

use crate::round::Round;

/// One of the two counts in a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Exact,
    Near,
}

impl Kind {
    pub const ALL: [Self; 2] = [Self::Exact, Self::Near];

    pub fn of(self, mark: Mark) -> u8 {
        match self {
            Self::Exact => mark.exact,
            Self::Near => mark.near,
        }
    }
}

pub struct Marking {
    /// The row being marked: the newest, or an earlier one that is being corrected.
    pub row: usize,
    pub mark: Mark,
    /// The count that the next digit sets.
    pub kind: Kind,
}

impl Marking {
    /// Starts on `row`, from the mark that it has.
    pub fn of(round: &Round, row: usize) -> Self {
        Self {
            row,
            mark: round
                .clues()
                .get(row)
                .map(|clue| clue.mark)
                .unwrap_or_default(),
            kind: Kind::Exact,
        }
    }

    /// Starts on the row that most needs it: the last in conflict, or else the next.
    pub fn due(round: &Round) -> Self {
        let doubtful = round.conflict().last().copied();
        Self::of(round, doubtful.unwrap_or(round.clues().len()))
    }

    /// Sets one count, lowering the other if the two would be more than `pegs`.
    pub fn set(&mut self, kind: Kind, count: u8, pegs: u8) {
        let Mark { exact, near } = &mut self.mark;
        let (own, other, next) = match kind {
            Kind::Exact => (exact, near, Kind::Near),
            Kind::Near => (near, exact, Kind::Exact),
        };
        *own = count;
        *other = (pegs - count).min(*other);
        self.kind = next;
    }
}
