//! Help, settings and presets.

use std::ops::RangeInclusive;

use pegboard_puzzle::prelude::*;
use pegboard_puzzle::sdk::words::capitalised;

use crate::plan::{HEIGHTS, Tiling, WIDTHS, most_mines};

/// Each with its width, height and mines.
const PRESETS: [(&str, Tiling, [i64; 3]); 9] = [
    ("Small squares", Tiling::Squares, [9, 9, 10]),
    ("Medium squares", Tiling::Squares, [16, 16, 40]),
    ("Large squares", Tiling::Squares, [30, 16, 99]),
    ("Small hexagons", Tiling::Hexagons, [9, 9, 12]),
    ("Medium hexagons", Tiling::Hexagons, [16, 16, 45]),
    ("Large hexagons", Tiling::Hexagons, [26, 19, 110]),
    ("Small triangles", Tiling::Triangles, [13, 8, 13]),
    ("Medium triangles", Tiling::Triangles, [23, 12, 42]),
    ("Large triangles", Tiling::Triangles, [35, 14, 95]),
];

pub fn about() -> About {
    let grids = Tiling::ALL.map(|it| (it.name(), capitalised(it.name())));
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
        .term("Mines left", "The mines in the field, less the flags that you have placed, right or wrong.")
        .intro("Open every cell that has no mine. A number counts the mines that touch it. You never need to guess.")
        .help(
            "Numbers",
            "A number counts the mines in the cells that touch it, at an edge or a corner: up to 8 on \
             squares, 6 on hexagons and 12 on triangles. Click a cell to open it. You win when every \
             safe cell is open.",
        )
        .help(
            "Flags",
            "Right-click a cell to flag it as a mine. Once a number touches that many flags, click it \
             to open its other cells. A number that touches too many gets a red disc.",
        )
        .help(
            "Never a guess",
            "There is always a cell that you can be sure of: from one number, from two that share \
             cells, or from the count of mines left. A hint shows which, and why.",
        )
        .help(
            "The first cell",
            "The first cell is always safe. Start on the dot to play the same field as everyone with \
             this game number. Any other start has a field of its own.",
        )
        .key("Arrows", "Choose a cell")
        .key("Enter", "Open it, or the cells round its number")
        .key("Space, F", "Put a flag on it, or take one off")
        .key("Shift+Arrows", "Choose several cells")
        .setting(Field::choice("grid", "Grid", grids, "squares").restarts())
        .setting(size("width", "Width", WIDTHS, 9))
        .setting(size("height", "Height", HEIGHTS, 9))
        .setting(size("mines", "Mines", mines, 10).help("At most 3 for every 10 cells."));
    let presets = PRESETS.map(|(label, tiling, [width, height, mines])| {
        Preset::new(label)
            .with("grid", tiling.name())
            .with("width", width)
            .with("height", height)
            .with("mines", mines)
    });
    presets.into_iter().fold(about, About::preset)
}
