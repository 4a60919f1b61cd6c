//! The host's own news, shown over any screen without taking input from it.

use std::path::Path;

use iced::widget::{column, container, opaque, row};
use iced::{Center, Element, Fill};
use pegboard_runtime::storage;
use pegboard_sdk::controls::Tone;
use pegboard_sdk::t;

use crate::icon::Glyph;
use crate::speech;
use crate::theme::{self, space, surface};
use crate::widget::{Button, body, remark, shorten};

const MOST_SHOWN: usize = 3;
/// Good news is short, and fits over the side panel, clear of the buttons under the board.
const NARROW: f32 = 216.0;
const WIDE: f32 = 380.0;

#[derive(Debug, Default)]
pub struct Notices(Vec<(Tone, String)>);

impl Notices {
    /// Shows good news, until the player next acts.
    pub fn done(&mut self, text: String) {
        self.push(Tone::Success, text);
    }

    pub fn saved(&mut self, path: &Path) {
        self.done(t!("notice-saved", file = storage::file_name(path)));
    }

    /// Shows bad news, until the player dismisses it.
    pub fn problem(&mut self, text: String) {
        crate::console::warn(&text);
        self.push(Tone::Warning, text);
    }

    fn push(&mut self, tone: Tone, text: String) {
        speech::say(&text);
        self.0.retain(|(_, shown)| *shown != text);
        self.0.push((tone, text));
    }

    pub fn dismiss_good_news(&mut self) {
        self.0.retain(|&(tone, _)| tone != Tone::Success);
    }

    pub fn dismiss_shown(&mut self) {
        self.0.truncate(self.0.len().saturating_sub(MOST_SHOWN));
    }

    pub fn view<'a, M: Clone + 'a>(&'a self, dismiss: M) -> Element<'a, M> {
        let shown = self.0.iter().skip(self.0.len().saturating_sub(MOST_SHOWN));
        let cards = shown.map(|(tone, text)| {
            let close = Button::new(t!("notice-dismiss"), dismiss.clone())
                .glyph(Glyph::X)
                .shortcut("Escape");
            let content = row![
                remark(*tone, body(shorten(text, 400))).width(Fill),
                close.tool()
            ];
            let card = container(content.spacing(space::SMALL).align_y(Center))
                .max_width(if *tone == Tone::Success { NARROW } else { WIDE })
                .padding([space::SMALL, space::MEDIUM])
                .style(surface::tinted(theme::role_of(*tone)));
            container(opaque(card)).align_right(Fill).into()
        });
        container(column(cards).spacing(space::SMALL))
            .align_bottom(Fill)
            .padding(space::MEDIUM)
            .into()
    }
}
