//! The tiles being edited, with their history.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use pegboard_sdk::{Result, t};
use pegboard_sokoban_rules::{
    Board, Content, Level, Spot, Survey, Tile, Unplayable, Variant, touching,
};
use rustc_hash::FxHashSet;

use super::brush::{Brush, vacated};
use crate::art::geometry::centre;

/// The most rows, and the most columns, that the editor works on.
const SIDE: i32 = 400;
/// The width and the height of an empty canvas, in board units.
const EMPTY: (f32, f32) = (11.0, 8.0);
/// The rows and the columns that are kept free round the level.
const MARGIN: (i32, i32) = (1, 2);

/// Tiles to put back, last first.
type Stroke = Vec<(Spot, Content)>;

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
    fault: Option<Unplayable>,
    outside: FxHashSet<Spot>,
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
            fault: None,
            outside: FxHashSet::default(),
        };
        canvas.end_stroke();
        Ok(canvas)
    }

    /// The tiles as a level's text.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Why the level cannot be played, and the cell of the canvas at which that shows.
    pub fn fault(&self) -> Option<(&Unplayable, Option<Spot>)> {
        let fault = self.fault.as_ref()?;
        Some((fault, fault.spot().map(self.on_canvas())))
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

    /// Changes whenever the cells do.
    pub fn extent(&self) -> impl std::hash::Hash {
        (&self.rows, &self.columns, self.anchor)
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
        self.shows(spot) && self.tile(spot) != Tile::Wall && !self.outside.contains(&spot)
    }

    pub fn paint(&mut self, brush: Brush, mut spots: &[Spot]) {
        let players = || self.tiles.iter().filter(|(_, it)| it.tile.has_player());
        let others: Stroke = match brush {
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
            _ => Stroke::new(),
        };
        let painted = spots
            .iter()
            .map(|&it| (it, brush.over(self.content(it), self.variant)));
        self.put([others, painted.collect()].concat());
    }

    /// Changes some cells as part of the stroke, unless the level would be too large to open again.
    pub fn put(&mut self, cells: impl IntoIterator<Item = (Spot, Content)>) -> bool {
        let earlier = self.stroke.len();
        for (spot, content) in BTreeMap::from_iter(cells) {
            if self.content(spot) != content {
                let old = self.set(spot, content);
                self.stroke.push(old);
            }
        }
        if self.stroke.len() > earlier {
            self.survey();
        }
        let fits = !is_too_large(&self.board);
        if !fits {
            let excess = self.stroke.split_off(earlier);
            self.revert(excess);
        }
        fits
    }

    /// Takes back the painting since the last stroke ended.
    pub fn cancel_stroke(&mut self) {
        if !self.stroke.is_empty() {
            let stroke = std::mem::take(&mut self.stroke);
            self.revert(stroke);
        }
    }

    /// Makes the painting so far one step of the history. Only now does the canvas grow, so that
    /// it never shifts under a drag.
    pub fn end_stroke(&mut self) {
        if !self.stroke.is_empty() {
            self.done.push(std::mem::take(&mut self.stroke));
            self.undone.clear();
        }
        let grown = |range: &RangeInclusive<i32>, at: i32, margin: i32| {
            let wider = (at - margin).min(*range.start())..=(at + margin).max(*range.end());
            if wider.end() - wider.start() < SIDE + 2 * margin {
                wider
            } else {
                range.clone()
            }
        };
        for spot in self.tiles.keys() {
            self.rows = grown(&self.rows, spot.row, MARGIN.0);
            self.columns = grown(&self.columns, spot.column, MARGIN.1);
        }
        self.survey();
    }

    /// Whether there is a stroke to undo, and one to redo.
    pub fn can_step(&self) -> [bool; 2] {
        [!self.done.is_empty(), !self.undone.is_empty()]
    }

    pub fn undo(&mut self) {
        self.end_stroke();
        let inverse = self.done.pop().map(|stroke| self.revert(stroke));
        self.undone.extend(inverse);
    }

    pub fn redo(&mut self) {
        self.end_stroke();
        let inverse = self.undone.pop().map(|stroke| self.revert(stroke));
        self.done.extend(inverse);
    }

    fn revert(&mut self, stroke: Stroke) -> Stroke {
        let inverse = stroke
            .into_iter()
            .rev()
            .map(|(spot, tile)| self.set(spot, tile))
            .collect();
        self.survey();
        inverse
    }

    fn tile(&self, spot: Spot) -> Tile {
        self.content(spot).tile
    }

    pub fn content(&self, spot: Spot) -> Content {
        self.tiles.get(&spot).copied().unwrap_or_default()
    }

    /// Changes a tile, and returns what would change it back.
    fn set(&mut self, spot: Spot, tile: Content) -> (Spot, Content) {
        let old = match tile == Content::default() {
            true => self.tiles.remove(&spot),
            false => self.tiles.insert(spot, tile),
        };
        (spot, old.unwrap_or_default())
    }

    /// The cells one step away that are not wall, on the canvas or off it.
    fn beside(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        let steps = self
            .variant
            .tiling
            .directions()
            .iter()
            .filter_map(move |way| self.variant.tiling.step(spot, way.letter));
        steps.filter(|&to| self.tile(to) != Tile::Wall)
    }

    fn survey(&mut self) {
        self.board = Board::from_tiles(
            self.variant,
            self.tiles.iter().map(|(&spot, &tile)| (spot, tile)),
        );
        let survey = Survey::of(self.variant, &self.board);
        let leads_off = |&spot: &Spot| {
            self.tile(spot) != Tile::Wall && self.beside(spot).any(|to| !self.shows(to))
        };
        let mut frontier: Vec<Spot> = self.cells().filter(leads_off).collect();
        let mut outside = FxHashSet::from_iter(frontier.iter().copied());
        while let Some(spot) = frontier.pop() {
            frontier.extend(
                self.beside(spot)
                    .filter(|&to| self.shows(to) && outside.insert(to)),
            );
        }
        // A floor that wraps needs no walls.
        for survey in survey.iter().filter(|_| self.variant.rules.is_some()) {
            let floor = survey.floor.iter().copied().map(self.on_canvas());
            floor.for_each(|spot| _ = outside.remove(&spot));
        }
        (self.outside, self.fault) = (outside, survey.err());
    }
}

pub fn is_too_large(board: &Board) -> bool {
    board.rows().max(board.columns()) > SIDE as usize
}
