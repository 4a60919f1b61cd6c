//! Random levels, and the level of the day.

mod deal;

pub use deal::Deal;

use std::time::Duration;

use pegboard_sdk::prelude::*;
use pegboard_sokoban_generator::{Difficulty, Watch};
use pegboard_sokoban_rules::{Tiling, Variant};

use crate::action::Action;
use crate::library::Puzzle;

const PATIENCE: Duration = Duration::from_secs(10);

/// Whether a game has random levels. The generator knows only plain Sokoban.
pub fn can_deal(variant: Variant) -> bool {
    variant.rules.is_none()
}

#[derive(Default)]
pub struct Dealer {
    /// The level that is being generated.
    job: Option<Job<Result<Puzzle>>>,
}

impl Dealer {
    pub fn controls(&self, controls: Controls, cx: &Context) -> Controls {
        let random = Action::Random.labelled(match deal::difficulty(cx) {
            Difficulty::Easy => t!("random-easy"),
            Difficulty::Medium => t!("random-medium"),
            Difficulty::Hard => t!("random-hard"),
        });
        let controls = controls.commands([random, Action::Daily.command()]);
        match &self.job {
            None => controls,
            Some(job) => controls
                .command(Action::StopDealing.command())
                .message(Message::from(t!("dealing")).action(Action::StopDealing.id()))
                .progress(job.progress()),
        }
    }

    pub fn start(&mut self, deal: Deal, tiling: &'static dyn Tiling, cx: &mut Context) {
        self.job = Some(cx.spawn(move |worker| {
            let report = |fraction| worker.report(fraction, "");
            let watch = Watch {
                cancel: Some(&|| worker.is_cancelled()),
                progress: Some(&report),
            };
            deal.make(tiling, watch)
        }));
    }

    /// Shows no other level meanwhile, unless the game would miss its deadline.
    pub fn wait(&self, cx: &mut Context) {
        self.job.iter().for_each(|job| cx.wait_for(job, PATIENCE));
    }

    pub fn stop(&mut self) {
        self.job = None;
    }

    /// The level, once it is made.
    pub fn poll(&mut self) -> Option<Result<Puzzle>> {
        let made = self.job.as_mut()?.poll()?;
        self.job = None;
        Some(made.flatten())
    }
}
