//! Under a list: a word on the selected entry, the buttons that fit, and a menu of the rest.

use iced::widget::{Id, column, container};
use iced::{Element, Fill, padding};
use pegboard_sdk::command::Command;
use pegboard_sdk::controls::Tone;
use pegboard_sdk::t;

use super::{Browser, Message, Step};
use crate::icon::Glyph;
use crate::screen::Context;
use crate::theme::{size, space, surface};
use crate::widget::{self, Button, body, dialog};

/// The least room that the words get, and that Choose and More take.
const WORDS: f32 = 240.0;
const CHOOSE: f32 = 84.0;
const MORE: f32 = 92.0;
const MENU_WIDTH: f32 = 260.0;

pub fn view<'a>(browser: &'a Browser, cx: &Context) -> Element<'a, Message> {
    let (shown, rest) = split(&browser.actions, cx);
    let more = (!rest.is_empty()).then(more_button);
    let taken = shown.iter().map(width).sum::<f32>() + more.as_ref().map_or(0.0, |_| more_width());

    let buttons = shown.iter().map(button).chain(more);
    let buttons = buttons.chain([choose_button()]);
    let footer = dialog::footer_with(words(browser, room(cx) - taken), buttons);
    container(footer).style(surface::bar).into()
}

/// The buttons that do not fit, over the one that opens them.
pub fn menu<'a>(actions: &'a [Command], cx: &Context) -> Element<'a, Message> {
    let (_, rest) = split(actions, cx);
    let items = column(rest.iter().map(|it| button(it).menu_item().into()));
    let items = widget::scroll(Id::new("more"), items.padding(space::SMALL));
    let corner =
        padding::all(space::HUGE + choose_width()).bottom(dialog::FOOTER_HEIGHT - space::SMALL);
    let card = container(dialog::menu(
        || t!("more"),
        container(items).width(MENU_WIDTH),
    ));
    let placed = card.align_right(Fill).align_bottom(Fill).padding(corner);
    dialog::dismissable(placed, Message::Menu(false))
}

fn words(browser: &Browser, width: f32) -> Option<Element<'_, Message>> {
    let remark = |tone, says: String| widget::remark(tone, body(says).size(size::CAPTION)).into();
    let entry = browser.entry();
    let notes = entry.map_or("", |it| it.description.trim());
    Some(match entry.and_then(|it| it.error.as_deref()) {
        _ if !browser.waiting.is_empty() => remark(Tone::Info, t!("search-waiting")),
        Some(reason) => remark(Tone::Warning, reason.into()),
        None if !notes.is_empty() => widget::excerpt(notes, width, 3),
        None if browser.actions.is_empty() || browser.entries.len == 0 => return None,
        None => remark(Tone::Info, t!("list-hint")),
    })
}

fn button(action: &Command) -> Button<'_, Message> {
    Button::command(action, Message::Step(Step::Choose(Some(action.id.clone()))))
}

fn choose_button<'a>() -> Button<'a, Message> {
    let choose = Button::new(t!("choose"), Message::Step(Step::Choose(None)));
    choose.shortcut("Enter").primary(true)
}

fn more_button<'a>() -> Button<'a, Message> {
    Button::new(t!("more"), Message::Menu(true)).glyph(Glyph::Ellipsis)
}

fn choose_width() -> f32 {
    CHOOSE.max(choose_button().rough_width() + space::SMALL)
}

fn more_width() -> f32 {
    MORE.max(more_button().rough_width() + space::SMALL)
}

/// The actions that get a button, and those that are left for the menu.
fn split<'a>(actions: &'a [Command], cx: &Context) -> (&'a [Command], &'a [Command]) {
    let fits = |count: &usize| {
        let more = if *count < actions.len() {
            more_width()
        } else {
            0.0
        };
        actions[..*count].iter().map(width).sum::<f32>() + more <= room(cx) - WORDS
    };
    actions.split_at((0..=actions.len()).rfind(fits).unwrap_or(0))
}

/// What the words and the actions share.
fn room(cx: &Context) -> f32 {
    cx.size.width - 2.0 * space::HUGE - choose_width()
}

fn width(action: &Command) -> f32 {
    button(action).rough_width() + space::SMALL
}
