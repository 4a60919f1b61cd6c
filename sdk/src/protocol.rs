//! The messages between the host and a plugin. A game never needs these.
//!
//! The host sends a [`Request`] and the plugin answers with a [`Reply`]; the plugin never speaks
//! first. Both are MessagePack with named fields. Nothing is ever renamed or removed, a new field
//! has a default, and an unknown field or variant is ignored, so old and new work together.
//!
//! That promise is about the bytes. In Rust, a variant of [`Call`] or [`Effect`] may gain a field,
//! so match one with `..`, and leave building them to the host and the [`Driver`](crate::Driver).

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::About;
use crate::controls::Controls;
use crate::dialog::{Entry, Form, List, Position};
use crate::file::{Confidence, File};
use crate::input::Input;
use crate::scene::Patch;
use crate::score::{Score, Standing};
use crate::settings::{Settings, Value};
use crate::tool::{Invocation, Output};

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
];

/// Encodes a message.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    // Plain data written to memory cannot fail, and the other side refuses an empty message.
    rmp_serde::to_vec_named(message).unwrap_or_default()
}

/// Decodes a message, or says what is wrong with it.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    let mut decoder = rmp_serde::Deserializer::from_read_ref(bytes);
    // No message nests deeply, and one that did could overflow the stack.
    decoder.set_max_depth(64);
    T::deserialize(&mut decoder).map_err(|error| error.to_string())
}

// Not generic, so that they are compiled once, here, rather than with every build of every game.
macro_rules! codec {
    ($($message:ty),*) => {$(
        impl $message {
            #[inline(never)]
            pub(crate) fn to_bytes(&self) -> Vec<u8> {
                encode(self)
            }

            #[inline(never)]
            pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Self, String> {
                decode(bytes)
            }
        }
    )*};
}
codec!(Request, Reply);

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
}

impl Request {
    /// A request made at the given times.
    pub fn new(now: u64, unix_time: u64, call: Call) -> Self {
        Self {
            now,
            unix_time,
            call,
        }
    }
}

/// What the host can ask.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Call {
    /// Always first. The reply has a [`Greeting`].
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
    /// A call from a newer host, which gets an empty reply.
    #[default]
    #[serde(other)]
    Unknown,
}

impl Call {
    /// The hello of a host built on this SDK.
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
}

/// A plugin's answer. Whatever is absent is unchanged.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Reply {
    /// Why the call was refused, or why the tool failed.
    pub refusal: Option<Refusal>,
    /// The answer to a hello.
    pub greeting: Option<Greeting>,
    /// What changed on the board.
    pub scene: Option<Patch>,
    /// The controls, if they changed.
    pub controls: Option<Controls>,
    /// The save, if it changed.
    pub save: Option<String>,
    /// What the host is asked to do, in order.
    pub effects: Vec<Effect>,
    /// The [`Request::now`] at which to send a tick. It replaces any earlier one; `None` is never.
    pub wake_at: Option<u64>,
    /// The entries asked for.
    pub entries: Vec<Entry>,
    /// The answer to a claim.
    pub confidence: Option<Confidence>,
    /// What the tool has said since the last reply.
    pub output: Vec<Output>,
    /// Whether a tool or a job is still running.
    pub busy: bool,
}

/// A plugin's introduction.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Greeting {
    /// The plugin's protocol.
    pub protocol: u32,
    /// Its id, which must be its manifest's.
    pub id: String,
    /// What it declares.
    pub about: About,
}

/// Why a plugin would not do something.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Refusal {
    /// A sentence for the player.
    pub reason: String,
    /// Whether the cause is a save from a newer version.
    pub newer: bool,
    /// Whether the cause is a tool's arguments.
    pub usage: bool,
}

impl From<crate::Error> for Refusal {
    fn from(error: crate::Error) -> Self {
        Self {
            reason: error.to_string(),
            newer: error.is::<crate::save::Newer>(),
            usage: error.is::<crate::tool::Usage>(),
        }
    }
}

/// Something that a plugin asks the host to do; see the methods of [`Context`](crate::Context).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Effect {
    /// Record a result.
    Finish(Score),
    /// Change the store.
    Store {
        /// The key.
        key: String,
        /// The text to keep, or `None` to remove it.
        text: Option<String>,
    },
    /// Keep a setting that the game changed itself.
    Set {
        /// The setting's key.
        key: String,
        /// Its value.
        value: Value,
    },
    /// Show a form.
    Ask(Form),
    /// Show a list.
    Browse(List),
    /// Let the player choose a file to open.
    OpenFile,
    /// Let the player choose where to write a file.
    Export(File),
    /// Put text on the clipboard.
    Copy {
        /// The text.
        text: String,
    },
    /// Send the clipboard's text as an input.
    Paste,
    /// Say that what is now in play is another game than the one last saved under a name.
    NewGame,
    /// An effect from a newer SDK, which is left out.
    #[serde(other)]
    Unknown,
}
