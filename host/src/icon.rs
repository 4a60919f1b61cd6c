//! The icon font, and which of its glyphs stands for each of the SDK's icons.

use iced::Font;
use iced::widget::{Text, text, text_input};
pub use lucide_icons::{Icon as Glyph, LUCIDE_FONT_BYTES as FONT_DATA};
use pegboard_sdk::command::{Command, Icon};
use pegboard_sdk::controls::Tone;

use crate::theme::{size, space};

const FONT: Font = Font::with_name("lucide");
pub const SIZE: f32 = 18.0;

pub fn view<'a>(glyph: Glyph) -> Text<'a> {
    text(char::from(glyph))
        .font(FONT)
        .size(SIZE)
        .line_height(1.2)
        .shaping(text::Shaping::Basic)
}

/// At the start of a text field.
pub fn in_field(glyph: Glyph) -> text_input::Icon<Font> {
    text_input::Icon {
        font: FONT,
        code_point: glyph.into(),
        size: Some(size::BODY.into()),
        spacing: space::SMALL,
        side: text_input::Side::Left,
    }
}

pub fn of_tone(tone: Tone) -> Glyph {
    match tone {
        Tone::Success => Glyph::CircleCheck,
        Tone::Warning => Glyph::TriangleAlert,
        Tone::Danger => Glyph::CircleX,
        _ => Glyph::Info,
    }
}

pub fn of_command(command: &Command) -> Option<Glyph> {
    match command.icon? {
        Icon::Arrow => Some(arrow(command.angle)),
        icon => of(icon),
    }
}

pub fn of(icon: Icon) -> Option<Glyph> {
    Some(match icon {
        Icon::Arrow => Glyph::ArrowRight,
        Icon::New => Glyph::Plus,
        Icon::Restart => Glyph::RotateCcw,
        Icon::Undo => Glyph::Undo2,
        Icon::Redo => Glyph::Redo2,
        Icon::Rewind => Glyph::Rewind,
        Icon::Forward => Glyph::FastForward,
        Icon::Previous => Glyph::ChevronLeft,
        Icon::Next => Glyph::ChevronRight,
        Icon::Play => Glyph::Play,
        Icon::Pause => Glyph::Pause,
        Icon::Stop => Glyph::CircleStop,
        Icon::Browse => Glyph::LayoutGrid,
        Icon::Hint => Glyph::Lightbulb,
        Icon::Solve => Glyph::Bot,
        Icon::Improve => Glyph::Sparkles,
        Icon::Reveal => Glyph::Eye,
        Icon::Flag => Glyph::Flag,
        Icon::Check => Glyph::Check,
        Icon::Close => Glyph::X,
        Icon::Edit => Glyph::Pencil,
        Icon::Fill => Glyph::PaintBucket,
        Icon::Erase => Glyph::Eraser,
        Icon::Delete => Glyph::Trash2,
        Icon::Copy => Glyph::Copy,
        Icon::Paste => Glyph::ClipboardPaste,
        Icon::Open => Glyph::FolderOpen,
        Icon::Save => Glyph::Save,
        Icon::Export => Glyph::Share,
        Icon::Dice => Glyph::Dices,
        Icon::Calendar => Glyph::Calendar,
        Icon::Chart => Glyph::ChartColumn,
        Icon::Lock => Glyph::Lock,
        Icon::Swap => Glyph::ArrowLeftRight,
        Icon::Animate => Glyph::Footprints,
        Icon::Number => Glyph::Hash,
        Icon::Shapes => Glyph::Shapes,
        Icon::Person => Glyph::User,
        Icon::Wall => Glyph::BrickWall,
        Icon::Box => Glyph::Package,
        Icon::Target => Glyph::CircleDot,
        Icon::Warning => Glyph::TriangleAlert,
        _ => return None,
    })
}

/// The nearest of eight arrows.
fn arrow(degrees: f32) -> Glyph {
    const CLOCKWISE: [Glyph; 8] = [
        Glyph::ArrowRight,
        Glyph::ArrowDownRight,
        Glyph::ArrowDown,
        Glyph::ArrowDownLeft,
        Glyph::ArrowLeft,
        Glyph::ArrowUpLeft,
        Glyph::ArrowUp,
        Glyph::ArrowUpRight,
    ];
    CLOCKWISE[(degrees / 45.0).round().rem_euclid(8.0) as usize % 8]
}
