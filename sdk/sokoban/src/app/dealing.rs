//! Random levels, and the level of the day.

use pegboard_sdk::prelude::*;
use pegboard_sokoban_generator::{Difficulty, Generated, NoLevel, Watch, generate};
use pegboard_sokoban_rules::Tiling;

use super::App;
use crate::about::setting;
use crate::puzzle::{Puzzle, generated};

pub(super) const RANDOM: &str = "random";
const DAILY: &str = "daily";
const CANCEL: &str = "cancel-dealing";

/// Keeps the days' levels apart from those of the small seeds that people type.
const FIRST_DAILY_SEED: u64 = 1 << 48;

/// A level that is being generated.
pub(super) struct Dealing {
    job: Job<Result<Generated, NoLevel>>,
    collection: String,
}

/// The random level of a seed, generated on the spot.
pub(super) fn seeded(tiling: &'static dyn Tiling, seed: u64, cx: &Context) -> Result<Puzzle> {
    let difficulty = difficulty(cx);
    puzzle(
        tiling,
        generate(tiling, difficulty, seed, Watch::default()),
        random_collection(difficulty),
    )
}

fn difficulty(cx: &Context) -> Difficulty {
    cx.settings()
        .text(setting::DIFFICULTY)
        .parse()
        .unwrap_or_default()
}

fn random_collection(difficulty: Difficulty) -> String {
    format!("Random level, {difficulty}")
}

fn puzzle(
    tiling: &'static dyn Tiling,
    made: Result<Generated, NoLevel>,
    collection: String,
) -> Result<Puzzle> {
    let made = made.map_err(|reason| format!("No level was made: {reason}."))?;
    Ok(Puzzle {
        collection,
        ..Puzzle::new(tiling, generated(tiling, made))?
    })
}

impl App {
    pub(super) fn dealing_controls(&self, controls: Controls, cx: &Context) -> Controls {
        let button = |id: &str, label: &str, icon| {
            Command::new(id, label)
                .icon(icon)
                .group("More levels")
                .place(Place::Panel)
        };
        let random = format!("Random {} level", difficulty(cx));
        let controls = controls
            .command(button(RANDOM, &random, Icon::Dice).shortcut("G"))
            .command(button(DAILY, "Level of the day", Icon::Calendar).shortcut("Shift+G"));
        match &self.dealing {
            None => controls,
            Some(dealing) => controls
                .command(
                    button(CANCEL, "Stop making the level", Icon::Stop)
                        .place(Place::Menu)
                        .shortcut("Escape"),
                )
                .message(Message::from("Making a level…").action(CANCEL))
                .progress(dealing.job.progress()),
        }
    }

    pub(super) fn dealing_input(&mut self, input: &Input, cx: &mut Context) -> Result {
        match input {
            Input::Command { id } if id == RANDOM => self.deal_at_random(cx),
            Input::Command { id } if id == DAILY => {
                self.deal(
                    Difficulty::Medium,
                    FIRST_DAILY_SEED + cx.today(),
                    "Level of the day".into(),
                    cx,
                );
            }
            Input::Command { id } if id == CANCEL => self.dealing = None,
            Input::Tick => {
                if let Some(made) = self.dealing.as_mut().and_then(|dealing| dealing.job.poll())
                    && let Some(Dealing { collection, .. }) = self.dealing.take()
                {
                    self.visit(puzzle(self.tiling, made?, collection)?, cx);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn deal_at_random(&mut self, cx: &mut Context) {
        let (difficulty, seed) = (difficulty(cx), cx.rng().random());
        self.deal(difficulty, seed, random_collection(difficulty), cx);
    }

    fn deal(&mut self, difficulty: Difficulty, seed: u64, collection: String, cx: &mut Context) {
        let tiling = self.tiling;
        let job = cx.spawn(move |worker| {
            let report = |fraction| worker.report(fraction, "");
            generate(
                tiling,
                difficulty,
                seed,
                Watch {
                    cancel: Some(worker.cancel_flag()),
                    progress: Some(&report),
                },
            )
        });
        self.session.pause();
        self.dealing = Some(Dealing { job, collection });
    }
}
