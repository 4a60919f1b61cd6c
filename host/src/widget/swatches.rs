//! A few colours to choose from, and the one that is chosen.

use iced::widget::{Row, button, container, row};
use iced::{Color, border};
use pegboard_sdk::key::Key;

use super::{focus, tip};
use crate::icon::{self, Glyph};
use crate::theme::{self, CONTROL, RADIUS, space};

const COLORS: [(&str, &str); 9] = [
    ("Red", "#d64541"),
    ("Orange", "#ee8a2b"),
    ("Yellow", "#f2cb3d"),
    ("Green", "#3d9b5a"),
    ("Teal", "#1f9aa3"),
    ("Blue", "#3574d4"),
    ("Purple", "#8c54c7"),
    ("Grey", "#8a8f99"),
    ("Ink", "#2a3040"),
];

/// The swatches, with one more for a `chosen` colour that is none of them.
pub fn view<'a, M: Clone + 'a>(chosen: Option<Color>, choose: impl Fn(String) -> M) -> Row<'a, M> {
    let usual = COLORS
        .into_iter()
        .filter_map(|(name, hex)| Some((name, hex.parse().ok()?)));
    let own = chosen.filter(|&chosen| usual.clone().all(|(_, color)| color != chosen));
    let swatch = |(name, color): (&str, Color)| {
        let ink = if color.relative_luminance() > 0.3 {
            Color::BLACK
        } else {
            Color::WHITE
        };
        let mark = (Some(color) == chosen).then(|| icon::view(Glyph::Check).color(ink));
        let message = choose(color.to_string());
        let look = move |theme: &_, _| button::Style {
            background: Some(color.into()),
            border: border::rounded(RADIUS)
                .color(theme::Colors::of(theme).border)
                .width(1),
            ..button::Style::default()
        };
        let pressable = button(container(mark).center(CONTROL))
            .padding(0)
            .style(look);
        let pressable = focus::stop(pressable.on_press(message.clone()), move |key| {
            matches!(key, Key::Enter | Key::Space).then(|| message.clone())
        });
        tip(pressable, name.into())
    };
    row(usual
        .clone()
        .chain(own.map(|color| ("Your own", color)))
        .map(swatch))
    .spacing(space::TINY)
}
