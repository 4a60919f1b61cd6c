//! How a list fills the window.

use iced::widget::{button, column, container, mouse_area, row};
use iced::{Element, Fill, Size, padding};
use pegboard_sdk::dialog::Search;
use pegboard_sdk::t;

use super::{Browser, Message, cards, footer, sidebar};
use crate::icon::Glyph;
use crate::screen::Context;
use crate::theme::{self, space};
use crate::widget::grid::Metrics;
use crate::widget::{self, Button, dialog, heading, one_line};

const DESCRIPTION_HEIGHT: f32 = 44.0;

impl Browser {
    /// The size of the grid of entries.
    pub(super) fn metrics(&self, cx: &Context) -> Metrics {
        let beside = if self.has_sidebar {
            sidebar::WIDTH
        } else {
            0.0
        };
        let round = widget::BAR_HEIGHT + DESCRIPTION_HEIGHT + dialog::FOOTER_HEIGHT;
        let view = Size::new(cx.size.width - beside, cx.size.height - round);
        Metrics::new(view, cards::SIZE, usize::MAX)
    }

    pub fn view(&self, cx: &Context) -> Element<'_, Message> {
        let metrics = self.metrics(cx);
        let description = self.section().map_or("", |it| &it.description);
        let description = widget::excerpt(description, metrics.view.width - 2.0 * space::LARGE, 2);
        let description = container(description).padding([0.0, space::LARGE]);
        let name = || {
            self.section()
                .map_or(&self.list.title, |it| &it.title)
                .clone()
        };
        let entries = match self.entries.len {
            0 => self.emptiness(),
            _ => (self.entries).view(name, metrics, Message::ScrolledEntries, |it| self.card(it)),
        };
        let entries = column![
            description.center_y(DESCRIPTION_HEIGHT).clip(true),
            widget::line(),
            entries
        ];
        let sidebar = || sidebar::view(&self.list.sections, &self.sections, cx);
        let page = column![
            self.bar(),
            row![self.has_sidebar.then(sidebar), entries].height(Fill),
            footer::view(self, cx),
        ];
        dialog::over(page, self.has_menu.then(|| footer::menu(&self.actions, cx)))
    }

    fn bar(&self) -> Element<'_, Message> {
        let back = Button::new(t!("back-to-game"), Message::Close);
        let back = back.glyph(Glyph::ArrowLeft).shortcut("Escape").tool();
        let finder = self.finder.view(&self.list);
        let room = if finder.is_some() { 16 } else { 72 };
        let title = container(one_line(&self.list.title, room, heading));
        widget::bar(row![
            back,
            title.padding(padding::right(space::MEDIUM)),
            finder
        ])
    }

    fn card(&self, index: usize) -> Element<'_, Message> {
        let card = button(self.cards.view(index)).padding(space::SMALL);
        let look = theme::button::card(index == self.entries.selected);
        let card = card.width(Fill).height(Fill).style(look);
        mouse_area(card.on_press(Message::Click(index)))
            .on_right_press(Message::Select(index))
            .into()
    }

    fn emptiness(&self) -> Element<'_, Message> {
        let search = (self.list.search.as_ref()).filter(|it| **it != Search::default());
        let (glyph, says) = match search {
            Some(_) => (Glyph::Search, t!("search-nothing")),
            None => (Glyph::Inbox, t!("list-empty")),
        };
        let advice = search.map(|it| match it.filter {
            0 => t!("search-clear-advice"),
            _ => t!("search-filter-advice"),
        });
        widget::emptiness(glyph, says, advice, None)
    }
}
