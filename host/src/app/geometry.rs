//! The window's size, which fits the screen and is remembered for the next run.

use std::thread;
use std::time::Duration;

use iced::{Size, Task, window};

use super::{App, Message};
use crate::task;

/// The least room that the screens are laid out in.
pub const MIN_SIZE: Size = Size::new(800.0, 600.0);
/// How much of a screen's height is left by the title bar and the desktop's own bars.
const FREE_HEIGHT: f32 = 0.9;
/// How long a new size waits to be written, so that dragging an edge does not write each one.
const DELAY: Duration = Duration::from_millis(500);

impl App {
    /// Shrinks a window that is larger than `screen`, and where even the least would be, all that
    /// is in it.
    pub(super) fn fit(&mut self, screen: Size) -> Task<Message> {
        let room = Size::new(screen.width, screen.height * FREE_HEIGHT);
        let wanted = (room.width / MIN_SIZE.width).min(room.height / MIN_SIZE.height);
        let by = wanted.min(self.zoom.recip());
        let is_fitting = self.shell.size.min(screen) == self.shell.size;
        if is_fitting && (by - 1.0).abs() < 0.001 || !by.is_normal() {
            return Task::none();
        }
        self.zoom *= by;
        self.shell.density *= by;
        let size = self.shell.size.min(room) * by.recip();
        window::latest().and_then(move |id| {
            window::set_min_size(id, Some(MIN_SIZE))
                .chain(window::resize(id, size.max(MIN_SIZE)))
                .chain(window::size(id).map(window::Event::Resized))
                .map(Message::Window)
        })
    }

    pub(super) fn resized(&mut self, size: Size) -> Task<Message> {
        let is_same = std::mem::replace(&mut self.shell.size, size) == size;
        if is_same || std::mem::replace(&mut self.has_new_size, true) {
            return Task::none();
        }
        task::blocking(|| thread::sleep(DELAY))
            .then(|()| window::latest().and_then(window::mode))
            .map(Message::RememberSize)
    }

    pub(super) fn remember_size(&mut self, mode: window::Mode) {
        let Size { width, height } = self.shell.size * self.zoom;
        let is_new = std::mem::take(&mut self.has_new_size);
        if is_new && mode == window::Mode::Windowed && !self.shell.kiosk {
            let size = Some((width as u16, height as u16));
            self.shell.world.prefer(|it| it.window = size);
        }
    }
}

pub fn toggle_full_screen() -> Task<Message> {
    window::latest().and_then(|id| {
        window::mode(id).then(move |mode| match mode {
            window::Mode::Fullscreen => window::set_mode(id, window::Mode::Windowed),
            _ => window::set_mode(id, window::Mode::Fullscreen),
        })
    })
}
