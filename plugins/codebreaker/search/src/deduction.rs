//! Finds one thing that the marks prove, and the rows that prove it.
//!
//! A claim is proved when no code that fits the rows denies it. A [`Field`] settles that without
//! listing the codes, so it is as sure in the largest game as in the smallest.

use crate::{Claim, Clue, Code, Colour, Field, Rules, SearchError, Stop, Subject};

/// How many of the remaining codes a claim is tried on before its proof is sought.
const SAMPLE: usize = 64;
/// With more codes than this proofs are slow, so only the first few claims of a kind are compared.
const LARGE: usize = 1_000_000;
const FEW: usize = 3;

/// A claim with its proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    /// What is true of the secret.
    pub claim: Claim,
    /// The indices, in order, of clues that are enough to prove it, with none to spare.
    pub rows: Vec<usize>,
}

/// The fact most worth telling after `clues`, unless there are none, to a player who has been
/// `told` some already.
///
/// News comes before what the player seems to know, then a strong claim before a weak one, and
/// then the shortest proof.
///
/// # Panics
/// With [`Field::MAX_CLUES`] clues or more.
pub fn deduce(
    rules: Rules,
    clues: &[Clue],
    told: &[Claim],
    stop: Stop,
) -> Result<Option<Fact>, SearchError> {
    let Some(last) = clues.last() else {
        return Ok(None);
    };
    let case = Case::new(rules, clues, stop).ok_or(SearchError::NoCode)?;
    let is_untold = |claim: &Claim| !told.iter().any(|it| it.includes(claim));
    let earlier = Case::new(rules, &clues[..clues.len() - 1], stop).ok_or(SearchError::NoCode)?;
    let is_heeded = |claim: &Claim| claim.holds(last.guess) && earlier.settles(claim);
    let kinds = [strong(rules), misplaced(rules), among(last.guess)];
    let compared = if rules.secrets().count() > LARGE {
        FEW
    } else {
        usize::MAX
    };
    // What the rules alone prove is nothing that the marks show.
    let simplest = |is_wanted: &dyn Fn(&Claim) -> bool| {
        kinds.iter().find_map(|claims| {
            let claims = claims
                .iter()
                .filter(|it| case.settles(it) && is_wanted(it) && !case.proves([], it));
            case.simplest(&claims.take(compared).collect::<Vec<_>>())
        })
    };
    let fact = simplest(&|claim| is_untold(claim) && !is_heeded(claim))
        .or_else(|| simplest(&is_untold))
        .or_else(|| simplest(&|_| true));
    let fact = fact.map(|fact| case.widened(fact)).unwrap_or_else(|| Fact {
        claim: Claim::exactly(last.mark.exact.into(), Subject::Placed(last.guess)),
        rows: vec![clues.len() - 1],
    });
    if stop() {
        return Err(SearchError::Stopped);
    }
    Ok(Some(fact))
}

/// That a colour is out, is in a certain hole, is in so many times, or is in.
fn strong(rules: Rules) -> Vec<Claim> {
    let used = |count| rules.palette().map(move |colour| uses(colour, count));
    let mut claims: Vec<_> = used(0).chain(in_holes(rules, 1)).collect();
    if rules.secrets().repeating() {
        for subject in rules.palette().map(Subject::Pegs) {
            let counts = |least| (least..=rules.pegs()).rev();
            claims.extend(counts(1).map(|count| Claim::exactly(count, subject.clone())));
            claims.extend(counts(2).map(|count| Claim::at_least(count, subject.clone())));
        }
    }
    claims.extend(used(1));
    claims
}

/// That a colour is not in a certain hole.
fn misplaced(rules: Rules) -> Vec<Claim> {
    in_holes(rules, 0).collect()
}

/// That so many of the colours of `guess` are in.
fn among(guess: Code) -> Vec<Claim> {
    let mut colours = guess.pegs().to_vec();
    colours.sort_unstable();
    colours.dedup();
    let counts = (1..colours.len()).rev();
    let claims = counts.flat_map(|count| {
        [Claim::exactly, Claim::at_least].map(|it| it(count, Subject::Colours(colours.clone())))
    });
    claims.collect()
}

fn uses(colour: Colour, count: usize) -> Claim {
    Claim::exactly(count, Subject::Colours(vec![colour]))
}

fn in_holes(rules: Rules, count: usize) -> impl Iterator<Item = Claim> {
    (0..rules.pegs()).flat_map(move |place| {
        let claim = move |colour| Claim::exactly(count, Subject::Hole(place, colour));
        rules.palette().map(claim)
    })
}

/// The evidence.
struct Case<'a> {
    rules: Rules,
    clues: &'a [Clue],
    sample: Vec<Code>,
    /// Whether the sample has every code that remains.
    is_whole: bool,
    stop: Stop<'a>,
}

impl<'a> Case<'a> {
    fn new(rules: Rules, clues: &'a [Clue], stop: Stop<'a>) -> Option<Self> {
        let field = Field::new(rules, clues);
        let (count, size) = (field.count(), field.count().min(SAMPLE));
        let ranks: Vec<_> = (0..size).map(|index| index * count / size).collect();
        (count > 0).then(|| Self {
            rules,
            clues,
            sample: field.select(&ranks),
            is_whole: size == count,
            stop,
        })
    }

    /// Whether `rows` alone prove `claim`. Once the search is stopped, nothing is proved.
    fn proves(&self, rows: impl IntoIterator<Item = usize>, claim: &Claim) -> bool {
        let clues: Vec<_> = rows.into_iter().map(|row| self.clues[row]).collect();
        claim.denied(self.rules.pegs()).all(|count| {
            !(self.stop)() && !Field::exists_with(self.rules, &clues, &claim.subject, count)
        })
    }

    /// Whether all the rows together prove `claim`.
    fn settles(&self, claim: &Claim) -> bool {
        self.sample.iter().all(|&code| claim.holds(code))
            && (self.is_whole || self.proves(0..self.clues.len(), claim))
    }

    /// Of `claims`, which the marks show, the first that one row proves, or else two rows, or else
    /// more. Later rows are tried first.
    fn simplest(&self, claims: &[&Claim]) -> Option<Fact> {
        let latest = || (0..self.clues.len()).rev();
        let pairs = latest().flat_map(|row| (0..row).rev().map(move |other| vec![other, row]));
        let short = latest().map(|row| vec![row]).chain(pairs).find_map(|rows| {
            let claim = claims
                .iter()
                .find(|it| self.proves(rows.iter().copied(), it))?;
            Some((*claim, rows))
        });
        let long = claims.iter().map(|&claim| (claim, self.needed(claim)));
        let (claim, rows) = short.or_else(|| long.min_by_key(|(_, rows)| rows.len()))?;
        let claim = claim.clone();
        Some(Fact { claim, rows })
    }

    /// The rows that are left when each that `claim` can do without has been dropped.
    fn needed(&self, claim: &Claim) -> Vec<usize> {
        let mut rows: Vec<_> = (0..self.clues.len()).collect();
        for spare in 0..self.clues.len() {
            if self.proves(rows.iter().copied().filter(|&row| row != spare), claim) {
                rows.retain(|&row| row != spare);
            }
        }
        rows
    }

    /// Extends the fact that a colour is in, or out, to all that the same rows say so of.
    fn widened(&self, mut fact: Fact) -> Fact {
        let Fact { claim, rows } = &mut fact;
        if matches!(&claim.subject, Subject::Colours(colours) if colours.len() == 1) {
            let is_alike = |&it: &Colour| self.proves(rows.iter().copied(), &uses(it, claim.count));
            let colours: Vec<_> = self.rules.palette().filter(is_alike).collect();
            *claim = Claim::exactly(claim.count * colours.len(), Subject::Colours(colours));
        }
        fact
    }
}
