//! What the host sends.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Offer;
use crate::codec;
use crate::dialog::Position;
use crate::file::File;
use crate::input::Input;
use crate::language::Language;
use crate::score::Standing;
use crate::settings::Settings;
use crate::tool::Invocation;

/// The protocol that this SDK speaks. A host runs plugins of its own protocol and all earlier ones.
pub const VERSION: u32 = 1;

/// What a host built on this SDK can do. Each later addition to the protocol adds a name.
pub const FEATURES: &[&str] = &[
    "scene",
    "controls",
    "dialogs",
    "settings",
    "store",
    "scores",
    "files",
    "clipboard",
    "tools",
    "focus_gained",
    "key_places",
    "section_actions",
    "stakes",
    "records",
    "folders",
    "rows",
    "list_search",
    "color_fields",
    "fraction_fields",
    "dependent_fields",
    "misread",
    "tool_seed",
    "images",
    "pick_file",
    "terms",
    "game_numbers",
    "languages",
    "speech",
];

/// What the host asks, and when.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Request {
    /// Milliseconds since the plugin was loaded.
    pub now: u64,
    /// Seconds since 1970 began.
    pub unix_time: u64,
    /// What is asked.
    pub call: Call,
    /// With a hello, the tag of the player's language. Without one it is English.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

impl Request {
    /// A request made at the given times.
    pub fn new(now: u64, unix_time: u64, call: Call) -> Self {
        let is_hello = matches!(call, Call::Hello { .. });
        Self {
            now,
            unix_time,
            call,
            language: is_hello.then(|| Language::current().to_string()),
        }
    }

    // Not generic, so that it is compiled once, here, rather than with every build of every game.
    #[inline(never)]
    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Self, String> {
        codec::decode(bytes)
    }

    #[inline(never)]
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        codec::encode(self)
    }
}

/// What the host can ask.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Call {
    /// Always first, and again when the language changes. The reply has a
    /// [`Greeting`](super::Greeting).
    Hello {
        /// The host's protocol.
        protocol: u32,
        /// The host's features.
        features: Vec<String>,
    },
    /// Gives the game its settings and what it has stored, before it begins.
    Prepare(Setup),
    /// Begins a game. A refused save leaves any game in progress as it was.
    Begin {
        /// The save to restore, or `None` for a new game.
        save: Option<String>,
    },
    /// Passes on an input.
    Input {
        /// The input.
        input: Input,
    },
    /// Opens a file, a level or both.
    Open {
        /// The file.
        file: Option<File>,
        /// The level, from 1.
        level: Option<usize>,
    },
    /// Opens a folder.
    OpenFolder(Offer),
    /// Says that another window or a command has changed the game's records.
    News {
        /// The game's store, as it is now.
        store: BTreeMap<String, String>,
    },
    /// Asks whether settings would be refused, and changes nothing.
    Check {
        /// The settings.
        settings: Settings,
    },
    /// Changes the settings, unless they are refused.
    Configure {
        /// The settings.
        settings: Settings,
        /// What a restored game was dealt under. A change from these starts a new game; for keys
        /// that they lack, a change from the settings in force does.
        #[serde(default)]
        dealt: Settings,
    },
    /// Says that the player, or the player's preferences, changed.
    Player(Player),
    /// Asks for entries of a list.
    Entries {
        /// The first of them.
        from: Position,
        /// How many.
        count: usize,
    },
    /// Asks how sure the game is that a file is its own.
    Claim {
        /// The file.
        file: File,
    },
    /// Starts a tool. The reply is as for [`Poll`](Self::Poll).
    Tool(Invocation),
    /// Waits a moment for the running tool's output.
    Poll,
    /// Asks what is wrong with the plugin's translations.
    Proofread,
    /// A call from a newer host, which gets an empty reply.
    #[default]
    #[serde(other)]
    Unknown,
}

impl Call {
    /// The hello of a host built on this SDK, in the current language.
    pub fn hello() -> Self {
        let features = FEATURES.iter().map(|&feature| feature.into()).collect();
        Self::Hello {
            protocol: VERSION,
            features,
        }
    }
}

/// What a game is given before it begins.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Setup {
    /// The settings.
    pub settings: Settings,
    /// The game's store.
    pub store: BTreeMap<String, String>,
    /// Who is playing.
    pub player: Player,
    /// The seed of the game's random numbers.
    pub seed: u64,
    /// Whether the player chose that seed.
    pub seed_chosen: bool,
    /// Whether files and settings are off limits.
    pub kiosk: bool,
}

/// Who is playing. A game never learns the name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Player {
    /// How they have done, by the id of each board.
    pub standings: BTreeMap<String, Standing>,
    /// Whether they asked for less motion.
    pub reduce_motion: bool,
    /// Whether a screen reader is running.
    pub screen_reader: bool,
}
