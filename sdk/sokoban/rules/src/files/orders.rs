//! The `boxorder` and `goalorder` lines, which number a level's crates and goals.

use super::{Entry, Flaw};
use crate::board::{Board, Tile};
use crate::numbers::{Numbers, Order, number_at};

/// Moves a level's numbers from its notes to its board. Lists that cannot be read stay notes, and
/// are the level's [`flaw`].
pub(super) fn take(entry: &mut Entry) {
    if let (Ok(board), Ok(Some(numbers))) = (&mut entry.board, read(&entry.notes)) {
        board.numbers = numbers;
        entry.notes.retain(|note| list(note).is_none());
    }
}

/// What is wrong with the lists among a level's notes.
pub(super) fn flaw(notes: &[String]) -> Option<Flaw> {
    read(notes).err()
}

/// Each of a board's lists, as it is written after its key.
pub(super) fn written(board: &Board) -> impl Iterator<Item = (Order, String)> {
    let kinds = [Tile::has_crate as fn(Tile) -> bool, Tile::has_goal];
    let lists = Order::BOTH
        .into_iter()
        .zip(board.numbers.lists())
        .zip(kinds);
    lists
        .filter(|_| !board.numbers.is_empty())
        .map(|((order, list), has)| {
            let pieces = board.symbols().filter(|&(_, tile)| has(tile)).count();
            let word = |at| match number_at(list, at) {
                0 => Numbers::NONE.to_string(),
                number => number.to_string(),
            };
            (
                order,
                Vec::from_iter((0..pieces.max(list.len())).map(word)).join(" "),
            )
        })
}

/// The list that a line is. One that goes on in words is only about numbers.
pub(super) fn list(line: &str) -> Option<(Order, &str)> {
    Order::BOTH.into_iter().find_map(|order| {
        let (key, rest) = line.split_at_checked(order.key().len())?;
        let rest = rest
            .strip_prefix([' ', ':', '='])
            .or(rest.is_empty().then_some(rest))?;
        let rest = rest.trim_start_matches([' ', ':', '=']);
        let is_list =
            key.eq_ignore_ascii_case(order.key()) && !rest.starts_with(char::is_alphabetic);
        is_list.then_some((order, rest))
    })
}

fn read(notes: &[String]) -> Result<Option<Numbers>, Flaw> {
    let mut lists: [Option<Vec<u32>>; 2] = [None, None];
    for (order, text) in notes.iter().filter_map(|note| list(note)) {
        let words = text.split([' ', ',']).filter(|word| !word.is_empty());
        let number = |word: &str| {
            word.parse()
                .map_err(|_| Flaw::NotANumber(order, format!("{word:.20}")))
        };
        let numbers: Vec<u32> = words.map(number).collect::<Result<_, _>>()?;
        if *lists[order as usize].get_or_insert_with(|| numbers.clone()) != numbers {
            return Err(Flaw::TwoOrders(order));
        }
    }
    let is_numbered = lists.iter().any(Option::is_some);
    let [crates, goals] = lists.map(Option::unwrap_or_default);
    Ok(is_numbered.then(|| Numbers::new(crates, goals)))
}
