//! The way to a screen reader: AT-SPI, over D-Bus.

use accesskit::{Rect, TreeUpdate};
use iced::{Size, Task, window};

use crate::speech::Line;

pub struct Adapter(accesskit_unix::Adapter);

impl Adapter {
    /// Has `line` told when a reader runs. A thread of AccessKit's waits for that on the session's
    /// bus, and ends in silence if there is none.
    pub fn new<M>(line: Line, _: window::Mode) -> (Self, Task<M>) {
        let adapter = accesskit_unix::Adapter::new(line.clone(), line.clone(), line);
        (Self(adapter), Task::none())
    }

    /// Sends `update`, if a reader is running.
    pub fn update(&mut self, update: impl FnOnce() -> TreeUpdate) {
        self.0.update_if_active(update);
    }

    /// Tells the window's size in pixels, and whether it has the keyboard. iced does not tell where
    /// on the screen its inside is.
    pub fn frame(&mut self, size: Size, is_focused: bool) {
        let bounds = Rect::new(0.0, 0.0, size.width.into(), size.height.into());
        self.0.set_root_window_bounds(bounds, bounds);
        self.0.update_window_focus_state(is_focused);
    }
}
