//! How much of each recent game the player has seen.
//!
//! Going back to before that, by the game's number or from a save, is an undo after seeing the
//! marks, and counts as help.

use pegboard_sdk::prelude::*;
use serde::{Deserialize, Serialize};

use crate::round::Round;

const KEY: &str = "seen";
const VERSION: u32 = 1;
const GAMES: usize = 100;

#[derive(Serialize, Deserialize)]
struct Seen {
    /// The game's number and its code.
    game: String,
    /// Rows marked. Giving up shows more than all of them.
    rows: u8,
}

impl Seen {
    fn of(round: &Round) -> Option<Self> {
        let rows = if round.gave_up {
            u8::MAX
        } else {
            round.clues().len() as u8
        };
        let game = format!("{} {}", round.number?, round.secret?);
        Some(Self { game, rows })
    }

    fn is_beyond(&self, other: &Self) -> bool {
        self.game == other.game && self.rows > other.rows
    }
}

fn read(cx: &Context) -> Result<Vec<Seen>> {
    Ok(cx.load(KEY, VERSION)?.unwrap_or_default())
}

/// Whether the player has been further in this unfinished game.
pub fn is_rewound(round: &Round, cx: &Context) -> bool {
    let now = Seen::of(round).filter(|_| !round.is_over());
    now.is_some_and(|now| {
        read(cx)
            .unwrap_or_default()
            .iter()
            .any(|it| it.is_beyond(&now))
    })
}

/// Notes how far the game has got.
pub fn note(round: &Round, cx: &mut Context) {
    let mut games = match read(cx) {
        Err(error) if error.is::<save::Newer>() => return,
        games => games.unwrap_or_default(),
    };
    let Some(now) = Seen::of(round).filter(|now| !games.iter().any(|it| it.is_beyond(now))) else {
        return;
    };
    games.retain(|it| it.game != now.game);
    games.insert(0, now);
    games.truncate(GAMES);
    if let Ok(text) = save::encode(VERSION, &games) {
        cx.store(KEY, text);
    }
}
