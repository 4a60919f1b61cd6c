//! A game's short list in the side panel. One row at a time unfolds to show its buttons.

use iced::widget::{button, column, container, mouse_area, row};
use iced::{Center, Element, Fill, padding};
use pegboard_sdk::command::Command;
use pegboard_sdk::controls::{Row, Rows};
use pegboard_sdk::input::Input;
use pegboard_sdk::key::Key;
use pegboard_sdk::t;

use super::Message;
use super::glossary::Glossary;
use crate::icon::{self, Glyph};
use crate::speech::{self, Part, Role};
use crate::theme::{self, size, space};
use crate::widget::{Button, body, excerpt, focus, muted, one_line, strong, unless_empty};

/// How far a row reaches beyond its words on each side, which leaves room for a scroll bar.
pub const MARGIN: f32 = 6.0;
/// The height of a row's first line.
const LINE: f32 = 22.0;

/// `unfolded` is the id of the row whose buttons are shown, and `width` is that of the words.
pub fn view<'a>(
    rows: &'a Rows,
    glossary: &Glossary,
    unfolded: Option<&str>,
    width: f32,
) -> Element<'a, Message> {
    let heading = unless_empty(&rows.title, |it| {
        let heading = container(muted(it)).padding(padding::horizontal(MARGIN).bottom(space::TINY));
        glossary.explain(heading, [it])
    });
    let items = rows.rows.iter().map(|it| {
        let is_unfolded = unfolded == Some(&it.id);
        let unfold = Message::Unfold((!is_unfolded).then(|| it.id.clone()));
        let unfold = (!rows.actions.is_empty()).then_some(unfold);
        let buttons = is_unfolded.then(|| buttons(it, &rows.actions));
        let item = item(it, unfold, is_unfolded, width);
        column![glossary.explain(item, [it.title.as_str()]), buttons].into()
    });
    column![heading].extend(items).into()
}

fn item(it: &Row, unfold: Option<Message>, is_unfolded: bool, width: f32) -> Element<'_, Message> {
    let choose = choice(it, None);
    let mark = (it.icon.and_then(icon::of)).map(|glyph| icon::view(glyph).size(size::BODY));
    let room = ((width - 2.0 * LINE) / 7.2) as usize;
    let title = one_line(&it.title, room, if it.current { strong } else { body });
    let title = row![mark, title].spacing(space::SMALL).align_y(Center);
    let title = speech::describe(title.width(Fill).height(LINE), || {
        let part = Part::new(Role::Button).note(&it.note);
        part.checked(it.current.then_some(true))
            .on_click(Some(choice(it, None)))
    });
    let title = focus::stop(title, move |key| {
        matches!(key, Key::Enter | Key::Space).then(|| choice(it, None))
    });
    let toggle = unfold.clone().map(|unfold| {
        let (label, glyph) = match is_unfolded {
            true => (t!("row-fewer"), Glyph::ChevronUp),
            false => (t!("more"), Glyph::Ellipsis),
        };
        Button::new(label, unfold).glyph(glyph).flat().square(LINE)
    });
    let note = unless_empty(&it.note, |it| excerpt(it, width - 2.0 * MARGIN, 2));
    let look = if it.current {
        theme::button::selected
    } else {
        theme::button::flat
    };
    let words = column![row![title, toggle].spacing(space::TINY), note];
    let item = button(words).padding([3.0, MARGIN]).width(Fill).style(look);
    let item = mouse_area(item.on_press(choose));
    unfold
        .into_iter()
        .fold(item, |item, it| item.on_right_press(it))
        .into()
}

fn buttons<'a>(it: &Row, actions: &'a [Command]) -> Element<'a, Message> {
    let buttons = actions.iter().map(|action| {
        let message = match action.disabled {
            Some(_) => Message::Unfold(Some(it.id.clone())),
            None => choice(it, Some(action)),
        };
        Button::command(action, message).small().into()
    });
    container(row(buttons).wrap()).padding(2).into()
}

fn choice(it: &Row, action: Option<&Command>) -> Message {
    Message::Input(Input::Row {
        id: it.id.clone(),
        action: action.map(|it| it.id.clone()),
    })
}
