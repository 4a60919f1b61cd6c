//! A list's sections, of which only those in view are made.

use iced::widget::{button, column, container, row, space, stack};
use iced::{Element, Fill, Size};
use pegboard_sdk::dialog::Section;
use pegboard_sdk::t;

use super::{Message, Step};
use crate::screen::Context;
use crate::theme::{self, space as gap, surface};
use crate::widget::grid::{Grid, Metrics};
use crate::widget::{self, body, caption, dialog, focus, one_line, unless_empty};

pub const WIDTH: f32 = 240.0;
const ROW: Size = Size::new(WIDTH - 2.0 * gap::MEDIUM, 48.0);

pub fn metrics(cx: &Context) -> Metrics {
    let height = cx.size.height - widget::BAR_HEIGHT - dialog::FOOTER_HEIGHT;
    Metrics::list(Size::new(WIDTH, height), ROW)
}

pub fn view<'a>(sections: &'a [Section], grid: &Grid, cx: &Context) -> Element<'a, Message> {
    let rows = grid.view(
        || t!("reader-sections"),
        metrics(cx),
        Message::ScrolledSections,
        |index| {
            let Section { title, note, .. } = &sections[index];
            let note = unless_empty(note, |it| one_line(it, 32, caption));
            let words = container(column![one_line(title, 28, body), note]).center_y(Fill);
            let look = if index == grid.selected {
                theme::button::selected
            } else {
                theme::button::flat
            };
            let pressable = button(words).width(Fill).padding([0.0, gap::SMALL]);
            pressable
                .style(look)
                .on_press(Message::Section(index))
                .into()
        },
    );
    // One stop for them all, or Tab would never get past a long list.
    let stop = focus::stop(space().width(Fill).height(Fill), |key| {
        Grid::steers(key).then_some(Message::Step(Step::AmongSections(key)))
    });
    let rows = container(rows).width(WIDTH).height(Fill);
    let rows = stack![rows.style(surface::bar), container(stop).padding(gap::TINY)];
    row![rows, widget::upright_line()].into()
}
