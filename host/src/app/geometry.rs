//! The window's size, which fits the screen and is remembered for the next run.

use std::thread;
use std::time::Duration;

use iced::{Size, Task, window};

use crate::screen::{Update, nothing};
use crate::task;

/// The least room that the screens are laid out in.
pub const MIN_SIZE: Size = Size::new(800.0, 600.0);
/// How much of a screen's height is left by the title bar and the desktop's own bars.
const FREE_HEIGHT: f32 = 0.9;
/// How long a new size waits to be written, so that dragging an edge does not write each one.
const DELAY: Duration = Duration::from_millis(500);

pub struct Geometry {
    /// In points.
    pub size: Size,
    /// How much everything is shrunk by, on a screen that is too small for it.
    pub zoom: f32,
    /// The desktop's pixels to a point.
    scale: f32,
    /// Whether the size is yet to be remembered.
    is_new: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Opened(Size),
    Resized(Size),
    Rescaled(f32),
    /// The size of the screen, which was asked for at this zoom.
    OnScreen(Size, f32),
    /// The size has stood for a while, with the window in this mode.
    Settled(window::Mode),
}

/// A size for the next run to open at.
pub struct Remember(pub (u16, u16));

impl Geometry {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            zoom: 1.0,
            scale: 1.0,
            is_new: false,
        }
    }

    /// Pixels to a point.
    pub fn density(&self) -> f32 {
        self.scale * self.zoom
    }

    pub fn update(&mut self, message: Message) -> Update<Message, Remember> {
        let task = match message {
            Message::Opened(size) => {
                self.size = size;
                (window::latest().and_then(window::scale_factor)).map(Message::Rescaled)
            }
            Message::Resized(size) => {
                let is_same = std::mem::replace(&mut self.size, size) == size;
                if is_same || std::mem::replace(&mut self.is_new, true) {
                    return nothing();
                }
                task::blocking(|| thread::sleep(DELAY))
                    .then(|()| window::latest().and_then(window::mode))
                    .map(Message::Settled)
            }
            Message::Rescaled(scale) => {
                self.scale = scale;
                self.measure_screen()
            }
            Message::OnScreen(screen, zoom) if zoom == self.zoom => self.fit(screen),
            // Wayland tells the scale after the window opens, so two answers can be on their way.
            Message::OnScreen(..) => self.measure_screen(),
            Message::Settled(mode) => {
                let Size { width, height } = self.size * self.zoom;
                let is_kept = std::mem::take(&mut self.is_new) && mode == window::Mode::Windowed;
                let size = Remember((width as u16, height as u16));
                return (Task::none(), is_kept.then_some(size));
            }
        };
        (task, None)
    }

    fn measure_screen(&self) -> Task<Message> {
        let (screen, zoom) = (window::latest().and_then(window::monitor_size), self.zoom);
        screen.and_then(move |size| Task::done(Message::OnScreen(size, zoom)))
    }

    /// Shrinks a window that is larger than `screen`, and where even the least would be, all that
    /// is in it.
    fn fit(&mut self, screen: Size) -> Task<Message> {
        let room = Size::new(screen.width, screen.height * FREE_HEIGHT);
        let wanted = (room.width / MIN_SIZE.width).min(room.height / MIN_SIZE.height);
        let by = wanted.min(self.zoom.recip());
        let is_fitting = self.size.min(screen) == self.size;
        if is_fitting && (by - 1.0).abs() < 0.001 || !by.is_normal() {
            return Task::none();
        }
        self.zoom *= by;
        let size = self.size.min(room) * by.recip();
        window::latest().and_then(move |id| {
            window::set_min_size(id, Some(MIN_SIZE))
                .chain(window::resize(id, size.max(MIN_SIZE)))
                .chain(window::size(id).map(Message::Resized))
        })
    }
}

pub fn toggle_full_screen<M: Send + 'static>() -> Task<M> {
    window::latest().and_then(|id| {
        window::mode(id).then(move |mode| match mode {
            window::Mode::Fullscreen => window::set_mode(id, window::Mode::Windowed),
            _ => window::set_mode(id, window::Mode::Fullscreen),
        })
    })
}
