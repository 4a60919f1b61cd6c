//! What is remembered of each level: the best solutions, and a game left unfinished.

use pegboard_sdk::prelude::{Context, Result, save};
use pegboard_sokoban_rules::files::Record;
use pegboard_sokoban_rules::{Path, Scores};
use serde::{Deserialize, Serialize};

use crate::saved::Progress;
use crate::stored;

const VERSION: u32 = 1;

/// The player's own best solutions of one level, as move letters.
#[derive(Default, Serialize, Deserialize)]
pub struct Solutions {
    fewest_moves: String,
    fewest_pushes: String,
}

impl Solutions {
    fn key(id: &str) -> String {
        format!("solutions/{id}")
    }

    /// Keeps a solution if it is the best in either way.
    pub fn offer(id: &str, path: &Path, cx: &mut Context) -> Result {
        let mut best: Self = stored::take_over(&Self::key(id), VERSION, cx)?.unwrap_or_default();
        let letters = path.to_string();
        let Scores { moves, pushes, .. } = measure(&letters);
        let (short, light) = (measure(&best.fewest_moves), measure(&best.fewest_pushes));
        if short.moves == 0 || (moves, pushes) < (short.moves, short.pushes) {
            best.fewest_moves.clone_from(&letters);
        }
        if light.moves == 0 || (pushes, moves) < (light.pushes, light.moves) {
            best.fewest_pushes = letters;
        }
        cx.store(Self::key(id), save::encode(VERSION, &best)?);
        Ok(())
    }

    pub fn exist(id: &str, cx: &Context) -> bool {
        cx.stored().contains_key(&Self::key(id))
    }

    /// The solutions of a level, titled as other programs title them.
    pub fn records(id: &str, cx: &Context) -> Vec<Record> {
        let best: Option<Self> = cx.load(&Self::key(id), VERSION).unwrap_or_default();
        let mut paths = Vec::from_iter(
            best.into_iter()
                .flat_map(|it| [it.fewest_moves, it.fewest_pushes]),
        );
        paths.dedup();
        let record = |moves: String| {
            let scores = measure(&moves);
            let title = format!("My solution {}/{}", scores.moves, scores.pushes);
            Record {
                title,
                moves,
                notes: Vec::new(),
            }
        };
        paths.into_iter().map(record).collect()
    }
}

fn measure(letters: &str) -> Scores {
    Scores {
        moves: letters.len() as u32,
        pushes: letters.matches(char::is_uppercase).count() as u32,
        ..Scores::default()
    }
}

fn unfinished_key(id: &str) -> String {
    format!("unfinished/{id}")
}

/// Keeps the game on a level that the player is leaving, or forgets it if there is none to keep.
pub fn suspend(id: &str, progress: Option<&Progress>, cx: &mut Context) -> Result {
    let key = unfinished_key(id);
    match (resume(id, cx)?, progress) {
        (_, Some(progress)) => cx.store(key, save::encode(VERSION, progress)?),
        (Some(_), None) => cx.forget(key),
        (None, None) => {}
    }
    Ok(())
}

/// The game that was left on a level.
pub fn resume(id: &str, cx: &mut Context) -> Result<Option<Progress>> {
    stored::take_over(&unfinished_key(id), VERSION, cx)
}
