//! Opening a file: its collections join the library, and one of its levels is played.

use std::sync::Arc;

use pegboard_sdk::prelude::*;

use super::levels::pick;
use crate::action::Action;
use crate::library::{Arrival, Intake, Library, Puzzle, Shelf};

/// The most tiles in a file that is catalogued as it is opened, rather than afterwards.
const TILES_AT_ONCE: usize = 2_000_000;

/// A file that has come into the library.
pub struct Opened {
    pub puzzle: Puzzle,
    pub news: Option<Message>,
    /// The keys of its collections that have solutions to take.
    pub offers: Vec<String>,
    /// Those that are too large to have been catalogued at once.
    pub unindexed: Vec<Arc<Shelf>>,
}

/// Reads a file, and keeps its collections if the level asked for can be played.
pub fn open(file: &File, number: Option<usize>, library: &Library, cx: &Context) -> Result<Opened> {
    let mut intake = Intake::new(library);
    let arrivals = intake.read(file)?;
    let (chosen, number) = locate(&arrivals, number);
    let puzzle = pick(chosen, number, cx)?;

    let (arrivals, left_out): (Vec<_>, Vec<_>) =
        arrivals.into_iter().partition(|it| it.shelf.is_playable());
    let was_flipped = arrivals.iter().any(|it| it.was_flipped);
    let admit = |arrival| library.remember(intake.admit(arrival).0);
    let shelves: Vec<Arc<Shelf>> = arrivals.into_iter().map(admit).collect();
    let mut unindexed = Vec::from_iter(shelves.iter().filter(|it| it.index().is_none()).cloned());
    let boards = unindexed
        .iter()
        .flat_map(|it| it.whole())
        .flat_map(|it| &it.board);
    if boards.map(|board| board.area()).sum::<usize>() <= TILES_AT_ONCE {
        unindexed
            .drain(..)
            .for_each(|shelf| shelf.catalogue(|| true));
    }

    let opened = t!("opened", collections = shelves.len());
    let records: usize = shelves.iter().map(|it| it.label.records).sum();
    let warning = |text: String| Some(Message::new(Tone::Warning, text));
    let news = match left_out.first() {
        Some(first) => {
            let (collections, title) = (left_out.len(), first.shelf.title());
            warning(format!(
                "{opened} {}",
                t!("left-out-collections", collections, title)
            ))
        }
        None if was_flipped => warning(t!("cells-flipped")),
        None if shelves.len() > 1 => Some(opened.into()),
        None => (records > 0).then(|| t!("file-has-records", records).into()),
    };
    let offers = shelves.iter().filter(|it| it.label.records > 0);
    Ok(Opened {
        puzzle,
        news: news.map(|it| {
            if records > 0 {
                it.action(Action::Take.id())
            } else {
                it
            }
        }),
        offers: offers.map(|shelf| shelf.key.clone()).collect(),
        unindexed,
    })
}

/// Which of a file's collections has the level with this number, and its number there. The levels
/// are counted through them all, as the tools count them.
fn locate(arrivals: &[Arrival], number: Option<usize>) -> (&Shelf, Option<usize>) {
    let Some(mut number) = number else {
        let playable = arrivals.iter().find(|it| it.shelf.is_playable());
        return (&playable.unwrap_or(&arrivals[0]).shelf, None);
    };
    let mut at = 0;
    while at + 1 < arrivals.len() && number > arrivals[at].shelf.len() {
        number -= arrivals[at].shelf.len();
        at += 1;
    }
    (&arrivals[at].shelf, Some(number))
}
