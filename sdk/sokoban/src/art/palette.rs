//! The board's colours, for the light theme and the dark.

use pegboard_sdk::color::Color;

pub const FLOOR: Color = Color::themed(0xF3ECDF, 0x2B303B);
pub const FLOOR_JOINT: Color = Color::themed(0xDDD2BD, 0x3A414F);
pub const WALL: Color = Color::themed(0x7F8CA3, 0x66738C);
pub const WALL_JOINT: Color = Color::themed(0x76839A, 0x5E6B83);
pub const WALL_SIDE: Color = Color::themed(0x535F76, 0x414B5F);
pub const SHADOW: Color = Color::themed(0x2A2417, 0x000000).alpha(0.16);

pub const GOAL: Color = Color::themed(0x2673D9, 0x62A8FF);
pub const GOAL_TILE: Color = Color::themed(0xD9E8FB, 0x2C405E);
pub const CRATE: Color = Color::themed(0xE3A24F, 0xDB9C4C);
pub const CRATE_EDGE: Color = Color::hex(0x6B3D10);
pub const PLACED: Color = Color::themed(0x4DB57C, 0x48AE76);
pub const LABEL: Color = Color::hex(0xFFF8EA);
pub const PLACED_EDGE: Color = Color::hex(0x0F4A2E);

pub const PLAYER: Color = Color::themed(0xE8574B, 0xF2695C);
pub const PLAYER_EDGE: Color = Color::hex(0x7C1E1A);
pub const IDLE: Color = Color::themed(0xD9B3AE, 0xC4A19D);
pub const PUPIL: Color = Color::hex(0x22252E);

pub const FAULT: Color = Color::hex(0xC62832);

/// The colour of a ground that asks for these, or for none.
pub fn ground(colors: Option<[u32; 2]>) -> Color {
    colors.map_or(FLOOR, |[light, dark]| Color::themed(light, dark))
}
