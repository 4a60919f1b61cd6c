//! A game's settings, drawn from its own schema.

use iced::Element;
use iced::widget::{column, row};
use pegboard_sdk::About;
use pegboard_sdk::controls::Tone;
use pegboard_sdk::settings::Settings;
use pegboard_sdk::t;

use super::form::{self, Form};
use super::{Button, dialog, strong, tip};
use crate::theme::space;

pub struct Panel {
    form: Form,
    /// Why the game would refuse what is filled in.
    pub refusal: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Message {
    Form(form::Message),
    Fill(Settings),
    Apply,
    Close,
}

/// Save, which Enter means too.
pub const SUBMIT: Message = Message::Form(form::Message::Submit);

pub enum Event {
    /// The panel stays open. Any values in it that are each allowed are for the game to check.
    Edited(Option<Settings>),
    Applied {
        settings: Settings,
        keep: bool,
    },
    Closed,
}

impl Panel {
    pub fn new(about: &About, settings: &Settings) -> Self {
        Self {
            form: Form::new(about.settings.clone(), settings),
            refusal: None,
        }
    }

    pub fn update(&mut self, message: Message) -> Event {
        let keep = match message {
            Message::Form(form::Message::Edit(index, text)) => {
                self.form.edit(index, text);
                return self.check();
            }
            Message::Fill(values) => {
                self.form.fill(&values);
                return self.check();
            }
            Message::Close => return Event::Closed,
            Message::Apply => false,
            Message::Form(form::Message::Submit) => true,
        };
        match (self.form.values(), &self.refusal) {
            (Ok(settings), None) => Event::Applied { settings, keep },
            _ => Event::Edited(None),
        }
    }

    fn check(&mut self) -> Event {
        let values = self.form.values();
        self.refusal = values.clone().err();
        Event::Edited(values.ok())
    }

    /// The panel of the game called `name`, which if it is being played has the settings `in_play`.
    pub fn view<'a>(
        &'a self,
        name: &str,
        about: &'a About,
        in_play: Option<&Settings>,
    ) -> Element<'a, Message> {
        let values = self.form.values().unwrap_or_default();
        let presets = about.presets.iter().map(|preset| {
            let is_set = preset
                .values
                .iter()
                .all(|(key, value)| values.get(key) == Some(value));
            Button::new(&preset.label, Message::Fill(preset.values.clone()))
                .checked(is_set)
                .into()
        });
        let presets = (!about.presets.is_empty()).then(|| {
            column![
                strong(t!("settings-presets")),
                row(presets).spacing(space::TINY).wrap()
            ]
            .spacing(space::SMALL)
        });
        let defaults = Message::Fill(Settings::new().completed(&about.settings));
        let defaults = tip(
            Button::new(t!("settings-defaults"), defaults),
            t!("settings-defaults-tip"),
        );
        let content =
            column![presets, self.form.view().map(Message::Form), defaults].spacing(space::HUGE);

        let remark = match &self.refusal {
            Some(refusal) => (Tone::Danger, refusal.clone()),
            None if in_play.is_none() => (Tone::Info, t!("settings-not-in-play")),
            None if in_play.is_some_and(|it| it.restarts(&values, &about.settings)) => {
                (Tone::Warning, t!("settings-restart"))
            }
            None => (Tone::Info, t!("settings-apply-or-save")),
        };
        let buttons = [
            Some(Button::new(t!("cancel"), Message::Close)),
            in_play.map(|_| Button::new(t!("settings-apply"), Message::Apply)),
            Some(
                Button::new(t!("save"), SUBMIT)
                    .shortcut("Enter")
                    .primary(true),
            ),
        ];
        let title = t!("settings-title", game = name);
        dialog::view(
            title,
            content,
            Some(dialog::footer(Some(remark), buttons.into_iter().flatten())),
            dialog::NARROW,
            Message::Close,
        )
    }
}
