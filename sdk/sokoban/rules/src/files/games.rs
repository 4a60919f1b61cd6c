//! Which game a level is for.
//!
//! A game must name the one that plays a level it refuses, so this knows the names that files use
//! for the common games. A new tiling needs no entry here.

use crate::board::Board;
use crate::rules::Variant;
use crate::tiling::Spot;

/// The game of files that give no sign of another.
pub const CLASSIC: &str = "Sokoban";
/// The game whose symbols all stand on one colour of a chessboard.
const STAGGERED: &str = "Hexoban";

const KNOWN: [(&str, &[&str]); 6] = [
    (STAGGERED, &["hsb", "sokohex"]),
    ("Trioban", &["tsb", "sokotri"]),
    ("Octoban", &["osb"]),
    ("Iceoban", &["isb"]),
    ("Toroban", &["torus"]),
    (CLASSIC, &["xsb", "sokomaze"]),
];

fn games(own: Variant) -> impl Iterator<Item = (&'static str, &'static [&'static str])> {
    [(own.name(), own.extensions())].into_iter().chain(KNOWN)
}

pub(super) fn extension(name: &str) -> &str {
    name.rsplit_once('.').map_or("", |(_, extension)| extension)
}

pub(super) fn by_extension(extension: &str, own: Variant) -> Option<&'static str> {
    let claims = |claimed: &[&str]| claimed.iter().any(|it| it.eq_ignore_ascii_case(extension));
    games(own)
        .find(|(_, claimed)| claims(claimed))
        .map(|(name, _)| name)
}

/// The usual spelling of a `Game:` property.
pub(super) fn by_name(written: &str, own: Variant) -> &str {
    let mut names = games(own).map(|(name, _)| name);
    names
        .find(|name| name.eq_ignore_ascii_case(written))
        .unwrap_or(written)
}

pub(super) fn by_layout(board: &Board, own: Variant) -> &'static str {
    match has_gaps(own) {
        false if is_staggered(board) => STAGGERED,
        true if is_dense(board) => CLASSIC,
        _ => own.name(),
    }
}

/// The game of a board with a cell at every character.
pub(super) fn of_dense_layout(own: Variant) -> &'static str {
    if has_gaps(own) { CLASSIC } else { own.name() }
}

fn has_gaps(variant: Variant) -> bool {
    !variant.tiling.aligned(Spot::new(0, 0), Spot::new(0, 1))
}

/// Whether every symbol stands on one colour of a chessboard.
pub(super) fn is_staggered(board: &Board) -> bool {
    let mut colours = board.symbols().map(|(spot, _)| spot.is_even());
    let first = colours.next();
    first.is_some_and(|first| colours.all(|colour| colour == first))
}

/// Whether many symbols stand side by side. A few are slips in a staggered level.
pub(super) fn is_dense(board: &Board) -> bool {
    let spots = || board.symbols().map(|(spot, _)| spot);
    let pairs = spots()
        .zip(spots().skip(1))
        .filter(|&(left, right)| left.offset(0, 1) == right);
    pairs.count() * 4 > spots().count()
}
