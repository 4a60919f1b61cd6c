//! Looks for a win in a small game whose rules are unknown, by going back to its saves.
//!
//! Two guesses steer it. A won board looks unlike a dealt one, as when a piece that is home changes
//! its colour. And a list of numbers in a save is often nearly won when it is nearly in order.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::time::Instant;

use super::damage::numbers;
use super::figure::Figure;
use super::monkey::{ARROWS, Monkey, PATIENCE, click, press};
use super::sight::{digest, picture};
use super::winning::{LONGEST, has_won};
use crate::host::driver::board::Board;
use crate::host::plugin::Transport;
use crate::host::session::Session;
use crate::input::Input;

/// How many moves are tried in all.
const MOVES: usize = 12_000;
/// A board with more places to click than this is too large to search.
const MOST_TARGETS: usize = 60;
/// How many deals show what is usual.
const DEALS: usize = 24;

/// Says whether it has left the game won.
pub fn wins<T: Transport>(monkey: &mut Monkey<T>) -> Result<bool, String> {
    let (began, dealt) = (Instant::now(), monkey.save().to_owned());
    if monkey.targets().len() > MOST_TARGETS {
        return Ok(false);
    }
    let mut search = Search::default();
    for _ in 0..DEALS {
        monkey.ask(Session::deal)?;
        if !monkey.settle(PATIENCE.saturating_sub(began.elapsed()))? {
            return Ok(false);
        }
        for look in looks(&monkey.board) {
            *search.usual.entry(look).or_default() += 1;
        }
    }
    for save in tidied(&dealt).into_iter().chain([dealt]) {
        search.queue(usize::MAX, save);
    }
    while let Some((_, _, save)) = search.open.pop() {
        let context =
            |failure| format!("{failure}\nThat was one move on from this save:\n{save:.600}");
        if search.expand(monkey, &save).map_err(context)? {
            return Ok(true);
        }
        if search.moves > MOVES || began.elapsed() > LONGEST {
            break;
        }
    }
    Ok(false)
}

#[derive(Default)]
struct Search {
    /// In how many of the deals each look was seen.
    usual: HashMap<u64, usize>,
    /// Saves to go on from: the strangest first, and then the earliest.
    open: BinaryHeap<(usize, Reverse<usize>, String)>,
    queued: usize,
    pictures: HashSet<u64>,
    expanded: HashSet<u64>,
    moves: usize,
}

impl Search {
    fn queue(&mut self, strangeness: usize, save: String) {
        self.queued += 1;
        self.open.push((strangeness, Reverse(self.queued), save));
    }

    /// Tries the arrows, or clicks if they make no move, and says whether one has won.
    fn expand<T: Transport>(&mut self, monkey: &mut Monkey<T>, save: &str) -> Result<bool, String> {
        // A restored picture lacks any mark on the last move, so more of them are alike.
        if monkey.restore(save)?.is_some() || !self.expanded.insert(picture(&monkey.board)) {
            return Ok(false);
        }
        let restored = monkey.save().to_owned();
        let arrows: Vec<Vec<Input>> = ARROWS.map(|key| vec![press(key)]).into();
        let clicks = monkey.targets().into_iter().map(click).collect();
        for moves in [arrows, clicks] {
            let mut has_moved = false;
            for inputs in moves {
                if monkey.save() != restored {
                    monkey.restore(save)?;
                }
                self.moves += 1;
                monkey.results.clear();
                monkey.act(inputs)?;
                if has_won(monkey) {
                    return Ok(true);
                }
                let is_move = monkey.save() != restored;
                has_moved |= is_move;
                if is_move
                    && monkey.results.is_empty()
                    && self.pictures.insert(picture(&monkey.board))
                {
                    self.queue(self.strangeness(&monkey.board), monkey.save().into());
                }
            }
            if has_moved {
                break;
            }
        }
        Ok(false)
    }

    /// How many of its looks most deals lack.
    fn strangeness(&self, board: &Board) -> usize {
        let is_strange = |look: &&u64| self.usual.get(look).is_none_or(|&deals| 2 * deals < DEALS);
        looks(board).iter().filter(is_strange).count()
    }
}

/// The colours and words of each item, wherever it is.
fn looks(board: &Board) -> HashSet<u64> {
    let figures = Figure::all(board);
    let items = figures.chunk_by(|one, next| one.item.id == next.item.id);
    let look = |item: &[Figure]| {
        digest(&Vec::from_iter(
            item.iter().map(|it| (&it.shape.fill, it.text())),
        ))
    };
    items.map(look).collect()
}

/// `save` with its longest list of numbers in order, but for the least, which is in each place in turn.
fn tidied(save: &str) -> Vec<String> {
    let numbers = numbers(save);
    let is_comma = |between: &str| between.trim_matches(['[', ']', ' ', '\n']) == ",";
    let lists = numbers.chunk_by(|one, next| is_comma(&save[one.end..next.start]));
    let longest = lists.max_by_key(|list| list.len());
    let Some(places) = longest.filter(|list| (2..=MOST_TARGETS).contains(&list.len())) else {
        return Vec::new();
    };
    let mut sorted: Vec<&str> = places.iter().map(|it| &save[it.clone()]).collect();
    sorted.sort_by_key(|number| (number.len(), *number));
    let with_least_at = |at| {
        let (mut list, mut save) = (sorted.clone(), save.to_owned());
        list[..=at].rotate_left(1);
        for (place, number) in places.iter().zip(list).rev() {
            save.replace_range(place.clone(), number);
        }
        save
    };
    (0..places.len()).map(with_least_at).collect()
}
