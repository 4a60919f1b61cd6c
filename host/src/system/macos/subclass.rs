//! AccessKit's hold on the window's view, for VoiceOver.

#![allow(unsafe_code, reason = "a view is known only by its pointer")]

use accesskit::TreeUpdate;
use accesskit_macos::SubclassingAdapter;
use iced::window::raw_window_handle::{RawWindowHandle, WindowHandle};

use crate::speech::Line;

pub struct Subclass(SubclassingAdapter);

impl Subclass {
    /// Takes over a `window` that has not been shown.
    pub fn of(window: WindowHandle, line: Line) -> Option<Self> {
        let RawWindowHandle::AppKit(handle) = window.as_raw() else {
            return None;
        };
        let view = handle.ns_view.as_ptr();
        // SAFETY: the view lives for as long as `window` is borrowed, and the adapter retains it.
        Some(Self(unsafe {
            SubclassingAdapter::new(view, line.clone(), line)
        }))
    }

    pub fn update(&mut self, update: impl FnOnce() -> TreeUpdate) {
        if let Some(events) = self.0.update_if_active(update) {
            events.raise();
        }
    }

    pub fn focus(&mut self, is_focused: bool) {
        if let Some(events) = self.0.update_view_focus_state(is_focused) {
            events.raise();
        }
    }
}
