//! Which game a level is for.
//!
//! A game must name the one that plays a level it refuses, so this knows the names that files use
//! for the common games. A new tiling needs no entry here.

use super::Entry;
use crate::board::Board;
use crate::survey::Survey;
use crate::tiling::{Compass, Direction, Spot, Tiling};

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
    match has_gaps(own) {
        false if is_staggered(board) => STAGGERED,
        true if is_dense(board) => CLASSIC,
        _ => own.name(),
    }
}

/// The game of a board with a cell at every character.
pub(super) fn of_dense_layout(own: &dyn Tiling) -> &'static str {
    if has_gaps(own) { CLASSIC } else { own.name() }
}

/// Marks the boards that are staggered only because all their walls run diagonally. Such a board
/// is as good on squares, so it goes with the rest of its file if most of that is dense.
pub(super) fn find_diamonds(levels: &mut [Entry]) {
    fn unnamed(entry: &Entry) -> Option<&Board> {
        entry.board.as_ref().ok().filter(|_| entry.game.is_empty())
    }
    let staggered = |&at: &usize| unnamed(&levels[at]).is_some_and(is_staggered);
    let holds =
        |&at: &usize| unnamed(&levels[at]).is_some_and(|it| Survey::of(&Squares, it).is_ok());
    let (diamonds, hexagons): (Vec<_>, Vec<_>) =
        (0..levels.len()).filter(staggered).partition(holds);
    let mut dense = levels.iter().filter_map(unnamed).filter(|it| is_dense(it));
    if !diamonds.is_empty() && dense.nth(hexagons.len()).is_some() {
        diamonds.iter().for_each(|&at| levels[at].is_diamond = true);
    }
}

fn has_gaps(tiling: &dyn Tiling) -> bool {
    !tiling.aligned(Spot::new(0, 0), Spot::new(0, 1))
}

/// Whether every symbol stands on one colour of a chessboard.
pub(super) fn is_staggered(board: &Board) -> bool {
    let mut colours = board.symbols().map(|(spot, _)| spot.is_even());
    let first = colours.next();
    first.is_some_and(|first| colours.all(|colour| colour == first))
}

/// Whether many symbols stand side by side. A few are slips in a staggered level.
fn is_dense(board: &Board) -> bool {
    let spots = || board.symbols().map(|(spot, _)| spot);
    let pairs = spots()
        .zip(spots().skip(1))
        .filter(|&(left, right)| left.offset(0, 1) == right);
    pairs.count() * 4 > spots().count()
}

/// As much of the classic floor as a survey needs.
struct Squares;

impl Tiling for Squares {
    fn name(&self) -> &'static str {
        CLASSIC
    }

    fn extensions(&self) -> &'static [&'static str] {
        &[]
    }

    fn directions(&self) -> &'static [Direction] {
        const {
            &[
                Direction::new('l', Compass::West),
                Direction::new('u', Compass::North),
                Direction::new('r', Compass::East),
                Direction::new('d', Compass::South),
            ]
        }
    }

    fn step(&self, from: Spot, letter: char) -> Option<Spot> {
        let way = self.directions().iter().find(|way| way.letter == letter)?;
        let (rows, columns) = way.key.offset();
        Some(from.offset(rows, columns))
    }

    fn polygon(&self, cell: Spot) -> Vec<[f32; 2]> {
        let (x, y) = (cell.column as f32, cell.row as f32);
        vec![[x, y], [x + 1.0, y], [x + 1.0, y + 1.0], [x, y + 1.0]]
    }
}
