//! A board in words, and the way round it for a player who listens.

use pegboard_sdk::geometry::{Point, Rect};
use pegboard_sdk::key::Key;
use pegboard_sdk::speech::Region;

#[derive(Debug, Default)]
pub struct Regions {
    pub all: Vec<Region>,
    /// The index of the one that the player has gone to, away from the current one.
    pub explored: Option<usize>,
}

impl Regions {
    /// Takes a new description. Exploring goes on, unless the game's own cursor has moved.
    pub fn replace(&mut self, mut all: Vec<Region>) {
        all.retain(|Region { rect, .. }| (rect.x + rect.y + rect.width + rect.height).is_finite());
        let rect = |it: &Self, index: Option<usize>| index.map(|index| it.all[index].rect);
        let (current, explored) = (rect(self, self.current()), rect(self, self.explored));
        self.all = all;
        let same = self.all.iter().position(|it| Some(it.rect) == explored);
        self.explored = same.filter(|_| rect(self, self.current()) == current);
    }

    fn current(&self) -> Option<usize> {
        self.all.iter().position(|it| it.current)
    }

    /// The index of the one that has the focus.
    pub fn at(&self) -> Option<usize> {
        self.explored.or_else(|| self.current())
    }

    /// The one that an arrow leads to, or else the next or the last in the game's order.
    pub fn beyond(&self, key: Key) -> Option<usize> {
        let Some(at) = self.at() else {
            return (!self.all.is_empty()).then_some(0);
        };
        let way = match key {
            Key::Left => Point::new(-1.0, 0.0),
            Key::Right => Point::new(1.0, 0.0),
            Key::Up => Point::new(0.0, -1.0),
            Key::Down => Point::new(0.0, 1.0),
            Key::PageUp => return at.checked_sub(1),
            _ => return Some(at + 1).filter(|&it| it < self.all.len()),
        };
        let ranks = (self.all.iter()).map(|it| rank(self.all[at].rect, it.rect, way));
        let ranked = ranks.enumerate().filter_map(|(at, it)| Some((it?, at)));
        ranked.min().map(|(_, index)| index)
    }
}

/// How good a goal `to` is for a step `from` somewhere along `way`: the least is the best. It is
/// none unless it is straight ahead, or its middle is more ahead than aside.
fn rank(from: Rect, to: Rect, way: Point) -> Option<[i64; 3]> {
    let offset = to.center() - from.center();
    let ahead = offset.x * way.x + offset.y * way.y;
    // Of two hexagons that are as near, the opposite arrow takes the opposite one, and so goes back.
    let aside = offset.y * way.x - offset.x * way.y;
    let (length, breadth) = match way.x == 0.0 {
        true => (to.height, to.width),
        false => (to.width, to.height),
    };
    let gap = Point::new(ahead - length / 2.0, (aside.abs() - breadth / 2.0).max(0.0));
    let is_that_way = aside.abs() < 0.99 * ahead || gap.x > 0.0 && gap.y == 0.0;
    // Coarse, so that rounding settles no tie.
    let grain = from.width.max(from.height).max(f32::MIN_POSITIVE) / 61.0;
    let lengths = [gap.x.max(0.0).hypot(gap.y), ahead.hypot(aside), aside];
    is_that_way.then(|| lengths.map(|it| (it / grain).round() as i64))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    const ARROWS: [Key; 4] = [Key::Left, Key::Up, Key::Right, Key::Down];

    /// Seven rows of seven.
    fn tiling(rect: impl Fn(f32, f32) -> Rect) -> Regions {
        let cell = |it: u8| Region::new(rect((it % 7).into(), (it / 7).into()), "");
        Regions {
            all: (0..49).map(cell).collect(),
            explored: None,
        }
    }

    fn step(regions: &mut Regions, from: usize, key: Key) -> Option<usize> {
        regions.explored = Some(from);
        regions.beyond(key)
    }

    #[test]
    fn the_arrows_reach_every_cell_of_each_tiling_and_lead_back() {
        let tilings = [
            tiling(|x, y| Rect::new(x, y, 1.0, 1.0)),
            tiling(|x, y| Rect::around((x + y % 2.0 / 2.0, 0.866 * y), 1.0, 1.155)),
            tiling(|x, y| Rect::around((0.866 * x, y + x % 2.0 / 2.0), 1.155, 1.0)),
            // Triangles by their bounds, and by their middles.
            tiling(|x, y| Rect::around((x / 2.0, 0.866 * y), 1.0, 0.866)),
            tiling(|x, y| Rect::around((x / 2.0, 0.866 * y + (x + y) % 2.0 * 0.289), 0.5, 0.5)),
        ];
        for (number, mut regions) in tilings.into_iter().enumerate() {
            let (mut reached, mut waiting) = (BTreeSet::from([24]), vec![24]);
            while let Some(from) = waiting.pop() {
                let next = ARROWS.map(|key| step(&mut regions, from, key));
                waiting.extend(next.into_iter().flatten().filter(|&it| reached.insert(it)));
            }
            assert_eq!(reached.len(), 49, "tiling {number}");
            for (there, back) in ARROWS.into_iter().zip(ARROWS.into_iter().cycle().skip(2)) {
                let next = step(&mut regions, 24, there).unwrap();
                assert!((next / 7).abs_diff(3) <= 1 && (next % 7).abs_diff(3) <= 1);
                assert_eq!(step(&mut regions, next, back), Some(24), "tiling {number}");
            }
            assert_eq!(step(&mut regions, 0, Key::Up), None);
            assert_eq!(step(&mut regions, 0, Key::Left), None);
        }
    }

    #[test]
    fn a_wide_row_is_not_passed_over() {
        let rects = [(2.0, 1.0), (1.0, 8.0), (0.0, 1.0)];
        let all = rects.map(|(y, width)| Region::new(Rect::new(0.0, y, width, 1.0), ""));
        let mut regions = Regions::default();
        regions.replace(all.into());
        assert_eq!(step(&mut regions, 0, Key::Up), Some(1));
    }

    #[test]
    fn exploring_ends_when_the_current_region_moves() {
        let row = |current: u8| {
            let cell = |x: u8| Region::new(Rect::new(x.into(), 0.0, 1.0, 1.0), "");
            Vec::from_iter((0..3).map(|x| cell(x).current(x == current)))
        };
        let mut regions = Regions::default();
        regions.replace(row(0));
        regions.explored = Some(2);
        regions.replace(row(0));
        assert_eq!(regions.at(), Some(2));
        regions.replace(row(1));
        assert_eq!(regions.at(), Some(1));
    }
}
