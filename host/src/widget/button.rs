use std::borrow::Cow;

use iced::widget::{button, container, row, text};
use iced::{Center, Element, Fill, Length, Shrink};
use pegboard_sdk::command::Command;
use pegboard_sdk::key::Key;

use super::{caption, clipped, focus, letters, silent_tip};
use crate::icon::{self, Glyph};
use crate::keyboard::key_names;
use crate::speech::{self, Part, Role};
use crate::theme::button::{self as look, Look};
use crate::theme::{CONTROL, size, space};

const SMALL_HEIGHT: f32 = 26.0;

/// A button that Tab reaches, with a tooltip that names its shortcut.
pub struct Button<'a, M> {
    label: text::Fragment<'a>,
    message: M,
    glyph: Option<Glyph>,
    shortcut: Option<String>,
    unavailable: Option<Cow<'a, str>>,
    meaning: Option<Cow<'a, str>>,
    checked: Option<bool>,
    /// Whether it is one of several, of which one is checked.
    is_choice: bool,
    is_selected: bool,
    look: Look,
    form: Form,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Labelled(Length),
    Small,
    Icon(f32),
    /// A letter or two in a square.
    Letters(f32),
    MenuItem,
}

impl<'a, M: Clone + 'a> Button<'a, M> {
    pub fn new(label: impl text::IntoFragment<'a>, message: M) -> Self {
        Self {
            label: label.into_fragment(),
            message,
            glyph: None,
            shortcut: None,
            unavailable: None,
            meaning: None,
            checked: None,
            is_choice: false,
            is_selected: false,
            look: look::plain,
            form: Form::Labelled(Shrink),
        }
    }

    /// The button of one of a game's commands.
    pub fn command(command: &'a Command, message: M) -> Self {
        Self {
            glyph: icon::of_command(command),
            shortcut: command.shortcuts.first().map(|it| key_names(it)),
            unavailable: command.disabled.as_ref().map(Into::into),
            checked: command.checked,
            ..Self::new(&command.label, message)
        }
    }

    pub fn glyph(self, glyph: Glyph) -> Self {
        Self {
            glyph: Some(glyph),
            ..self
        }
    }

    pub fn shortcut(self, shortcut: impl AsRef<str>) -> Self {
        Self {
            shortcut: Some(key_names(shortcut.as_ref())),
            ..self
        }
    }

    /// Greys it out, if there is a `reason`.
    pub fn unavailable(self, reason: Option<impl Into<Cow<'a, str>>>) -> Self {
        Self {
            unavailable: reason.map(Into::into),
            ..self
        }
    }

    /// Adds what its label means to its tooltip.
    pub fn meaning(self, meaning: Option<impl Into<Cow<'a, str>>>) -> Self {
        Self {
            meaning: meaning.map(Into::into),
            ..self
        }
    }

    /// Makes it one that is on or off, unless `checked` is `None`.
    pub fn checked(self, checked: impl Into<Option<bool>>) -> Self {
        Self {
            checked: checked.into(),
            ..self
        }
    }

    /// Makes it one of several to choose between.
    pub fn chosen(self, is_chosen: bool) -> Self {
        Self {
            is_choice: true,
            ..self.checked(is_chosen)
        }
    }

    pub fn primary(self, is_primary: bool) -> Self {
        Self {
            look: if is_primary { look::primary } else { self.look },
            ..self
        }
    }

    pub fn flat(self) -> Self {
        Self {
            look: look::flat,
            ..self
        }
    }

    pub fn wide(self) -> Self {
        Self {
            form: Form::Labelled(Fill),
            ..self
        }
    }

    /// Shows only the icon, if there is one, in a square of this side.
    pub fn square(self, side: f32) -> Self {
        Self {
            form: if self.glyph.is_some() {
                Form::Icon(side)
            } else {
                self.form
            },
            ..self
        }
    }

    /// As on a pad: [square](Self::square) if it has an icon or a very short label.
    pub fn key(self, side: f32) -> Self {
        match self.glyph.is_none() && self.label.chars().count() <= 2 {
            true => Self {
                form: Form::Letters(side),
                ..self
            },
            false => self.square(side),
        }
    }

    pub fn has_glyph(&self) -> bool {
        self.glyph.is_some()
    }

    /// As in a toolbar.
    pub fn tool(self) -> Self {
        self.flat().square(CONTROL)
    }

    /// As one of several that belong to something else, such as a row.
    pub fn small(self) -> Self {
        Self {
            form: Form::Small,
            shortcut: None,
            ..self.flat()
        }
    }

    /// About how wide it is with its label, for deciding what fits before anything is laid out.
    pub fn rough_width(&self) -> f32 {
        // An ellipsis is as wide as two.
        let letters = letters(&self.label) + usize::from(self.label.ends_with('…'));
        let glyph = self.glyph.map_or(0.0, |_| icon::SIZE + space::SMALL);
        2.0 * space::MEDIUM + glyph + 6.8 * letters as f32
    }

    pub fn menu_item(self) -> Self {
        Self {
            form: Form::MenuItem,
            ..self.flat()
        }
    }

    /// Marks it as the one that Enter would press.
    pub fn selected(self, is_selected: bool) -> Self {
        Self {
            is_selected,
            ..self
        }
    }

    fn part(&self) -> Part<'a, M> {
        let role = match (self.form, self.checked) {
            _ if self.is_choice => Role::RadioButton,
            (Form::MenuItem, Some(_)) => Role::MenuItemCheckBox,
            (Form::MenuItem, None) => Role::MenuItem,
            _ => Role::Button,
        };
        let notes = [self.shortcut.as_deref(), self.explanation()];
        Part::control(role)
            .name(&*self.label)
            .note(Vec::from_iter(notes.into_iter().flatten()).join("\n"))
            .checked(self.checked)
            .disabled(self.unavailable.is_some())
            .cursor(self.is_selected)
    }

    /// Why it is greyed out, or else what it means.
    fn explanation(&self) -> Option<&str> {
        let reason = self.unavailable.as_deref().filter(|it| !it.is_empty());
        reason.or(self.meaning.as_deref())
    }

    fn tooltip(&self) -> Option<String> {
        let named = self
            .shortcut
            .as_ref()
            .map(|shortcut| format!("{} ({shortcut})", self.label));
        match (self.form, self.explanation()) {
            (_, Some(more)) => Some(format!(
                "{}\n{more}",
                named.as_deref().unwrap_or(&self.label)
            )),
            (Form::Icon(_), _) => named.or_else(|| Some(self.label.to_string())),
            (Form::Labelled(_) | Form::Letters(_), _) => named,
            (Form::Small | Form::MenuItem, _) => None,
        }
    }
}

impl<'a, M: Clone + 'a> From<Button<'a, M>> for Element<'a, M> {
    fn from(it: Button<'a, M>) -> Self {
        let (says, part) = (it.tooltip(), speech::is_on().then(|| it.part()));
        let is_checked = it.checked == Some(true);
        let (glyph, label) = (it.glyph.map(icon::view), text(it.label));
        let pressable = match it.form {
            Form::Icon(side) => button(container(glyph).center(side)).padding(0),
            Form::Letters(side) => button(container(label).center(side)).padding(0),
            Form::Labelled(Fill) => {
                let label = label.wrapping(text::Wrapping::WordOrGlyph).width(Fill);
                let content = row![glyph, label].spacing(space::SMALL).align_y(Center);
                // A long label wraps, and a short one leaves it as high as any other.
                let strut = iced::widget::space().height(CONTROL);
                let content = row![strut, content.padding([space::TINY, 0.0])].align_y(Center);
                button(content).width(Fill).padding([0.0, space::MEDIUM])
            }
            Form::Labelled(width) => {
                let content = row![glyph, clipped(label)]
                    .spacing(space::SMALL)
                    .align_y(Center);
                button(container(content).center_y(CONTROL))
                    .width(width)
                    .padding([0.0, space::MEDIUM])
            }
            Form::Small => {
                let glyph = glyph.map(|it| it.size(size::BODY));
                let content = row![glyph, clipped(label.size(size::CAPTION))];
                let content = content.spacing(space::TINY).align_y(Center);
                button(container(content).center_y(SMALL_HEIGHT)).padding([0.0, 7.0])
            }
            Form::MenuItem => {
                let mark = if is_checked {
                    Some(icon::view(Glyph::Check))
                } else {
                    glyph
                };
                let mark = container(mark).width(icon::SIZE);
                let content = row![mark, label.width(Fill), it.shortcut.map(caption)];
                button(content.spacing(space::SMALL).align_y(Center))
                    .padding([space::TINY, space::SMALL])
            }
        };
        let look = if it.is_selected || is_checked && it.form != Form::MenuItem {
            look::selected
        } else {
            it.look
        };
        let pressable = pressable.on_press(it.message.clone());
        let pressable = match it.unavailable {
            Some(_) => pressable.style(look::unavailable(look)),
            None => pressable.style(look),
        };
        let pressable = match part {
            Some(part) => speech::describe(pressable, || part),
            None => pressable.into(),
        };
        let pressable = focus::stop(pressable, move |key| {
            matches!(key, Key::Enter | Key::Space).then(|| it.message.clone())
        });
        match says {
            Some(says) => silent_tip(pressable, says),
            None => pressable,
        }
    }
}
