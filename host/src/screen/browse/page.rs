//! How the indexes' plugins fill the window.

use iced::widget::{button, column, container, image, progress_bar, row, space};
use iced::{Center, Element, Fill, Size};
use pegboard_index::Standing;
use pegboard_sdk::color::Role;
use pegboard_sdk::controls::Tone;
use pegboard_sdk::language::Decimal;
use pegboard_sdk::t;

use super::downloads::{self, Stage};
use super::{Browse, Message, Row, pictures};
use crate::icon::{self, Glyph};
use crate::screen::Context;
use crate::speech::{self, Part};
use crate::theme::{self, space as gap, surface};
use crate::widget::grid::Metrics;
use crate::widget::{
    self, Button, body, caption, consent, heading, muted, one_line, remark, shorten, strong,
};

pub const INDEXES: &str = "Ctrl+I";
pub const RETRY: &str = "F5";
pub const UPDATE_ALL: &str = "Ctrl+U";
const ROW: Size = Size::new(744.0, 86.0);
const STATUS_HEIGHT: f32 = 44.0;

impl Browse {
    pub(super) fn metrics(&self, cx: &Context) -> Metrics {
        let height = cx.size.height - widget::BAR_HEIGHT - STATUS_HEIGHT;
        Metrics::list(Size::new(cx.size.width, height), ROW)
    }

    pub fn view<'a>(&'a self, cx: &'a Context) -> Element<'a, Message> {
        let back = Button::new(t!("browse-back"), Message::Back);
        let updates = self.rows.iter().filter(|it| it.has_update()).count();
        let update_all = Button::new(t!("browse-update-all", count = updates), Message::UpdateAll);
        let bar = row![
            back.glyph(Glyph::ArrowLeft).shortcut("Escape").tool(),
            heading(t!("browse")),
            widget::search_field(&t!("browse-search"), &self.search, Message::Search),
            Button::new(t!("browse-indexes"), Message::OpenIndexes).shortcut(INDEXES),
            (updates > 0).then(|| update_all.shortcut(UPDATE_ALL).primary(true)),
        ];
        let list = match self.found.len() {
            0 => self.emptiness(),
            _ => self.grid.view(
                || t!("action-plugins"),
                self.metrics(cx),
                Message::Scrolled,
                |it| self.row(it, cx),
            ),
        };
        let status = container(container(self.status()).width(ROW.width));
        let status = status.center_x(Fill).center_y(STATUS_HEIGHT).clip(true);
        column![widget::bar(bar), status, list].into()
    }

    /// The dialog that is open over the page, if one is.
    pub fn dialog(&self) -> Option<Element<'_, Message>> {
        let agreed = |it| Message::Downloads(downloads::Message::Agreed(it));
        match (self.downloads.question(), &self.dialog) {
            (Some(offer), _) => Some(consent::view(offer).map(agreed)),
            (None, dialog) => Some(dialog.as_ref()?.view(&self.sources).map(Message::Indexes)),
        }
    }

    fn status(&self) -> Element<'_, Message> {
        let shelves = self.sources.iter().flat_map(|it| &it.shelf);
        let complaints = Vec::from_iter(shelves.filter_map(|it| it.complaint()));
        let (tone, says) = match complaints.as_slice() {
            [] if self.sources.iter().any(|it| it.is_awaited) => {
                return muted(t!("browse-waiting")).into();
            }
            [] if self.rows.is_empty() => return space().into(),
            [] => return muted(t!("plugin-count", count = self.found.len())).into(),
            [one] => (Tone::Warning, one.clone()),
            many => (Tone::Warning, t!("browse-unread", count = many.len())),
        };
        let mark = icon::view(icon::of_tone(tone)).style(theme::text(theme::role_of(tone)));
        let retry = Button::new(t!("try-again"), Message::Retry).shortcut(RETRY);
        let room = ROW.width - retry.rough_width();
        let says = container(widget::excerpt(&says, room, 2)).width(Fill);
        row![mark, speech::news(says), retry.small()]
            .spacing(gap::SMALL)
            .align_y(Center)
            .into()
    }

    fn row<'a>(&'a self, place: usize, cx: &Context) -> Element<'a, Message> {
        let shown @ Row { item, standing } = &self.rows[self.found[place]];
        let entry = &item.entry;
        let picture: Element<'a, Message> = match self.pictures.of(item, cx) {
            Some(it) => image(it)
                .width(pictures::SIZE.width)
                .height(pictures::SIZE.height)
                .into(),
            None => icon::view(Glyph::Puzzle)
                .style(theme::text(Role::Muted))
                .into(),
        };
        let picture = container(picture)
            .center_x(pictures::SIZE.width)
            .center_y(pictures::SIZE.height);
        let version = match standing {
            Standing::Outdated(old) => format!("{old} → {}", entry.version),
            Standing::Foreign(old) => t!(
                "browse-foreign",
                version = entry.version.to_string(),
                yours = old.to_string()
            ),
            _ => entry.version.to_string(),
        };
        let megabytes = (entry.package.size as f64 / 1e6).max(0.1);
        let size = t!("browse-megabytes", size = Decimal(megabytes, 1));
        let from = (self.sources.len() > 1).then(|| item.address.to_string());
        let facts = [shorten(&entry.author, 24), size, from.unwrap_or_default()];
        let facts = Vec::from_iter(facts.into_iter().filter(|it| !it.is_empty())).join("  ·  ");
        let stage = self.downloads.stage(item);
        let last: Element<'a, Message> = match stage {
            Some(Stage::Fetching(share)) => {
                let bar = progress_bar(0.0..=1.0, share)
                    .girth(6)
                    .style(theme::field::progress);
                let bar = speech::describe(bar, || Part::progress(share).name(entry.local_name()));
                container(bar).center_y(16).into()
            }
            _ => one_line(&facts, 86, caption),
        };
        let name = row![
            one_line(entry.local_name(), 32, strong),
            one_line(&version, 44, caption)
        ];
        let words = column![
            name.spacing(gap::SMALL).align_y(Center),
            one_line(entry.local_description(), 68, muted),
            last
        ];
        let content = row![
            picture.style(surface::patch(Role::Background)),
            words.spacing(2).width(Fill),
            action(shown, stage, place),
        ];
        let card = button(container(content.spacing(gap::MEDIUM).align_y(Center)).center_y(Fill));
        let look = theme::button::card(place == self.grid.selected);
        let card = card
            .padding([0.0, gap::MEDIUM])
            .width(Fill)
            .height(Fill)
            .style(look);
        card.on_press(Message::Select(place)).into()
    }

    fn emptiness(&self) -> Element<'_, Message> {
        if self.sources.is_empty() {
            let add = Button::new(t!("browse-add-index"), Message::OpenIndexes).primary(true);
            let advice = t!("browse-no-index-advice");
            return widget::emptiness(
                Glyph::Library,
                t!("browse-no-index"),
                Some(advice),
                Some(add),
            );
        } else if self.sources.iter().any(|it| it.is_awaited) && self.rows.is_empty() {
            return space().into();
        }
        match self.rows.is_empty() {
            true => widget::emptiness(Glyph::Inbox, t!("browse-no-plugin"), None, None),
            false => widget::emptiness(
                Glyph::Search,
                t!("search-nothing"),
                Some(t!("search-clear-advice")),
                None,
            ),
        }
    }
}

fn action(row: &Row, stage: Option<Stage>, place: usize) -> Element<'_, Message> {
    let get = |label| Button::new(label, Message::Get(place));
    match (stage, &row.standing) {
        (Some(Stage::Installing), _) => muted(t!("browse-installing")).into(),
        (Some(_), _) => {
            let cancel = downloads::Message::Cancel(Box::new(row.item.clone()));
            Button::new(t!("cancel"), Message::Downloads(cancel)).into()
        }
        (None, Standing::Absent) => get(t!("install")).into(),
        (None, Standing::Outdated(_)) => get(t!("browse-update")).primary(true).into(),
        (None, Standing::Foreign(_)) => get(t!("browse-replace")).into(),
        (None, Standing::Current(_)) => remark(Tone::Success, body(t!("browse-installed"))).into(),
    }
}
