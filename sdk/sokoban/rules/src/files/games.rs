//! Which game a level is for.
//!
//! A game must name the one that plays a level it refuses, so this knows the names that files use
//! for the common games. It knows nothing of their rules, and a new tiling needs no entry here.

use crate::board::Board;
use crate::tiling::Tiling;

/// The game of files that give no sign of another.
pub const CLASSIC: &str = "Sokoban";
/// The game whose symbols all stand on one colour of a chessboard.
const STAGGERED: &str = "Hexoban";

const KNOWN: [(&str, &[&str]); 4] = [
    (STAGGERED, &["hsb", "sokohex"]),
    ("Trioban", &["tsb", "sokotri"]),
    ("Octoban", &["osb"]),
    (CLASSIC, &["xsb", "sokomaze"]),
];

fn games(own: &dyn Tiling) -> impl Iterator<Item = (&'static str, &'static [&'static str])> {
    [(own.name(), own.extensions())].into_iter().chain(KNOWN)
}

pub(super) fn by_extension(extension: &str, own: &dyn Tiling) -> Option<&'static str> {
    let claims = |claimed: &[&str]| claimed.iter().any(|it| it.eq_ignore_ascii_case(extension));
    games(own)
        .find(|(_, claimed)| claims(claimed))
        .map(|(name, _)| name)
}

/// The usual spelling of a `Game:` property.
pub(super) fn by_name<'a>(written: &'a str, own: &dyn Tiling) -> &'a str {
    let mut names = games(own).map(|(name, _)| name);
    names
        .find(|name| name.eq_ignore_ascii_case(written))
        .unwrap_or(written)
}

pub(super) fn by_layout(board: &Board, own: &dyn Tiling) -> &'static str {
    let spots = || board.symbols().map(|(spot, _)| spot);
    let Some(first) = spots().next() else {
        return own.name();
    };
    if own.aligned(first, first.offset(0, 1)) {
        let is_staggered = spots().all(|spot| spot.is_even() == first.is_even());
        return if is_staggered { STAGGERED } else { own.name() };
    }
    // A few symbols side by side are slips in a staggered level, and are reported as such.
    let pairs = spots()
        .zip(spots().skip(1))
        .filter(|&(left, right)| left.offset(0, 1) == right);
    if pairs.count() * 4 > spots().count() {
        CLASSIC
    } else {
        own.name()
    }
}
