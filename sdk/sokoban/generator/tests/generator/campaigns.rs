//! The levels that ship.

use std::collections::HashSet;

use pegboard_sokoban_generator::{Fingerprint, Rating};
use pegboard_sokoban_rules::files::{self, Collection, Entry};
use pegboard_sokoban_rules::{Level, Path, Tiling};
use pegboard_sokoban_testing::{Hexagons, Octagons, Squares, Triangles};

use crate::exhaustive::fewest_pushes;
use crate::likeness::shape;
use crate::quality::fault;

pub struct Campaign {
    pub tiling: &'static dyn Tiling,
    /// From the root of the repository.
    file: &'static str,
    least_levels: usize,
}

pub const CAMPAIGNS: [Campaign; 4] = [
    Campaign::new(&Squares, "levels/sokoban/campaign.sok", 60),
    Campaign::new(&Hexagons, "levels/hexoban/campaign.sok", 60),
    Campaign::new(&Triangles, "levels/trioban/campaign.sok", 60),
    Campaign::new(&Octagons, "plugins/octoban/levels/campaign.sok", 20),
];

impl Campaign {
    const fn new(tiling: &'static dyn Tiling, file: &'static str, least_levels: usize) -> Self {
        Self {
            tiling,
            file,
            least_levels,
        }
    }

    fn collection(&self) -> Collection {
        let path = format!("{}/../../../{}", env!("CARGO_MANIFEST_DIR"), self.file);
        files::read(&std::fs::read(path).unwrap(), self.file, self.tiling).unwrap()
    }

    /// Each level with its stored solution, which must win it.
    pub fn solved(&self) -> Vec<(Level, Path)> {
        let solved = |entry: &Entry| {
            let level = entry.compile(self.tiling).unwrap();
            let replay = level.replay(&entry.records[0].moves).unwrap();
            assert!(replay.is_won(), "{}: {}", self.file, entry.title);
            (level, replay.path)
        };
        self.collection().levels.iter().map(solved).collect()
    }

    /// How many levels open the campaign with a lesson.
    fn lessons(&self) -> usize {
        let levels = self.collection().levels;
        levels
            .iter()
            .take_while(|entry| !entry.notes.is_empty())
            .count()
    }
}

#[test]
fn campaigns_are_long_titled_and_credited() {
    for campaign in &CAMPAIGNS {
        let Collection { levels, notes, .. } = campaign.collection();
        let titles: HashSet<&str> = levels.iter().map(|entry| entry.title.as_str()).collect();
        assert!(levels.len() >= campaign.least_levels);
        assert!(titles.len() == levels.len() && !titles.contains(""));
        let lessons = campaign.lessons();
        let credit = format!("The first {lessons} levels were composed, and the rest generated.");
        assert_eq!(notes, [credit]);
    }
}

#[test]
fn no_level_repeats_even_turned_or_mirrored() {
    for campaign in &CAMPAIGNS {
        let (mut shapes, mut prints) = (HashSet::new(), HashSet::new());
        for (number, (level, _)) in (1..).zip(campaign.solved()) {
            let is_new = shapes.insert(shape(campaign.tiling, &level))
                && prints.insert(Fingerprint::of(&level));
            assert!(is_new, "{}: level {number}", campaign.file);
        }
    }
}

#[test]
fn par_is_the_fewest_pushes_and_generated_levels_have_no_fault() {
    for campaign in &CAMPAIGNS {
        let levels = campaign.solved();
        let (lessons, generated) = levels.split_at(campaign.lessons());
        for (level, solution) in lessons {
            assert_eq!(fewest_pushes(level), Some(solution.pushes()));
        }
        for (number, (level, solution)) in (lessons.len() + 1..).zip(generated) {
            assert_eq!(
                fault(level, solution),
                None,
                "{}: level {number}",
                campaign.file
            );
        }
    }
}

#[test]
fn ratings_rise_after_the_lessons() {
    for campaign in &CAMPAIGNS {
        let generated = &campaign.solved()[campaign.lessons()..];
        let ratings = generated
            .iter()
            .map(|(level, path)| Rating::of(level, path));
        assert!(ratings.is_sorted(), "{}", campaign.file);
    }
}
