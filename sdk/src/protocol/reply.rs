//! What a plugin sends back.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Want, Write};
use crate::About;
use crate::controls::Controls;
use crate::dialog::{Entry, Form, List};
use crate::file::{Confidence, File};
use crate::scene::Patch;
use crate::score::Score;
use crate::settings::Value;
use crate::speech::Region;
use crate::tool::Output;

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
    /// Images that the host lacks, for the scene and the previews of this reply and later ones.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub images: Vec<Bitmap>,
    /// The ids of images that the host may drop. Once the scene is applied, nothing shows them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub forget_images: Vec<u64>,
    /// The controls, if they changed.
    pub controls: Option<Controls>,
    /// The board in words, if that changed and a screen reader is running.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub regions: Option<Vec<Region>>,
    /// The save, if it changed.
    pub save: Option<String>,
    /// What the host is asked to do, in order.
    pub effects: Vec<Effect>,
    /// The [`now`](super::Request::now) at which to send a tick. It replaces any earlier one; `None` is never.
    pub wake_at: Option<u64>,
    /// The entries asked for.
    pub entries: Vec<Entry>,
    /// The answer to a claim.
    pub confidence: Option<Confidence>,
    /// What the tool has said since the last reply.
    pub output: Vec<Output>,
    /// Whether a tool or a job is still running.
    pub busy: bool,
    /// Changes to records, in order. They come before the effects.
    pub writes: Vec<Write>,
    /// What the plugin needs in order to go on. The reply then has nothing else but writes.
    pub want: Option<Want>,
    /// The key of a setting that the game asked for and did not get. Only `plugin check` heeds it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub misread: Option<String>,
    /// What is broken in the plugin's translations, when it is asked to proofread them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub mistranslated: Vec<String>,
    /// What they lack.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub untranslated: Vec<String>,
}

impl Reply {
    pub(crate) fn wanting(want: Want) -> Self {
        Self {
            want: Some(want),
            ..Self::default()
        }
    }
}

/// The pixels of an [`Image`](crate::image::Image).
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Bitmap {
    /// What shapes know it by.
    pub id: u64,
    /// Pixels in a row.
    pub width: u32,
    /// How many rows there are.
    pub height: u32,
    /// The rows from the top, with four bytes a pixel in sRGB, not premultiplied.
    #[serde(with = "serde_bytes")]
    pub rgba: Vec<u8>,
}

impl fmt::Debug for Bitmap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Bitmap({}, {}x{})", self.id, self.width, self.height)
    }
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
    /// The [features](super::FEATURES) that its SDK knows of.
    pub features: Vec<String>,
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
    /// Change the list that is shown, if it has this one's id.
    Relist(List),
    /// Let the player choose a file to open.
    OpenFile,
    /// Let the player choose a folder to open.
    OpenFolder,
    /// Let the player choose a file, and send it as an input.
    PickFile {
        /// The extensions to offer, without the dot. With none, every file is offered.
        #[serde(default)]
        extensions: Vec<String>,
    },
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
    /// Have a screen reader say something.
    Announce {
        /// The words.
        text: String,
    },
    /// An effect from a newer SDK, which is left out.
    #[serde(other)]
    Unknown,
}
