//! Finds guesses that are the same but for the names of colours and the order of pegs.

use crate::code::{MAX_COLOURS, MAX_PEGS};
use crate::{Code, Colour, Rules};

/// Eight pegs have 40,320 orders. Trying only some lets a few more guesses through, no more.
const MAX_RELABELLINGS: usize = 120;

/// A set of colours, a bit each.
#[derive(Clone, Copy, Default)]
pub(crate) struct Colours(u16);

impl Colours {
    pub fn of<'a>(codes: impl IntoIterator<Item = &'a Code>) -> Self {
        let pegs = codes.into_iter().flat_map(Code::pegs);
        Self(pegs.fold(0, |bits, peg| bits | 1 << peg.0))
    }

    /// The colours that every one of `codes` has.
    pub fn shared_by(codes: &[Code]) -> Self {
        Self(
            codes
                .iter()
                .fold(u16::MAX, |bits, code| bits & Self::of([code]).0),
        )
    }

    /// The colours that a guess can do without when the secrets use only these. A colour that no
    /// secret has earns nothing, so where it may repeat, the lowest such stands for them all.
    pub fn spare(self, rules: Rules) -> Self {
        let dead = self.others(rules).0;
        Self(if rules.guesses().repeating() {
            dead & dead.wrapping_sub(1)
        } else {
            0
        })
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    fn others(self, rules: Rules) -> Self {
        Self(((1 << rules.colours()) - 1) & !self.0)
    }

    fn has(self, colour: Colour) -> bool {
        self.0 & 1 << colour.0 != 0
    }

    fn lowest(self) -> Colour {
        Colour(self.0.trailing_zeros() as u8)
    }

    fn take_lowest(&mut self) -> Colour {
        let lowest = self.lowest();
        self.0 &= self.0 - 1;
        lowest
    }
}

/// A reordering of pegs with a renaming of the colours played so far.
#[derive(Clone, Copy, Default)]
struct Relabelling {
    /// The place from which each peg is taken.
    sources: [u8; MAX_PEGS],
    names: [Option<Colour>; MAX_COLOURS],
}

/// The relabellings that leave every guess played so far as it is. They map the remaining secrets
/// onto themselves, so two guesses that one of them connects are equally good.
pub(crate) struct Symmetry {
    relabellings: Vec<Relabelling>,
    /// Colours in no remaining secret. They earn nothing, so any stands for any other.
    dead: Colours,
    /// Living colours that have not been played. They can be renamed among themselves.
    fresh: Colours,
    repeating: bool,
}

impl Symmetry {
    /// The symmetry after `played`, when the remaining secrets use only the colours `alive`.
    pub fn new(rules: Rules, played: &[Code], alive: Colours) -> Self {
        let mut symmetry = Self {
            relabellings: Vec::new(),
            dead: alive.others(rules),
            fresh: Colours(alive.0 & !Colours::of(played).0),
            repeating: rules.guesses().repeating(),
        };
        symmetry.complete(Relabelling::default(), 0, rules.pegs(), played);
        let step = symmetry.relabellings.len().div_ceil(MAX_RELABELLINGS);
        symmetry.relabellings = symmetry.relabellings.into_iter().step_by(step).collect();
        symmetry
    }

    /// Whether no relabelling turns `guess` into a lower code. The lowest of each class passes.
    pub fn is_lowest(&self, guess: &Code) -> bool {
        let mut relabellings = self.relabellings.iter();
        !relabellings.any(|relabelling| self.lowers(relabelling, guess.pegs()))
    }

    /// Keeps every way to finish `start`, which has a source for each peg before `place`.
    fn complete(&mut self, start: Relabelling, place: usize, pegs: usize, played: &[Code]) {
        if place == pegs {
            return self.relabellings.push(start);
        }
        for source in (0..pegs as u8).filter(|source| !start.sources[..place].contains(source)) {
            let mut next = start;
            next.sources[place] = source;
            let fits = played
                .iter()
                .map(Code::pegs)
                .all(|guess| self.rename(&mut next, guess[usize::from(source)], guess[place]));
            if fits {
                self.complete(next, place + 1, pegs, played);
            }
        }
    }

    /// Adds `from -> to` to the renaming, unless that contradicts it.
    fn rename(&self, relabelling: &mut Relabelling, from: Colour, to: Colour) -> bool {
        if self.dead.has(from) || self.dead.has(to) {
            return self.dead.has(from) && self.dead.has(to);
        }
        let names = &mut relabelling.names;
        if names[from.index()].is_none() && !names.contains(&Some(to)) {
            names[from.index()] = Some(to);
        }
        names[from.index()] == Some(to)
    }

    fn lowers(&self, relabelling: &Relabelling, pegs: &[Colour]) -> bool {
        let (mut names, mut dead, mut fresh) = (relabelling.names, self.dead, self.fresh);
        for (&peg, &source) in pegs.iter().zip(&relabelling.sources) {
            let colour = pegs[usize::from(source)];
            let image = *names[colour.index()].get_or_insert_with(|| {
                match (self.dead.has(colour), self.repeating) {
                    (true, true) => dead.lowest(),
                    (true, false) => dead.take_lowest(),
                    (false, _) => fresh.take_lowest(),
                }
            });
            if image != peg {
                return image < peg;
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_classic_game_has_five_openings() {
        let mut codes = Rules::CLASSIC.guesses().list();
        let symmetry = Symmetry::new(Rules::CLASSIC, &[], Colours::of(&codes));
        codes.retain(|code| symmetry.is_lowest(code));
        assert_eq!(format!("{codes:?}"), "[1111, 1112, 1122, 1123, 1234]");
    }
}
