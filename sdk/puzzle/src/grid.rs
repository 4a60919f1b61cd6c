use std::sync::{Arc, OnceLock};

use pegboard_sdk::prelude::{Key, Point, Rect};

/// How near two corners are that count as one.
const NEAR: f32 = 0.01;

/// Where a board's cells are, and which touch. They are numbered from 0, row by row, and the
/// middles of two that share an edge are one unit apart. A clone costs nothing.
///
/// A method that is given a cell that the grid does not have panics.
#[derive(Clone, Debug)]
pub struct Grid(Arc<Cells>);

#[derive(Debug)]
struct Cells {
    polygons: Vec<Vec<Point>>,
    centers: Vec<Point>,
    /// The length of a row, if the cells are in rows of one length.
    columns: Option<usize>,
    /// For each cell, those that share a corner with it and those that share an edge.
    neighbours: OnceLock<Vec<[Vec<usize>; 2]>>,
}

impl Grid {
    /// Unit squares, with the first one's top left corner at the origin.
    pub fn squares(columns: usize, rows: usize) -> Self {
        Self::in_rows(columns, rows, |x, y| {
            Self::polygon((x + 0.5, y + 0.5), 4, 45.0)
        })
    }

    /// Hexagons that stand on a corner, with every other row half a cell to the right.
    pub fn hexagons(columns: usize, rows: usize) -> Self {
        let rise = 0.75_f32.sqrt();
        Self::in_rows(columns, rows, |x, y| {
            Self::polygon((x + y % 2.0 / 2.0, y * rise), 6, 30.0)
        })
    }

    /// Triangles that point up and down by turns, the first one up.
    pub fn triangles(columns: usize, rows: usize) -> Self {
        let run = 0.75_f32.sqrt();
        Self::in_rows(columns, rows, |x, y| match (x + y) % 2.0 == 0.0 {
            true => Self::polygon((x * run, 1.5 * y), 3, -90.0),
            false => Self::polygon((x * run, 1.5 * y - 0.5), 3, 90.0),
        })
    }

    /// Cells of any shape. Each is a convex polygon, with its corners in clockwise order.
    pub fn new(polygons: impl IntoIterator<Item = Vec<Point>>) -> Self {
        Self::of(polygons.into_iter().collect(), None)
    }

    /// The corners of a regular polygon whose edges are half a unit from `center`, and which has a
    /// corner `turn` degrees clockwise from the right.
    pub fn polygon(center: impl Into<Point>, sides: u8, turn: f32) -> Vec<Point> {
        let (center, step) = (center.into(), 360.0 / f32::from(sides));
        let radius = 0.5 / (step / 2.0).to_radians().cos();
        (0..sides)
            .map(|it| center + Point::polar(radius, turn + step * f32::from(it)))
            .collect()
    }

    /// Every cell.
    pub fn cells(&self) -> std::ops::Range<usize> {
        0..self.0.centers.len()
    }

    /// A cell's middle.
    pub fn center(&self, cell: usize) -> Point {
        self.0.centers[cell]
    }

    /// A cell's corners, with the cell shrunk to `scale`.
    pub fn corners(&self, cell: usize, scale: f32) -> Vec<Point> {
        let corners = self.0.polygons[cell].iter();
        corners
            .map(|&corner| self.center(cell).towards(corner, scale))
            .collect()
    }

    /// Those corners round the origin. Cells of one shape give the very same, so they can share a
    /// [`Symbol`](pegboard_sdk::scene::Symbol).
    pub fn outline(&self, cell: usize, scale: f32) -> Vec<Point> {
        // Adding nothing makes one zero of the two.
        let round = |length: f32| ((length * 256.0).round() / 256.0 + 0.0) * scale;
        let offsets = self.0.polygons[cell]
            .iter()
            .map(|&it| it - self.center(cell));
        offsets
            .map(|it| Point::new(round(it.x), round(it.y)))
            .collect()
    }

    /// The smallest rectangle round every cell.
    pub fn bounds(&self) -> Rect {
        enclose(self.0.polygons.iter().flatten())
    }

    /// The cell under `point`.
    pub fn at(&self, point: Point) -> Option<usize> {
        self.0.polygons.iter().position(|corners| {
            let mut edges = corners.iter().zip(corners.iter().cycle().skip(1));
            edges.all(|(&from, &to)| {
                let (edge, offset) = (to - from, point - from);
                edge.x * offset.y - edge.y * offset.x >= -NEAR * NEAR
            })
        })
    }

    /// The cells that share an edge with `cell`.
    pub fn adjacent(&self, cell: usize) -> &[usize] {
        &self.neighbours()[cell][1]
    }

    /// The cells that share an edge or a corner with `cell`.
    pub fn touching(&self, cell: usize) -> &[usize] {
        &self.neighbours()[cell][0]
    }

    /// The cell that an arrow key leads to, unless `key` is no arrow or `from` is at that rim.
    pub fn step(&self, from: usize, key: Key) -> Option<usize> {
        let (across, down) = match key {
            Key::Left => (-1, 0),
            Key::Right => (1, 0),
            Key::Up => (0, -1),
            Key::Down => (0, 1),
            _ => return None,
        };
        if let Some(columns) = self.0.columns {
            let column = (from % columns)
                .checked_add_signed(across)
                .filter(|&it| it < columns)?;
            let cell = (from / columns).checked_add_signed(down)? * columns + column;
            return self.cells().contains(&cell).then_some(cell);
        }
        let way = Point::new(across as f32, down as f32);
        let offset = |cell: usize| self.center(cell) - self.center(from);
        let is_ahead = |&cell: &usize| offset(cell).x * way.x + offset(cell).y * way.y > 0.6;
        let ahead = self.touching(from).iter().copied().filter(is_ahead);
        ahead.min_by(|&a, &b| offset(a).distance(way).total_cmp(&offset(b).distance(way)))
    }

    /// The smallest rectangle round `cell`.
    pub(crate) fn rect(&self, cell: usize) -> Rect {
        enclose(self.0.polygons[cell].iter())
    }

    /// Each cell's row and its place in that, from 1.
    pub(crate) fn places(&self) -> Vec<(usize, usize)> {
        let rows: Vec<_> = match self.0.columns {
            Some(columns) => self.0.centers.chunks(columns.max(1)).collect(),
            None => self.0.centers.chunk_by(|a, b| b.x - a.x > NEAR).collect(),
        };
        let places = |(row, cells): (usize, &[Point])| (1..=cells.len()).map(move |it| (row, it));
        (1..).zip(rows).flat_map(places).collect()
    }

    pub(crate) fn nearest(&self, point: Point) -> Option<usize> {
        let distance = |cell: &usize| self.center(*cell).distance(point);
        self.cells()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    fn in_rows(columns: usize, rows: usize, polygon: impl Fn(f32, f32) -> Vec<Point>) -> Self {
        let cell = |at: usize| polygon((at % columns) as f32, (at / columns) as f32);
        Self::of((0..columns * rows).map(cell).collect(), Some(columns))
    }

    fn of(polygons: Vec<Vec<Point>>, columns: Option<usize>) -> Self {
        let center = |corners: &Vec<Point>| {
            corners.iter().fold(Point::ZERO, |sum, &it| sum + it)
                * (1.0 / corners.len().max(1) as f32)
        };
        let centers = polygons.iter().map(center).collect();
        Self(Arc::new(Cells {
            polygons,
            centers,
            columns,
            neighbours: OnceLock::new(),
        }))
    }

    /// Sorting the corners from the left brings together those that meet.
    fn neighbours(&self) -> &[[Vec<usize>; 2]] {
        self.0.neighbours.get_or_init(|| {
            let polygons = self.0.polygons.iter().enumerate();
            let mut corners = Vec::from_iter(
                polygons.flat_map(|(cell, it)| it.iter().map(move |&at| (at, cell))),
            );
            corners.sort_unstable_by(|a, b| a.0.x.total_cmp(&b.0.x));
            let mut met = vec![Vec::new(); self.cells().len()];
            for upright in corners.chunk_by_mut(|a, b| b.0.x - a.0.x < NEAR) {
                upright.sort_unstable_by(|a, b| a.0.y.total_cmp(&b.0.y));
                for meeting in upright.chunk_by(|a, b| b.0.y - a.0.y < NEAR) {
                    for &(_, cell) in meeting {
                        met[cell].extend(meeting.iter().map(|it| it.1).filter(|&it| it != cell));
                    }
                }
            }
            let sort = |mut others: Vec<usize>| {
                others.sort_unstable();
                let with = |corners| {
                    others
                        .chunk_by(|a, b| a == b)
                        .filter(move |it| it.len() >= corners)
                };
                [1, 2].map(|corners| with(corners).map(|it| it[0]).collect())
            };
            met.into_iter().map(sort).collect()
        })
    }
}

fn enclose<'a>(corners: impl Iterator<Item = &'a Point> + Clone) -> Rect {
    let span = |along: fn(&Point) -> f32| {
        [f32::min, f32::max].map(|it| corners.clone().map(along).reduce(it).unwrap_or(0.0))
    };
    let ([left, right], [top, bottom]) = (span(|it| it.x), span(|it| it.y));
    Rect::new(left, top, right - left, bottom - top)
}
