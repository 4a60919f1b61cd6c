//! Finding what of a board is in play, and whether it can be played.

mod floor;
mod unplayable;

pub use unplayable::Unplayable;

use std::collections::BTreeMap;
use std::fmt;

use crate::board::{Board, Content, Tile};
use crate::numbers::{Numbers, Order, number_at};
use crate::rules::{Extent, Rules, Variant};
use crate::tiling::{Direction, Spot};
use crate::way;

/// The part of a playable board that is in play. The rest is decoration.
///
/// This is the cheap first half of compiling a level: enough to list it or draw a preview.
#[derive(Debug, Clone)]
pub struct Survey {
    /// Where the players start, in reading order. The first has the turn.
    pub players: Vec<Spot>,
    /// Every cell within their walls, nearest first.
    pub floor: Vec<Spot>,
    /// The crates on that floor, in reading order.
    pub crates: Vec<Spot>,
    /// The goals on that floor, in reading order.
    pub goals: Vec<Spot>,
    /// The numbers of those.
    pub numbers: Numbers,
    pub(crate) grounds: Vec<(Spot, char)>,
    /// It is only measured for a game with rules of its own.
    pub(crate) extent: Extent,
    variant: Variant,
}

impl Survey {
    /// Surveys a board.
    pub fn of(variant: impl Into<Variant>, board: &Board) -> Result<Self, Unplayable> {
        let variant = variant.into();
        let players = players(board)?;
        let measure = |_| Extent::round(board.symbols().map(|(spot, _)| spot));
        let extent = variant.rules.map(measure).unwrap_or_default();
        let floor = floor::find(variant, board, extent, &players)?;
        let is_apart = |pair: &&[Spot]| way::between(variant.tiling, pair[0], pair[1]).is_none();
        if let Some(pair) = players.windows(2).find(is_apart) {
            return Err(Unplayable::Apart(pair[1]));
        }
        let with = |has: fn(Tile) -> bool| {
            let spots = floor
                .iter()
                .filter(|&&spot| board.get(spot).is_some_and(has));
            let mut spots: Vec<Spot> = spots.copied().collect();
            spots.sort_unstable();
            spots
        };
        let (crates, goals) = (with(Tile::has_crate), with(Tile::has_goal));
        let may_spare = variant.rules.is_some_and(Rules::allows_spare_crates);
        match (crates.len(), goals.len()) {
            (0, _) => Err(Unplayable::NoCrates),
            (crates, goals) if crates < goals || crates > goals && !may_spare => {
                Err(Unplayable::Unequal { crates, goals })
            }
            _ => Ok(Self {
                numbers: numbers(board, &crates, &goals, may_spare)?,
                grounds: board.grounds().collect(),
                players,
                floor,
                crates,
                goals,
                extent,
                variant,
            }),
        }
    }

    /// The level's identity, which its title, file, indentation and decoration do not change.
    pub fn id(&self) -> LevelId {
        let (tiling, player) = (self.variant.tiling, self.players[0]);
        let mut floor = self.floor.clone();
        floor.sort_unstable();
        // Where the player's steps lead tells a level from the same text on flipped triangles.
        let step = |way: &Direction| tiling.step(player, way.letter).unwrap_or(player);
        let mut steps: Vec<Spot> = tiling.directions().iter().map(step).collect();
        steps.sort_unstable();
        let place = |spot: &Spot| [spot.row - player.row, spot.column - player.column];
        let spots = [&steps, &floor, &self.crates, &self.goals];
        let plain = spots.into_iter().flatten().flat_map(place);

        // What a plain level lacks comes after, each part behind a mark that no place can be.
        let Extent {
            first,
            rows,
            columns,
        } = self.extent;
        let is_at_edge = |&spot: &Spot| {
            let mut letters = tiling.directions().iter().map(|way| way.letter);
            letters.any(|it| self.variant.step(spot, it, self.extent) != tiling.step(spot, it))
        };
        let wraps = self.variant.rules.is_some() && floor.iter().any(is_at_edge);
        let [crates, goals] = self
            .numbers
            .lists()
            .map(|it| it.iter().map(|&n| n as i32).collect());
        let ground =
            |(spot, symbol): &(Spot, char)| place(spot).into_iter().chain([*symbol as i32]);
        let parts: [Vec<i32>; 5] = [
            self.players[1..].iter().flat_map(place).collect(),
            crates,
            goals,
            self.grounds.iter().flat_map(ground).collect(),
            [place(&first), [rows, columns]]
                .into_iter()
                .flatten()
                .filter(|_| wraps)
                .collect(),
        ];
        let marked = (i32::MIN..).zip(parts).filter(|(_, part)| !part.is_empty());
        let numbers = plain.chain(marked.flat_map(|(mark, part)| [mark].into_iter().chain(part)));
        // FNV-1a, spelled out because players' progress is filed under it for good.
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        LevelId(
            numbers
                .flat_map(i32::to_le_bytes)
                .fold(0xcbf2_9ce4_8422_2325, mix),
        )
    }
}

/// What a level is known by, displayed as 16 hexadecimal digits. See [`Survey::id`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct LevelId(u64);

impl fmt::Display for LevelId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

fn players(board: &Board) -> Result<Vec<Spot>, Unplayable> {
    let players = board.symbols().filter(|(_, tile)| tile.has_player());
    let players = Vec::from_iter(players.map(|(spot, _)| spot));
    if players.is_empty() {
        return Err(Unplayable::NoPlayer);
    }
    Ok(players)
}

/// The numbers of the crates and the goals that are in play, if they match.
fn numbers(
    board: &Board,
    crates: &[Spot],
    goals: &[Spot],
    may_spare: bool,
) -> Result<Numbers, Unplayable> {
    if board.numbers.is_empty() {
        return Ok(Numbers::default());
    }
    let kinds = [Tile::has_crate as fn(Tile) -> bool, Tile::has_goal];
    for ((key, list), has) in Order::BOTH
        .into_iter()
        .zip(board.numbers.lists())
        .zip(kinds)
    {
        let (numbers, pieces) = (list.len(), board.symbols().filter(|it| has(it.1)).count());
        if numbers > pieces {
            return Err(Unplayable::SpareNumbers {
                key,
                numbers,
                pieces,
            });
        }
    }
    let among = |spots: &[Spot], number: fn(Content) -> u32| {
        let contents = board
            .contents()
            .filter(|it| spots.binary_search(&it.0).is_ok());
        contents.map(|(_, content)| number(content)).collect()
    };
    let numbers = Numbers::new(
        among(crates, |it| it.crate_number),
        among(goals, |it| it.goal_number),
    );
    let [of_crates, of_goals] = numbers.lists();
    let spare_crate = unmatched(crates, of_crates, of_goals).filter(|_| !may_spare);
    match (spare_crate, unmatched(goals, of_goals, of_crates)) {
        (Some((spot, number)), _) => Err(Unplayable::SpareCrate(spot, number)),
        (_, Some((spot, number))) => Err(Unplayable::SpareGoal(spot, number)),
        _ => Ok(numbers),
    }
}

/// The first numbered one of `spots` for which none of the `others` is left.
fn unmatched(spots: &[Spot], numbers: &[u32], others: &[u32]) -> Option<(Spot, u32)> {
    let mut left = BTreeMap::<u32, i64>::new();
    others
        .iter()
        .for_each(|&it| *left.entry(it).or_default() += 1);
    let mut numbered = (0..spots.len()).map(|at| (spots[at], number_at(numbers, at)));
    numbered.find(|&(_, number)| {
        let left = left.entry(number).or_default();
        *left -= 1;
        number != 0 && *left < 0
    })
}
