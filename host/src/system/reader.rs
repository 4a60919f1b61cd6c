//! The way to a screen reader where it asks the window itself: on Windows and macOS.
//!
//! AccessKit must take a window over before it is first shown, and iced lends it only afterwards.
//! So it opens hidden. Linux's module says what each item is for.

use std::cell::RefCell;

use accesskit::TreeUpdate;
use iced::{Size, Task, window};

use super::this::subclass::Subclass;
use crate::speech::Line;

thread_local! {
    /// It is made in a task, and may not leave the window's thread in that task's message.
    static SUBCLASS: RefCell<Option<Subclass>> = const { RefCell::new(None) };
}

pub struct Adapter(());

impl Adapter {
    pub fn new<M: Send + 'static>(line: Line, mode: window::Mode) -> (Self, Task<M>) {
        let attach = window::oldest().and_then(move |id| {
            let line = line.clone();
            let subclass = window::run(id, |window| {
                let handle = window.window_handle().ok();
                SUBCLASS.set(handle.and_then(|it| Subclass::of(it, line)));
            });
            subclass.discard().chain(window::set_mode(id, mode))
        });
        (Self(()), attach)
    }

    pub fn update(&mut self, update: impl FnOnce() -> TreeUpdate) {
        SUBCLASS.with_borrow_mut(|it| it.as_mut().map(|it| it.update(update)));
    }

    /// These systems know the window's size.
    pub fn frame(&mut self, _: Size, is_focused: bool) {
        SUBCLASS.with_borrow_mut(|it| it.as_mut().map(|it| it.focus(is_focused)));
    }
}

impl Drop for Adapter {
    fn drop(&mut self) {
        SUBCLASS.take();
    }
}
