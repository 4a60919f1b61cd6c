//! Help, settings and presets.

use std::ops::RangeInclusive;

use pegboard_puzzle::prelude::*;

use crate::plan::{HEIGHTS, Tiling, WIDTHS, most_mines};

/// Each with its width, height and mines.
fn presets() -> [(String, Tiling, [i64; 3]); 9] {
    [
        (t!("small-squares"), Tiling::Squares, [9, 9, 10]),
        (t!("medium-squares"), Tiling::Squares, [16, 16, 40]),
        (t!("large-squares"), Tiling::Squares, [30, 16, 99]),
        (t!("small-hexagons"), Tiling::Hexagons, [9, 9, 12]),
        (t!("medium-hexagons"), Tiling::Hexagons, [16, 16, 45]),
        (t!("large-hexagons"), Tiling::Hexagons, [26, 19, 110]),
        (t!("small-triangles"), Tiling::Triangles, [13, 8, 13]),
        (t!("medium-triangles"), Tiling::Triangles, [23, 12, 42]),
        (t!("large-triangles"), Tiling::Triangles, [35, 14, 95]),
    ]
}

pub fn about() -> About {
    let grids = Tiling::ALL.map(|it| (it.name(), it.label()));
    let size = |key, label, range: RangeInclusive<usize>, default| {
        Field::integer(
            key,
            label,
            *range.start() as i64..=*range.end() as i64,
            default,
        )
        .restarts()
    };
    let mines = 1..=most_mines(WIDTHS.end() * HEIGHTS.end());
    let about = About::new()
        .term(t!("mines-left"), t!("mines-left-meaning"))
        .intro(t!("intro"))
        .help(t!("numbers-title"), t!("numbers-help"))
        .help(t!("flags-title"), t!("flags-help"))
        .help(t!("no-guess-title"), t!("no-guess-help"))
        .help(t!("first-cell-title"), t!("first-cell-help"))
        .key(t!("key-arrows"), t!("key-choose"))
        .key("Enter", t!("key-open"))
        .key("Space, F", t!("key-flag"))
        .key(t!("key-shift-arrows"), t!("key-choose-several"))
        .setting(Field::choice("grid", t!("grid"), grids, "squares").restarts())
        .setting(size("width", t!("width"), WIDTHS, 9))
        .setting(size("height", t!("height"), HEIGHTS, 9))
        .setting(size("mines", t!("mines"), mines, 10).help(t!("mines-help")));
    let presets = presets().map(|(label, tiling, [width, height, mines])| {
        Preset::new(label)
            .with("grid", tiling.name())
            .with("width", width)
            .with("height", height)
            .with("mines", mines)
    });
    presets.into_iter().fold(about, About::preset)
}
