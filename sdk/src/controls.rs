//! Everything round the board, which the host draws as real widgets.

use serde::{Deserialize, Serialize};

use crate::command::{Command, Icon};
use crate::dialog::Form;
use crate::score::Board;
use crate::t;

/// The id of the form of [`Controls::leaving`].
pub(crate) const LEAVING: &str = "pegboard.leaving";

/// The buttons, status and message of a game, as they are now.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Controls {
    /// What is being played, such as a level's name. It heads the side panel.
    pub title: String,
    /// Smaller text under the title, such as a level's author.
    pub subtitle: String,
    /// What the player can do.
    pub commands: Vec<Command>,
    /// Figures for the side panel.
    pub status: Vec<Status>,
    /// The line above the board: what to do next, or how the game ended.
    pub message: Option<Message>,
    /// Work under way, shown beside the message.
    pub progress: Option<Progress>,
    /// A slider under the board.
    pub timeline: Option<Timeline>,
    /// What the scoreboard opens on.
    pub board: Option<Board>,
    /// What the player would [lose](Self::at_stake) if another game took this one's place.
    pub stake: Option<String>,
    /// A short list in the side panel.
    pub rows: Option<Rows>,
    /// The title and the board's label in English, if they differ. The SDK fills this in.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub english: Option<Captions>,
}

/// The two texts of [`Controls`] that are stored: with the save, and with each result.
#[doc(hidden)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Captions {
    pub title: String,
    pub board: String,
}

/// A short list in the side panel, such as a puzzle's saved attempts. Choosing a row, or one of the
/// buttons that each has, sends [`Input::Row`](crate::input::Input::Row).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Rows {
    /// The heading.
    pub title: String,
    /// The rows.
    pub rows: Vec<Row>,
    /// What can be done to each, apart from choosing it.
    pub actions: Vec<Command>,
}

/// One of some [`Rows`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Row {
    /// What the game knows it by.
    pub id: String,
    /// Its name.
    pub title: String,
    /// Smaller text under the name.
    pub note: String,
    /// A picture of its kind.
    pub icon: Option<Icon>,
    /// Whether it is the one in use.
    pub current: bool,
}

/// A labelled figure.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Status {
    /// What it is.
    pub label: String,
    /// The figure.
    pub value: String,
    /// Smaller text beside it, such as the best so far.
    pub note: String,
}

/// A sentence or two for the player. About 120 characters fit in the smallest window.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Message {
    /// What it says.
    pub text: String,
    /// How it looks.
    pub tone: Tone,
    /// The ids of commands to offer beside it. The first is emphasised.
    pub actions: Vec<String>,
}

/// What kind of news a [`Message`] is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Tone {
    /// A win.
    Success,
    /// A refusal, or something doubtful.
    Warning,
    /// A loss or a failure.
    Danger,
    /// Anything else.
    #[default]
    #[serde(other)]
    Info,
}

/// How far some work has come.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Progress {
    /// From 0 to 1.
    pub fraction: f32,
    /// What is being done.
    pub label: String,
}

/// A slider over a game's history. Moving it, or stepping with the mouse's wheel, sends
/// [`Input::Seek`](crate::input::Input::Seek).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Timeline {
    /// The step shown, from 0 to `steps`.
    pub step: usize,
    /// How many steps there are.
    pub steps: usize,
}

impl Controls {
    /// No controls.
    pub fn new() -> Self {
        Self::default()
    }

    /// Names what is being played.
    pub fn title(mut self, title: impl Into<String>, subtitle: impl Into<String>) -> Self {
        self.title = title.into();
        self.subtitle = subtitle.into();
        self
    }

    /// Adds a command.
    pub fn command(self, command: Command) -> Self {
        self.commands([command])
    }

    /// Adds several commands.
    pub fn commands(mut self, commands: impl IntoIterator<Item = Command>) -> Self {
        self.commands.extend(commands);
        self
    }

    /// Adds a figure.
    pub fn status(self, label: impl Into<String>, value: impl ToString) -> Self {
        self.status_with_note(label, value, "")
    }

    /// Adds a figure with smaller text beside it.
    pub fn status_with_note(
        mut self,
        label: impl Into<String>,
        value: impl ToString,
        note: impl Into<String>,
    ) -> Self {
        self.status.push(Status {
            label: label.into(),
            value: value.to_string(),
            note: note.into(),
        });
        self
    }

    /// Sets the message, from a [`Message`] or plain text.
    pub fn message(mut self, message: impl Into<Message>) -> Self {
        self.message = Some(message.into());
        self
    }

    /// Shows a short list in the side panel, unless it is empty.
    pub fn rows(mut self, rows: Rows) -> Self {
        self.rows = (!rows.rows.is_empty()).then_some(rows);
        self
    }

    /// Shows a progress bar.
    pub fn progress(mut self, progress: Progress) -> Self {
        self.progress = Some(progress);
        self
    }

    /// Shows a slider at `step` of `steps`.
    pub fn timeline(mut self, step: usize, steps: usize) -> Self {
        self.timeline = Some(Timeline { step, steps });
        self
    }

    /// Says which board is being played, for the scoreboard.
    pub fn board(mut self, board: impl Into<Board>) -> Self {
        self.board = Some(board.into());
        self
    }

    /// Shows a notice in place of the message. A refusal changes nothing and work under way goes on,
    /// so in those cases the message's buttons stay.
    pub(crate) fn cover_message(&mut self, mut notice: Message) {
        let is_passing = notice.tone == Tone::Warning || self.progress.is_some();
        if let Some(covered) = self.message.take().filter(|_| is_passing) {
            notice.actions.retain(|id| !covered.actions.contains(id));
            notice.actions.extend(covered.actions);
        }
        self.message = Some(notice);
    }

    /// Says, in a sentence, what would be lost if another game took this one's place.
    ///
    /// The player is then asked before that happens, whether by a save, a file, new settings, the
    /// command line or a command that [leaves](Command::leaves) the game.
    pub fn at_stake(mut self, loss: Option<impl Into<String>>) -> Self {
        self.stake = loss.map(Into::into);
        self
    }

    /// The question to ask before another game takes this one's place, if there is one.
    pub fn leaving(&self) -> Option<Form> {
        let form = Form::new(LEAVING, t!("leave-title"), t!("leave-accept"));
        Some(form.text(self.stake.as_ref()?))
    }

    /// The captions as they are shown.
    #[doc(hidden)]
    pub fn captions(&self) -> Captions {
        Captions {
            title: self.title.clone(),
            board: (self.board.as_ref()).map_or_else(String::new, |it| it.label.clone()),
        }
    }

    /// The title as it is stored.
    pub(crate) fn english_title(&self) -> &str {
        self.english.as_ref().map_or(&self.title, |it| &it.title)
    }

    /// Gives `board` the label that it is stored under, if it is the one being played.
    pub(crate) fn relabel(&self, board: &mut Board) {
        if let (Some(english), Some(own)) = (&self.english, &self.board)
            && own.label == board.label
        {
            board.label.clone_from(&english.board);
        }
    }

    /// The command whose id is `id`.
    pub fn find(&self, id: &str) -> Option<&Command> {
        self.commands.iter().find(|command| command.id == id)
    }
}

impl Rows {
    /// These rows under a heading.
    pub fn new(title: impl Into<String>, rows: impl IntoIterator<Item = Row>) -> Self {
        Self {
            title: title.into(),
            rows: rows.into_iter().collect(),
            actions: Vec::new(),
        }
    }

    /// Gives each row a button.
    pub fn action(mut self, command: Command) -> Self {
        self.actions.push(command);
        self
    }
}

impl Row {
    /// A row with a name, and smaller text under it.
    pub fn new(id: impl Into<String>, title: impl Into<String>, note: impl Into<String>) -> Self {
        Self {
            id: id.into(),
            title: title.into(),
            note: note.into(),
            ..Self::default()
        }
    }

    /// Gives it a picture.
    pub fn icon(mut self, icon: Icon) -> Self {
        self.icon = Some(icon);
        self
    }

    /// Says whether it is the one in use.
    pub fn current(mut self, current: bool) -> Self {
        self.current = current;
        self
    }
}

impl Message {
    /// A message in `tone`.
    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            tone,
            actions: Vec::new(),
        }
    }

    /// Offers the command `id` beside the text.
    pub fn action(mut self, id: impl Into<String>) -> Self {
        self.actions.push(id.into());
        self
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        Self::new(Tone::Info, text)
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::new(Tone::Info, text)
    }
}

impl Progress {
    /// Work that is `fraction` done.
    pub fn new(fraction: f32, label: impl Into<String>) -> Self {
        // Nothing done of nothing is not a number, which the host would refuse.
        let fraction = if fraction.is_nan() {
            0.0
        } else {
            fraction.clamp(0.0, 1.0)
        };
        Self {
            fraction,
            label: label.into(),
        }
    }
}
