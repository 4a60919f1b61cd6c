//! A card over the dimmed window.

use iced::widget::{
    Container, Id, column, container, mouse_area, opaque, operation, row, stack, text,
};
use iced::{Center, Element, Fill, Task, padding};
use pegboard_sdk::controls::Tone;
use pegboard_sdk::key::Key;
use pegboard_sdk::t;

use super::{Button, body, focus, heading, line, scroll};
use crate::icon::Glyph;
use crate::speech::{self, Part, Role};
use crate::theme::{size, space as gap, surface};

const BODY: Id = Id::new("dialog");
pub const NARROW: f32 = 580.0;
pub const WIDE: f32 = 720.0;
pub const FOOTER_HEIGHT: f32 = 64.0;

/// `base`, out of reach under `dialog` if there is one.
pub fn over<'a, M: 'a>(
    base: impl Into<Element<'a, M>>,
    dialog: Option<Element<'a, M>>,
) -> Element<'a, M> {
    stack![focus::cover(base, dialog.is_some()), dialog].into()
}

/// A dialog whose `body` scrolls, between a heading and a `footer` that do not.
pub fn view<'a, M: Clone + 'a>(
    title: impl text::IntoFragment<'a>,
    body: impl Into<Element<'a, M>>,
    footer: Option<Element<'a, M>>,
    width: f32,
    close: M,
) -> Element<'a, M> {
    let body = scroll(
        BODY,
        container(body).padding([gap::LARGE, gap::HUGE]).width(Fill),
    );
    // A column hands out its height in order, so a long body would leave none for the footer.
    // Instead the body leaves a gap, which the footer is stacked over.
    let gap = footer.as_ref().map_or(gap::SMALL, |_| FOOTER_HEIGHT);
    let above = column![header(title, close.clone()), body].padding(padding::bottom(gap));
    let below = footer.map(|footer| container(footer).align_bottom(Fill));
    frame(container(stack![above, below]).max_width(width), close)
}

/// Centres a card, which a click outside closes.
fn frame<'a, M: Clone + 'a>(card: Container<'a, M>, close: M) -> Element<'a, M> {
    let centred = container(speech::describe(popup(card), Part::dialog));
    let centred = centred.center(Fill).padding(gap::HUGE);
    dismissable(centred.style(surface::scrim), close)
}

/// A card of menu items, which a screen reader calls `name`.
pub fn menu<'a, M: 'a>(name: impl FnOnce() -> String, card: Container<'a, M>) -> Element<'a, M> {
    speech::describe(popup(card), || Part::new(Role::Menu).name(name()))
}

/// A card that clicks do not pass through.
fn popup<'a, M: 'a>(card: Container<'a, M>) -> Element<'a, M> {
    opaque(card.style(surface::card))
}

/// The whole window round a dialog or a [`menu`], where a click gives `close`.
pub fn dismissable<'a, M: Clone + 'a>(window: Container<'a, M>, close: M) -> Element<'a, M> {
    opaque(mouse_area(window).on_press(close))
}

fn header<'a, M: Clone + 'a>(title: impl text::IntoFragment<'a>, close: M) -> Element<'a, M> {
    let close = Button::new(t!("close"), close)
        .glyph(Glyph::X)
        .shortcut("Escape")
        .tool();
    let row = row![heading(title).width(Fill), close].align_y(Center);
    column![
        row.padding(padding::all(gap::SMALL).left(gap::HUGE)),
        line()
    ]
    .into()
}

/// Buttons at the right, and beside them a remark if there is one.
pub fn footer<'a, M: Clone + 'a>(
    remark: Option<(Tone, String)>,
    buttons: impl IntoIterator<Item = Button<'a, M>>,
) -> Element<'a, M> {
    let remark = remark.map(|(tone, says)| {
        let remark = super::remark(tone, body(says).size(size::CAPTION));
        match tone {
            Tone::Info => remark.into(),
            _ => speech::news(remark),
        }
    });
    footer_with(remark, buttons)
}

/// Buttons at the right, and `words` in the room that they leave.
pub fn footer_with<'a, M: Clone + 'a>(
    words: impl Into<Element<'a, M>>,
    buttons: impl IntoIterator<Item = Button<'a, M>>,
) -> Element<'a, M> {
    let row =
        row![container(words).width(Fill).clip(true)].extend(buttons.into_iter().map(Into::into));
    let row = row
        .spacing(gap::SMALL)
        .padding([0.0, gap::HUGE])
        .align_y(Center);
    column![line(), row.height(FOOTER_HEIGHT - 1.0)].into()
}

/// Scrolls the open dialog, if `key` is one that scrolls.
pub fn scroll_with<M>(key: Key) -> Task<M> {
    let y = match key {
        Key::Up => -48.0,
        Key::Down => 48.0,
        Key::PageUp => -320.0,
        Key::PageDown | Key::Space => 320.0,
        _ => return Task::none(),
    };
    operation::scroll_by(BODY, operation::AbsoluteOffset { x: 0.0, y })
}
