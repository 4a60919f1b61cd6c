//! The parts that screens are made of.

use std::time::Duration;

use iced::widget::{
    Container, Id, Scrollable, Text, TextInput, container, row, scrollable, space, text,
    text_input, toggler, tooltip,
};
use iced::{Center, Element, Fill};
use pegboard_sdk::color::Role;
use pegboard_sdk::controls::Tone;
use pegboard_sdk::key::Key;

use crate::icon::{self, Glyph};
use crate::speech::{self, Part};
use crate::theme::{self, size, space as gap, surface};

pub mod board;
pub mod button;
pub mod consent;
pub mod dialog;
pub mod focus;
pub mod form;
pub mod grid;
pub mod question;
pub mod settings;
mod swatches;
pub mod touch;
pub mod wheel;

pub use button::Button;

/// The height of the bar at the top of each screen.
pub const BAR_HEIGHT: f32 = 50.0;

pub fn title<'a>(content: impl text::IntoFragment<'a>) -> Text<'a> {
    heading(content).size(size::TITLE)
}

pub fn heading<'a>(content: impl text::IntoFragment<'a>) -> Text<'a> {
    strong(content).size(size::HEADING)
}

pub fn strong<'a>(content: impl text::IntoFragment<'a>) -> Text<'a> {
    body(content).font(theme::BOLD)
}

/// Text that breaks even in a long path.
pub fn body<'a>(content: impl text::IntoFragment<'a>) -> Text<'a> {
    text(content).wrapping(text::Wrapping::WordOrGlyph)
}

pub fn muted<'a>(content: impl text::IntoFragment<'a>) -> Text<'a> {
    body(content).style(theme::text(Role::Muted))
}

pub fn caption<'a>(content: impl text::IntoFragment<'a>) -> Text<'a> {
    muted(content).size(size::CAPTION)
}

/// `content`, unless it is empty.
pub fn unless_empty<'a, T>(content: &'a str, view: impl FnOnce(&'a str) -> T) -> Option<T> {
    (!content.is_empty()).then(|| view(content))
}

/// The room that `content` takes, in Latin letters. Text cannot be measured before it is laid out.
pub fn letters(content: &str) -> usize {
    content.chars().map(tenths).sum::<usize>().div_ceil(10)
}

/// How wide a character is, in tenths of a Latin letter.
fn tenths(character: char) -> usize {
    match character {
        // Greek and Cyrillic.
        '\u{370}'..='\u{52F}' => 12,
        // Chinese, Japanese, Korean and emoji.
        '\u{2E80}'.. => 20,
        _ => 10,
    }
}

/// `content` cut to the room of `limit` [`letters`], ending in an ellipsis if it was longer.
pub fn shorten(content: &str, limit: usize) -> String {
    let end_of = |limit: usize| {
        let mut taken = 0;
        content.find(|it| {
            taken += tenths(it);
            taken.div_ceil(10) > limit
        })
    };
    match end_of(limit).and(end_of(limit.saturating_sub(1))) {
        Some(end) => format!("{}…", content[..end].trim_end()),
        None => content.into(),
    }
}

/// One line of text that is cut off rather than wrapped.
pub fn clipped<'a, M: 'a>(line: Text<'a>) -> Container<'a, M> {
    container(line.wrapping(text::Wrapping::None)).clip(true)
}

/// `content` on one line of at most `limit` [`letters`], and whole in a tooltip if it is longer.
pub fn one_line<'a, M: 'a>(
    content: &str,
    limit: usize,
    look: impl FnOnce(String) -> Text<'a>,
) -> Element<'a, M> {
    abridged(content, limit, |start| clipped(look(start)).into())
}

/// About as much of `content` as fits in so many small `lines`, and the rest in a tooltip.
pub fn excerpt<'a, M: 'a>(content: &str, width: f32, lines: usize) -> Element<'a, M> {
    let limit = lines * (width / 7.0) as usize;
    abridged(content, limit, |start| caption(start).into())
}

fn abridged<'a, M: 'a>(
    content: &str,
    limit: usize,
    view: impl FnOnce(String) -> Element<'a, M>,
) -> Element<'a, M> {
    let start = shorten(content, limit).replace(char::is_control, " ");
    if start == content {
        return view(start);
    }
    // As much as the smallest window has room for.
    let lines: Vec<_> = content.lines().collect();
    let between = if lines.len() > 12 { " " } else { "\n" };
    let whole = shorten(&lines.join(between), 1200);
    speech::named(silent_tip(view(start), whole), || content)
}

/// A sentence with the icon of its tone, so that the tone does not rest on colour.
pub fn remark<'a, M: 'a>(tone: Tone, content: Text<'a>) -> iced::widget::Row<'a, M> {
    let mark = icon::view(icon::of_tone(tone)).style(theme::text(theme::role_of(tone)));
    row![mark, content].spacing(gap::SMALL).align_y(Center)
}

/// A [`remark`] on a background of its tone.
pub fn note<'a, M: 'a>(tone: Tone, content: impl text::IntoFragment<'a>) -> Container<'a, M> {
    let note = container(remark(tone, body(content))).padding([gap::SMALL, gap::MEDIUM]);
    note.width(Fill)
        .style(surface::tinted(theme::role_of(tone)))
}

/// A search field at the right of a bar, which gets whatever is typed.
pub fn search_field<'a, M: Clone + 'a>(
    prompt: &str,
    text: &str,
    on_input: impl Fn(String) -> M + Copy + 'a,
) -> Container<'a, M> {
    container(container(search_input(prompt, text, on_input)).max_width(320)).align_right(Fill)
}

/// The same, as wide as there is room for.
pub fn search_input<'a, M: Clone + 'a>(
    prompt: &str,
    text: &str,
    on_input: impl Fn(String) -> M + Copy + 'a,
) -> Element<'a, M> {
    let input = input(prompt, text, on_input).id(focus::SEARCH);
    speech::describe(input.icon(icon::in_field(Glyph::Search)), || {
        Part::field(speech::Role::SearchInput, text, on_input).name(prompt)
    })
}

/// A field to type in, which a screen reader calls `name`. `finish` gives it its id and the like.
pub fn field<'a, M: Clone + 'a>(
    name: &str,
    example: &str,
    text: &str,
    on_input: impl Fn(String) -> M + Copy + 'a,
    finish: impl FnOnce(TextInput<'a, M>) -> TextInput<'a, M>,
) -> Element<'a, M> {
    speech::describe(finish(input(example, text, on_input)), || {
        Part::field(speech::Role::TextInput, text, on_input).name(name)
    })
}

fn input<'a, M: Clone + 'a>(
    prompt: &str,
    text: &str,
    on_input: impl Fn(String) -> M + 'a,
) -> TextInput<'a, M> {
    text_input(prompt, text)
        .on_input(on_input)
        .padding([gap::SMALL, gap::MEDIUM])
        .style(theme::field::text)
}

/// A switch that Space turns, which a screen reader calls `name`.
pub fn switch<'a, M: 'a>(
    name: &str,
    is_on: bool,
    set: impl Fn(bool) -> M + Copy + 'a,
) -> Element<'a, M> {
    let switch = toggler(is_on).on_toggle(set).size(22);
    let switch = speech::describe(switch.style(theme::field::switch), || {
        (Part::control(speech::Role::CheckBox).name(name)).checked(Some(is_on))
    });
    focus::stop(switch, move |key| (key == Key::Space).then(|| set(!is_on)))
}

/// What stands in the place of a list that has nothing in it.
pub fn emptiness<'a, M: Clone + 'a>(
    glyph: Glyph,
    says: String,
    advice: Option<String>,
    remedy: Option<Button<'a, M>>,
) -> Element<'a, M> {
    let mark = icon::view(glyph).size(2.0 * icon::SIZE);
    let words = iced::widget::column![
        mark.style(theme::text(Role::Muted)),
        speech::news(muted(says)),
        advice.map(|it| caption(it).align_x(Center)),
        remedy.map(|it| container(it).padding(gap::MEDIUM)),
    ];
    container(words.spacing(gap::TINY).align_x(Center))
        .center(Fill)
        .padding([0.0, gap::HUGE])
        .into()
}

pub fn line<'a, M: 'a>() -> Container<'a, M> {
    container(space())
        .width(Fill)
        .height(1)
        .style(surface::line)
}

pub fn upright_line<'a, M: 'a>() -> Container<'a, M> {
    line().width(1).height(Fill)
}

/// The bar at the top of a screen.
pub fn bar<'a, M: 'a>(content: iced::widget::Row<'a, M>) -> Element<'a, M> {
    let content = container(content.spacing(gap::TINY).align_y(Center)).padding([0.0, gap::SMALL]);
    let content = content
        .width(Fill)
        .center_y(BAR_HEIGHT - 1.0)
        .style(surface::bar);
    iced::widget::column![content, line()].into()
}

/// An area that scrolls up and down.
pub fn scroll<'a, M: 'a>(id: Id, content: impl Into<Element<'a, M>>) -> Scrollable<'a, M> {
    let bar = scrollable::Scrollbar::new().width(6).scroller_width(6);
    scrollable(content)
        .id(id)
        .direction(scrollable::Direction::Vertical(bar.margin(3)))
        .style(theme::field::scroll)
}

/// `content` with a tooltip, which a screen reader reads after its name.
pub fn tip<'a, M: 'a>(content: impl Into<Element<'a, M>>, says: String) -> Element<'a, M> {
    silent_tip(speech::noted(content, || &says), says)
}

fn silent_tip<'a, M: 'a>(content: impl Into<Element<'a, M>>, says: String) -> Element<'a, M> {
    let says = container(text(says).size(size::CAPTION)).padding([gap::TINY, gap::SMALL]);
    let says = says.max_width(320).style(surface::tooltip);
    tooltip(content, says, tooltip::Position::Bottom)
        .delay(Duration::from_millis(350))
        .into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_scripts_are_cut_sooner() {
        let cut = ["Levels", "Level 12", "Уровни", "推箱子", "推箱子关卡"].map(|it| shorten(it, 6));
        assert_eq!(cut, ["Levels", "Level…", "Уров…", "推箱子", "推箱…"]);
    }
}
