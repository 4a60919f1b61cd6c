//! What is remembered of each level: the best solutions, and a game left unfinished.

use pegboard_sdk::prelude::{Context, Result, save};
use pegboard_sokoban_rules::Path;
use pegboard_sokoban_rules::files::Record;
use serde::{Deserialize, Serialize};

use super::stored;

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
        let (moves, pushes) = measure(&letters);
        let (short, light) = (measure(&best.fewest_moves), measure(&best.fewest_pushes));
        if best.fewest_moves.is_empty() || (moves, pushes) < short {
            best.fewest_moves.clone_from(&letters);
        }
        if best.fewest_pushes.is_empty() || (pushes, moves) < (light.1, light.0) {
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
        let mut paths = best.map_or(Vec::new(), |it| vec![it.fewest_moves, it.fewest_pushes]);
        paths.dedup();
        let record = |moves: String| {
            let (length, pushes) = measure(&moves);
            let title = format!("My solution {length}/{pushes}");
            Record {
                title,
                moves,
                notes: Vec::new(),
            }
        };
        paths.into_iter().map(record).collect()
    }
}

/// The moves and the pushes in move letters.
pub(super) fn measure(letters: &str) -> (usize, usize) {
    (letters.len(), letters.matches(char::is_uppercase).count())
}

/// How far a level has been played.
#[derive(Default, Serialize, Deserialize)]
pub struct Progress {
    /// Every move, with `*` at the current place.
    pub moves: String,
    #[serde(default)]
    pub assisted: bool,
    /// The place after which the moves had help, if the player has restarted since.
    pub assisted_after: Option<usize>,
    /// Whether these moves have been recorded as a win.
    #[serde(default)]
    pub recorded: bool,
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
