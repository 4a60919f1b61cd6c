//! The looks of containers. None has a shadow, which the compositor does not draw.

use iced::widget::container::Style;
use iced::{Color, Theme, border};
use pegboard_sdk::color::Role;

use super::{Colors, RADIUS};

/// The toolbar and the side panel.
pub fn bar(theme: &Theme) -> Style {
    Style::default().background(Colors::of(theme).surface)
}

/// A dialog, a menu or a card.
pub fn card(theme: &Theme) -> Style {
    bar(theme).border(
        border::rounded(1.5 * RADIUS)
            .color(Colors::of(theme).border)
            .width(1),
    )
}

/// A rounded patch of the colour `role`.
pub fn patch(role: Role) -> impl Fn(&Theme) -> Style {
    move |theme| {
        Style::default()
            .background(Colors::of(theme).role(role))
            .border(border::rounded(RADIUS))
    }
}

/// A note in a pale shade of the colour `role`.
pub fn tinted(role: Role) -> impl Fn(&Theme) -> Style {
    move |theme| {
        let colors = Colors::of(theme);
        let outline = border::rounded(RADIUS)
            .color(colors.role(role).scale_alpha(0.4))
            .width(1);
        Style::default()
            .background(colors.tint(role))
            .border(outline)
    }
}

/// A dividing line.
pub fn line(theme: &Theme) -> Style {
    Style::default().background(Colors::of(theme).border)
}

pub fn tooltip(theme: &Theme) -> Style {
    patch(Role::Text)(theme).color(Colors::of(theme).background)
}

/// What dims the window behind a dialog.
pub fn scrim(_: &Theme) -> Style {
    Style::default().background(Color::BLACK.scale_alpha(0.45))
}
