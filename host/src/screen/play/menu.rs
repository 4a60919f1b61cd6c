//! Every command in one place: the game's on the left, the host's on the right.

use iced::widget::{Column, Id, column, container, row};
use iced::{Element, Fill, padding};
use pegboard_sdk::command::Place;

use super::{Message, Play};
use crate::screen::Context;
use crate::screen::action::Action;
use crate::theme::space;
use crate::widget::{self, BAR_HEIGHT, dialog};

const COLUMN: f32 = 280.0;
/// How many items fit the smallest window's height.
const ROWS: usize = 16;

pub fn view<'a>(play: &'a Play, cx: &Context) -> Element<'a, Message> {
    let listed = play
        .controls
        .commands
        .iter()
        .filter(|it| !matches!(it.place, Place::Pad { .. }));
    let listed: Vec<_> = listed.filter(|_| play.failure.is_none()).collect();
    let half = if listed.len() > ROWS {
        listed.len().div_ceil(2)
    } else {
        ROWS
    };
    let count = listed.len().div_ceil(half) + 1;
    let width = COLUMN.min((cx.size.width - 2.0 * space::HUGE) / count as f32);
    let games = listed.chunks(half).map(|commands| {
        let items = commands
            .iter()
            .map(|it| (it.group.as_str(), play.button(it, cx)));
        items_column(items).width(width).into()
    });

    let own = play.actions(cx).map(|action| {
        let group = match action {
            Action::Open | Action::Save | Action::SaveAs => "files",
            Action::ZoomIn | Action::ZoomOut | Action::ZoomFit | Action::FullScreen => "view",
            Action::Launcher | Action::Quit => "leave",
            _ => "panels",
        };
        let is_on = action == Action::Scoreboard && play.shows_scoreboard(cx);
        (group, action.button(Message::Act).checked(is_on))
    });
    let columns = row(games)
        .push(items_column(own).width(width))
        .spacing(space::TINY)
        .padding(space::SMALL);
    let card = dialog::popup(container(widget::scroll(Id::new("menu"), columns)));
    let placed = container(card).align_right(Fill).height(Fill);
    let margin = padding::all(space::SMALL).top(BAR_HEIGHT + space::TINY);
    dialog::dismissable(placed.padding(margin), Message::Close)
}

/// Items, with a line wherever the group changes.
fn items_column<'a>(
    items: impl Iterator<Item = (&'a str, widget::Button<'a, Message>)>,
) -> Column<'a, Message> {
    let (mut list, mut last) = (column![], None);
    for (group, button) in items {
        if last.replace(group).is_some_and(|last| last != group) {
            list = list.push(container(widget::line()).padding([space::TINY, space::SMALL]));
        }
        list = list.push(button.menu_item());
    }
    list
}
