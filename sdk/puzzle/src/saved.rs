use pegboard_sdk::prelude::{Result, Settings, save, t};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A game as it is saved. A puzzle meets it only to [upgrade](crate::Puzzle::upgrade) an old one.
#[derive(Debug)]
pub struct Saved<Deal, Move> {
    /// The puzzle.
    pub deal: Deal,
    /// Every move, undone ones included.
    pub moves: Vec<Move>,
    pub(crate) facts: Facts,
    /// Whether the deal is the one that the seed and the rules were saved with.
    pub(crate) is_intact: bool,
}

/// What the kit keeps beside the deal and the moves.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Facts {
    /// What it was dealt from. It is text, since TOML has no room for every `u64`.
    pub seed: Option<String>,
    /// How many of the moves have been undone.
    pub undone: usize,
    pub seconds: u32,
    /// Whether it was begun without a clock, so that `seconds` is only a part of its time.
    pub untimed: bool,
    pub assisted: bool,
    /// Whether its result has been recorded.
    pub finished: bool,
    /// Whether that was anything but a win.
    pub lost: bool,
    /// The settings that it was dealt under.
    pub rules: Settings,
}

impl Facts {
    /// An FNV-1a hash that ties a deal to its seed and rules, which name it and choose its scoreboard.
    fn seal(&self, deal: &str) -> Result<String> {
        let bytes = serde_json::to_vec(&(deal, &self.seed, &self.rules))?;
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Ok(format!(
            "{:016x}",
            bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, mix)
        ))
    }
}

/// The deal and the moves are JSON, which holds any value that serde does.
#[derive(Serialize, Deserialize)]
struct Written {
    deal: String,
    moves: String,
    #[serde(default)]
    seal: String,
    #[serde(flatten)]
    facts: Facts,
}

impl<Deal, Move> Saved<Deal, Move> {
    /// A game of `deal` under the settings `rules`, which has had help if it is `assisted`.
    /// If it has moves, nobody knows how long they took, so its result has no time.
    pub fn new(deal: Deal, moves: Vec<Move>, rules: Settings, assisted: bool) -> Self {
        let facts = Facts {
            rules,
            assisted,
            untimed: !moves.is_empty(),
            ..Facts::default()
        };
        Self {
            deal,
            moves,
            facts,
            is_intact: true,
        }
    }

    /// The same game, with its deal and each of its moves converted.
    pub fn map<D, M>(
        self,
        deal: impl FnOnce(Deal) -> D,
        step: impl FnMut(Move) -> M,
    ) -> Saved<D, M> {
        Saved {
            deal: deal(self.deal),
            moves: self.moves.into_iter().map(step).collect(),
            facts: self.facts,
            is_intact: self.is_intact,
        }
    }
}

impl<Deal: DeserializeOwned, Move: DeserializeOwned> Saved<Deal, Move> {
    /// Reads a save of the kit's, if its version is no later than `newest`.
    pub fn decode(newest: u32, text: &str) -> Result<Self> {
        let Written {
            deal,
            moves,
            seal,
            facts,
        } = save::decode(newest, text)?;
        Ok(Self {
            deal: serde_json::from_str(&deal)
                .map_err(|why| t!("bad-deal", cause = why.to_string()))?,
            moves: serde_json::from_str(&moves)
                .map_err(|why| t!("bad-moves", cause = why.to_string()))?,
            is_intact: seal == facts.seal(&deal)?,
            facts,
        })
    }
}

pub(crate) fn encode(
    version: u32,
    deal: &impl Serialize,
    moves: &[impl Serialize],
    facts: Facts,
) -> Result<String> {
    let (deal, moves) = (serde_json::to_string(deal)?, serde_json::to_string(moves)?);
    let seal = facts.seal(&deal)?;
    save::encode(
        version,
        &Written {
            deal,
            moves,
            seal,
            facts,
        },
    )
}
