//! Racing several rooms, until one ends with a level that meets the recipe.

use std::cmp::Reverse;

use pegboard_sokoban_rules::{Level, Tiling};

use crate::candidate::Candidate;
use crate::climb::{Brief, Climb};
use crate::dice::Dice;
use crate::title::title;
use crate::{Fingerprint, Generated, NoLevel, Rating, Recipe, Watch};

/// How many races are run before giving up.
const ATTEMPTS: usize = 24;

/// How many climbs run in each heat, and the sixteenths of the recipe's work that each has had by
/// its end. Where a climb starts matters more than how long it goes on.
const HEATS: [(usize, usize); 4] = [(6, 1), (3, 2), (2, 4), (1, 7)];

impl Recipe {
    /// Generates the level that this seed stands for.
    pub fn generate(
        &self,
        tiling: &'static dyn Tiling,
        seed: u64,
        watch: Watch,
    ) -> Result<Generated, NoLevel> {
        // Otherwise one seed would give every game and grade the same title.
        let letters: u64 = tiling.name().bytes().map(u64::from).sum();
        let mut dice = Dice::new(seed, letters << 32 | u64::from(self.rating.start().0));
        let mut meter = Meter {
            watch,
            budget: self.work,
            work: 0,
            shown: 0,
        };
        for attempt in 0..ATTEMPTS {
            let brief = brief(tiling, self, attempt, &mut dice);
            let winner = race(brief, &mut dice, &mut meter)?;
            if let Some(made) = winner.and_then(|best| written(tiling, best, &mut dice)) {
                return Ok(made);
            }
        }
        Err(NoLevel::NotFound)
    }
}

fn brief<'a>(
    tiling: &'static dyn Tiling,
    recipe: &'a Recipe,
    attempt: usize,
    dice: &mut Dice,
) -> Brief<'a> {
    let (Rating(low), Rating(high)) = recipe.rating.clone().into_inner();
    // Where many crates make every search too long, as on triangles, fewer rate higher.
    let crates = recipe
        .crates
        .end()
        .saturating_sub(dice.below(2) + 2 * attempt);
    Brief {
        tiling,
        recipe,
        crates: crates.max(*recipe.crates.start()),
        cells: dice.within(&recipe.cells),
        // Symmetric walls look composed, but make it harder to reach a rating.
        is_symmetric: attempt == 0 && dice.below(3) == 0,
        aim: Rating(high - dice.below(high.saturating_sub(low) as usize * 3 / 4) as u32),
        work: recipe.work / 16 * 7,
    }
}

fn race(brief: Brief, dice: &mut Dice, meter: &mut Meter) -> Result<Option<Candidate>, NoLevel> {
    let climbs = (0..HEATS[0].0).filter_map(|_| Climb::new(brief, dice.fork()));
    let mut climbs: Vec<Climb> = climbs.collect();
    for (runners, share) in HEATS {
        for climb in climbs.iter_mut().take(runners) {
            while climb.work() < brief.recipe.work / 16 * share {
                let before = climb.work();
                climb.step();
                meter.add(climb.work() - before)?;
            }
        }
        climbs.truncate(runners);
        climbs.sort_by_key(|climb| Reverse(climb.merit()));
    }
    Ok(climbs.pop().and_then(Climb::finish))
}

/// The level as a board, if its solution wins when that is read back.
fn written(tiling: &'static dyn Tiling, best: Candidate, dice: &mut Dice) -> Option<Generated> {
    let board = best.level.start.to_board(&best.level.graph);
    let level = Level::compile(tiling, &board).ok()?;
    Some(Generated {
        title: title(dice),
        rating: Rating::of(&level, &best.solution)?,
        fingerprint: Fingerprint::of(&level),
        solution: best.solution,
        board,
    })
}

/// Reports progress and notices a cancellation.
struct Meter<'a> {
    watch: Watch<'a>,
    budget: usize,
    work: usize,
    /// The hundredths last reported.
    shown: u32,
}

impl Meter<'_> {
    fn add(&mut self, work: usize) -> Result<(), NoLevel> {
        if self.watch.cancel.is_some_and(|is_cancelled| is_cancelled()) {
            return Err(NoLevel::Cancelled);
        }
        self.work = self.work.saturating_add(work);
        // Each race fills three quarters of what is left, as nobody knows how many there will be.
        let done = 1.0 - 0.25_f32.powf(self.work as f32 / self.budget as f32);
        let hundredths = (done * 100.0) as u32;
        if let Some(report) = self.watch.progress.filter(|_| hundredths > self.shown) {
            self.shown = hundredths;
            report(done);
        }
        Ok(())
    }
}
