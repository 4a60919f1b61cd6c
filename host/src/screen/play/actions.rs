//! The host's own commands and keys during play.

use iced::{Task, Vector};
use pegboard_runtime::session::Order;
use pegboard_sdk::input::Input;
use pegboard_sdk::key::{Key, KeyPress, Modifiers};

use super::overlay::Overlay;
use super::{Message, Play, settings};
use crate::screen::Shell;
use crate::screen::action::Action;

const ZOOM_STEP: f32 = 1.25;
/// How many pixels Ctrl with an arrow pans by.
const PAN_STEP: f32 = 96.0;

impl Play {
    /// Whether `action` is on offer.
    pub(super) fn offers(&self, action: Action, shell: &Shell) -> bool {
        let has_no_use = action == Action::Settings
            && (self.about.settings.is_empty() || self.failure.is_some());
        !(has_no_use || shell.kiosk && action.is_off_in_kiosk())
    }

    pub(super) fn actions(&self, shell: &Shell) -> impl Iterator<Item = Action> {
        Action::IN_GAME
            .into_iter()
            .filter(|&action| self.offers(action, shell))
    }

    pub fn key(&mut self, press: KeyPress, shell: &mut Shell) -> Task<Message> {
        let action = Action::of_key(press, self.actions(shell).chain([Action::Menu]));
        match (&self.overlay, action) {
            (Some(overlay), Some(action)) if overlay.action() == Some(action) => {
                self.overlay = None;
            }
            (None | Some(Overlay::Menu), Some(action)) | (_, Some(action @ Action::Launcher)) => {
                return self.act(action, shell);
            }
            (Some(_), _) => return self.overlay_key(press, shell),
            (None, None) if self.failure.is_some() && press.key == Key::Enter => {
                return self.update(Message::Restart { afresh: false }, shell);
            }
            (None, None) => match pan(press) {
                Some(pixels) => self.board.camera().pan(pixels),
                None => return self.update(Message::Input(Input::Key(press)), shell),
            },
        }
        Task::none()
    }

    pub(super) fn act(&mut self, action: Action, shell: &mut Shell) -> Task<Message> {
        self.overlay = None;
        match (action, &self.saved_as) {
            (Action::Save, Some(path)) => self.order(Order::Save(path.clone())),
            (Action::Save | Action::SaveAs, _) => self.order(Order::SaveAs),
            (Action::ZoomIn, _) => self.board.zoom(ZOOM_STEP),
            (Action::ZoomOut, _) => self.board.zoom(ZOOM_STEP.recip()),
            (Action::ZoomFit, _) => self.board.camera().fit(),
            (Action::Scoreboard, _) => self.toggle_scoreboard(shell),
            (Action::Settings, _) => {
                return self.show(Overlay::Settings(settings::Panel::new(
                    &self.about,
                    &self.settings,
                )));
            }
            (Action::Help, _) => return self.show(Overlay::Help),
            (Action::Shortcuts, _) => {
                shell.layout.refresh();
                return self.show(Overlay::Shortcuts);
            }
            (Action::Menu, _) => return self.show(Overlay::Menu),
            _ => shell.requests.extend(action.request()),
        }
        Task::none()
    }

    fn toggle_scoreboard(&self, shell: &mut Shell) {
        let (id, was_open) = (self.package.id(), self.shows_scoreboard(shell));
        shell.world.prefer(|preferences| {
            let open = &mut preferences.scoreboards;
            _ = if was_open {
                open.remove(id)
            } else {
                open.insert(id.clone())
            };
        });
        self.order(Order::Results);
    }
}

fn pan(press: KeyPress) -> Option<Vector> {
    let (x, y) = match press.key {
        _ if press.modifiers != Modifiers::CTRL => return None,
        Key::Left => (1.0, 0.0),
        Key::Right => (-1.0, 0.0),
        Key::Up => (0.0, 1.0),
        Key::Down => (0.0, -1.0),
        _ => return None,
    };
    Some(Vector::new(x, y) * PAN_STEP)
}
