//! The looks of fields, sliders and scroll bars.

use iced::widget::{progress_bar, scrollable, slider, text_input, toggler};
use iced::{Color, Theme, border};

use super::{Colors, RADIUS, mix};

/// The least length of a scroll bar's thumb.
pub const THUMB: u16 = 40;

pub fn text(theme: &Theme, status: text_input::Status) -> text_input::Style {
    let colors = Colors::of(theme);
    let (color, width) = match status {
        text_input::Status::Focused { .. } => (colors.accent, 2),
        _ => (colors.border, 1),
    };
    text_input::Style {
        background: colors.background.into(),
        border: border::rounded(RADIUS).color(color).width(width),
        icon: colors.muted,
        placeholder: colors.muted,
        value: colors.text,
        selection: colors.accent.scale_alpha(0.3),
    }
}

pub fn switch(theme: &Theme, status: toggler::Status) -> toggler::Style {
    use toggler::Status::{Active, Disabled, Hovered};
    let (Active { is_toggled } | Hovered { is_toggled } | Disabled { is_toggled }) = status;
    let colors = Colors::of(theme);
    let track = if is_toggled {
        colors.accent
    } else {
        mix(colors.border, colors.muted, 0.6)
    };
    toggler::Style {
        background: track.into(),
        foreground: colors.surface.into(),
        ..toggler::default(theme, status)
    }
}

pub fn timeline(theme: &Theme, status: slider::Status) -> slider::Style {
    let colors = Colors::of(theme);
    let mut style = slider::default(theme, status);
    style.rail.backgrounds = (colors.accent.into(), colors.border.into());
    style.handle.background = colors.accent.into();
    style
}

pub fn progress(theme: &Theme) -> progress_bar::Style {
    let colors = Colors::of(theme);
    let (background, bar) = (colors.border.into(), colors.accent.into());
    progress_bar::Style {
        background,
        bar,
        border: border::rounded(2),
    }
}

pub fn scroll(theme: &Theme, status: scrollable::Status) -> scrollable::Style {
    let colors = Colors::of(theme);
    let mut style = scrollable::default(theme, status);
    for rail in [&mut style.vertical_rail, &mut style.horizontal_rail] {
        rail.background = None;
        rail.scroller.background = mix(colors.border, colors.muted, 0.5).into();
        rail.scroller.border = border::rounded(RADIUS);
    }
    style
}

/// A slider that passes for the thumb of a scroll bar.
pub fn thumb(theme: &Theme, status: slider::Status) -> slider::Style {
    let colors = Colors::of(theme);
    let mut style = slider::default(theme, status);
    style.rail.backgrounds = (Color::TRANSPARENT.into(), Color::TRANSPARENT.into());
    style.handle = slider::Handle {
        shape: slider::HandleShape::Rectangle {
            width: THUMB,
            border_radius: RADIUS.into(),
        },
        background: mix(colors.border, colors.muted, 0.5).into(),
        border_width: 3.0,
        border_color: colors.background,
    };
    style
}
