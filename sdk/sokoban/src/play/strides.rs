//! The stretches of a history that one action made, and that one undo takes back.

use std::ops::Range;

/// Their places, in order.
#[derive(Default)]
pub struct Strides(Vec<Range<usize>>);

impl Strides {
    /// Notes an action's moves. Those that it has taken back or made again are no longer another's.
    pub fn add(&mut self, places: Range<usize>) {
        self.0
            .retain(|it| it.end <= places.start || it.start >= places.end);
        if places.len() > 1 {
            let at = self.0.partition_point(|it| it.start < places.start);
            self.0.insert(at, places);
        }
    }

    /// Forgets those with moves after a place where the history has parted from them.
    pub fn part(&mut self, place: usize) {
        while self.0.pop_if(|it| it.end > place).is_some() {}
    }

    /// Where an undo leads from a place.
    pub fn before(&self, place: usize) -> usize {
        let stride = self.0.iter().rfind(|it| it.end == place);
        stride.map_or(place.saturating_sub(1), |it| it.start)
    }

    /// Where a redo does.
    pub fn after(&self, place: usize) -> usize {
        let stride = self.0.iter().rfind(|it| it.start == place);
        stride.map_or(place + 1, |it| it.end)
    }
}
