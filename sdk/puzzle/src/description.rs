use pegboard_sdk::prelude::{Rect, Region, t};
use pegboard_sdk::speech::MAX_REGIONS;
use pegboard_sdk::words::sentence;

use crate::Grid;

/// The most changes that are read out one by one, and the most cells in a list.
const CHANGES: usize = 6;
const LISTED: usize = 12;

/// A position in words, for a screen reader.
///
/// The kit gives each cell its row and column, and keeps to the part round the cursor on a huge grid.
/// It compares the descriptions before and after an input, and announces what changed.
#[derive(Clone, Debug)]
pub struct Description {
    grid: Grid,
    cursor: usize,
    names: Vec<String>,
    places: Vec<(usize, usize)>,
    /// What is not a cell, with the cells that it is about.
    others: Vec<(Region, Vec<usize>)>,
}

/// One with no cells.
impl Default for Description {
    fn default() -> Self {
        Self::new(&Grid::new([]), 0, |_| String::new())
    }
}

impl Description {
    /// The cells of `grid`, with the player at the cell `cursor`. `name` says what is in one, in a word or two.
    pub fn new(grid: &Grid, cursor: usize, name: impl FnMut(usize) -> String) -> Self {
        Self {
            grid: grid.clone(),
            cursor,
            names: grid.cells().map(name).collect(),
            places: grid.places(),
            others: Vec::new(),
        }
    }

    /// Adds something that is not a cell, such as a clue. It is read out when its label changes, and
    /// when the cursor comes to the `cells` that it is about. Add them in the same order each time.
    pub fn region(mut self, region: Region, cells: impl IntoIterator<Item = usize>) -> Self {
        self.others.push((region, Vec::from_iter(cells)));
        self
    }

    pub(crate) fn bounds(&self) -> Rect {
        self.grid.bounds()
    }

    pub(crate) fn regions(&self) -> Vec<Region> {
        let others = self.others.iter().map(|(region, _)| region.clone());
        let cells = self.nearest(MAX_REGIONS.saturating_sub(self.others.len()));
        let cells = cells.into_iter().filter_map(|cell| {
            let region = Region::new(self.grid.rect(cell), self.label(cell)?);
            Some(region.current(cell == self.cursor))
        });
        others.chain(cells).collect()
    }

    pub(crate) fn is_same(&self, other: &Self) -> bool {
        (self.cursor, &self.names, &self.others) == (other.cursor, &other.names, &other.others)
    }

    /// What is new, but for the current region, which the host reads.
    pub(crate) fn since(&self, before: &Self) -> Vec<String> {
        let is_changed = |&cell: &usize| before.names.get(cell) != self.names.get(cell);
        let changed = Vec::from_iter(self.grid.cells().filter(is_changed));
        let unread = changed.iter().filter(|&&cell| cell != self.cursor);
        let mut said = match unread.clone().count() {
            ..=CHANGES => Vec::from_iter(unread.filter_map(|&cell| self.label(cell))),
            _ => vec![t!("cells-changed", count = changed.len())],
        };
        let others = self.others.iter().enumerate();
        let news = others.filter(|(index, (region, cells))| {
            let was = before.others.get(*index).map(|(it, _)| &it.label);
            let is_reached = cells.contains(&self.cursor) && !cells.contains(&before.cursor);
            !region.current && (is_reached || was != Some(&region.label))
        });
        match news.clone().count() {
            ..=CHANGES => said.extend(news.map(|(_, (region, _))| region.label.clone())),
            _ => said.extend(self.clues()),
        }
        said.into_iter().map(sentence).collect()
    }

    /// The cursor's cell and its clues.
    pub(crate) fn here(&self) -> Vec<String> {
        let cell = self.label(self.cursor).into_iter();
        cell.chain(self.clues()).map(sentence).collect()
    }

    /// The cursor's clues, or else its neighbours.
    pub(crate) fn surroundings(&self) -> Vec<String> {
        if self.clues().next().is_some() || !self.grid.cells().contains(&self.cursor) {
            return self.clues().map(sentence).collect();
        }
        let sides = self.grid.adjacent(self.cursor);
        let touching = self.grid.touching(self.cursor).iter().copied();
        let corners = touching.filter(|it| !sides.contains(it));
        self.lists(&[
            (t!("cells-at-sides"), sides.to_vec()),
            (t!("cells-at-corners"), corners.collect()),
        ])
    }

    /// Each list that has any cells, under its title.
    pub(crate) fn lists(&self, lists: &[(String, Vec<usize>)]) -> Vec<String> {
        let list = |(title, cells): &(String, Vec<usize>)| {
            let mut labels = Vec::from_iter(cells.iter().filter_map(|&cell| self.label(cell)));
            if labels.len() > LISTED {
                let count = labels.split_off(LISTED).len();
                labels.push(t!("more-cells", count));
            }
            (!labels.is_empty()).then(|| t!("cell-list", title, cells = labels.join("; ")))
        };
        lists.iter().filter_map(list).map(sentence).collect()
    }

    fn label(&self, cell: usize) -> Option<String> {
        let (name, (row, column)) = self.names.get(cell).zip(self.places.get(cell))?;
        Some(t!("cell", name, row, column))
    }

    /// The other regions that are about the cursor's cell.
    fn clues(&self) -> impl Iterator<Item = String> {
        let here = (self.others.iter()).filter(|(_, cells)| cells.contains(&self.cursor));
        here.map(|(region, _)| region.label.clone())
    }

    /// At most so many cells round the cursor, in order.
    fn nearest(&self, most: usize) -> Vec<usize> {
        let mut cells = Vec::from_iter(self.grid.cells());
        if cells.len() > most {
            let (row, column) = self.places.get(self.cursor).copied().unwrap_or_default();
            cells.select_nth_unstable_by_key(most, |&cell| {
                let place = self.places[cell];
                (place.0.abs_diff(row).max(place.1.abs_diff(column)), cell)
            });
            cells.truncate(most);
            cells.sort_unstable();
        }
        cells
    }
}
