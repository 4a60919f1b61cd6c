//! How much a line looks like a row of a board.

use crate::board::Tile;
use crate::files::limits;
use crate::files::run_length::{self, measure};
use crate::ground::Ground;

/// The most that the rows of one board expand to, with a separator after each.
pub(super) const LARGEST: usize = (limits::SIDE + 1) * limits::SIDE;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// Level symbols, with a `#` among them.
    Walled,
    /// Level symbols, with a `W` for each wall. Beside a board drawn with `#` it is likelier a word.
    Lettered,
    /// Crates, goals or a player, but no wall: a row wherever it touches a board.
    Loose,
    /// A lone `-`, which is how an empty row is written.
    Empty,
    /// A row between two others, but otherwise prose: `-----`, `1.` or `B`.
    Doubtful,
    /// Walls, and something that is no level symbol: a row between two others.
    Damaged,
}

impl Shape {
    pub fn of(line: &str, grounds: &[Ground]) -> Option<Self> {
        let row = row(line).trim_start();
        let is_ground = |symbol| grounds.iter().any(|it| it.tile(symbol).is_some());
        let is_symbol = |symbol| Tile::from_symbol(symbol).is_some() || is_ground(symbol);
        let is_coded = |symbol| is_symbol(symbol) || is_code(symbol);
        if !row.chars().all(is_symbol) {
            let count = |symbol: char| row.matches(symbol).count();
            let walls = || count('#') + count('W');
            let is_framed = |wall| row.len() > 2 && row.starts_with(wall) && row.ends_with(wall);
            // A slip in a board on one line leaves it a board, which is then refused.
            if !row.chars().all(is_coded) {
                let is_board = count('|') > 1
                    && walls() > 2
                    && row.matches(is_coded).count() * 10 >= row.len() * 8;
                return (is_board.then_some(Self::Walled))
                    .or(is_framed('#').then_some(Self::Damaged));
            }
            if measure(row, LARGEST) == Err(run_length::Error::Malformed) {
                return match walls() {
                    0 => None,
                    _ if row.contains(['|', '@', '$']) => Some(Self::Walled),
                    _ => (is_framed('#') || count('(') != count(')')).then_some(Self::Damaged),
                };
            }
        }
        Some(match row {
            "" => return None,
            _ if row.contains('#') => Self::Walled,
            _ if row.contains('W') => Self::Lettered,
            "-" | "_" => Self::Empty,
            _ if is_edge(line) => Self::Loose,
            _ if row.contains(char::is_alphanumeric) => Self::Doubtful,
            // A floor that wraps may have no wall at all.
            _ if row.contains(is_ground) && row.contains(['@', '+']) => Self::Walled,
            _ if row.contains(is_ground) => Self::Loose,
            _ if row.contains(['$', '*', '.', '@', '+']) => Self::Loose,
            _ => Self::Doubtful,
        })
    }
}

/// A line without the comment that may follow a row.
pub(super) fn row(line: &str) -> &str {
    line.split(';').next().unwrap_or(line).trim_end()
}

fn is_code(symbol: char) -> bool {
    symbol.is_ascii_digit() || "()|".contains(symbol)
}

/// Whether a row has only crates on goals, which may stand in for walls. `B` and `2B` are titles.
fn is_edge(line: &str) -> bool {
    let row = row(line);
    row.contains(['*', 'B'])
        && row.chars().all(|it| is_code(it) || " -_*B".contains(it))
        && row.trim_start_matches(|it: char| it.is_ascii_digit()) != "B"
}
