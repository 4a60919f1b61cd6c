//! The way to a screen reader: AT-SPI, over D-Bus.

use std::cell::OnceCell;
use std::time::Duration;

use accesskit::{Rect, TreeUpdate};
use iced::futures::executor::block_on;
use iced::{Size, Task, window};
use zbus::Connection;
use zbus::connection::Builder;

use crate::speech::Line;

/// How long the window waits for an answer on a bus.
const PATIENCE: Duration = Duration::from_millis(200);

pub struct Adapter {
    tree: accesskit_unix::Adapter,
    /// AT-SPI's bus, once something has been announced.
    bus: OnceCell<zbus::Result<Connection>>,
}

impl Adapter {
    /// Has `line` told when a reader runs. A thread of AccessKit's waits for that on the session's
    /// bus, and ends in silence if there is none.
    pub fn new<M>(line: Line, _: window::Mode) -> (Self, Task<M>) {
        let tree = accesskit_unix::Adapter::new(line.clone(), line.clone(), line);
        let bus = OnceCell::new();
        (Self { tree, bus }, Task::none())
    }

    /// Sends `update`, if a reader is running.
    pub fn update(&mut self, update: impl FnOnce() -> TreeUpdate) {
        self.tree.update_if_active(update);
    }

    /// Tells the window's size in pixels, and whether it has the keyboard. iced does not tell where
    /// on the screen its inside is.
    pub fn frame(&mut self, size: Size, is_focused: bool) {
        let bounds = Rect::new(0.0, 0.0, size.width.into(), size.height.into());
        self.tree.set_root_window_bounds(bounds, bounds);
        self.tree.update_window_focus_state(is_focused);
    }

    /// Whether the reader listens for changes of description but not for announcements, as Orca
    /// did up to version 44.
    pub fn misses_announcements(&self) -> bool {
        let bus = self.bus.get_or_init(|| block_on(connect())).as_ref().ok();
        let wanted = bus.and_then(|it| block_on(wanted_events(it)).ok());
        let wants = |kind| wanted.iter().flatten().any(|(_, it)| it.contains(kind));
        wants("Description") && !wants("Announcement")
    }
}

async fn connect() -> zbus::Result<Connection> {
    const BUS: Option<&str> = Some("org.a11y.Bus");
    let session = Builder::session()?.method_timeout(PATIENCE).build().await?;
    let reply = (session.call_method(BUS, "/org/a11y/bus", BUS, "GetAddress", &())).await?;
    let address: String = reply.body().deserialize()?;
    Builder::address(&*address)?
        .method_timeout(PATIENCE)
        .build()
        .await
}

/// Each program that listens, with a kind of event.
async fn wanted_events(bus: &Connection) -> zbus::Result<Vec<(String, String)>> {
    const REGISTRY: Option<&str> = Some("org.a11y.atspi.Registry");
    let path = "/org/a11y/atspi/registry";
    let reply = (bus.call_method(REGISTRY, path, REGISTRY, "GetRegisteredEvents", &())).await?;
    reply.body().deserialize()
}
