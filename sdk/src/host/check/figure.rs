//! A shape where it lies on the board.

use crate::geometry::{Point, Rect};
use crate::host::driver::board::Board;
use crate::scene::Item;
use crate::shape::{Align, Outline, Path, Shape, Text};

/// The least that a character and a line take up, as shares of the font's size.
const CHARACTER: f32 = 0.35;
const LINE: f32 = 0.7;

pub struct Figure<'a> {
    pub item: &'a Item,
    pub shape: &'a Shape,
}

impl<'a> Figure<'a> {
    /// Every shape of an item that shows, from the back.
    pub fn all(board: &'a Board) -> Vec<Self> {
        let shows = |item: &&Item| item.pose.opacity > 0.0 && item.pose.scale != 0.0;
        let mut items: Vec<&Item> = board.items.values().filter(shows).collect();
        items.sort_by_key(|item| (item.layer, item.order));
        let figures = |item: &'a Item| {
            let symbol = item.drawing.symbol.and_then(|it| board.symbols.get(&it));
            let shapes = symbol.into_iter().flatten().chain(&item.drawing.shapes);
            shapes.map(move |shape| Self { item, shape })
        };
        items.into_iter().flat_map(figures).collect()
    }

    pub fn text(&self) -> Option<&'a str> {
        match &self.shape.outline {
            Outline::Text(text) if !text.content.trim().is_empty() => Some(&text.content),
            _ => None,
        }
    }

    pub fn is_image(&self) -> bool {
        matches!(self.shape.outline, Outline::Image { .. })
    }

    /// A rectangle that it reaches each side of, at the least.
    pub fn extent(&self) -> Option<Rect> {
        let corners = self.polygons().concat();
        let span = |along: fn(&Point) -> f32| {
            let ends = [f32::min, f32::max].map(|end| corners.iter().map(along).reduce(end));
            ends[0].zip(ends[1])
        };
        let ((left, right), (top, bottom)) = (span(|it| it.x)?, span(|it| it.y)?);
        Some(Rect::new(left, top, right - left, bottom - top))
    }

    /// Whether its outline winds round `point`.
    pub fn contains(&self, point: Point) -> bool {
        let crossing = |(&from, &to): (&Point, &Point)| {
            let (edge, offset) = (to - from, point - from);
            let side = edge.x * offset.y - edge.y * offset.x;
            match (from.y <= point.y, to.y <= point.y) {
                (true, false) if side > 0.0 => 1,
                (false, true) if side < 0.0 => -1,
                _ => 0,
            }
        };
        let polygons = self.polygons();
        let edges = (polygons.iter()).flat_map(|it| it.iter().zip(it.iter().cycle().skip(1)));
        edges.map(crossing).sum::<i64>() != 0
    }

    /// Its outline in straight lines, in board units.
    fn polygons(&self) -> Vec<Vec<Point>> {
        let mut polygons = match &self.shape.outline {
            Outline::Rect { rect, .. } | Outline::Image { rect, .. } => vec![corners(*rect)],
            Outline::Ellipse { rect } => vec![oval(*rect)],
            Outline::Path(path) => pieces(path),
            Outline::Text(text) if self.text().is_some() => vec![corners(frame(text))],
            _ => Vec::new(),
        };
        let pose = self.item.pose;
        let turn = Point::polar(pose.scale, pose.angle);
        for point in polygons.iter_mut().flatten() {
            *point = pose.at + turn * point.x + Point::new(-turn.y, turn.x) * point.y;
        }
        polygons
    }
}

fn corners(rect: Rect) -> Vec<Point> {
    let corner = |(x, y)| Point::new(rect.x + x * rect.width, rect.y + y * rect.height);
    [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)]
        .map(corner)
        .into()
}

fn oval(rect: Rect) -> Vec<Point> {
    let rim = (0..16_u8).map(|step| Point::polar(0.5, 22.5 * f32::from(step)));
    rim.map(|it| rect.center() + Point::new(it.x * rect.width, it.y * rect.height))
        .collect()
}

fn frame(text: &Text) -> Rect {
    let lengths = || text.content.lines().map(|line| line.chars().count());
    let width = lengths().max().unwrap_or(0) as f32 * CHARACTER * text.size;
    let shift = match text.align {
        Align::Left => width / 2.0,
        Align::Right => -width / 2.0,
        Align::Center => 0.0,
    };
    let height = lengths().count() as f32 * LINE * text.size;
    Rect::around(text.at + Point::new(shift, 0.0), width, height)
}

/// The pieces of a path, with each curve as two lines that meet in its middle.
fn pieces(path: &Path) -> Vec<Vec<Point>> {
    let mut points = path.points.iter().map(|&it| Point::from(it));
    let mut pieces: Vec<Vec<Point>> = Vec::new();
    for verb in path.verbs.chars() {
        if verb == 'M' {
            pieces.push(Vec::new());
        }
        let count = match verb {
            'M' | 'L' => 1,
            'Q' => 2,
            'C' => 3,
            _ => 0,
        };
        let taken: Vec<Point> = points.by_ref().take(count).collect();
        let (Some(piece), Some((&end, handles))) = (pieces.last_mut(), taken.split_last()) else {
            continue;
        };
        let chord = piece.last().unwrap_or(&end).towards(end, 0.5);
        piece.extend(match *handles {
            [only] => Some(chord.towards(only, 0.5)),
            [first, second] => Some(chord.towards(first.towards(second, 0.5), 0.75)),
            _ => None,
        });
        piece.push(end);
    }
    pieces
}
