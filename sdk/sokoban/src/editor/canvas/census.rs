//! How many cells have each thing, counted as they change.

use pegboard_sokoban_rules::{Content, Tile};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Census {
    pub crates: usize,
    pub goals: usize,
    pub walls: usize,
    pub grounds: usize,
}

impl Census {
    pub fn of<'a>(contents: impl Iterator<Item = &'a Content>) -> Self {
        let mut census = Self::default();
        contents.for_each(|&it| census.replace(Content::default(), it));
        census
    }

    pub fn replace(&mut self, old: Content, new: Content) {
        let follow = |count: &mut usize, has: fn(Content) -> bool| {
            *count = *count + usize::from(has(new)) - usize::from(has(old));
        };
        follow(&mut self.crates, |it| it.tile.has_crate());
        follow(&mut self.goals, |it| it.tile.has_goal());
        follow(&mut self.walls, |it| it.tile == Tile::Wall);
        follow(&mut self.grounds, |it| it.ground.is_some());
    }
}
