//! Opens the window.

use std::cell::Cell;
use std::{panic, thread};

use iced::{Size, Subscription, event, system, window};

use super::geometry::{self, MIN_SIZE};
use super::{App, Message, Opening, players, watch};
use crate::paint::picture;
use crate::screen::Context;
use crate::world::World;
use crate::{embedded, theme};

const DEFAULT_SIZE: Size = Size::new(1024.0, 768.0);

/// Opens the window, and returns when it is closed.
pub fn run(mut world: World, start: Opening, kiosk: bool) -> iced::Result {
    let remembered = world
        .preferences
        .window
        .map(|(width, height)| Size::new(width.into(), height.into()));
    let size = remembered
        .unwrap_or(DEFAULT_SIZE)
        .max(MIN_SIZE)
        .min(Size::new(7680.0, 4320.0));
    let icon = picture::svg(embedded::LOGO, 64, 64)
        .and_then(|logo| window::icon::from_rgba(picture::rgba(&logo), 64, 64).ok());
    let own = crate::system::window_settings();
    let window = window::Settings {
        size,
        min_size: Some(MIN_SIZE),
        // A hidden window gets its mode when it is shown.
        fullscreen: kiosk && own.visible,
        icon,
        exit_on_close_request: false,
        ..own
    };
    let settings = iced::Settings {
        default_font: theme::FONT,
        default_text_size: theme::size::BODY.into(),
        ..iced::Settings::default()
    };

    // Games and the system's fonts are looked for while iced connects to the display.
    let needs_games = matches!(start, Opening::Launcher);
    let cx = thread::spawn(move || {
        if needs_games {
            world.discover();
        }
        thread::spawn(theme::load_fonts);
        Context::new(world, size, kiosk)
    });
    // iced wants a function that it could call again, though it never does.
    let once = Cell::new(Some((cx, start)));
    let boot = move || {
        let (cx, start) = once.take().expect("booted twice");
        App::new(
            cx.join().unwrap_or_else(|it| panic::resume_unwind(it)),
            start,
        )
    };
    iced::application(boot, App::update, view)
        .settings(settings)
        .window(window)
        .title(|app: &App| app.route.title())
        .theme(|app: &App| app.cx.colors().theme())
        .scale_factor(|app| app.geometry.zoom)
        .subscription(subscription)
        .run()
}

#[cfg(not(feature = "wgpu"))]
fn view(app: &App) -> crate::compositor::Root<'_, Message> {
    theme::load_fonts();
    crate::compositor::root(app.view())
}

#[cfg(feature = "wgpu")]
fn view(app: &App) -> iced::Element<'_, Message> {
    theme::load_fonts();
    app.view()
}

fn subscription(app: &App) -> Subscription<Message> {
    let window = event::listen_with(|event, _, _| {
        use geometry::Message::{Opened, Rescaled, Resized};
        let iced::Event::Window(event) = event else {
            return None;
        };
        Some(match event {
            window::Event::Opened { size, .. } => Message::Geometry(Opened(size)),
            window::Event::Resized(size) => Message::Geometry(Resized(size)),
            window::Event::Rescaled(scale) => Message::Geometry(Rescaled(scale)),
            window::Event::Focused => Message::Focused(true),
            window::Event::Unfocused => Message::Focused(false),
            window::Event::FileDropped(path) => Message::Dropped(path),
            window::Event::CloseRequested => Message::Quit,
            _ => return None,
        })
    });
    let desktop = system::theme_changes().map(Message::Desktop);
    let first_frame = (!app.is_painted).then(|| window::frames().map(|_| Message::Painted));
    let plugins = watch::plugins(&app.cx.world).map(|()| Message::PluginsChanged);
    let players = watch::players(&app.cx.world).map(|()| Message::Players(players::Message::Stale));
    Subscription::batch(
        [window, desktop, plugins, players]
            .into_iter()
            .chain(first_frame),
    )
}
