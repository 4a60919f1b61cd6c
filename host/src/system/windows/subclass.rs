//! AccessKit's hold on the window, for UI Automation.

use accesskit::TreeUpdate;
use accesskit_windows::{HWND, SubclassingAdapter};
use iced::window::raw_window_handle::{RawWindowHandle, WindowHandle};

use crate::speech::Line;

pub struct Subclass(SubclassingAdapter);

impl Subclass {
    /// Takes over a `window` that has not been shown.
    pub fn of(window: WindowHandle, line: Line) -> Option<Self> {
        let RawWindowHandle::Win32(window) = window.as_raw() else {
            return None;
        };
        let window = HWND(window.hwnd.get() as *mut _);
        Some(Self(SubclassingAdapter::new(window, line.clone(), line)))
    }

    pub fn update(&mut self, update: impl FnOnce() -> TreeUpdate) {
        if let Some(events) = self.0.update_if_active(update) {
            events.raise();
        }
    }

    /// The subclass hears of the focus by itself.
    pub fn focus(&mut self, _: bool) {}
}
