//! The entries of one section, of which only those in view are fetched and painted.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use iced::widget::image::Handle;
use iced::widget::{column, container, image, row, space};
use iced::{Element, Fill, Size, Task};
use pegboard_sdk::color::Role;
use pegboard_sdk::dialog::Entry;
use pegboard_sdk::t;

use crate::icon::{self, Glyph};
use crate::screen::Context;
use crate::theme::{self, size, space as gap, surface};
use crate::widget::{caption, one_line, strong};
use crate::{paint, speech, task};

pub const SIZE: Size = Size::new(152.0, 152.0);
const PREVIEW: Size = Size::new(136.0, 96.0);
/// How many entries are kept beyond those in view.
const SPARE: usize = 64;

#[derive(Default)]
pub struct Cards {
    cards: HashMap<usize, Card>,
    edition: Edition,
    /// Whether entries are on their way. Only one batch is at a time, so scrolling never queues up.
    is_fetching: bool,
}

/// Which entries some cards are of, and how up to date they are.
#[derive(Clone, Debug, Default)]
struct Edition {
    /// Known by its address, which no other section, answer or list has.
    identity: Arc<()>,
    revision: u64,
}

#[derive(Clone, Debug)]
struct Card {
    entry: Entry,
    preview: Option<Handle>,
    revision: u64,
}

/// Cards that have been painted, each with its index.
#[derive(Clone, Debug)]
pub struct Batch(Edition, Vec<(usize, Card)>);

impl Cards {
    /// Starts on other entries. Those that are still being painted will not be shown.
    pub fn clear(&mut self) {
        self.cards.clear();
        self.edition = Edition::default();
    }

    /// Has each card fetched again. Until then it stays as it is.
    pub fn outdate(&mut self) {
        self.edition.revision += 1;
    }

    /// The entries to fetch now, if any.
    pub fn wanted(&mut self, visible: Range<usize>, selected: usize) -> Option<Range<usize>> {
        let kept = visible.start.saturating_sub(SPARE)..visible.end + SPARE;
        (self.cards).retain(|index, _| kept.contains(index) || *index == selected);
        let is_current = |it: &Card| it.revision == self.edition.revision;
        let mut missing = visible.filter(|index| !self.cards.get(index).is_some_and(is_current));
        let first = missing.next().filter(|_| !self.is_fetching)?;
        let last = missing.next_back().unwrap_or(first);
        self.is_fetching = true;
        Some(first..last + 1)
    }

    /// Stops waiting for entries that are of no more use.
    pub fn give_up(&mut self) {
        self.is_fetching = false;
    }

    pub fn paint(&self, first: usize, entries: Vec<Entry>, cx: &Context) -> Task<Batch> {
        let ((width, height), colors) = (cx.pixels(PREVIEW), cx.colors());
        let edition = self.edition.clone();
        let paint = move |mut entry: Entry| Card {
            preview: (entry.preview.take())
                .and_then(|it| paint::preview(it, width, height, colors)),
            entry,
            revision: edition.revision,
        };
        task::blocking(move || {
            let cards = (first..).zip(entries.into_iter().map(paint)).collect();
            Batch(edition, cards)
        })
    }

    pub fn take(&mut self, Batch(edition, cards): Batch) {
        self.is_fetching = false;
        if Arc::ptr_eq(&edition.identity, &self.edition.identity) {
            self.cards.extend(cards);
        }
    }

    pub fn entry(&self, index: usize) -> Option<&Entry> {
        self.cards.get(&index).map(|it| &it.entry)
    }

    /// What is on a card, once it has come.
    pub fn view<'a, M: 'a>(&'a self, index: usize) -> Option<Element<'a, M>> {
        let Card { entry, preview, .. } = self.cards.get(&index)?;
        let picture: Element<'a, M> = match (&entry.error, preview) {
            (Some(reason), _) => container(caption(reason))
                .padding(gap::TINY)
                .clip(true)
                .into(),
            (None, Some(preview)) => image(preview)
                .width(PREVIEW.width)
                .height(PREVIEW.height)
                .into(),
            (None, None) => space().into(),
        };
        let picture = container(picture)
            .center_x(PREVIEW.width)
            .center_y(PREVIEW.height)
            .style(surface::patch(Role::Background));
        let marks: Vec<_> = marks(entry).collect();
        let room = 21 - 3 * marks.len();
        let title = one_line(&entry.title, room, |it| strong(it).size(size::CAPTION));
        let title = row![container(title).width(Fill)].extend(marks);
        let words = column![title.spacing(2), one_line(&entry.note, 23, caption)];
        Some(column![picture, words].spacing(gap::SMALL).into())
    }
}

fn marks<'a, M: 'a>(entry: &Entry) -> impl Iterator<Item = Element<'a, M>> {
    let is_sound = entry.error.is_none();
    let marks = [
        (!is_sound, Glyph::TriangleAlert, Role::Warning),
        (is_sound && entry.begun, Glyph::Hourglass, Role::Accent),
        (is_sound && entry.done, Glyph::CircleCheck, Role::Success),
    ];
    let shown = marks.into_iter().filter(|(is_shown, ..)| *is_shown);
    shown.map(|(_, glyph, role)| {
        let mark = icon::view(glyph).size(size::BODY);
        speech::named(mark.style(theme::text(role)), || match role {
            Role::Warning => t!("reader-entry-broken"),
            Role::Accent => t!("reader-entry-begun"),
            _ => t!("reader-entry-done"),
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn batch(cards: &Cards, title: &str) -> Batch {
        let card = Card {
            entry: Entry::new(title, ""),
            preview: None,
            revision: cards.edition.revision,
        };
        Batch(cards.edition.clone(), vec![(0, card)])
    }

    #[test]
    fn what_was_painted_for_other_entries_is_never_shown() {
        let mut cards = Cards::default();
        let [earlier, of_another_list] = [&cards, &Cards::default()].map(|it| batch(it, "Old"));
        cards.take(of_another_list);
        assert_eq!(cards.entry(0), None);
        cards.clear();
        cards.take(earlier);
        assert_eq!(cards.entry(0), None);
        assert_eq!(cards.wanted(0..1, 0), Some(0..1));
    }

    #[test]
    fn an_outdated_card_stays_until_its_successor_comes() {
        let mut cards = Cards::default();
        cards.take(batch(&cards, "Old"));
        assert_eq!(cards.wanted(0..1, 0), None);
        cards.outdate();
        assert_eq!(cards.wanted(0..1, 0), Some(0..1));
        assert_eq!(cards.entry(0).unwrap().title, "Old");
        cards.take(batch(&cards, "New"));
        assert_eq!(cards.entry(0).unwrap().title, "New");
        assert_eq!(cards.wanted(0..1, 0), None);
    }
}
