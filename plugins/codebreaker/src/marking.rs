//! The mark that the player is giving to one of the computer's guesses.

use codebreaker_search::{Code, Mark};
use pegboard_sdk::prelude::*;

use crate::round::Round;

/// One of the two counts in a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Exact,
    Near,
}

impl Kind {
    pub const ALL: [Self; 2] = [Self::Exact, Self::Near];

    /// What its buttons are known by in the scene.
    pub fn id(self) -> &'static str {
        match self {
            Self::Exact => "exact",
            Self::Near => "near",
        }
    }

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
    pegs: u8,
}

impl Marking {
    /// Starts on `row`, from the mark that it has.
    fn of(round: &Round, row: usize) -> Self {
        Self {
            row,
            mark: round
                .clues()
                .get(row)
                .map(|clue| clue.mark)
                .unwrap_or_default(),
            kind: Kind::Exact,
            pegs: round.rules().pegs() as u8,
        }
    }

    /// Starts on the row that most needs it: the last in conflict, or else the next.
    pub fn due(round: &Round) -> Self {
        let doubtful = round.conflict().last().copied();
        Self::of(round, doubtful.unwrap_or(round.clues().len()))
    }

    /// Turns to the mark of `row`, if that is one of the `guessed` rows.
    pub fn choose(&mut self, row: usize, round: &Round, guessed: usize) {
        if row < guessed && row != self.row {
            *self = Self::of(round, row);
        }
    }

    pub fn key(&mut self, key: Key, round: &Round, guessed: usize, cx: &mut Context) {
        let (row, pegs) = (self.row, self.pegs);
        match key {
            Key::Char(digit) => match digit.to_digit(10).map(|count| count as u8) {
                Some(count) if count <= pegs => self.set(self.kind, count),
                Some(_) => cx.refuse(t!("too-many-marks", pegs)),
                None => {}
            },
            Key::Left => self.kind = Kind::Exact,
            Key::Right => self.kind = Kind::Near,
            Key::Up => self.choose(row + 1, round, guessed),
            Key::Down => self.choose(row.saturating_sub(1), round, guessed),
            Key::Backspace | Key::Delete => *self = Self::of(round, row),
            Key::Escape => *self = Self::due(round),
            _ => {}
        }
    }

    /// Finds the first row that is wrongly marked for the code typed, and offers the right mark.
    pub fn check(&mut self, typed: &str, round: &Round) -> Result<Message> {
        let secret = round.rules().secrets().check(typed.parse::<Code>()?)?;
        let code = secret.to_string();
        let Some(row) = round.contradicted_by(secret) else {
            return Ok(Message::new(Tone::Success, t!("marks-right", code)));
        };
        *self = Self::of(round, row);
        self.mark = Mark::of(secret, round.clues()[row].guess);
        let (row, Mark { exact, near }) = (row + 1, self.mark);
        Ok(t!("mark-wrong", code, row, exact, near).into())
    }

    /// Sets one count, lowering the other if the two would be more than the pegs.
    pub fn set(&mut self, kind: Kind, count: u8) {
        let Mark { exact, near } = &mut self.mark;
        let (own, other, next) = match kind {
            Kind::Exact => (exact, near, Kind::Near),
            Kind::Near => (near, exact, Kind::Exact),
        };
        *own = count;
        *other = (self.pegs - count).min(*other);
        self.kind = next;
    }
}
