//! The bar over the board: the game's commands as far as they fit, then the host's.

use iced::widget::{container, row, space};
use iced::{Element, Fill};
use pegboard_sdk::command::{Command, Place};

use super::{Message, Play};
use crate::icon;
use crate::screen::Context;
use crate::screen::action::Action;
use crate::theme::{CONTROL, space as gap};
use crate::widget::{self, letters, shorten, strong};

const BUTTON: f32 = CONTROL + gap::TINY;
const DIVIDER: f32 = 1.0 + 3.0 * gap::TINY;
/// A generous width for a letter, since text cannot be measured before it is laid out.
const LETTER: f32 = 8.0;
const ZOOMS: [Action; 3] = [Action::ZoomOut, Action::ZoomFit, Action::ZoomIn];
const OWN: [Action; 4] = [
    Action::Scoreboard,
    Action::Settings,
    Action::Help,
    Action::Menu,
];

pub fn view<'a>(play: &'a Play, cx: &Context) -> Element<'a, Message> {
    let tool = |action: Action| {
        let is_on = (action == Action::Scoreboard).then(|| play.shows_scoreboard(cx));
        Element::from(action.button(Message::Act).checked(is_on).tool())
    };
    let name = match cx.has_class {
        true => shorten(&cx.world.member.name, 20),
        false => shorten(play.package.manifest.local_name(), 20),
    };
    let mut room = cx.size.width - LETTER * letters(&name) as f32;
    room -= BUTTON * (1 + OWN.len()) as f32 + 2.0 * gap::LARGE;
    let leave = if cx.has_class {
        let next = Action::NextPlayer.button(Message::Act);
        room -= next.rough_width() - CONTROL;
        next.into()
    } else if cx.kiosk {
        tool(Action::Quit)
    } else {
        tool(Action::Launcher)
    };
    let mut bar = row![leave, container(strong(name)).padding([0.0, gap::TINY])];

    let shown = |command: &&Command| command.place == Place::Toolbar && play.failure.is_none();
    let mut group = None;
    for command in play.controls.commands.iter().filter(shown) {
        let is_new_group = group.replace(&command.group) != Some(&command.group);
        room -= width(command) + if is_new_group { DIVIDER } else { 0.0 };
        if room < 0.0 {
            break;
        }
        bar = bar
            .extend(is_new_group.then(divider))
            .push(play.button(command, cx).tool());
    }

    bar = bar.push(space().width(Fill));
    if room > BUTTON * ZOOMS.len() as f32 + DIVIDER && play.failure.is_none() {
        bar = bar.extend(ZOOMS.map(tool)).push(divider());
    }
    widget::bar(
        bar.extend(
            OWN.into_iter()
                .filter(|&action| play.offers(action, cx))
                .map(tool),
        ),
    )
}

fn width(command: &Command) -> f32 {
    match icon::of_command(command) {
        Some(_) => BUTTON,
        None => LETTER * letters(&command.label) as f32 + 2.0 * gap::MEDIUM + gap::TINY,
    }
}

fn divider<'a>() -> Element<'a, Message> {
    container(widget::upright_line())
        .padding([gap::MEDIUM, gap::TINY])
        .into()
}
