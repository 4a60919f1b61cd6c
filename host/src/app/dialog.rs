//! The dialogs that belong to no one screen.

use std::path::PathBuf;
use std::sync::Arc;

use iced::Element;
use pegboard_runtime::install::Offer;
use pegboard_runtime::preferences::Appearance;
use pegboard_runtime::{Preferences, storage};
use pegboard_sdk::dialog::Form;
use pegboard_sdk::key::Key;
use pegboard_sdk::settings::{Field, Settings};
use pegboard_sdk::t;

use super::files;
use super::files::Message::{Accept, Confirm, Use};
use crate::keyboard::native_names;
use crate::language;
use crate::screen::purpose::Purpose;
use crate::widget::consent;
use crate::widget::question::{self, Question, Reply};

/// Each theme with its key and its label.
fn themes() -> [(Appearance, &'static str, String); 3] {
    [
        (Appearance::System, "system", t!("theme-system")),
        (Appearance::Light, "light", t!("theme-light")),
        (Appearance::Dark, "dark", t!("theme-dark")),
    ]
}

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
    EndTurn,
    LeaveKiosk,
}

#[derive(Clone, Debug)]
pub enum Message {
    Question(question::Message),
    Consent(bool),
}

/// How a dialog closed.
pub enum Event {
    Cancelled,
    Preferences {
        language: String,
        theme: Appearance,
        reduce_motion: bool,
        wheel_steps: bool,
    },
    Remove(PathBuf),
    Files(files::Message),
    EndTurn,
    Quit,
}

impl Dialog {
    fn question(form: Form, subject: Subject) -> Self {
        Self::Question(Box::new(Question::new(form)), subject)
    }

    pub fn preferences(preferences: &Preferences) -> Self {
        let theme = themes().into_iter().find(|it| it.0 == preferences.theme);
        let form = Form::new("", t!("action-preferences"), t!("save"))
            .field(language_field(&preferences.language))
            .field(Field::choice(
                "theme",
                t!("preferences-theme"),
                themes().map(|(_, key, label)| (key, label)),
                theme.map_or("", |it| it.1),
            ))
            .field(
                Field::toggle(
                    "reduce_motion",
                    t!("preferences-motion"),
                    preferences.reduce_motion,
                )
                .help(t!("preferences-motion-help")),
            )
            .field(
                Field::toggle(
                    "wheel_steps",
                    t!("preferences-wheel"),
                    preferences.wheel_steps,
                )
                .help(native_names(&t!("preferences-wheel-help"))),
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
        let field = Field::text("path", t!("path-label"), start).help(t!("path-help"));
        Self::question(
            Form::new("", title, accept).field(field),
            Subject::Path(purpose),
        )
    }

    pub fn replace(purpose: Purpose, path: PathBuf) -> Self {
        let title = t!("replace-title", name = storage::file_name(&path));
        let text = t!("replace-text", path = path.display().to_string());
        let form = Form::new("", title, t!("replace")).text(text);
        Self::question(form, Subject::Replace(purpose, path))
    }

    pub fn remove(name: &str, path: PathBuf) -> Self {
        let form = Form::new("", t!("plugin-remove-title", name), t!("remove"));
        let form = form.text(t!("plugin-remove-text"));
        Self::question(form, Subject::Remove(path))
    }

    pub fn end_turn(name: &str) -> Self {
        let text = t!("turn-end-text", name);
        let form = Form::new("", t!("turn-end-title"), t!("action-next-player")).text(text);
        Self::question(form, Subject::EndTurn)
    }

    pub fn leave_kiosk(is_in_turn: bool) -> Self {
        let form =
            Form::new("", t!("kiosk-leave-title"), t!("action-quit")).text(match is_in_turn {
                true => t!("kiosk-leave-in-turn"),
                false => t!("kiosk-leave-text"),
            });
        Self::question(form, Subject::LeaveKiosk)
    }

    pub fn view(&self) -> Element<'_, Message> {
        match self {
            Self::Question(question, _) => question.view().map(Message::Question),
            Self::Consent(offer) => consent::view(offer).map(Message::Consent),
        }
    }

    pub fn key(&mut self, key: Key) -> Option<Event> {
        match self {
            // Enter alone is too easily pressed to count as consent.
            Self::Consent(_) => (key == Key::Escape).then_some(Event::Cancelled),
            Self::Question(..) => self.update(Message::Question(question::Message::of_key(key)?)),
        }
    }

    /// Returns an event if it has closed.
    pub fn update(&mut self, message: Message) -> Option<Event> {
        match (message, self) {
            (Message::Consent(true), Self::Consent(offer)) => {
                Some(Event::Files(Accept(offer.clone())))
            }
            (Message::Question(message), Self::Question(question, subject)) => {
                match question.update(message)? {
                    Reply::Accepted(values) => {
                        (subject.event(&values).map_err(|why| question.refuse(why))).ok()
                    }
                    Reply::Cancelled => Some(Event::Cancelled),
                }
            }
            _ => Some(Event::Cancelled),
        }
    }
}

/// The choice of a language. One that is `chosen` and not the window's is listed by its tag.
fn language_field(chosen: &str) -> Field {
    let mut choices = vec![(String::new(), t!("language-system"))];
    choices.extend(language::names());
    if choices.iter().all(|(tag, _)| tag != chosen) {
        choices.push((chosen.into(), chosen.into()));
    }
    Field::choice("language", t!("preferences-language"), choices, chosen)
}

impl Subject {
    /// What the answer `values` comes to, or why it will not do.
    fn event(&self, values: &Settings) -> Result<Event, String> {
        Ok(match self {
            Self::Preferences => {
                let theme = themes().into_iter().find(|it| it.1 == values.text("theme"));
                Event::Preferences {
                    language: values.text("language").into(),
                    theme: theme.map(|it| it.0).unwrap_or_default(),
                    reduce_motion: values.flag("reduce_motion"),
                    wheel_steps: values.flag("wheel_steps"),
                }
            }
            Self::Path(it) => Event::Files(Confirm(it.clone(), it.typed(values.text("path"))?)),
            Self::Replace(purpose, path) => Event::Files(Use(purpose.clone(), path.clone())),
            Self::Remove(path) => Event::Remove(path.clone()),
            Self::EndTurn => Event::EndTurn,
            Self::LeaveKiosk => Event::Quit,
        })
    }
}
