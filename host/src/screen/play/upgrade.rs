//! A game whose plugin has been replaced, removed or switched off while it is being played.

use iced::Element;
use iced::widget::column;
use pegboard_runtime::Package;
use pegboard_sdk::controls::Tone;
use pegboard_sdk::t;

use super::Message;
use crate::screen::Context;
use crate::theme::space;
use crate::widget::{Button, note};

/// What the side panel says, unless `playing` is still the package that its id means.
pub fn view<'a>(playing: &Package, cx: &Context) -> Option<Element<'a, Message>> {
    let offer = match cx.world.catalog.game(playing.id().as_str()) {
        Ok(package) if package == playing => return None,
        Ok(package) => {
            let news = t!(
                "upgrade-installed",
                version = package.manifest.version.to_string()
            );
            let reopen = Button::new(t!("upgrade-reopen"), Message::Reopen);
            column![note(Tone::Info, news), reopen.primary(true).wide()]
        }
        Err(_) => column![note(Tone::Info, t!("upgrade-gone"),)],
    };
    Some(offer.spacing(space::SMALL).into())
}
