//! The `boxorder` and `goalorder` lines, which number a level's crates and goals.

use super::{Collection, Entry, Flaw};
use crate::board::{Board, Tile};
use crate::numbers::{Numbers, Order, number_at};

/// Moves each level's numbers from its notes to its board. Lists that cannot be read stay notes, and
/// are the level's [`flaw`].
pub(super) fn take(collection: &mut Collection) {
    // Lists above the first board are no more the file's than those above any other.
    let has_lists = |it: &&mut Entry| it.notes.iter().any(|note| list(note).is_some());
    if let Some(first) = collection.levels.first_mut().filter(|it| !has_lists(it)) {
        join(&mut collection.notes);
        first
            .notes
            .extend(collection.notes.extract_if(.., |note| list(note).is_some()));
    }
    collection.levels.iter_mut().for_each(take_own);
}

/// Puts each list that is on the line after its key beside it.
fn join(notes: &mut Vec<String>) {
    notes.dedup_by(|next, key| {
        let is_bare = list(key).is_some_and(|(_, list)| list.is_empty());
        let is_its_list = is_bare && next.starts_with(|it: char| it.is_ascii_digit());
        key.extend([" ", next].into_iter().filter(|_| is_its_list));
        is_its_list
    });
}

fn take_own(entry: &mut Entry) {
    join(&mut entry.notes);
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

/// The list that a line is. One that goes on in words, with no colon, is only about numbers.
pub(super) fn list(line: &str) -> Option<(Order, &str)> {
    fn after<'a>(text: &'a str, word: &str) -> Option<&'a str> {
        let (start, rest) = text.split_at_checked(word.len())?;
        start.eq_ignore_ascii_case(word).then_some(rest)
    }
    Order::BOTH.into_iter().find_map(|order| {
        let rest = after(line, order.key().trim_end_matches("order"))?;
        let rest = after(rest.trim_start_matches([' ', '-', '_']), "order")?;
        let list = rest.trim_start_matches([' ', ':', '=']);
        let is_list = rest.trim_start().starts_with([':', '='])
            || list.is_empty()
            || rest.starts_with(' ') && !list.starts_with(char::is_alphabetic);
        is_list.then_some((order, list))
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
