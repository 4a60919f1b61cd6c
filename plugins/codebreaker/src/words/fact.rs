//! What the marks prove, in words for someone who has never played.

#[cfg(test)]
mod tests;

use codebreaker_search::{Claim, Clue, Colour, Fact, Subject};
use pegboard_sdk::t;

use super::{COLOURS, list, rows};

/// Such as “Rows 1 and 3 together show that green is not in the code.”
pub fn fact(fact: &Fact, clues: &[Clue]) -> String {
    let claim = claim(&fact.claim);
    match fact.rows[..] {
        [row] => match reason(&fact.claim, clues[row]) {
            Some(reason) => t!("fact-row-because", row = row + 1, claim, reason),
            None => t!("fact-row", row = row + 1, claim),
        },
        _ => t!("fact-rows", rows = rows(&fact.rows), claim),
    }
}

/// A colour is worded anew for each part that it plays, as its case and article may differ.
fn claim(claim: &Claim) -> String {
    let keys = || claim.colours().iter().map(|it| COLOURS[it.index()]);
    let subject = list(keys().map(|colour| t!("colour-subject", colour)));
    let bound = if claim.or_more { "at-least" } else { "exactly" };
    match (&claim.subject, claim.count) {
        (Subject::Colours(all), 0) => t!("claim-out", colours = subject, count = all.len()),
        (Subject::Colours(all), count) if count == all.len() => {
            t!("claim-in", colours = subject, count)
        }
        (Subject::Colours(_), count) => {
            let colours = list(keys().map(|colour| t!("colour-among", colour)));
            t!("claim-among", bound, count, colours)
        }
        (Subject::Pegs(colour), count) => {
            t!("claim-pegs", bound, count, colour = COLOURS[colour.index()])
        }
        (Subject::Hole(place, _), 0) => t!("claim-not-in-hole", colour = subject, hole = place + 1),
        (Subject::Hole(place, _), _) => t!("claim-in-hole", colour = subject, hole = place + 1),
        (Subject::Placed(_), count) => t!("claim-placed", count),
    }
}

/// Why one row proves `claim`, if a few words can say.
fn reason(claim: &Claim, clue: Clue) -> Option<String> {
    let (pegs, marks) = (clue.guess.pegs(), clue.mark.common());
    let is_tried = |colour: &Colour| pegs.contains(colour);
    let is_tried = claim.colours().iter().any(is_tried);
    Some(match (&claim.subject, claim.count) {
        (Subject::Placed(_), _) => return None,
        (Subject::Hole(..), 0) if clue.mark.exact == 0 => {
            t!("reason-none-placed")
        }
        (Subject::Hole(..), _) => return None,
        (_, 1..) if !is_tried => t!("reason-colour-lacking"),
        _ if marks == 0 => t!("reason-none-marked"),
        _ if marks == pegs.len() => t!("reason-all-marked"),
        _ => t!("reason-some-marked", count = marks),
    })
}
