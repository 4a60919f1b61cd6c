//! Hints from a solution under any rules.

use pegboard_sokoban_rules::{Change, Graph, Move, Path, Position};

use crate::hints::Hint;

/// The start of `rest` that deals with one crate, or all of it if it pushes none.
pub fn hint(graph: &Graph, position: &Position, rest: &[Move]) -> Option<Hint> {
    let (mut now, mut changes) = (position.clone(), Vec::new());
    let (mut load, mut made, mut length) = (None, 0, rest.len());
    let (mut from, mut to) = (position.player(), None);
    for moves in Move::wholes(rest) {
        changes.clear();
        now.make(graph, moves, &mut changes).ok()?;
        made += moves.len();
        if let Some(index) = Change::pushed(&changes).map(|it| it as usize) {
            if *load.get_or_insert(index) != index {
                break;
            }
            (from, to, length) = (position.crates()[index], Some(now.crates()[index]), made);
        }
    }
    (length > 0).then(|| Hint {
        from,
        to: to.unwrap_or(now.player()),
        path: Path(rest[..length].into()),
    })
}
