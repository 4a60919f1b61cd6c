//! Commands that need no window, which the host offers as `pegboard GAME TOOL`.
//!
//! The host parses the declared arguments, reads the files that they name, writes the help and
//! adds `--json`.

use serde::{Deserialize, Serialize};

mod call;

pub use call::{Given, Invocation, Output, ToolCall, Usage};

/// A command-line tool. [`Game::run_tool`](crate::Game::run_tool) runs it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Tool {
    /// What is typed after the game's id.
    pub name: String,
    /// What it does, in a line.
    pub help: String,
    /// What it takes. Positional arguments come in this order.
    pub arguments: Vec<Argument>,
}

impl Tool {
    /// A tool without arguments yet.
    pub fn new(name: impl Into<String>, help: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            help: help.into(),
            arguments: Vec::new(),
        }
    }

    /// Adds an argument.
    pub fn argument(mut self, argument: Argument) -> Self {
        self.arguments.push(argument);
        self
    }
}

/// One argument of a [`Tool`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Argument {
    /// Its name in a [`ToolCall`], and after `--` unless it is positional.
    pub name: String,
    /// What it means, in a line.
    pub help: String,
    /// How it is written.
    pub style: Style,
    /// What stands for its value in the help, such as `N`.
    pub placeholder: String,
    /// Whether it must be given.
    pub required: bool,
    /// Whether it may be given many times.
    pub many: bool,
    /// Whether it names a file, which the host reads.
    pub file: bool,
    /// Whether it may name a folder instead.
    pub folder: bool,
    /// The only values allowed, if there are any.
    pub choices: Vec<String>,
    /// Its value when it is not given.
    pub default: Option<String>,
}

/// How an [`Argument`] is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Style {
    /// `VALUE`
    Positional,
    /// `--name`
    Flag,
    /// `--name VALUE`
    #[default]
    #[serde(other)]
    Option,
}

impl Argument {
    fn new(style: Style, name: String, placeholder: String, help: String) -> Self {
        let required = style == Style::Positional;
        Self {
            name,
            help,
            style,
            placeholder,
            required,
            ..Self::default()
        }
    }

    /// A required `VALUE`.
    pub fn positional(name: impl Into<String>, help: impl Into<String>) -> Self {
        let name = name.into();
        let placeholder = name.to_uppercase();
        Self::new(Style::Positional, name, placeholder, help.into())
    }

    /// An optional `--name PLACEHOLDER`.
    pub fn option(
        name: impl Into<String>,
        placeholder: impl Into<String>,
        help: impl Into<String>,
    ) -> Self {
        Self::new(Style::Option, name.into(), placeholder.into(), help.into())
    }

    /// An optional `--name`.
    pub fn flag(name: impl Into<String>, help: impl Into<String>) -> Self {
        Self::new(Style::Flag, name.into(), String::new(), help.into())
    }

    /// Says whether it must be given.
    pub fn required(mut self, required: bool) -> Self {
        self.required = required;
        self
    }

    /// Lets it be given any number of times, or not at all.
    pub fn many(mut self) -> Self {
        self.many = true;
        self.required(false)
    }

    /// Makes it name a file.
    pub fn file(mut self) -> Self {
        self.file = true;
        self
    }

    /// Makes it name a file or a folder, for [`ToolCall::folder`].
    pub fn folder(mut self) -> Self {
        self.folder = true;
        self.file()
    }

    /// Allows only `choices`.
    pub fn choices(mut self, choices: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.choices = choices.into_iter().map(Into::into).collect();
        self
    }

    /// Sets its value when it is not given.
    pub fn default_value(mut self, value: impl ToString) -> Self {
        self.default = Some(value.to_string());
        self.required(false)
    }
}
