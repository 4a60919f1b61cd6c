//! What never moves: floor, walls, goals and decoration.

use pegboard_sdk::prelude::{Color, Path, Point, Rect, Role, Scene, Shape};
use pegboard_sokoban_rules::{Board, Position, Spot, Survey, Tile, Tiling};

use super::geometry::{bounds, centre, corners};
use super::outline::{Patch, patches};
use super::palette;
use super::pieces::{Mark, Pieces};
use crate::library::Puzzle;

/// How far a wall's top stands above its cell, and its foot below.
const RISE: f32 = 0.07;
const CORNER: f32 = 0.15;
/// The room left round a board.
const MARGIN: f32 = 0.3;
/// A board with more characters than this has no preview.
const LARGEST_PREVIEW: usize = 50_000;

/// The floor and walls of a board.
pub struct Backdrop {
    floor: Vec<Patch>,
    walls: Vec<Patch>,
}

impl Backdrop {
    pub fn new(tiling: &dyn Tiling, floor: &[Spot], walls: &[Spot]) -> Self {
        Self {
            floor: patches(tiling, floor),
            walls: patches(tiling, walls),
        }
    }

    /// The part of the plane that a board takes up, with a margin.
    pub fn frame(tiling: &dyn Tiling, spots: impl Iterator<Item = Spot>) -> Rect {
        bounds(tiling, spots).expand(MARGIN)
    }

    /// Everything on a level's board but its crates and player. `floor` is in reading order.
    pub fn draw_level(tiling: &dyn Tiling, board: &Board, floor: &[Spot], scene: &mut Scene) {
        let cells = || {
            board
                .symbols()
                .filter(|&(spot, _)| tiling.aligned(floor[0], spot))
        };
        let walls = cells()
            .filter(|&(_, tile)| tile == Tile::Wall)
            .map(|(spot, _)| spot);
        Self::new(tiling, floor, &Vec::from_iter(walls)).draw(scene);
        let mut pieces = Pieces::new(tiling);
        for (spot, tile) in cells() {
            let is_in_play = floor.binary_search(&spot).is_ok();
            if tile.has_crate() && !is_in_play {
                pieces.place(scene, Mark::Ornament, spot);
            } else if tile.has_goal() {
                pieces
                    .place(scene, Mark::Goal, spot)
                    .opacity(if is_in_play { 1.0 } else { 0.35 });
            }
        }
    }

    pub fn draw(&self, scene: &mut Scene) {
        // The floor's outline is thick so that it reaches under the walls' rounded corners.
        add_each(scene, &self.floor, 0.0, |patch| {
            solid(patch.area(0.0), palette::FLOOR, 0.16)
        });
        add_each(scene, &self.floor, 0.0, |patch| {
            lines(patch, 0.0, palette::FLOOR_JOINT)
        });
        let shadow = |patch: &Patch| Shape::path(patch.area(CORNER)).fill(palette::SHADOW);
        add_each(scene, &self.walls, RISE * 2.0, shadow);
        // A hairline round each patch hides the seams between them.
        for (drop, color) in [(RISE, palette::WALL_SIDE), (-RISE, palette::WALL)] {
            add_each(scene, &self.walls, drop, |patch| {
                solid(patch.area(CORNER), color, 0.02)
            });
        }
        // These stop short, so that none sticks out of a round corner.
        add_each(scene, &self.walls, -RISE, |patch| {
            lines(patch, 0.05, palette::WALL_JOINT)
        });
    }
}

/// Empty cells, for the editor to paint on.
pub fn grid(tiling: &dyn Tiling, cells: &[Spot], scene: &mut Scene) {
    let patches = patches(tiling, cells);
    add_each(scene, &patches, 0.0, |patch| {
        solid(patch.area(0.0), Role::Sunken.into(), 0.02)
    });
    add_each(scene, &patches, 0.0, |patch| {
        lines(patch, 0.0, Role::Border.into())
    });
}

fn add_each(scene: &mut Scene, patches: &[Patch], drop: f32, shape: impl Fn(&Patch) -> Shape) {
    for patch in patches {
        scene.add(shape(patch)).at((0.0, drop));
    }
}

fn solid(path: Path, color: Color, outline: f32) -> Shape {
    Shape::path(path).fill(color).stroke(color, outline)
}

fn lines(patch: &Patch, gap: f32, color: Color) -> Shape {
    Shape::path(patch.joints(gap)).stroke(color, 0.025)
}

/// A small flat picture of a level, in a handful of shapes.
pub fn preview(tiling: &dyn Tiling, board: &Board, survey: &Survey, scene: &mut Scene) {
    if board.rows() * board.columns() > LARGEST_PREVIEW {
        return;
    }
    let having = |has: fn(Tile) -> bool| {
        board
            .symbols()
            .filter(move |&(_, tile)| has(tile))
            .map(|it| it.0)
    };
    let walls = Vec::from_iter(having(|tile| tile == Tile::Wall));
    let Backdrop { floor, walls } = Backdrop::new(tiling, &survey.floor, &walls);
    scene.bounds(Backdrop::frame(tiling, having(|_| true)));
    add_each(scene, &floor, 0.0, |patch| {
        solid(patch.area(0.0), palette::FLOOR, 0.16)
    });
    add_each(scene, &walls, 0.0, |patch| {
        solid(patch.area(CORNER), palette::WALL, 0.02)
    });
    let mut blocks = |has: fn(Tile) -> bool, size: f32, cut: f32, color: Color| {
        let block = |path: Path, spot| {
            let middle = centre(tiling, spot);
            let shrunk = corners(tiling, spot)
                .into_iter()
                .map(|corner| middle.towards(corner, size));
            path.rounded_polygon(&Vec::<Point>::from_iter(shrunk), cut)
        };
        scene.add(Shape::path(having(has).fold(Path::new(), block)).fill(color));
    };
    blocks(|tile| tile == Tile::Goal, 0.42, 1.0, palette::GOAL);
    blocks(|tile| tile == Tile::Crate, 0.82, 0.14, palette::CRATE);
    blocks(
        |tile| tile == Tile::CrateOnGoal,
        0.82,
        0.14,
        palette::PLACED,
    );
    blocks(Tile::has_player, 0.78, 1.0, palette::PLAYER);
}

/// A [`preview`] of a level with its pieces where `position` has them.
pub fn preview_of(puzzle: &Puzzle, position: &Position, scene: &mut Scene) {
    let (tiling, graph) = (puzzle.tiling, &puzzle.level.graph);
    let small = puzzle
        .entry
        .board
        .iter()
        .find(|it| it.area() <= LARGEST_PREVIEW);
    let walls = small.into_iter().flat_map(Board::symbols);
    let floor = graph.cells().filter(|_| small.is_some()).map(|cell| {
        let tile = match cell {
            _ if cell == position.player() => Tile::Player,
            _ if position.has_crate(cell) => Tile::Crate,
            _ => Tile::Floor,
        };
        (
            graph.spot(cell),
            if graph.is_goal(cell) {
                tile.on_goal()
            } else {
                tile
            },
        )
    });
    let board = Board::from_tiles(tiling, walls.chain(floor));
    if let Ok(survey) = Survey::of(tiling, &board) {
        preview(tiling, &board, &survey, scene);
    }
}
