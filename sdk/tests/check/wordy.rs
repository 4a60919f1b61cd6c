//! A game whose words are translated, with one flaw.

use std::hash::{BuildHasher, RandomState};

use pegboard_sdk::language::english;
use pegboard_sdk::prelude::*;

use crate::*;

const GOAL: u8 = 3;

/// Each key or click is a step, and three win.
pub struct Wordy<const FLAW: u8> {
    steps: u8,
    title: String,
}

impl<const FLAW: u8> Wordy<FLAW> {
    /// A word to store, which is English unless the game has `flaw`.
    fn word(flaw: u8) -> String {
        match FLAW == flaw {
            true => t!("count"),
            false => english(|| t!("count")),
        }
    }

    fn board() -> Board {
        Board::new("three", t!("steps", steps = GOAL))
    }
}

impl<const FLAW: u8> Game for Wordy<FLAW> {
    fn new(_: &mut Context) -> Self {
        let title = t!("count");
        Self { steps: 0, title }
    }

    fn draw(&self, scene: &mut Scene, _: &Context) {
        scene.bounds(Rect::new(0.0, 0.0, 4.0, 1.0));
        let at = (f32::from(self.steps) + 0.5, 0.5);
        scene.add(Shape::circle(at, 0.4).fill(Role::Accent));
    }

    fn describe(&self, _: &Context) -> Vec<Region> {
        assert!(FLAW != PANICS_FOR_A_READER || self.steps == 0, "speechless");
        Vec::new()
    }

    fn controls(&self, _: &Context) -> Controls {
        let title = match FLAW {
            CACHES_ITS_TITLE => self.title.clone(),
            _ => t!("count"),
        };
        Controls::new().title(title, "").board(Self::board())
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        if self.steps == GOAL || !matches!(input, Input::Key(_) | Input::Press(_)) {
            return;
        }
        self.steps += 1;
        cx.store("note", Self::word(TRANSLATES_ITS_STORE));
        let shared = cx.records().shared();
        shared.put("word", Self::word(TRANSLATES_A_RECORD));
        match FLAW {
            _ if self.steps < GOAL => {}
            TRANSLATES_A_RESULT => cx.finish(Score::won(t!("count"))),
            _ => cx.finish(Score::won(Self::board())),
        }
    }

    fn save(&self) -> Result<String> {
        let word = match FLAW {
            SAVES_CHANCE => RandomState::new().hash_one(0).to_string(),
            _ => Self::word(TRANSLATES_ITS_SAVE),
        };
        save::encode(1, &(self.steps, word))
    }

    fn restore(text: &str, cx: &mut Context) -> Result<Self> {
        match save::decode::<(u8, String)>(1, text)? {
            (steps @ ..=GOAL, _) => Ok(Self {
                steps,
                ..Self::new(cx)
            }),
            _ => Err("It has gone too far.".into()),
        }
    }
}
