//! Optimal totals to show beside a player's results. The tests find each of them afresh.

use crate::{Repeats, Rules};

/// Pegs, repeats, a number of colours, and the totals from that many colours up.
const TOTALS: [(usize, Repeats, usize, &[usize]); 6] = [
    (
        2,
        Repeats::Yes,
        2,
        &[8, 21, 45, 81, 132, 198, 284, 388, 517],
    ),
    (
        3,
        Repeats::Yes,
        2,
        &[18, 73, 206, 451, 854, 1474, 2359, 3596],
    ),
    (
        4,
        Repeats::Yes,
        2,
        &[44, 246, 905, 2463, 5625, 11228, 20471],
    ),
    (5, Repeats::Yes, 2, &[97, 816, 3954]),
    (4, Repeats::Guesses, 6, &[1435]),
    (
        4,
        Repeats::No,
        4,
        &[86, 462, 1446, 3639, 7817, 14914, 26274],
    ),
];

/// The fewest guesses that find every secret of `rules`, if that is known. No search uses it.
pub fn known_total(rules: Rules) -> Option<usize> {
    let mut series = TOTALS.into_iter();
    let (.., first, totals) =
        series.find(|&(pegs, repeats, ..)| (pegs, repeats) == (rules.pegs(), rules.repeats()))?;
    totals.get(rules.colours().checked_sub(first)?).copied()
}
