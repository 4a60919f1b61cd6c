//! What the marks prove, in words for someone who has never played.

#[cfg(test)]
mod tests;

use codebreaker_search::{Claim, Clue, Colour, Fact, Subject};

use super::{list, rows};

/// The names of the colours that `view::art` paints.
const COLOURS: [&str; 10] = [
    "red",
    "blue",
    "yellow",
    "green",
    "purple",
    "white",
    "orange",
    "turquoise",
    "pink",
    "brown",
];
const PLACES: [&str; 8] = [
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth",
];

/// Such as “Rows 1 and 3 together show that green is not in the code.”
pub fn fact(fact: &Fact, clues: &[Clue]) -> String {
    let (rows, said) = (rows(&fact.rows), claim(&fact.claim));
    super::sentence(match fact.rows[..] {
        [row] => match reason(&fact.claim, clues[row]) {
            Some(reason) => format!("{rows} shows that {said}: {reason}"),
            None => format!("{rows} shows that {said}"),
        },
        _ => format!("{rows} together show that {said}"),
    })
}

fn claim(claim: &Claim) -> String {
    let names = list(claim.colours().iter().map(|it| COLOURS[it.index()]));
    let bound = if claim.or_more { "at least" } else { "exactly" };
    let is = |number| if number == 1 { "is" } else { "are" };
    match (&claim.subject, claim.count) {
        (Subject::Colours(all), 0) => format!("{names} {} not in the code", is(all.len())),
        (Subject::Colours(all), count) if count == all.len() => {
            format!("{names} {} in the code", is(count))
        }
        (Subject::Colours(_), count) => {
            format!("{bound} {count} of {names} {} in the code", is(count))
        }
        (Subject::Pegs(_), count) => {
            let pegs = super::count(count, &format!("{names} peg"));
            format!("the code has {bound} {pegs}")
        }
        (&Subject::Hole(place, _), 0) => format!("{names} is not in the {} hole", PLACES[place]),
        (&Subject::Hole(place, _), _) => format!("{names} is in the {} hole", PLACES[place]),
        (Subject::Placed(_), count) => {
            format!(
                "exactly {count} of that row's pegs {} in the right place",
                is(count)
            )
        }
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
            "none of that row's pegs is in the right place".into()
        }
        (Subject::Hole(..), _) => return None,
        (_, 1..) if !is_tried => "the code must have a colour that the row lacks".into(),
        _ if marks == 0 => "none of that row's pegs earned a mark".into(),
        _ if marks == pegs.len() => "all of that row's pegs earned a mark".into(),
        _ => format!("{marks} of that row's pegs earned a mark"),
    })
}
