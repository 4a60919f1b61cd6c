//! The looks of buttons.

use iced::widget::button::{Status, Style};
use iced::{Color, Theme, border};
use pegboard_sdk::color::Role;

use super::{Colors, RADIUS, mix};

pub type Look = fn(&Theme, Status) -> Style;

/// The next step.
pub fn primary(theme: &Theme, status: Status) -> Style {
    let colors = Colors::of(theme);
    match status {
        Status::Disabled => plain(theme, status),
        _ => filled(colors.accent, colors.on_accent, colors.text, status),
    }
}

/// An ordinary button.
pub fn plain(theme: &Theme, status: Status) -> Style {
    let colors = Colors::of(theme);
    filled(
        mix(colors.surface, colors.text, 0.09),
        colors.text,
        colors.text,
        status,
    )
}

/// A button in a toolbar or a menu, which shows only under the pointer.
pub fn flat(theme: &Theme, status: Status) -> Style {
    let style = plain(theme, status);
    match status {
        Status::Active | Status::Disabled => Style {
            background: None,
            ..style
        },
        _ => style,
    }
}

/// A switch that is on. Its outline says so as well as its colour.
pub fn selected(theme: &Theme, status: Status) -> Style {
    let colors = Colors::of(theme);
    let style = filled(
        colors.tint(Role::Accent),
        colors.accent,
        colors.accent,
        status,
    );
    Style {
        border: style.border.color(colors.accent).width(1),
        ..style
    }
}

/// `look`, greyed out. It can still be pressed, to learn why it is not available.
pub fn unavailable(look: Look) -> impl Fn(&Theme, Status) -> Style {
    move |theme, _| look(theme, Status::Disabled)
}

/// A card in a grid.
pub fn card(is_selected: bool) -> impl Fn(&Theme, Status) -> Style {
    move |theme, status| {
        let colors = Colors::of(theme);
        let (color, width) = match status {
            _ if is_selected => (colors.accent, 2),
            Status::Hovered | Status::Pressed => (colors.muted, 1),
            _ => (colors.border, 1),
        };
        Style {
            background: Some(colors.surface.into()),
            text_color: colors.text,
            border: border::rounded(1.5 * RADIUS).color(color).width(width),
            ..Style::default()
        }
    }
}

fn filled(background: Color, text: Color, towards: Color, status: Status) -> Style {
    let (shift, opacity) = match status {
        Status::Active => (0.0, 1.0),
        Status::Hovered => (0.06, 1.0),
        Status::Pressed => (0.14, 1.0),
        Status::Disabled => (0.0, 0.38),
    };
    Style {
        background: Some(mix(background, towards, shift).into()),
        text_color: mix(background, text, opacity),
        border: border::rounded(RADIUS),
        ..Style::default()
    }
}
