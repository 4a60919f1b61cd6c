//! Linux, under X11 or Wayland.

use std::sync::Once;
use std::{env, panic, process};

use anyhow::{Result, bail};
use iced::window::{self, settings::PlatformSpecific};

use crate::console::warn;

mod chooser;
pub mod desktop;
mod keyboard;
pub mod reader;

pub use chooser::choose;
pub use keyboard::key_caps;

/// What the keys that shortcuts call Ctrl and Alt are called here.
pub const MODIFIERS: [&str; 2] = ["Ctrl", "Alt"];
/// The variables that can name a display, in the order that they are heeded.
const DISPLAYS: [&str; 3] = ["WAYLAND_SOCKET", "WAYLAND_DISPLAY", "DISPLAY"];

/// What a window needs here. Its id is the name of the menu entry, where Wayland finds its icon.
pub fn window_settings() -> window::Settings {
    window::Settings {
        platform_specific: PlatformSpecific {
            application_id: "pegboard".into(),
            ..Default::default()
        },
        ..Default::default()
    }
}

/// Connects to the terminal that the program was started from. Here it is from the start.
pub fn find_terminal() {}

/// Fails if no window can open.
///
/// That a display does not answer shows only later, when iced panics. That panic is given a cause.
pub fn find_display() -> Result<()> {
    let Some(name) = DISPLAYS.into_iter().find(|name| is_set(name)) else {
        bail!(
            "There is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set."
        );
    };
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| match panic.payload_as_str() {
            Some(message) if message.starts_with("Create event loop") => {
                warn(format!("pegboard: {}", silence(name)));
                process::exit(1);
            }
            _ => report(panic),
        }));
    });
    Ok(())
}

fn silence(name: &str) -> String {
    let remedy = match name != "DISPLAY" && is_set("DISPLAY") {
        true => format!(" To use DISPLAY instead, unset {name}."),
        false => String::new(),
    };
    format!("The display that {name} names does not answer, or its libraries are missing.{remedy}")
}

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}
