//! Finding the cells within the walls.

use super::Unplayable;
use crate::board::{Board, Tile};
use crate::rules::{Extent, Variant};
use crate::tiling::{Spot, Tiling};

/// Every cell that is in play, starting with the first of `players`. It is those that could be
/// walked to from a player or from a ground, if there were no crates.
pub(super) fn find(
    variant: Variant,
    board: &Board,
    extent: Extent,
    players: &[Spot],
) -> Result<Vec<Spot>, Unplayable> {
    let tiling = variant.tiling;
    let flood = |is_shut: &dyn Fn(Spot) -> bool| flood(variant, board, extent, players, is_shut);
    let floor = flood(&|_| false).or_else(|leak| {
        // A player may be standing in the only gap in the wall.
        let inside = flood(&|spot| is_outdoors(tiling, board, spot));
        let has_crate = |&spot: &Spot| board.get(spot).is_some_and(Tile::has_crate);
        let inside = inside.ok().filter(|floor| floor.iter().any(has_crate));
        inside
            .filter(|_| matches!(leak, Unplayable::NotEnclosed(_)))
            .ok_or(leak)
    });
    let is_between = |&&spot: &&Spot| !tiling.aligned(players[0], spot);
    let misplaced = players.iter().find(is_between).copied();
    match misplaced.or_else(|| stray(tiling, board, players[0], floor.as_deref().ok())) {
        Some(spot) => Err(Unplayable::BetweenCells(spot)),
        None => floor,
    }
}

/// No step from a player's own cell goes to one that `is_shut`.
fn flood(
    variant: Variant,
    board: &Board,
    extent: Extent,
    players: &[Spot],
    is_shut: &dyn Fn(Spot) -> bool,
) -> Result<Vec<Spot>, Unplayable> {
    let tiling = variant.tiling;
    let letters = || tiling.directions().iter().map(|way| way.letter);
    let mut seen = vec![false; board.area()];
    let mut is_new = |index: usize| !std::mem::replace(&mut seen[index], true);
    let grounds = board.grounds().map(|(spot, _)| spot);
    let grounds = grounds.filter(|&spot| tiling.aligned(players[0], spot));
    let seeds = players.iter().copied().chain(grounds);
    let mut floor = Vec::from_iter(seeds.filter(|&it| board.index(it).is_some_and(&mut is_new)));
    let mut done = 0;
    while let Some(&from) = floor.get(done) {
        done += 1;
        for letter in letters() {
            let step = variant.step(from, letter, extent);
            let Some(to) = step.filter(|&to| done > players.len() || !is_shut(to)) else {
                continue;
            };
            let index = board.index(to).ok_or(Unplayable::NotEnclosed(from))?;
            if board.get(to) == Some(Tile::Wall) {
                continue;
            }
            let leads_back = |back| variant.step(to, back, extent) == Some(from);
            if variant.rules.is_some() && !(tiling.aligned(from, to) && letters().any(leads_back)) {
                return Err(Unplayable::Misjoined(from));
            }
            if is_new(index) {
                floor.push(to);
            }
        }
    }
    Ok(floor)
}

/// Whether a cell is plainly outside the level: nothing is drawn between it and one edge of the
/// text, and it is no passage between two walls.
fn is_outdoors(tiling: &dyn Tiling, board: &Board, spot: Spot) -> bool {
    let is_clear = |(rows, columns)| {
        let mut ray = (0..).map_while(|far| board.get(spot.offset(far * rows, far * columns)));
        ray.all(|tile| tile == Tile::Floor)
    };
    let is_wall = |rows, columns| board.get(spot.offset(rows, columns)) == Some(Tile::Wall);
    let steps = (tiling.directions().iter()).filter_map(|way| tiling.step(spot, way.letter));
    let mut axes = steps.map(|to| (to.row - spot.row, to.column - spot.column));
    [(0, -1), (0, 1), (-1, 0), (1, 0)].into_iter().any(is_clear)
        && !axes.any(|(rows, columns)| is_wall(rows, columns) && is_wall(-rows, -columns))
}

/// A symbol between two cells that matters: it is beside the floor, or the floor leaks and it may
/// be the missing wall. Any other is decoration.
fn stray(tiling: &dyn Tiling, board: &Board, player: Spot, floor: Option<&[Spot]>) -> Option<Spot> {
    let is_stray = |spot: &Spot| {
        !tiling.aligned(player, *spot) && board.get(*spot).is_some_and(|tile| tile != Tile::Floor)
    };
    match floor {
        Some(floor) => floor
            .iter()
            .flat_map(|cell| [cell.offset(0, -1), cell.offset(0, 1)])
            .find(is_stray),
        None => board.symbols().map(|(spot, _)| spot).find(is_stray),
    }
}
