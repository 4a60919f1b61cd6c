//! Colours that follow the theme, fixed colours, and gradients.

use serde::{Deserialize, Serialize};

use crate::geometry::Point;

/// A colour that the theme chooses. The text roles are readable on the three background roles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Role {
    /// What is behind the board.
    Background,
    /// A panel or tile raised above the background.
    Surface,
    /// A hole or well sunk into it.
    Sunken,
    /// The outline of a surface.
    Border,
    /// Text that matters less.
    Muted,
    /// What is selected, or to be done next.
    Accent,
    /// Text on the accent colour.
    OnAccent,
    /// Text or a mark for something gone right.
    Success,
    /// Text or a mark for something doubtful.
    Warning,
    /// Text or a mark for something gone wrong.
    Danger,
    /// Ordinary text. Roles unknown to the host are drawn in it.
    #[serde(other)]
    Text,
}

/// A colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Color {
    /// The role that gives red, green and blue, if any. Opacity always comes from the other fields.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<Role>,
    /// `0xRRGGBBAA` in the light theme.
    pub light: u32,
    /// `0xRRGGBBAA` in the dark theme.
    pub dark: u32,
}

impl Color {
    /// Black in both themes.
    pub const BLACK: Self = Self::hex(0x000000);
    /// White in both themes.
    pub const WHITE: Self = Self::hex(0xFFFFFF);

    /// `0xRRGGBB` in both themes.
    pub const fn hex(rgb: u32) -> Self {
        Self::themed(rgb, rgb)
    }

    /// One `0xRRGGBB` for the light theme and another for the dark.
    pub const fn themed(light: u32, dark: u32) -> Self {
        Self {
            role: None,
            light: light << 8 | 0xFF,
            dark: dark << 8 | 0xFF,
        }
    }

    /// The colour that the theme gives `role`.
    pub const fn role(role: Role) -> Self {
        Self {
            role: Some(role),
            ..Self::BLACK
        }
    }

    /// This colour with an opacity from 0 to 1.
    pub const fn alpha(self, opacity: f32) -> Self {
        let alpha = (opacity * 255.0 + 0.5) as u8 as u32;
        Self {
            role: self.role,
            light: self.light & !0xFF | alpha,
            dark: self.dark & !0xFF | alpha,
        }
    }

    /// The colour `fraction` of the way to `other`, for highlights and shadows. A role stays as it is.
    pub fn mix(self, other: Self, fraction: f32) -> Self {
        let mix = |from: u32, to: u32| {
            let (from, to) = (from.to_be_bytes(), to.to_be_bytes());
            u32::from_be_bytes(std::array::from_fn(|channel| {
                let (from, to) = (f32::from(from[channel]), f32::from(to[channel]));
                (from + (to - from) * fraction).round() as u8
            }))
        };
        Self {
            role: self.role,
            light: mix(self.light, other.light),
            dark: mix(self.dark, other.dark),
        }
    }
}

impl Default for Color {
    fn default() -> Self {
        Self::BLACK
    }
}

impl From<Role> for Color {
    fn from(role: Role) -> Self {
        Self::role(role)
    }
}

/// What a shape is filled or outlined with. A [`Color`] or a [`Role`] converts into one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Paint {
    /// One colour.
    Solid(Color),
    /// Colours along the line between the gradient's two points.
    Linear(Gradient),
    /// Colours in rings round the gradient's first point, out to its second.
    Radial(Gradient),
    /// A paint from a newer SDK, which is not drawn.
    #[serde(other)]
    Unknown,
}

/// Colours that blend between two points.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Gradient {
    /// Where the stop at 0 is.
    pub from: Point,
    /// Where the stop at 1 is.
    pub to: Point,
    /// The colours, each with its place from 0 to 1.
    pub stops: Vec<(f32, Color)>,
}

impl Paint {
    /// A gradient along the line from `from` to `to`.
    pub fn linear(
        from: impl Into<Point>,
        to: impl Into<Point>,
        stops: impl Into<Vec<(f32, Color)>>,
    ) -> Self {
        Self::Linear(Gradient {
            from: from.into(),
            to: to.into(),
            stops: stops.into(),
        })
    }

    /// A gradient from `center` out to `radius`.
    pub fn radial(
        center: impl Into<Point>,
        radius: f32,
        stops: impl Into<Vec<(f32, Color)>>,
    ) -> Self {
        let from = center.into();
        Self::Radial(Gradient {
            from,
            to: from + Point::new(radius, 0.0),
            stops: stops.into(),
        })
    }
}

impl From<Color> for Paint {
    fn from(color: Color) -> Self {
        Self::Solid(color)
    }
}

impl From<Role> for Paint {
    fn from(role: Role) -> Self {
        Self::Solid(role.into())
    }
}
