//! A few colours to choose from, and the one that is chosen.

use iced::widget::{Row, button, container, row};
use iced::{Color, border};
use pegboard_sdk::key::Key;
use pegboard_sdk::t;

use super::{focus, tip};
use crate::icon::{self, Glyph};
use crate::speech::{self, Part, Role};
use crate::theme::{self, CONTROL, RADIUS, space};

fn colors() -> [(String, &'static str); 9] {
    [
        (t!("color-red"), "#d64541"),
        (t!("color-orange"), "#ee8a2b"),
        (t!("color-yellow"), "#f2cb3d"),
        (t!("color-green"), "#3d9b5a"),
        (t!("color-teal"), "#1f9aa3"),
        (t!("color-blue"), "#3574d4"),
        (t!("color-purple"), "#8c54c7"),
        (t!("color-grey"), "#8a8f99"),
        (t!("color-ink"), "#2a3040"),
    ]
}

/// The swatches, with one more for a `chosen` colour that is none of them.
pub fn view<'a, M: Clone + 'a>(chosen: Option<Color>, choose: impl Fn(String) -> M) -> Row<'a, M> {
    let usual = colors()
        .into_iter()
        .filter_map(|(name, hex)| Some((name, hex.parse().ok()?)));
    let own = chosen.filter(|&chosen| usual.clone().all(|(_, color)| color != chosen));
    let swatch = |(name, color): (String, Color)| {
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
        let pressable = speech::describe(pressable.on_press(message.clone()), || {
            (Part::control(Role::RadioButton).name(&name)).checked(Some(Some(color) == chosen))
        });
        let pressable = focus::stop(pressable, move |key| {
            matches!(key, Key::Enter | Key::Space).then(|| message.clone())
        });
        tip(pressable, name)
    };
    row(usual
        .chain(own.map(|color| (t!("color-own"), color)))
        .map(swatch))
    .spacing(space::TINY)
}
