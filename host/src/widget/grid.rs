//! Equal cards in rows, of which only those in view are ever made.

use std::ops::Range;

use iced::widget::{
    Id, column, container, operation, row, scrollable, space, stack, vertical_slider,
};
use iced::{Element, Fill, Size, Task};
use pegboard_sdk::key::Key;

use super::{focus, scroll};
use crate::theme::{self, space::LARGE as GAP};

/// What the player did to the scroll bar.
#[derive(Clone, Copy, Debug)]
pub enum Scroll {
    /// The view has come to this offset.
    Reached(f32),
    /// The thumb asks for this one.
    Dragged(f32),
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
}

impl Metrics {
    /// As many columns as fit, up to `most`.
    pub fn new(view: Size, card: Size, most: usize) -> Self {
        let columns = ((view.width - GAP) / (card.width + GAP)) as usize;
        Self {
            view,
            card,
            columns: columns.clamp(1, most),
        }
    }

    fn pitch(self) -> f32 {
        self.card.height + GAP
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

    /// The cards in view.
    pub fn visible(&self, metrics: Metrics) -> Range<usize> {
        let first = (self.scrolled / metrics.pitch()) as usize;
        let last = ((self.scrolled + metrics.view.height) / metrics.pitch()) as usize;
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
        self.selected = wanted.min(self.len.saturating_sub(1));
        self.reveal(metrics)
    }

    /// Scrolls to the selected card.
    pub fn reveal<M>(&mut self, metrics: Metrics) -> Task<M> {
        let top = (self.selected / metrics.columns) as f32 * metrics.pitch();
        let least = top + metrics.pitch() + GAP - metrics.view.height;
        self.scroll(Scroll::Dragged(self.scrolled.max(least).min(top).max(0.0)))
    }

    pub fn scroll<M>(&mut self, scroll: Scroll) -> Task<M> {
        let (Scroll::Reached(offset) | Scroll::Dragged(offset)) = scroll;
        self.scrolled = offset;
        if matches!(scroll, Scroll::Reached(_)) {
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

    pub fn view<'a, M: Clone + 'a>(
        &self,
        metrics: Metrics,
        on_scroll: fn(Scroll) -> M,
        card: impl Fn(usize) -> Element<'a, M>,
    ) -> Element<'a, M> {
        let visible = self.visible(metrics);
        let rows_in = |cards: usize| cards.div_ceil(metrics.columns) as f32;
        let sized = |index| {
            container(card(index))
                .width(metrics.card.width)
                .height(metrics.card.height)
        };
        let rows = visible.clone().step_by(metrics.columns).map(|first| {
            let cards = first..visible.end.min(first + metrics.columns);
            row(cards.map(|index| sized(index).into()))
                .spacing(GAP)
                .height(metrics.pitch())
                .into()
        });
        let content = column![
            space().height(GAP + rows_in(visible.start) * metrics.pitch()),
            column(rows),
            space().height(rows_in(self.len - visible.end) * metrics.pitch()),
        ];
        let content = scroll(self.id.clone(), container(content).center_x(Fill));
        let content =
            content.on_scroll(move |it| on_scroll(Scroll::Reached(it.absolute_offset().y)));

        // iced's thumb shrinks to two points, so in a long list a slider stands in for it.
        let (view, whole) = (
            metrics.view.height,
            GAP + rows_in(self.len) * metrics.pitch(),
        );
        if view * view / whole >= theme::field::THUMB.into() {
            return stack![content].into();
        }
        let end = whole - view;
        let thumb = vertical_slider(0.0..=end, end - self.scrolled, move |from_end| {
            on_scroll(Scroll::Dragged(end - from_end))
        });
        let thumb = thumb.width(12).style(theme::field::thumb);
        let bar = scrollable::Direction::Vertical(scrollable::Scrollbar::hidden());
        let thumb = container(focus::for_pointer(thumb)).align_right(Fill);
        stack![content.direction(bar), thumb].into()
    }
}
