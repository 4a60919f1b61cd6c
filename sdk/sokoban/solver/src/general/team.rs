//! A short cut for several players who move plainly.
//!
//! Players are alike, so those in one room can take up any cells of it, by shuffling along. All that
//! matters is how many each room has, and how a push that divides a room shares them out.

use pegboard_sokoban_rules::{Cell, Graph, Path, Position, Push, route};

/// Shows `visit` each way to make a push, while that says to go on. It is given where the players
/// stand for it, the pusher first. The order does not depend on where in their rooms they are now.
pub fn each(graph: &Graph, position: &Position, mut visit: impl FnMut(Push, &[Cell]) -> bool) {
    let whole = rooms(graph, |cell| !position.has_crate(cell));
    let room_of = |cell: Cell| whole.iter().find(|room| room.binary_search(&cell).is_ok());
    let crates = graph.cells().filter(|&cell| position.has_crate(cell));
    for &push in crates.flat_map(|cell| graph.pushes_from(cell)) {
        let manned = room_of(push.player).filter(|room| count(position, room) > 0);
        let Some((_, divided)) = manned.zip(room_of(push.to)) else {
            continue;
        };
        let is_open = |cell| cell != push.to && divided.binary_search(&cell).is_ok();
        let mut parts = rooms(graph, is_open);
        // Those who can stay where they are, do.
        let rank = |&cell: &Cell| (cell != push.player, !is_manned(position, cell));
        parts.iter_mut().for_each(|part| part.sort_by_key(rank));
        let mut stations = Vec::new();
        for room in whole.iter().filter(|&room| room != divided) {
            let mut cells = room.clone();
            cells.sort_by_key(rank);
            stations.extend(&cells[..count(position, room)]);
        }
        let goes_on = share(
            &parts,
            count(position, divided),
            &mut stations,
            &mut |stations| {
                let mut stations = stations.to_vec();
                stations.sort_by_key(rank);
                stations[0] != push.player || visit(push, &stations)
            },
        );
        if !goes_on {
            return;
        }
    }
}

/// Puts the players on the first cells of their rooms, so that like positions are equal.
pub fn settle(graph: &Graph, position: &mut Position) {
    let rooms = rooms(graph, |cell| !position.has_crate(cell));
    let firsts = rooms.iter().flat_map(|room| &room[..count(position, room)]);
    station(position, &Vec::from_iter(firsts.copied()));
}

pub fn station(position: &mut Position, players: &[Cell]) {
    let crates = Vec::from_iter(position.crates().iter().copied().map(Some));
    position.arrange(players.iter().copied(), crates);
}

/// Walks the players to `stations`, leaves the turn with the first, and adds the moves to `path`.
pub fn shuffle(graph: &Graph, position: &mut Position, stations: &[Cell], path: &mut Path) {
    for &station in stations {
        let mut hole = station;
        for cell in way_to_a_spare(graph, position, station, stations) {
            if is_manned(position, cell) {
                take_turn(graph, position, cell, path);
                path.extend(route::walk(graph, position, hole).unwrap_or_default().0);
                position.move_player(std::mem::replace(&mut hole, cell));
            }
        }
    }
    take_turn(graph, position, stations[0], path);
}

/// Passes the turn to the player on a cell, and adds that to `path`.
pub fn take_turn(graph: &Graph, position: &mut Position, player: Cell, path: &mut Path) {
    if position.player() != player {
        path.append(&mut position.turn_to(graph, player));
        let index = position.player_at(player);
        position.give_turn(index.unwrap_or(0));
    }
}

/// The cells from an empty station to the nearest player who is on none.
fn way_to_a_spare(graph: &Graph, position: &Position, from: Cell, stations: &[Cell]) -> Vec<Cell> {
    let mut before = vec![None; graph.size()];
    let (mut queue, mut done) = (vec![from], 0);
    while let Some(&cell) = queue.get(done).filter(|_| !is_manned(position, from)) {
        done += 1;
        if is_manned(position, cell) && !stations.contains(&cell) {
            let mut way =
                Vec::from_iter(std::iter::successors(Some(cell), |it| before[it.index()]));
            way.reverse();
            return way;
        }
        for &next in graph.neighbours(cell) {
            if next != from && before[next.index()].is_none() && !position.has_crate(next) {
                before[next.index()] = Some(cell);
                queue.push(next);
            }
        }
    }
    Vec::new()
}

/// Adds each sharing of so many players among `parts` to `stations`, and shows it to `visit`.
fn share(
    parts: &[Vec<Cell>],
    players: usize,
    stations: &mut Vec<Cell>,
    visit: &mut dyn FnMut(&[Cell]) -> bool,
) -> bool {
    let Some((part, rest)) = parts.split_first() else {
        return players > 0 || visit(stations);
    };
    let earlier = stations.len();
    let least = players.saturating_sub(rest.iter().map(Vec::len).sum());
    (least..=players.min(part.len())).all(|here| {
        stations.truncate(earlier);
        stations.extend(&part[..here]);
        share(rest, players - here, stations, visit)
    })
}

/// The connected parts of the open floor, each in order.
fn rooms(graph: &Graph, is_open: impl Fn(Cell) -> bool) -> Vec<Vec<Cell>> {
    let mut is_left = Vec::from_iter(graph.cells().map(is_open));
    let mut take = |cell: &Cell| std::mem::take(&mut is_left[cell.index()]);
    let room = |first: Cell| {
        let (mut room, mut done) = (take(&first).then(|| vec![first])?, 0);
        while let Some(&cell) = room.get(done) {
            done += 1;
            room.extend(graph.neighbours(cell).iter().copied().filter(&mut take));
        }
        room.sort_unstable();
        Some(room)
    };
    graph.cells().filter_map(room).collect()
}

fn count(position: &Position, room: &[Cell]) -> usize {
    room.iter()
        .filter(|&&cell| is_manned(position, cell))
        .count()
}

fn is_manned(position: &Position, cell: Cell) -> bool {
    position.player_at(cell).is_some()
}
