use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::mpsc::SyncSender;

use serde::{Deserialize, Serialize};

use crate::controls::Progress;
use crate::file::{File, Folder};
use crate::link::Link;
use crate::protocol::Offer;
use crate::records::Records;
use crate::{Result, platform};

/// A tool's name and arguments, as the host sends them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Invocation {
    /// The tool's name.
    pub tool: String,
    /// The arguments that were given, by name.
    pub arguments: BTreeMap<String, Given>,
    /// What [`ToolCall::seed`] comes from.
    pub seed: u64,
}

/// What was given for one argument. A flag has neither values nor files.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Given {
    /// The values, as typed.
    pub values: Vec<String>,
    /// The files named.
    pub files: Vec<File>,
    /// The folder named.
    pub folder: Option<Offer>,
}

impl Invocation {
    /// A call of `tool` without arguments yet.
    pub fn new(tool: impl Into<String>) -> Self {
        Self {
            tool: tool.into(),
            ..Self::default()
        }
    }

    /// Gives a flag.
    pub fn flag(mut self, name: &str) -> Self {
        self.given(name);
        self
    }

    /// Gives a value.
    pub fn value(mut self, name: &str, value: impl ToString) -> Self {
        self.given(name).values.push(value.to_string());
        self
    }

    /// Gives a file.
    pub fn file(mut self, name: &str, file: File) -> Self {
        self.given(name).files.push(file);
        self
    }

    /// Gives a folder.
    pub fn folder(mut self, name: &str, folder: Offer) -> Self {
        self.given(name).folder = Some(folder);
        self
    }

    fn given(&mut self, name: &str) -> &mut Given {
        self.arguments.entry(name.into()).or_default()
    }
}

/// One thing that a running tool says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Output {
    /// A result.
    #[non_exhaustive]
    Record {
        /// For scripts: one JSON object.
        json: String,
        /// For people.
        text: String,
    },
    /// Text that is printed as it is, with or without `--json`.
    #[non_exhaustive]
    Text {
        /// The text.
        text: String,
    },
    /// How far the tool has come.
    Progress(Progress),
    /// Output from a newer SDK, which is left out.
    #[serde(other)]
    Unknown,
}

/// The error for arguments that make no sense. The exit status is 2, where other errors give 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Usage(pub String);

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Usage {}

/// A running tool's arguments and output. Threads can share it.
#[derive(Debug)]
pub struct ToolCall {
    invocation: Invocation,
    output: SyncSender<Output>,
    link: Link,
}

impl ToolCall {
    pub(crate) fn new(invocation: Invocation, output: SyncSender<Output>, link: Link) -> Self {
        Self {
            invocation,
            output,
            link,
        }
    }

    /// Which tool was called.
    pub fn name(&self) -> &str {
        &self.invocation.tool
    }

    /// A seed for random numbers, which is another in each run.
    pub fn seed(&self) -> u64 {
        self.invocation.seed
    }

    /// Whether a flag was given.
    pub fn flag(&self, name: &str) -> bool {
        self.invocation.arguments.contains_key(name)
    }

    /// Each value given for an argument.
    pub fn values(&self, name: &str) -> &[String] {
        self.invocation
            .arguments
            .get(name)
            .map_or(&[], |given| &given.values)
    }

    /// An argument, parsed, if it was given. One that does not parse is a [`Usage`] error.
    pub fn optional<T: FromStr<Err: fmt::Display>>(&self, name: &str) -> Result<Option<T>> {
        let parse = |value: &String| {
            let invalid = |error| Usage(format!("`{value}` is not a valid {name}: {error}"));
            Ok(value.parse().map_err(invalid)?)
        };
        self.values(name).last().map(parse).transpose()
    }

    /// An argument that is required or has a default, parsed.
    pub fn value<T: FromStr<Err: fmt::Display>>(&self, name: &str) -> Result<T> {
        self.optional(name)?.ok_or_else(|| missing(name))
    }

    /// The file that an argument names.
    pub fn file(&self, name: &str) -> Result<&File> {
        self.files(name).last().ok_or_else(|| missing(name))
    }

    /// Every file that an argument names.
    pub fn files(&self, name: &str) -> &[File] {
        let given = self.invocation.arguments.get(name);
        given.map_or(&[], |given| &given.files)
    }

    /// The files in the folder that an argument names, or else those that it names itself.
    pub fn folder(&self, name: &str) -> Folder {
        let given = self.invocation.arguments.get(name);
        let offer = given.and_then(|given| given.folder.clone());
        Folder::new(self.files(name), offer.unwrap_or_default(), &self.link)
    }

    /// The player's [records](crate::records). What a tool has written is on the disk before
    /// anything that it says afterwards is printed.
    pub fn records(&self) -> Records {
        Records::new(&self.link)
    }

    /// Gives one result: `record` as a line of JSON with `--json`, and `text` as a line without.
    pub fn emit(&self, record: &impl Serialize, text: impl Into<String>) -> Result {
        let json = serde_json::to_string(record)?;
        self.send(Output::Record {
            json,
            text: text.into(),
        })
    }

    /// Prints `text` as it is, adding no newline.
    pub fn print(&self, text: impl Into<String>) -> Result {
        self.send(Output::Text { text: text.into() })
    }

    /// Moves the progress bar, where there is a terminal to show one.
    pub fn progress(&self, fraction: f32, label: impl Into<String>) {
        // Progress is not worth waiting for when the host is behind.
        let _ = self
            .output
            .try_send(Output::Progress(Progress::new(fraction, label)));
        platform::hand_over();
    }

    fn send(&self, output: Output) -> Result {
        (self.output.send(output)).map_err(|_| "Nobody is reading the output.")?;
        platform::hand_over();
        Ok(())
    }
}

fn missing(name: &str) -> crate::Error {
    Usage(format!("The argument `{name}` is missing.")).into()
}
