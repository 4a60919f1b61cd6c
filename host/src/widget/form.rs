//! Fields drawn from a schema: a game's settings, its questions, and the host's own.

use iced::alignment::Horizontal;
use iced::widget::{Id, column, container, operation, row, slider};
use iced::{Center, Element, Fill, Length, Task};
use pegboard_sdk::key::Key;
use pegboard_sdk::settings::{Field, Kind, Settings};
use pegboard_sdk::t;

use super::{Button, body, caption, focus, strong, swatches, switch, unless_empty};
use crate::icon::Glyph;
use crate::speech::{self, Part};
use crate::theme::{self, CONTROL, space};

/// Fields, and what is in each as typed, so that a number can be half-written.
#[derive(Debug)]
pub struct Form {
    fields: Vec<Field>,
    typed: Vec<String>,
}

#[derive(Clone, Debug)]
pub enum Message {
    Edit(usize, String),
    Submit,
}

impl Form {
    pub fn new(fields: Vec<Field>, values: &Settings) -> Self {
        let mut form = Self {
            typed: vec![String::new(); fields.len()],
            fields,
        };
        form.fill(&values.completed(&form.fields));
        form
    }

    /// Sets the fields that `values` has.
    pub fn fill(&mut self, values: &Settings) {
        for (field, typed) in self.fields.iter().zip(&mut self.typed) {
            if let Some(value) = values.get(&field.key) {
                *typed = value.to_string();
            }
        }
    }

    pub fn fields(&self) -> &[Field] {
        &self.fields
    }

    pub fn edit(&mut self, index: usize, text: String) {
        if let Some(typed) = self.typed.get_mut(index) {
            *typed = text;
        }
    }

    /// The values, or what is wrong with the first that is not allowed.
    pub fn values(&self) -> Result<Settings, String> {
        let mut values = Settings::new();
        for ((field, typed), is_shown) in self.fields.iter().zip(&self.typed).zip(self.shown()) {
            match field.parse(typed) {
                Ok(value) => values.set(&field.key, value),
                Err(why) if is_shown => {
                    return Err(why.replacen(&format!("`{}`", field.key), &field.label, 1));
                }
                // What cannot be seen cannot be put right.
                Err(_) => {}
            }
        }
        Ok(values.completed(&self.fields))
    }

    /// Whether each field is shown. One that depends on a hidden one is hidden too.
    fn shown(&self) -> Vec<bool> {
        let mut shown = vec![true; self.fields.len()];
        loop {
            let mut values = Settings::new();
            for ((field, typed), _) in self
                .fields
                .iter()
                .zip(&self.typed)
                .zip(&shown)
                .filter(|it| *it.1)
            {
                field
                    .parse(typed)
                    .into_iter()
                    .for_each(|it| values.set(&field.key, it));
            }
            // Each round can only hide more, so this ends whatever depends on what.
            let stays = |(field, &was): (&Field, &bool)| was && field.is_shown(&values);
            let next = self.fields.iter().zip(&shown).map(stays).collect();
            if std::mem::replace(&mut shown, next) == shown {
                return shown;
            }
        }
    }

    /// Puts the caret in the first field, if that is one to type in.
    pub fn focus<M: Send + 'static>() -> Task<M> {
        operation::focus(input_id(0)).chain(operation::select_all(input_id(0)))
    }

    pub fn view(&self) -> Element<'_, Message> {
        let (mut rows, mut group) = (column![].spacing(space::MEDIUM), "");
        let (fields, shown) = (
            self.fields.iter().zip(&self.typed).enumerate(),
            self.shown(),
        );
        for (index, (field, typed)) in fields.filter(|&(index, _)| shown[index]) {
            if std::mem::replace(&mut group, &field.group) != field.group {
                let above = if index == 0 { 0.0 } else { space::MEDIUM };
                rows = rows.push(container(strong(group)).padding(iced::padding::top(above)));
            }
            rows = rows.push(view_field(index, field, typed));
        }
        rows.into()
    }
}

fn input_id(index: usize) -> Id {
    format!("field-{index}").into()
}

fn view_field<'a>(index: usize, field: &'a Field, typed: &'a str) -> Element<'a, Message> {
    let edit = move |text: String| Message::Edit(index, text);
    let label = column![body(&field.label), unless_empty(&field.help, caption)].width(Fill);
    let helped = |control| speech::noted(control, || &field.help);
    let input = |width: Length, align: Horizontal| {
        helped(super::field(&field.label, "", typed, edit, |it| {
            let it = it.id(input_id(index)).on_submit(Message::Submit);
            it.width(width).align_x(align)
        }))
    };
    let figure = |width: f32| input(width.into(), Horizontal::Center);
    let control = match &field.kind {
        Kind::Toggle { .. } => {
            let set = move |on: bool| edit(on.to_string());
            helped(switch(&field.label, typed == "true", set))
        }
        &Kind::Integer { min, max, .. } => {
            let step = |label, glyph, by: i64| {
                let next = typed
                    .trim()
                    .parse()
                    .map_or(min, |now: i64| now.saturating_add(by));
                Button::new(label, edit(next.min(max).max(min).to_string()))
                    .glyph(glyph)
                    .square(CONTROL)
            };
            let width = 36.0 + 9.0 * max.to_string().len().max(min.to_string().len()).max(2) as f32;
            let steps = row![
                step(t!("number-less"), Glyph::Minus, -1),
                figure(width),
                step(t!("number-more"), Glyph::Plus, 1)
            ];
            speech::group(steps.spacing(space::TINY), &field.label)
        }
        &Kind::Fraction { min, max, .. } if min < max => {
            // A round step, of which there are between 20 and 200.
            let places = -((max - min) / 20.0).log10().floor();
            let (step, places) = (10_f64.powf(-places), places.clamp(0.0, 9.0) as usize);
            let now = field
                .parse(typed)
                .ok()
                .and_then(|it| it.to_string().parse().ok())
                .unwrap_or(min);
            let set = move |to: f64| {
                let round = format!("{to:.places$}").parse().unwrap_or(to);
                edit(round.clamp(min, max).to_string())
            };
            let slider = slider(min..=max, now, set).step(step).width(160);
            let slider = speech::describe(slider.style(theme::field::timeline), || {
                Part::slider(min..=max, now, step, set).name(&field.label)
            });
            let slider = focus::stop(slider, move |key| match key {
                Key::Left => Some(set(now - step)),
                Key::Right => Some(set(now + step)),
                _ => None,
            });
            row![slider, figure(80.0)]
                .spacing(space::MEDIUM)
                .align_y(Center)
                .into()
        }
        Kind::Color { .. } => {
            let chosen = field
                .parse(typed)
                .ok()
                .and_then(|it| it.to_string().parse().ok());
            let picker = row![
                speech::group(swatches::view(chosen, edit), &field.label),
                input(104.into(), Horizontal::Left)
            ];
            return column![label, picker.spacing(space::MEDIUM).align_y(Center)]
                .spacing(space::SMALL)
                .into();
        }
        Kind::Choice { alternatives, .. } => {
            let buttons = alternatives.iter().map(|it| {
                let (choose, is_chosen) = (edit(it.value.clone()), it.value == typed);
                let button = Button::new(&it.label, choose.clone()).chosen(is_chosen);
                focus::stop(button, move |key| match key {
                    Key::Enter if is_chosen => Some(Message::Submit),
                    Key::Enter | Key::Space => Some(choose.clone()),
                    _ => None,
                })
            });
            let buttons = speech::group(row(buttons).spacing(space::TINY).wrap(), &field.label);
            return column![label, helped(buttons)].spacing(space::SMALL).into();
        }
        _ => {
            return column![label, input(Fill, Horizontal::Left)]
                .spacing(space::SMALL)
                .into();
        }
    };
    row![label, control]
        .spacing(space::LARGE)
        .align_y(Center)
        .into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_that_hides_itself_stays_hidden() {
        let fields = vec![
            Field::text("a", "A", "5"),
            Field::integer("a", "A", 0..=9, 5).when("a", "5"),
        ];
        assert_eq!(Form::new(fields, &Settings::new()).shown(), [true, false]);
    }
}
