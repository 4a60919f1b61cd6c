//! A board in words for a screen reader, in play and in the editor alike.

use pegboard_sdk::prelude::{Region, t};
use pegboard_sdk::speech::MAX_REGIONS;
use pegboard_sdk::words::capitalised;
use pegboard_sokoban_rules::{Content, Extent, Spot, Tile, Variant};

use crate::action::way;
use crate::art::geometry::bounds;
use crate::symmetry::Symmetry;

/// How far a look in one direction goes: in cells, and in stretches of cells that are alike.
const FARTHEST: usize = 1000;
const STRETCHES: usize = 8;

/// A board as it lies on the screen, whose rows and columns count from 1 at the top left.
pub struct Chart<'a> {
    pub variant: Variant,
    pub extent: Extent,
    /// What has turned it, if anything has.
    pub symmetry: Option<&'a Symmetry>,
}

impl Chart<'_> {
    /// The row and the column of a cell.
    pub fn place(&self, spot: Spot) -> [i32; 2] {
        let (seen, first) = (
            self.symmetry.map_or(spot, |it| it.spot(spot)),
            self.extent.first,
        );
        [seen.row - first.row + 1, seen.column - first.column + 1]
    }

    pub fn size(&self) -> String {
        let Extent { rows, columns, .. } = self.extent;
        t!("spoken-size", rows, columns)
    }

    /// A region for each of `spots`, or for those nearest to the `current` one if they are too many.
    pub fn regions(
        &self,
        spots: Vec<Spot>,
        current: Spot,
        what: impl Fn(Spot) -> String,
    ) -> Vec<Region> {
        let mut spots = nearest(spots, current);
        spots.sort_by_cached_key(|&spot| self.place(spot));
        let region = |spot| {
            let [row, column] = self.place(spot);
            let label = t!("spoken-cell", what = what(spot), row, column);
            let rect = bounds(self.variant.tiling, [spot].into_iter());
            Region::new(rect, capitalised(&label)).current(spot == current)
        };
        spots.into_iter().map(region).collect()
    }

    /// A sentence for each direction that a cell has, with `what` lies that way for as far as `step` goes.
    pub fn surroundings(
        &self,
        from: Spot,
        step: impl Fn(Spot, char) -> Option<Spot>,
        what: impl Fn(Spot) -> String,
    ) -> Vec<String> {
        let mut ways = self.variant.tiling.directions().to_vec();
        ways.sort_by_key(|it| it.key as u8);
        let sentences = ways.iter().filter_map(|it| {
            let ray = std::iter::successors(step(from, it.letter), |&spot| step(spot, it.letter));
            // A floor that wraps leads back to the start.
            let ray = ray.take_while(|&spot| spot != from).take(FARTHEST);
            let cells = Vec::from_iter(ray.map(&what));
            let stretches = cells
                .chunk_by(String::eq)
                .take(STRETCHES)
                .map(|run| match run.len() {
                    1 => run[0].clone(),
                    cells => t!("spoken-stretch", what = run[0], cells),
                });
            let things = Vec::from_iter(stretches).join("; ");
            (!cells.is_empty()).then(|| t!("spoken-way", way = way(it.key), things))
        });
        sentences.collect()
    }
}

/// As many of `spots` as there can be regions, from round about `middle`.
pub fn nearest(mut spots: Vec<Spot>, middle: Spot) -> Vec<Spot> {
    let distance = |it: &Spot| {
        (it.row - middle.row)
            .abs()
            .max((it.column - middle.column).abs())
    };
    if spots.len() > MAX_REGIONS {
        spots.select_nth_unstable_by_key(MAX_REGIONS, |it| (distance(it), *it));
        spots.truncate(MAX_REGIONS);
    }
    spots
}

/// What is on a cell, as phrases. Any player there `is_idle` if it is another's turn.
pub fn contents(content: Content, is_idle: bool, variant: Variant) -> Vec<String> {
    let piece = match (content.tile, content.crate_number) {
        (Tile::Wall, _) => Some(t!("spoken-wall")),
        (tile, _) if tile.has_player() && is_idle => Some(t!("spoken-other-player")),
        (tile, _) if tile.has_player() => Some(t!("spoken-player")),
        (tile, 0) if tile.has_crate() => Some(t!("spoken-crate")),
        (tile, number) if tile.has_crate() => Some(t!("spoken-numbered-crate", number)),
        _ => None,
    };
    let goal = content
        .tile
        .has_goal()
        .then(|| match (&piece, content.goal_number) {
            (None, 0) => t!("spoken-goal"),
            (None, number) => t!("spoken-numbered-goal", number),
            (Some(_), 0) => t!("spoken-on-goal"),
            (Some(_), number) => t!("spoken-on-numbered-goal", number),
        });
    let ground = content.ground.and_then(|symbol| variant.ground(symbol));
    let phrases = [piece, goal, ground.map(|it| variant.translate(it.name()))];
    match Vec::from_iter(phrases.into_iter().flatten()) {
        none if none.is_empty() => vec![t!("spoken-floor")],
        phrases => phrases,
    }
}
