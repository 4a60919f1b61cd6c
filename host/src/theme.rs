//! One spacing scale, one type scale and one accent colour, in a light and a dark theme.

use iced::{Color, Theme, color};
use pegboard_sdk::color::Role;
use pegboard_sdk::controls::Tone;

pub mod button;
pub mod field;
mod font;
pub mod surface;

pub use font::{BOLD, FONT, load_fonts};

/// Gaps and padding.
pub mod space {
    pub const TINY: f32 = 4.0;
    pub const SMALL: f32 = 8.0;
    pub const MEDIUM: f32 = 12.0;
    pub const LARGE: f32 = 16.0;
    pub const HUGE: f32 = 24.0;
}

/// Sizes of text.
pub mod size {
    pub const CAPTION: f32 = 12.0;
    pub const BODY: f32 = 14.0;
    pub const HEADING: f32 = 17.0;
    pub const TITLE: f32 = 22.0;
}

pub const RADIUS: f32 = 8.0;
/// The height of a button or a field.
pub const CONTROL: f32 = 34.0;

/// The colours of one theme, named as the SDK's roles are.
#[derive(Debug, PartialEq)]
pub struct Colors {
    pub is_dark: bool,
    pub background: Color,
    pub surface: Color,
    pub sunken: Color,
    pub border: Color,
    pub text: Color,
    pub muted: Color,
    pub accent: Color,
    pub on_accent: Color,
    pub success: Color,
    pub warning: Color,
    pub danger: Color,
}

pub static LIGHT: Colors = Colors {
    is_dark: false,
    background: color!(0xF4F3F1),
    surface: color!(0xFFFFFF),
    sunken: color!(0xE6E4E1),
    border: color!(0xD6D3CE),
    text: color!(0x1F2023),
    muted: color!(0x5A5C64),
    accent: color!(0x1A5FC8),
    on_accent: color!(0xFFFFFF),
    success: color!(0x1A6B3A),
    warning: color!(0x855000),
    danger: color!(0xB3261E),
};

pub static DARK: Colors = Colors {
    is_dark: true,
    background: color!(0x1E1F23),
    surface: color!(0x2A2C31),
    sunken: color!(0x15161A),
    border: color!(0x41444B),
    text: color!(0xF1F1F3),
    muted: color!(0xB0B3BC),
    accent: color!(0x7DB1FF),
    on_accent: color!(0x0B1B33),
    success: color!(0x6FD598),
    warning: color!(0xF2C064),
    danger: color!(0xFF9A90),
};

impl Colors {
    pub fn of(theme: &Theme) -> &'static Self {
        if theme.palette().background == DARK.background {
            &DARK
        } else {
            &LIGHT
        }
    }

    pub fn theme(&self) -> Theme {
        let palette = iced::theme::Palette {
            background: self.background,
            text: self.text,
            primary: self.accent,
            success: self.success,
            warning: self.warning,
            danger: self.danger,
        };
        // iced tells themes apart by name.
        Theme::custom(
            if self.is_dark {
                "Pegboard dark"
            } else {
                "Pegboard light"
            },
            palette,
        )
    }

    pub fn role(&self, role: Role) -> Color {
        match role {
            Role::Background => self.background,
            Role::Surface => self.surface,
            Role::Sunken => self.sunken,
            Role::Border => self.border,
            Role::Muted => self.muted,
            Role::Accent => self.accent,
            Role::OnAccent => self.on_accent,
            Role::Success => self.success,
            Role::Warning => self.warning,
            Role::Danger => self.danger,
            _ => self.text,
        }
    }

    /// The background of something in the colour `role`.
    pub fn tint(&self, role: Role) -> Color {
        mix(self.surface, self.role(role), 0.13)
    }
}

pub fn role_of(tone: Tone) -> Role {
    match tone {
        Tone::Success => Role::Success,
        Tone::Warning => Role::Warning,
        Tone::Danger => Role::Danger,
        _ => Role::Accent,
    }
}

/// The style of text in the colour `role`.
pub fn text(role: Role) -> impl Fn(&Theme) -> iced::widget::text::Style {
    move |theme| iced::widget::text::Style {
        color: Some(Colors::of(theme).role(role)),
    }
}

fn mix(from: Color, to: Color, fraction: f32) -> Color {
    let mix = |from: f32, to: f32| from + (to - from) * fraction;
    Color::from_rgb(mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_meets_wcag_aa_on_every_background() {
        use Role::{Accent, Danger, Muted, Success, Text, Warning};
        for colors in [&LIGHT, &DARK] {
            for role in [Text, Muted, Accent, Success, Warning, Danger] {
                for behind in [
                    colors.background,
                    colors.surface,
                    colors.sunken,
                    colors.tint(role),
                ] {
                    let contrast = colors.role(role).relative_contrast(behind);
                    assert!(contrast >= 4.5, "{role:?} on {behind}: {contrast}");
                }
            }
            assert!(colors.on_accent.relative_contrast(colors.accent) >= 4.5);
        }
    }
}
