//! A dialog that asks for a form to be filled in, or just for a yes.

use iced::Element;
use iced::widget::column;
use pegboard_sdk::controls::Tone;
use pegboard_sdk::dialog;
use pegboard_sdk::key::Key;
use pegboard_sdk::settings::Settings;
use pegboard_sdk::t;

use super::form::{self, Form};
use super::{Button, body, dialog as frame, unless_empty};
use crate::theme::space;

#[derive(Debug)]
pub struct Question {
    pub asked: dialog::Form,
    form: Form,
    error: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Message {
    Form(form::Message),
    Cancel,
}

pub enum Reply {
    Accepted(Settings),
    Cancelled,
}

impl Message {
    pub fn of_key(key: Key) -> Option<Self> {
        match key {
            Key::Enter => Some(Self::Form(form::Message::Submit)),
            Key::Escape => Some(Self::Cancel),
            _ => None,
        }
    }
}

impl Question {
    pub fn new(asked: dialog::Form) -> Self {
        Self {
            form: Form::new(asked.fields.clone(), &Settings::new()),
            asked,
            error: None,
        }
    }

    pub fn update(&mut self, message: Message) -> Option<Reply> {
        self.error = None;
        match message {
            Message::Form(form::Message::Edit(index, text)) => self.form.edit(index, text),
            Message::Form(form::Message::Submit) => match self.form.values() {
                Ok(values) => return Some(Reply::Accepted(values)),
                Err(error) => self.error = Some(error),
            },
            Message::Cancel => return Some(Reply::Cancelled),
        }
        None
    }

    /// Says what is wrong with the answer just given.
    pub fn refuse(&mut self, why: String) {
        self.error = Some(why);
    }

    pub fn view(&self) -> Element<'_, Message> {
        let fields = (!self.form.fields().is_empty()).then(|| self.form.view().map(Message::Form));
        let content = column![unless_empty(&self.asked.text, body), fields].spacing(space::LARGE);
        let accept = Button::new(&self.asked.accept, Message::Form(form::Message::Submit));
        let buttons = [
            Button::new(t!("cancel"), Message::Cancel),
            accept.primary(true),
        ];
        let footer = frame::footer(
            self.error.clone().map(|error| (Tone::Danger, error)),
            buttons,
        );
        frame::view(
            &self.asked.title,
            content,
            Some(footer),
            frame::NARROW,
            Message::Cancel,
        )
    }
}
