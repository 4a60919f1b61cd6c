//! How an opened collection is stored: a label, and then the text of its file as it came. So nothing
//! is lost, and a refusal's line is the line of the player's file.

use pegboard_sdk::prelude::{Result, save};
use pegboard_sokoban_rules::files::{self, Flaw};
use pegboard_sokoban_rules::{Tiling, Unplayable};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
const DIVIDER: &str = "\n+++\n";

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Label {
    /// The name of the file.
    pub name: String,
    pub flipped: bool,
    /// The bytes of text that were stored. The first release did not count them.
    length: Option<usize>,
}

impl Label {
    pub fn new(name: String) -> Self {
        Self {
            name,
            ..Self::default()
        }
    }

    pub fn encode(&self, text: &str) -> Result<String> {
        let label = Self {
            length: Some(text.len()),
            ..self.clone()
        };
        Ok(save::encode(VERSION, &label)? + DIVIDER + text)
    }

    pub fn decode(stored: &str) -> Result<(Self, &str)> {
        let (label, text) = stored.split_once(DIVIDER).unwrap_or((stored, ""));
        Ok((save::decode(VERSION, label)?, text))
    }

    /// Whether some of the text that was stored with this label is missing.
    pub fn is_cut(&self, text: &str, tiling: &dyn Tiling) -> bool {
        match self.length {
            Some(length) => text.len() < length,
            // The first release added a line break, so a text that had one ends in an empty line.
            None if text.ends_with("\n\n") => false,
            None => !text.ends_with('\n') || self.ends_within_a_board(text, tiling),
        }
    }

    fn ends_within_a_board(&self, text: &str, tiling: &dyn Tiling) -> bool {
        let tail = text.rsplit_once("\n\n").map_or(text, |(_, tail)| tail);
        let Ok(mut tail) = files::read_text(tail, &self.name, tiling) else {
            return false;
        };
        if self.flipped {
            tail.shift();
        }
        let refusal = tail.levels.last().and_then(|it| it.survey(tiling).err());
        matches!(
            refusal.map(|refusal| refusal.flaw),
            Some(Flaw::Unplayable(
                Unplayable::NoPlayer | Unplayable::NotEnclosed(_)
            ))
        )
    }
}
