//! The window's size, which is remembered for the next run.

use std::thread;
use std::time::Duration;

use iced::{Size, Task, window};

use super::{App, Message};
use crate::task;

/// How long a new size waits to be written, so that dragging an edge does not write each one.
const DELAY: Duration = Duration::from_millis(500);

impl App {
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
        let Size { width, height } = self.shell.size;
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
