//! The dialogs that belong to no one screen.

use std::path::PathBuf;
use std::sync::Arc;

use iced::{Element, Task};
use pegboard_runtime::install::{self, Offer};
use pegboard_runtime::preferences::{self, Appearance};
use pegboard_runtime::session::Order;
use pegboard_runtime::{Preferences, storage};
use pegboard_sdk::dialog::Form;
use pegboard_sdk::key::Key;
use pegboard_sdk::settings::{Field, Settings};

use super::{App, consent};
use crate::screen::{Purpose, Request};
use crate::widget::form;
use crate::widget::question::{self, Question, Reply};

const THEMES: [(&str, Appearance); 3] = [
    ("Like the desktop", Appearance::System),
    ("Light", Appearance::Light),
    ("Dark", Appearance::Dark),
];

pub enum Dialog {
    Question(Box<Question>, Subject),
    Consent(Arc<Offer>),
}

/// What a question is about.
pub enum Subject {
    Preferences,
    Path(Purpose),
    Replace(Purpose, PathBuf),
    Remove(PathBuf),
}

#[derive(Clone, Debug)]
pub enum Message {
    Question(question::Message),
    Consent(bool),
}

impl Dialog {
    fn question(form: Form, subject: Subject) -> Self {
        Self::Question(Box::new(Question::new(form)), subject)
    }

    pub fn preferences(preferences: &Preferences) -> Self {
        let theme = THEMES
            .iter()
            .find(|(_, it)| *it == preferences.theme)
            .map_or("", |(name, _)| name);
        let login = format!(
            "Each name has its own results and solved levels. Left empty, it is {}.",
            preferences::login_name()
        );
        let form = Form::new("", "Preferences", "Save")
            .field(Field::text("player", "Player name", preferences.player_name()).help(login))
            .field(Field::choice(
                "theme",
                "Theme",
                THEMES.map(|(name, _)| (name, name)),
                theme,
            ))
            .field(
                Field::toggle("reduce_motion", "Reduce motion", preferences.reduce_motion)
                    .help("Pieces jump to their places, and a win has no confetti."),
            );
        Self::question(form, Subject::Preferences)
    }

    /// Stands in for the system's file chooser where there is none.
    pub fn path(purpose: Purpose) -> Self {
        let (title, accept) = purpose.words();
        let here = std::env::current_dir().unwrap_or_default();
        let start = here
            .join(purpose.file_name().unwrap_or_default())
            .display()
            .to_string();
        let field = Field::text("path", "Path", start)
            .help("No file chooser answered, so type or paste the path.");
        Self::question(
            Form::new("", title, accept).field(field),
            Subject::Path(purpose),
        )
    }

    pub fn replace(purpose: Purpose, path: PathBuf) -> Self {
        let title = format!("Replace {}?", storage::file_name(&path));
        let form =
            Form::new("", title, "Replace").text(format!("{} already exists.", path.display()));
        Self::question(form, Subject::Replace(purpose, path))
    }

    pub fn remove(name: &str, path: PathBuf) -> Self {
        let form = Form::new("", format!("Remove {name}?"), "Remove");
        let form =
            form.text("Its saves, settings and results are kept, in case you install it again.");
        Self::question(form, Subject::Remove(path))
    }

    pub fn view(&self) -> Element<'_, Message> {
        match self {
            Self::Question(question, _) => question.view().map(Message::Question),
            Self::Consent(offer) => consent::view(offer).map(Message::Consent),
        }
    }
}

impl App {
    pub(super) fn show(&mut self, dialog: Dialog) -> Task<super::Message> {
        self.dialog = Some(dialog);
        form::Form::focus()
    }

    pub(super) fn dialog_key(&mut self, key: Key) -> Task<super::Message> {
        let message = match (&self.dialog, key) {
            // Enter alone is too easily pressed to count as consent.
            (Some(Dialog::Consent(_)), key) => {
                (key == Key::Escape).then_some(Message::Consent(false))
            }
            (_, key) => question::Message::of_key(key).map(Message::Question),
        };
        message.map_or_else(Task::none, |message| self.update_dialog(message))
    }

    pub(super) fn update_dialog(&mut self, message: Message) -> Task<super::Message> {
        match (message, self.dialog.take()) {
            (Message::Consent(true), Some(Dialog::Consent(offer))) => return self.install(offer),
            (Message::Question(message), Some(Dialog::Question(mut question, subject))) => {
                match question.update(message) {
                    Some(Reply::Accepted(values))
                        if let Subject::Path(purpose) = &subject
                            && let Err(why) = purpose.typed(values.text("path")) =>
                    {
                        question.refuse(why);
                        self.dialog = Some(Dialog::Question(question, subject));
                    }
                    Some(Reply::Accepted(values)) => return self.accept(subject, &values),
                    Some(Reply::Cancelled) => {}
                    None => self.dialog = Some(Dialog::Question(question, subject)),
                }
            }
            _ => {}
        }
        Task::none()
    }

    fn accept(&mut self, subject: Subject, values: &Settings) -> Task<super::Message> {
        match subject {
            Subject::Preferences => self.set_preferences(values),
            Subject::Path(purpose) => {
                if let Ok(path) = purpose.typed(values.text("path")) {
                    return self.confirm(purpose, &path);
                }
            }
            Subject::Replace(purpose, path) => return self.use_path(purpose, path),
            Subject::Remove(path) => {
                if let Err(error) = install::remove(&self.shell.world.home, &path) {
                    self.shell.notices.problem(error.to_string());
                }
                return self.grant(Request::Plugins);
            }
        }
        Task::none()
    }

    fn set_preferences(&mut self, values: &Settings) {
        let theme = THEMES
            .iter()
            .find(|(name, _)| *name == values.text("theme"));
        let name =
            Some(values.text("player").trim()).filter(|&name| name != preferences::login_name());
        self.shell.world.prefer(|preferences| {
            preferences.player = name.unwrap_or_default().into();
            preferences.theme = theme.map(|&(_, theme)| theme).unwrap_or_default();
            preferences.reduce_motion = values.flag("reduce_motion");
        });
        let player = self.shell.player();
        if let Some(play) = self.playing() {
            play.order(Order::Player(player));
        }
    }
}
