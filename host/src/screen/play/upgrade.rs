//! A game whose plugin has been replaced, removed or switched off while it is being played.

use iced::Element;
use iced::widget::column;
use pegboard_runtime::Package;
use pegboard_sdk::controls::Tone;

use super::{Message, Play};
use crate::screen::{Request, Shell};
use crate::theme::space;
use crate::widget::{Button, note};

impl Play {
    /// The package that the game's id means now, or why there is none.
    fn listed<'a>(&self, shell: &'a Shell) -> Result<&'a Package, String> {
        shell.world.catalog.game(self.package.id().as_str())
    }

    pub(super) fn is_current(&self, shell: &Shell) -> bool {
        self.listed(shell) == Ok(&self.package)
    }

    /// Goes on in the package that there is now, or leaves with the reason why there is none.
    pub(super) fn reopen(&self, shell: &mut Shell) {
        shell.request(match self.listed(shell) {
            Ok(package) => Request::Play(Box::new(package.clone())),
            Err(reason) => Request::Retreat(reason),
        });
    }

    /// What the side panel says of it.
    pub(super) fn upgrade(&self, shell: &Shell) -> Option<Element<'_, Message>> {
        let offer = match self.listed(shell) {
            Ok(package) if *package == self.package => return None,
            Ok(package) => {
                let news = format!("Version {} is installed.", package.manifest.version);
                let reopen = Button::new("Reopen the game", Message::Reopen);
                column![note(Tone::Info, news), reopen.primary(true).wide()]
            }
            Err(_) => column![note(
                Tone::Info,
                "This game has been removed or switched off. You can play on until you leave it.",
            )],
        };
        Some(offer.spacing(space::SMALL).into())
    }
}
