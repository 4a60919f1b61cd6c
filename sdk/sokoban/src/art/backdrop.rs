//! What never moves: floor, walls, goals and decoration.

use std::collections::BTreeMap;

use pegboard_sdk::prelude::{Color, Path, Point, Rect, Role, Scene, Shape};
use pegboard_sokoban_rules::{
    Board, Content, Graph, Position, Spot, Survey, Tile, Tiling, Variant,
};

use super::geometry::{bounds, centre, corners};
use super::outline::{MOST_JOINTED, Patch, patch, patches};
use super::{Look, Mark, Pieces, palette, skin};
use crate::library::Puzzle;

/// How far a wall's top stands above its cell, and its foot below.
const RISE: f32 = 0.07;
const CORNER: f32 = 0.15;
/// The room left round a board.
const MARGIN: f32 = 0.3;
/// A board with more characters than this has no preview.
const LARGEST_PREVIEW: usize = 50_000;
/// The most cells of one ground that get its lines.
const MOST_LINED: usize = 10_000;

/// The floor and walls of a board.
pub struct Backdrop {
    variant: Variant,
    floor: Vec<Patch>,
    grounds: Vec<Grounded>,
    walls: Vec<Patch>,
}

/// The cells of one ground.
struct Grounded {
    symbol: char,
    area: Vec<Patch>,
    lined: Vec<Spot>,
}

/// What a backdrop is painted in.
#[derive(Clone, Copy, PartialEq)]
pub enum Coat {
    Floor,
    Grounds,
    /// It has no shapes, but a mark on each cell that is [`lined`](Backdrop::lined).
    GroundLines,
    FloorJoints,
    Shadow,
    WallSides,
    WallTops,
    WallJoints,
}

impl Coat {
    /// From the back.
    pub const ALL: [Self; 8] = [
        Self::Floor,
        Self::Grounds,
        Self::GroundLines,
        Self::FloorJoints,
        Self::Shadow,
        Self::WallSides,
        Self::WallTops,
        Self::WallJoints,
    ];

    /// How far below its cells it is drawn.
    pub fn drop(self) -> f32 {
        match self {
            Self::Shadow => RISE * 2.0,
            Self::WallSides => RISE,
            Self::WallTops | Self::WallJoints => -RISE,
            _ => 0.0,
        }
    }
}

/// The lines that a board has, unless it would have too many.
#[derive(Clone, Copy, PartialEq)]
pub struct Detail {
    floor_joints: bool,
    wall_joints: bool,
    ground_lines: bool,
}

impl Detail {
    /// For so many cells of each kind.
    pub fn of(floor: usize, walls: usize, grounds: usize) -> Self {
        Self {
            floor_joints: floor <= MOST_JOINTED,
            wall_joints: walls <= MOST_JOINTED,
            ground_lines: grounds <= MOST_LINED,
        }
    }
}

impl Backdrop {
    fn new(
        variant: Variant,
        floor: &[Spot],
        walls: &[Spot],
        grounded: impl Iterator<Item = (Spot, Option<char>)>,
    ) -> Self {
        let ground = |(symbol, spots): (char, Vec<Spot>)| Grounded {
            symbol,
            area: patches(variant.tiling, &spots),
            lined: spots.into_iter().take(MOST_LINED).collect(),
        };
        Self {
            variant,
            floor: patches(variant.tiling, floor),
            grounds: by_symbol(grounded).map(ground).collect(),
            walls: patches(variant.tiling, walls),
        }
    }

    /// One patch of a larger backdrop. The cells that are not its own are those round it.
    pub fn part(
        variant: Variant,
        floor: &[Spot],
        walls: &[Spot],
        grounded: Vec<(Spot, Option<char>)>,
        is_own: impl Fn(Spot) -> bool + Copy,
        detail: Detail,
    ) -> Self {
        let own =
            |spots: &[Spot], joints| Vec::from_iter(patch(variant.tiling, spots, is_own, joints));
        let is_lined = |&spot: &Spot| detail.ground_lines && is_own(spot);
        let ground = |(symbol, spots): (char, Vec<Spot>)| Grounded {
            symbol,
            area: own(&spots, false),
            lined: spots.into_iter().filter(is_lined).collect(),
        };
        Self {
            variant,
            floor: own(floor, detail.floor_joints),
            grounds: by_symbol(grounded.into_iter()).map(ground).collect(),
            walls: own(walls, detail.wall_joints),
        }
    }

    /// The part of the plane that a board takes up, with a margin.
    pub fn frame(tiling: &dyn Tiling, spots: impl Iterator<Item = Spot>) -> Rect {
        bounds(tiling, spots).expand(MARGIN)
    }

    /// Everything on a level's board but its crates and players.
    pub fn draw_level(
        look: &Look,
        board: &Board,
        graph: &Graph,
        position: &Position,
        scene: &mut Scene,
    ) {
        let (variant, tiling) = (look.variant, look.tiling());
        let floor = Vec::from_iter(graph.cells().map(|cell| graph.spot(cell)));
        let cells = || {
            board
                .symbols()
                .filter(|&(spot, _)| tiling.aligned(floor[0], spot))
        };
        let walls = Vec::from_iter(cells().filter(|it| it.1 == Tile::Wall).map(|it| it.0));
        let grounds = graph
            .cells()
            .map(|cell| (graph.spot(cell), position.ground(cell)));
        let mut pieces = Pieces::new(look.clone());
        if let Some(skin) = &look.skin {
            let tile = scene.symbol([skin.tile(skin::FLOOR)]);
            floor
                .iter()
                .for_each(|&spot| _ = scene.add(tile).at(centre(tiling, spot)));
            Self::new(variant, &[], &[], grounds).draw(&mut pieces, scene);
            skin.draw_walls(tiling, &walls, scene);
        } else {
            Self::new(variant, &floor, &walls, grounds).draw(&mut pieces, scene);
        }
        for (spot, tile) in cells().filter(|it| it.1 != Tile::Wall && graph.cell(it.0).is_none()) {
            if tile.has_crate() {
                pieces.place(scene, Mark::Ornament, spot);
            } else if tile.has_goal() {
                pieces.place(scene, Mark::Goal, spot).opacity(0.35);
            }
        }
        let goals = graph
            .goals()
            .iter()
            .map(|&cell| (cell, Mark::of_goal(graph.number(cell))));
        for (cell, mark) in goals.chain(graph.home().map(|cell| (cell, Mark::Home))) {
            pieces
                .place(scene, mark, graph.spot(cell))
                .scale(mark.size_on(position.ground(cell)));
        }
        for (spot, letter) in graph.gates() {
            pieces.place(scene, Mark::Gate(letter), spot);
        }
    }

    /// A shape for each patch.
    pub fn shapes(&self, coat: Coat) -> Vec<Shape> {
        let each = |patches: &[Patch], shape: &dyn Fn(&Patch) -> Shape| {
            Vec::from_iter(patches.iter().map(shape))
        };
        // A hairline round each patch hides the seams between them.
        let flat = |patches, cut, color| each(patches, &|it| solid(it.area(cut), color, 0.02));
        let (floor, walls) = (&self.floor[..], &self.walls[..]);
        match coat {
            // Its outline is thick so that it reaches under the walls' rounded corners.
            Coat::Floor => each(floor, &|it| solid(it.area(0.0), palette::FLOOR, 0.16)),
            Coat::Grounds => Vec::from_iter(self.grounds.iter().flat_map(|ground| {
                let own = (self.variant.ground(ground.symbol)).and_then(|it| it.look().0);
                flat(&ground.area, 0.0, palette::ground(own))
            })),
            Coat::GroundLines => Vec::new(),
            Coat::FloorJoints => each(floor, &|it| lines(it, 0.0, palette::FLOOR_JOINT)),
            Coat::Shadow => each(walls, &|it| {
                Shape::path(it.area(CORNER)).fill(palette::SHADOW)
            }),
            Coat::WallSides => flat(walls, CORNER, palette::WALL_SIDE),
            Coat::WallTops => flat(walls, CORNER, palette::WALL),
            // These stop short, so that none sticks out of a round corner.
            Coat::WallJoints => each(walls, &|it| lines(it, 0.05, palette::WALL_JOINT)),
        }
    }

    /// The cells that get the lines of their ground, each with its symbol.
    pub fn lined(&self) -> impl Iterator<Item = (Spot, char)> {
        (self.grounds.iter()).flat_map(|it| it.lined.iter().map(|&spot| (spot, it.symbol)))
    }

    fn draw(&self, pieces: &mut Pieces, scene: &mut Scene) {
        for coat in Coat::ALL {
            for shape in self.shapes(coat) {
                scene.add(shape).at((0.0, coat.drop()));
            }
            for (spot, symbol) in self.lined().filter(|_| coat == Coat::GroundLines) {
                pieces.place(scene, Mark::Ground(symbol), spot);
            }
        }
    }
}

fn by_symbol(
    grounded: impl Iterator<Item = (Spot, Option<char>)>,
) -> impl Iterator<Item = (char, Vec<Spot>)> {
    let mut grounds = BTreeMap::<char, Vec<Spot>>::new();
    for (spot, symbol) in grounded.filter_map(|(spot, it)| Some((spot, it?))) {
        grounds.entry(symbol).or_default().push(spot);
    }
    grounds.into_iter()
}

/// Empty cells, for the editor to paint on.
pub fn grid(tiling: &dyn Tiling, cells: &[Spot], scene: &mut Scene) {
    let patches = patches(tiling, cells);
    add_each(scene, &patches, |patch| {
        solid(patch.area(0.0), Role::Sunken.into(), 0.02)
    });
    add_each(scene, &patches, |patch| {
        lines(patch, 0.0, Role::Border.into())
    });
}

/// A tint over the cells that are selected in the editor.
pub fn selection(tiling: &dyn Tiling, cells: &[Spot], scene: &mut Scene) {
    add_each(scene, &patches(tiling, cells), |patch| {
        let tint = Color::role(Role::Accent).alpha(0.25);
        Shape::path(patch.area(0.0))
            .fill(tint)
            .stroke(Role::Accent, 0.06)
    });
}

fn add_each(scene: &mut Scene, patches: &[Patch], shape: impl Fn(&Patch) -> Shape) {
    for patch in patches {
        scene.add(shape(patch));
    }
}

fn solid(path: Path, color: Color, outline: f32) -> Shape {
    Shape::path(path).fill(color).stroke(color, outline)
}

fn lines(patch: &Patch, gap: f32, color: Color) -> Shape {
    Shape::path(patch.joints(gap)).stroke(color, 0.025)
}

/// A small flat picture of a level, in a handful of shapes.
pub fn preview(variant: Variant, board: &Board, survey: &Survey, scene: &mut Scene) {
    if board.area() <= LARGEST_PREVIEW {
        sketch(
            variant,
            &survey.floor,
            &Vec::from_iter(board.contents()),
            scene,
        );
    }
}

fn sketch(variant: Variant, floor: &[Spot], cells: &[(Spot, Content)], scene: &mut Scene) {
    let having =
        |has: fn(Tile) -> bool| cells.iter().filter(move |it| has(it.1.tile)).map(|it| it.0);
    let walls = Vec::from_iter(having(|tile| tile == Tile::Wall));
    let grounds = cells.iter().map(|(spot, it)| (*spot, it.ground));
    let (backdrop, tiling) = (
        Backdrop::new(variant, floor, &walls, grounds),
        variant.tiling,
    );
    scene.bounds(Backdrop::frame(tiling, having(|_| true)));
    for coat in [Coat::Floor, Coat::Grounds, Coat::WallTops] {
        (backdrop.shapes(coat).into_iter()).for_each(|shape| _ = scene.add(shape));
    }
    let mut blocks = |has: fn(Content) -> bool, size: f32, cut: f32, color: Color| {
        let block = |path: Path, spot| {
            let middle = centre(tiling, spot);
            let shrunk = corners(tiling, spot)
                .into_iter()
                .map(|corner| middle.towards(corner, size));
            path.rounded_polygon(&Vec::<Point>::from_iter(shrunk), cut)
        };
        let spots = cells.iter().filter(|it| has(it.1)).map(|it| it.0);
        scene.add(Shape::path(spots.fold(Path::new(), block)).fill(color));
    };
    blocks(|it| it.tile == Tile::Goal, 0.42, 1.0, palette::GOAL);
    blocks(
        |it| it.tile.has_crate() && !it.is_placed(),
        0.82,
        0.14,
        palette::CRATE,
    );
    blocks(Content::is_placed, 0.82, 0.14, palette::PLACED);
    blocks(|it| it.tile.has_player(), 0.78, 1.0, palette::PLAYER);
}

/// A [`preview`] of a level with its pieces where `position` has them.
pub fn preview_of(puzzle: &Puzzle, position: &Position, scene: &mut Scene) {
    let (variant, graph) = (puzzle.variant, &puzzle.level.graph);
    for board in puzzle
        .entry
        .board
        .iter()
        .filter(|it| it.area() <= LARGEST_PREVIEW)
    {
        let floor = Vec::from_iter(graph.cells().map(|cell| graph.spot(cell)));
        let outside = board
            .contents()
            .filter(|&(spot, _)| graph.cell(spot).is_none());
        let inside = graph
            .cells()
            .map(|cell| (graph.spot(cell), position.content(graph, cell)));
        sketch(
            variant,
            &floor,
            &Vec::from_iter(outside.chain(inside)),
            scene,
        );
    }
}
