//! Equal cards in rows, of which only those in view are ever made.

use std::ops::Range;

use iced::widget::{
    Id, column, container, operation, row, scrollable, space, stack, vertical_slider,
};
use iced::{Element, Fill, Size, Task};
use pegboard_sdk::key::Key;

use super::{focus, scroll};
use crate::speech::{self, Part, Request};
use crate::theme::{self, space as gap};

/// What the player did to the scroll bar, or with a screen reader.
#[derive(Clone, Copy, Debug)]
pub enum Scroll {
    /// The view has come to this offset.
    Reached(f32),
    /// The thumb asks for this one.
    Dragged(f32),
    /// A screen reader has gone to this card, which is in view.
    Visited(usize),
}

/// Which card is selected, and how far the grid is scrolled.
#[derive(Debug)]
pub struct Grid {
    id: Id,
    pub len: usize,
    pub selected: usize,
    scrolled: f32,
}

/// How large the grid and its cards are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Metrics {
    pub view: Size,
    pub card: Size,
    pub columns: usize,
    gap: f32,
}

impl Metrics {
    /// As many columns as fit, up to `most`.
    pub fn new(view: Size, card: Size, most: usize) -> Self {
        let columns = ((view.width - gap::LARGE) / (card.width + gap::LARGE)) as usize;
        Self {
            view,
            card,
            columns: columns.clamp(1, most),
            gap: gap::LARGE,
        }
    }

    /// One column of rows that lie close together.
    pub fn list(view: Size, row: Size) -> Self {
        Self {
            gap: gap::TINY,
            ..Self::new(view, row, 1)
        }
    }

    /// The height of the rows that hold so many cards.
    fn height_of(self, cards: usize) -> f32 {
        cards.div_ceil(self.columns) as f32 * self.pitch()
    }

    fn pitch(self) -> f32 {
        self.card.height + self.gap
    }
}

impl Grid {
    pub fn new(len: usize, selected: usize) -> Self {
        Self {
            id: Id::unique(),
            len,
            selected: selected.min(len.saturating_sub(1)),
            scrolled: 0.0,
        }
    }

    /// Selects a card, or the last if there are fewer.
    pub fn select(&mut self, index: usize) {
        self.selected = index.min(self.len.saturating_sub(1));
    }

    /// Changes the number of cards, and keeps the selection and the scroll as far as they can be.
    pub fn resize(&mut self, len: usize) {
        self.len = len;
        self.select(self.selected);
    }

    /// How far it can be scrolled.
    fn end(&self, metrics: Metrics) -> f32 {
        (metrics.gap + metrics.height_of(self.len) - metrics.view.height).max(0.0)
    }

    /// Whether `key` is one that moves the selection.
    pub fn steers(key: Key) -> bool {
        use Key::{Down, End, Home, Left, PageDown, PageUp, Right, Up};
        matches!(
            key,
            Left | Right | Up | Down | PageUp | PageDown | Home | End
        )
    }

    /// The cards in view.
    pub fn visible(&self, metrics: Metrics) -> Range<usize> {
        // Nothing reports the scroll of a grid that has come to fit its view.
        let scrolled = self.scrolled.min(self.end(metrics));
        let first = (scrolled / metrics.pitch()) as usize;
        let last = ((scrolled + metrics.view.height) / metrics.pitch()) as usize;
        (first * metrics.columns).min(self.len)..((last + 1) * metrics.columns).min(self.len)
    }

    /// Moves the selection, if `key` is one that moves it.
    pub fn steer<M>(&mut self, key: Key, metrics: Metrics) -> Task<M> {
        let page = metrics.columns * ((metrics.view.height / metrics.pitch()) as usize).max(1);
        let wanted = match key {
            Key::Left => self.selected.saturating_sub(1),
            Key::Right => self.selected + 1,
            Key::Up => self
                .selected
                .checked_sub(metrics.columns)
                .unwrap_or(self.selected),
            Key::Down => self.selected + metrics.columns,
            Key::PageUp => self.selected.saturating_sub(page),
            Key::PageDown => self.selected + page,
            Key::Home => 0,
            Key::End => self.len,
            _ => return Task::none(),
        };
        self.select(wanted);
        self.reveal(metrics)
    }

    /// Scrolls to the selected card.
    pub fn reveal<M>(&mut self, metrics: Metrics) -> Task<M> {
        let top = (self.selected / metrics.columns) as f32 * metrics.pitch();
        let least = top + metrics.pitch() + metrics.gap - metrics.view.height;
        self.scroll(Scroll::Dragged(self.scrolled.max(least).min(top).max(0.0)))
    }

    pub fn scroll<M>(&mut self, scroll: Scroll) -> Task<M> {
        match scroll {
            Scroll::Reached(offset) | Scroll::Dragged(offset) => self.scrolled = offset,
            Scroll::Visited(index) => self.select(index),
        }
        if !matches!(scroll, Scroll::Dragged(_)) {
            return Task::none();
        }
        operation::scroll_to(
            self.id.clone(),
            operation::AbsoluteOffset {
                x: 0.0,
                y: self.scrolled,
            },
        )
    }

    /// The cards, in a list that a screen reader calls `name`.
    pub fn view<'a, M: Clone + 'a>(
        &self,
        name: impl FnOnce() -> String,
        metrics: Metrics,
        on_scroll: fn(Scroll) -> M,
        card: impl Fn(usize) -> Element<'a, M>,
    ) -> Element<'a, M> {
        let visible = self.visible(metrics);
        let sized = |index| {
            let visit = move |it| (it == Request::Focus).then(|| on_scroll(Scroll::Visited(index)));
            let entry = || Part::entry(index, index == self.selected).on(visit);
            container(speech::describe(card(index), entry))
                .width(metrics.card.width)
                .height(metrics.card.height)
        };
        let rows = visible.clone().step_by(metrics.columns).map(|first| {
            let cards = first..visible.end.min(first + metrics.columns);
            row(cards.map(|index| sized(index).into()))
                .spacing(metrics.gap)
                .height(metrics.pitch())
                .into()
        });
        let content = column![
            space().height(metrics.gap + metrics.height_of(visible.start)),
            column(rows),
            space().height(metrics.height_of(self.len - visible.end)),
        ];
        let content = scroll(self.id.clone(), container(content).center_x(Fill));
        let content =
            content.on_scroll(move |it| on_scroll(Scroll::Reached(it.absolute_offset().y)));
        let list = |it| speech::describe(it, || Part::list(self.len).name(name()));

        // iced's thumb shrinks to two points, so in a long list a slider stands in for it.
        let (view, end) = (metrics.view.height, self.end(metrics));
        if view * view / (view + end) >= theme::field::THUMB.into() {
            return list(stack![content]);
        }
        let thumb = vertical_slider(0.0..=end, end - self.scrolled, move |from_end| {
            on_scroll(Scroll::Dragged(end - from_end))
        });
        let thumb = thumb.width(12).style(theme::field::thumb);
        let bar = scrollable::Direction::Vertical(scrollable::Scrollbar::hidden());
        let thumb = container(focus::for_pointer(thumb)).align_right(Fill);
        list(stack![content.direction(bar), thumb])
    }
}
