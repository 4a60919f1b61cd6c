//! The tiles being edited, with their history.

mod census;
mod outdoors;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use pegboard_sdk::{Result, t};
use pegboard_sokoban_rules::{
    Board, Content, Extent, Level, Spot, Survey, Tile, Unplayable, Variant, touching,
};
use rustc_hash::FxHashSet;

use super::brush::{Brush, vacated};
use crate::art::geometry::centre;
pub use census::Census;
use outdoors::Outdoors;

/// The most rows, and the most columns, that the editor works on.
const SIDE: i32 = 400;
/// A canvas with more characters than this is large.
const LARGE: i32 = 10_000;
/// The width and the height of an empty canvas, in board units.
const EMPTY: (f32, f32) = (11.0, 8.0);
/// The rows and the columns that are kept free round the level.
const MARGIN: (i32, i32) = (1, 2);

/// What to put back in each cell.
type Stroke = BTreeMap<Spot, Content>;

pub struct Canvas {
    pub variant: Variant,
    /// A cell, which fixes where the others are.
    anchor: Spot,
    /// Everything but plain floor.
    tiles: BTreeMap<Spot, Content>,
    rows: RangeInclusive<i32>,
    columns: RangeInclusive<i32>,
    stroke: Stroke,
    undone: Vec<Stroke>,
    done: Vec<Stroke>,
    // These follow from the tiles.
    board: Board,
    census: Census,
    outdoors: Outdoors,
    /// The cells that have changed, or gone indoors or out, since they were last taken.
    changed: Vec<Spot>,
    // These follow from the survey.
    is_surveyed: bool,
    fault: Option<(Unplayable, Option<Spot>)>,
    /// The floor of a game with rules of its own. It may wrap, and then needs no walls.
    floor: FxHashSet<Spot>,
}

impl Canvas {
    pub fn new(variant: Variant, board: &Board) -> Result<Self> {
        let tiling = variant.tiling;
        if is_too_large(board) {
            return Err(t!("editor-limit", most = SIDE).into());
        }
        let player = board.symbols().find(|(_, tile)| tile.has_player());
        let anchor = player
            .or(board.symbols().next())
            .map_or(Spot::default(), |(spot, _)| spot);
        let stride = centre(tiling, Spot::new(12, 12)) - centre(tiling, Spot::default());
        let span = |units: f32, stride: f32, used: usize| {
            let spare = ((units * 12.0 / stride.abs().max(1.0)) as i32 - used as i32).max(0);
            -spare / 2..=used as i32 + spare / 2 - 1
        };
        let mut canvas = Self {
            variant,
            anchor,
            tiles: board
                .contents()
                .filter(|&(spot, _)| tiling.aligned(anchor, spot))
                .collect(),
            rows: span(EMPTY.1, stride.y, board.rows()),
            columns: span(EMPTY.0, stride.x, board.columns()),
            stroke: Stroke::new(),
            undone: Vec::new(),
            done: Vec::new(),
            board: Board::default(),
            census: Census::default(),
            outdoors: Outdoors::default(),
            changed: Vec::new(),
            is_surveyed: false,
            fault: None,
            floor: FxHashSet::default(),
        };
        canvas.grow_round(Vec::from_iter(canvas.tiles.keys().copied()));
        canvas.census = Census::of(canvas.tiles.values());
        canvas.outdoors = Outdoors::of(&canvas);
        canvas.follow(Vec::new());
        canvas.survey();
        canvas.changed.clear();
        Ok(canvas)
    }

    /// The tiles as a level's text.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Why the level cannot be played, and the cell of the canvas at which that shows.
    pub fn fault(&self) -> Option<(&Unplayable, Option<Spot>)> {
        self.fault.as_ref().map(|(fault, spot)| (fault, *spot))
    }

    /// The steps that wrap round an edge, once the level can be played.
    pub fn gates(&self) -> Vec<(Spot, char)> {
        let level = self
            .variant
            .rules
            .and_then(|_| Level::compile(self.variant, &self.board).ok());
        let gates = level.iter().flat_map(|it| it.graph.gates());
        let on_canvas = self.on_canvas();
        gates
            .map(|(spot, letter)| (on_canvas(spot), letter))
            .collect()
    }

    /// Where on the canvas a spot of the board is.
    fn on_canvas(&self) -> impl Fn(Spot) -> Spot + use<> {
        let here = self.tiles.keys().next().copied().unwrap_or_default();
        let (there, _) = self.board.symbols().next().unwrap_or_default();
        move |spot| spot.offset(here.row - there.row, here.column - there.column)
    }

    pub fn tiles(&self) -> &BTreeMap<Spot, Content> {
        &self.tiles
    }

    pub fn census(&self) -> Census {
        self.census
    }

    pub fn take_changes(&mut self) -> Vec<Spot> {
        std::mem::take(&mut self.changed)
    }

    pub fn extent(&self) -> Extent {
        let (rows, columns) = (&self.rows, &self.columns);
        let corners = [(rows.start(), columns.start()), (rows.end(), columns.end())];
        Extent::round(corners.into_iter().map(|it| Spot::new(*it.0, *it.1)))
    }

    /// Changes whenever the cells do.
    pub fn grid(&self) -> impl std::hash::Hash {
        (&self.rows, &self.columns, self.anchor)
    }

    pub fn is_large(&self) -> bool {
        let Extent { rows, columns, .. } = self.extent();
        rows * columns > LARGE
    }

    /// About how many cells are walls, or floor.
    pub fn enclosed(&self) -> usize {
        let Extent { rows, columns, .. } = self.extent();
        let sample = (0..144).filter(|at| self.has_cell(self.anchor.offset(at / 12, at % 12)));
        let cells = (rows * columns) as usize * sample.count() / 144;
        (cells.saturating_sub(self.outdoors.len())).max(self.floor.len())
    }

    /// Every cell that can be painted, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Spot> {
        let row = |row| {
            self.columns
                .clone()
                .map(move |column| Spot::new(row, column))
        };
        self.rows
            .clone()
            .flat_map(row)
            .filter(|&spot| self.shows(spot))
    }

    pub fn shows(&self, spot: Spot) -> bool {
        self.rows.contains(&spot.row) && self.columns.contains(&spot.column) && self.has_cell(spot)
    }

    /// Whether a spot is a cell, on the canvas or off it.
    pub fn has_cell(&self, spot: Spot) -> bool {
        self.variant.tiling.aligned(self.anchor, spot)
    }

    pub fn middle(&self) -> Spot {
        let middle = |range: &RangeInclusive<i32>| range.start().midpoint(*range.end());
        let spot = Spot::new(middle(&self.rows), middle(&self.columns));
        self.cells()
            .find(|&cell| cell >= spot)
            .unwrap_or(self.anchor)
    }

    /// Whether walls shut a cell in.
    pub fn is_indoors(&self, spot: Spot) -> bool {
        let is_shut_in = !self.outdoors.contains(spot) || self.floor.contains(&spot);
        is_shut_in && self.shows(spot) && self.tile(spot) != Tile::Wall
    }

    pub fn paint(&mut self, brush: Brush, mut spots: &[Spot]) {
        let players = || self.tiles.iter().filter(|(_, it)| it.tile.has_player());
        let others = match brush {
            Brush::Floor => {
                let outdoors = spots.iter().filter(|&&it| !self.is_indoors(it));
                let around = outdoors.flat_map(|&spot| touching(self.variant.tiling, spot));
                let open =
                    around.filter(|&it| !self.tiles.contains_key(&it) && !self.is_indoors(it));
                open.map(|spot| (spot, Tile::Wall.into())).collect()
            }
            Brush::Player if !spots.is_empty() && players().nth(1).is_none() => {
                spots = &spots[spots.len() - 1..];
                players()
                    .map(|(&at, &it)| (at, vacated(it, self.variant)))
                    .collect()
            }
            _ => Vec::new(),
        };
        let painted = spots
            .iter()
            .map(|&it| (it, brush.over(self.content(it), self.variant)));
        self.put([others, painted.collect()].concat());
    }

    /// Changes some cells as part of the stroke, unless the level would be too large to open again.
    pub fn put(&mut self, cells: impl IntoIterator<Item = (Spot, Content)>) -> bool {
        let mut cells = Stroke::from_iter(cells);
        cells.retain(|&spot, content| self.content(spot) != *content);
        let replaced = self.exchange(cells);
        if is_too_large(&self.board) {
            self.exchange(replaced);
            return false;
        }
        for (spot, old) in replaced {
            self.stroke.entry(spot).or_insert(old);
        }
        true
    }

    /// Takes back the painting since the last stroke ended.
    pub fn cancel_stroke(&mut self) {
        let stroke = std::mem::take(&mut self.stroke);
        self.exchange(stroke);
    }

    /// Makes the painting so far one step of the history. Only now does the canvas grow, so that
    /// it never shifts under a drag.
    pub fn end_stroke(&mut self) {
        if self.stroke.is_empty() {
            return;
        }
        let (stroke, before) = (std::mem::take(&mut self.stroke), self.extent());
        let drawn = stroke.keys().copied();
        self.grow_round(drawn.filter(|it| self.tiles.contains_key(it)).collect());
        if self.extent() != before {
            self.outdoors = Outdoors::of(self);
        }
        self.done.push(stroke);
        self.undone.clear();
    }

    fn grow_round(&mut self, spots: Vec<Spot>) {
        let grown = |range: &RangeInclusive<i32>, at: i32, margin: i32| {
            let wider = (at - margin).min(*range.start())..=(at + margin).max(*range.end());
            if wider.end() - wider.start() < SIDE + 2 * margin {
                wider
            } else {
                range.clone()
            }
        };
        for spot in spots {
            self.rows = grown(&self.rows, spot.row, MARGIN.0);
            self.columns = grown(&self.columns, spot.column, MARGIN.1);
        }
    }

    /// Whether there is a stroke to undo, and one to redo.
    pub fn can_step(&self) -> [bool; 2] {
        [!self.done.is_empty(), !self.undone.is_empty()]
    }

    pub fn undo(&mut self) {
        self.end_stroke();
        let inverse = self.done.pop().map(|stroke| self.exchange(stroke));
        self.undone.extend(inverse);
    }

    pub fn redo(&mut self) {
        self.end_stroke();
        let inverse = self.undone.pop().map(|stroke| self.exchange(stroke));
        self.done.extend(inverse);
    }

    /// Changes some cells, and returns what would change them back.
    fn exchange(&mut self, mut cells: Stroke) -> Stroke {
        for (&spot, content) in &mut cells {
            *content = self.set(spot, *content);
        }
        if !cells.is_empty() {
            self.follow(cells.keys().copied().collect());
        }
        cells
    }

    fn tile(&self, spot: Spot) -> Tile {
        self.content(spot).tile
    }

    pub fn content(&self, spot: Spot) -> Content {
        self.tiles.get(&spot).copied().unwrap_or_default()
    }

    /// Changes a tile, and returns what it was.
    fn set(&mut self, spot: Spot, tile: Content) -> Content {
        let old = match tile == Content::default() {
            true => self.tiles.remove(&spot),
            false => self.tiles.insert(spot, tile),
        };
        let old = old.unwrap_or_default();
        self.census.replace(old, tile);
        old
    }

    /// Catches up with the tiles that have changed at `spots`. A large level's survey would hold
    /// up the frame, so it is left for later, unless the floor depends on it.
    fn follow(&mut self, spots: Vec<Spot>) {
        let tiles = self.tiles.iter().map(|(&spot, &tile)| (spot, tile));
        self.board = Board::from_tiles(self.variant, tiles);
        let mut outdoors = std::mem::take(&mut self.outdoors);
        self.changed.extend(outdoors.update(&spots, self));
        self.changed.extend(spots);
        (self.outdoors, self.is_surveyed) = (outdoors, false);
        if !self.is_large() || self.variant.rules.is_some() {
            self.survey();
        }
    }

    /// Whether the [`fault`](Self::fault) is up to date.
    pub fn is_surveyed(&self) -> bool {
        self.is_surveyed
    }

    pub fn survey(&mut self) {
        let (survey, on_canvas) = (Survey::of(self.variant, &self.board), self.on_canvas());
        let own = survey.iter().filter(|_| self.variant.rules.is_some());
        let floor = FxHashSet::from_iter(own.flat_map(|it| &it.floor).map(|&it| on_canvas(it)));
        self.changed.extend(floor.symmetric_difference(&self.floor));
        (self.floor, self.is_surveyed) = (floor, true);
        self.fault = survey.err().map(|fault| {
            let spot = fault.spot().map(on_canvas);
            (fault, spot)
        });
    }
}

pub fn is_too_large(board: &Board) -> bool {
    board.rows().max(board.columns()) > SIDE as usize
}

#[cfg(test)]
mod tests {
    use pegboard_sokoban_testing::TILINGS;

    use super::*;

    #[test]
    fn a_stroke_remembers_a_cell_once_however_often_it_passes() {
        let (board, spot) = ("#.#".parse().unwrap(), Spot::new(0, 1));
        let mut canvas = Canvas::new(TILINGS[0].into(), &board).unwrap();
        for tile in [Tile::Wall, Tile::Crate].repeat(50) {
            assert!(canvas.put([(spot, tile.into())]));
        }
        assert_eq!(canvas.stroke.len(), 1);
        canvas.undo();
        assert_eq!(*canvas.board(), board);
    }
}
