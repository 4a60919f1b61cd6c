//! The scoreboard in the side panel: a sortable table and a chart.

use iced::widget::{Row, button, column, container, row, scrollable, space, text};
use iced::{Bottom, Center, Element, Fill, Right};
use pegboard_runtime::play::Order;
use pegboard_runtime::scoreboard::{self as summary, Bar, Column, Shown, Wanted};
use pegboard_sdk::color::Role;
use pegboard_sdk::key::Key;
use pegboard_sdk::score::{Board, Metric, Summary};
use pegboard_sdk::t;

use super::glossary::Glossary;
use crate::icon::Glyph;
use crate::screen::Context;
use crate::screen::action::Action;
use crate::speech;
use crate::theme::{self, CONTROL, size, space as gap, surface};
use crate::widget::{self, Button, caption, clipped, focus, letters, shorten, strong};

const NAME: f32 = 80.0;

const MOST_ROWS: usize = 50;
const CHART_HEIGHT: f32 = 64.0;

#[derive(Default)]
pub struct Scoreboard {
    wanted: Wanted,
    /// Whether the game's thread has been asked for that since the results last changed.
    is_asked: bool,
    /// Its latest answer.
    shown: Option<Shown>,
    /// The width of each of its columns.
    widths: Vec<f32>,
    /// The column sorted by, or `None` for the names.
    column: Option<usize>,
    is_reversed: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Sort(Option<usize>),
    /// Shows the board that is so many further on.
    Step(isize),
    Act(Action),
}

impl Scoreboard {
    /// Notes that the results or their players may have changed.
    pub fn outdate(&mut self) {
        self.is_asked = false;
    }

    /// The order for a new table, if the results or the board in play have changed.
    pub fn wanted(&mut self, playing: Option<&Board>, metrics: &[Metric]) -> Option<Order> {
        if playing != self.wanted.playing.as_ref() || metrics != self.wanted.metrics {
            self.wanted = Wanted {
                playing: playing.cloned(),
                steps: 0,
                metrics: metrics.into(),
            };
            self.outdate();
        }
        let is_asked = std::mem::replace(&mut self.is_asked, true);
        (!is_asked).then(|| Order::Scoreboard(Box::new(self.wanted.clone())))
    }

    pub fn receive(&mut self, shown: Shown) {
        let columns = 0..shown.table.columns.len();
        self.widths = columns.map(|index| width(&shown.table, index)).collect();
        self.shown = Some(shown);
        self.sort();
    }

    fn sort(&mut self) {
        if let Some(shown) = &mut self.shown {
            shown.table.sort(self.column, self.is_reversed);
        }
    }

    /// Returns the action of a button that was pressed.
    pub fn update(&mut self, message: Message) -> Option<Action> {
        match message {
            Message::Sort(column) => {
                self.is_reversed = self.column == column && !self.is_reversed;
                self.column = column;
                self.sort();
            }
            Message::Step(by) => {
                self.wanted.steps += by;
                self.outdate();
            }
            Message::Act(action) => return Some(action),
        }
        None
    }

    /// The width that the table needs.
    pub fn width(&self) -> f32 {
        NAME + self.widths.iter().sum::<f32>()
    }

    pub fn view(&self, glossary: &Glossary, cx: &Context) -> Element<'_, Message> {
        let Some(shown @ Shown { table, .. }) = &self.shown else {
            return space().into();
        };
        let change = Button::new(
            t!("scoreboard-change-player"),
            Message::Act(Action::Players),
        )
        .glyph(Glyph::UserPen)
        .shortcut(Action::Players.shortcut());
        let tools = [
            (!cx.kiosk).then_some(change),
            Some(Action::Results.button(Message::Act)),
        ];
        let tools = tools
            .into_iter()
            .flatten()
            .map(|button| button.tool().into());
        let top = row![strong(t!("action-scoreboard")).width(Fill)]
            .extend(tools)
            .height(CONTROL)
            .align_y(Center);

        let rows = table
            .rows
            .iter()
            .take(MOST_ROWS)
            .map(|row| self.line(row, table, glossary));
        let grid = column![self.headings(table, glossary), widget::line()]
            .extend(rows)
            .width(self.width());
        let bar = scrollable::Scrollbar::new()
            .width(6)
            .scroller_width(6)
            .spacing(gap::TINY);
        let grid = scrollable(grid)
            .direction(scrollable::Direction::Horizontal(bar))
            .style(theme::field::scroll);

        let assisted = (table.assisted > 0).then(|| {
            let count = t!("scoreboard-assisted", count = table.assisted);
            glossary.explain(caption(count), [&*t!("term-assisted")])
        });
        let charted = self.wanted.metrics.first();
        let chart = charted.filter(|_| !table.bars.is_empty()).map(|metric| {
            let title = caption(t!("scoreboard-chart", metric = metric.label));
            let title = glossary.explain(title, [&*t!("term-wins"), &metric.label]);
            column![title, chart(&table.bars)].spacing(gap::TINY)
        });
        column![
            widget::line(),
            top,
            board_switch(shown),
            grid,
            assisted,
            chart
        ]
        .spacing(gap::SMALL)
        .into()
    }

    fn headings<'a>(
        &self,
        table: &'a summary::Scoreboard,
        glossary: &Glossary,
    ) -> Row<'a, Message> {
        let heading = |index: Option<usize>, (above, below): (String, String)| {
            let is_sorted = self.column == index;
            let style =
                |it: &str| {
                    clipped(text(it.to_owned()).size(size::CAPTION).style(theme::text(
                        if is_sorted { Role::Accent } else { Role::Muted },
                    )))
                };
            let arrow = match (is_sorted, self.is_reversed) {
                (false, _) => "",
                (true, false) => "▾",
                (true, true) => "▴",
            };
            let words = column![row![style(arrow), style(&above)], style(&below)].width(Fill);
            let words = if index.is_some() {
                words.align_x(Right)
            } else {
                words
            };
            let pressable = button(words)
                .padding([gap::TINY, 0.0])
                .width(index.map_or(NAME, |index| self.widths[index]));
            let pressable = pressable
                .style(theme::button::flat)
                .on_press(Message::Sort(index));
            let pressable = focus::stop(pressable, move |key| {
                matches!(key, Key::Enter | Key::Space).then_some(Message::Sort(index))
            });
            glossary.explain(pressable, [&*below, &above])
        };
        let columns = table
            .columns
            .iter()
            .enumerate()
            .map(|(index, it)| heading(Some(index), heading_of(it)));
        row![heading(None, (String::new(), t!("scoreboard-player")))]
            .extend(columns)
            .align_y(Bottom)
    }

    fn line<'a>(
        &self,
        line: &'a summary::Row,
        table: &summary::Scoreboard,
        glossary: &Glossary,
    ) -> Element<'a, Message> {
        let style = |content: String| {
            let role = if line.reference {
                Role::Muted
            } else {
                Role::Text
            };
            let font = if line.is_own {
                theme::BOLD
            } else {
                theme::FONT
            };
            widget::body(content)
                .size(size::CAPTION)
                .font(font)
                .style(theme::text(role))
        };
        // A reference has no games or wins, so its name may run on over those columns.
        let blank = if line.reference { 2 } else { 0 };
        let figures = table
            .columns
            .iter()
            .zip(&line.values)
            .zip(&self.widths)
            .skip(blank)
            .map(|((column, value), &width)| {
                style(value.map_or("–".into(), |value| column.format(value)))
                    .width(width)
                    .align_x(Right)
                    .into()
            });
        let name = style(shorten(&line.name, 40))
            .width(NAME + self.widths.iter().take(blank).sum::<f32>());
        let row = row![name].extend(figures).padding([gap::TINY, 0.0]);
        let row = speech::named(row, || spoken(line, table));
        glossary.explain(row, line.reference.then_some(line.name.as_str()))
    }
}

/// A row of the table with its headings, since a screen reader has no columns to go by.
fn spoken(line: &summary::Row, table: &summary::Scoreboard) -> String {
    let figures = table
        .columns
        .iter()
        .zip(&line.values)
        .filter_map(|(column, value)| {
            let (above, below) = heading_of(column);
            let figure = format!("{above} {below}: {}", column.format((*value)?));
            Some(figure.trim_start().to_owned())
        });
    Vec::from_iter([line.name.clone()].into_iter().chain(figures)).join(", ")
}

fn board_switch(shown: &Shown) -> Option<Row<'_, Message>> {
    let step = |label, glyph, by| {
        (shown.boards > 1).then(|| Button::new(label, Message::Step(by)).glyph(glyph).tool())
    };
    let switch = row![
        widget::muted(&shown.label).width(Fill),
        step(t!("scoreboard-previous"), Glyph::ChevronLeft, -1),
        step(t!("scoreboard-next"), Glyph::ChevronRight, 1),
    ];
    (shown.boards > 0).then(|| switch.align_y(Center))
}

/// The two lines over a column, in the glossary's terms.
fn heading_of(column: &Column) -> (String, String) {
    match column {
        Column::Games => (String::new(), t!("term-games")),
        Column::Wins => (String::new(), t!("term-wins")),
        Column::Metric(metric, Summary::Average) => (t!("term-average"), metric.label.clone()),
        Column::Metric(metric, Summary::Worst) => (t!("term-worst"), metric.label.clone()),
        Column::Metric(metric, Summary::Total) => (t!("term-total"), metric.label.clone()),
        Column::Metric(metric, _) => (t!("term-best"), metric.label.clone()),
    }
}

/// Room for the heading and the figures of the column at `index`.
fn width(table: &summary::Scoreboard, index: usize) -> f32 {
    let column = &table.columns[index];
    let (above, below) = heading_of(column);
    let figures = table.rows.iter().filter_map(|row| row.values[index]);
    let lengths = figures.map(|it| letters(&column.format(it)));
    let longest = lengths.fold(letters(&above).max(letters(&below)), usize::max);
    12.0 + 7.0 * longest.clamp(5, 20) as f32
}

/// A count in the four characters that fit over a bar.
fn brief(count: usize) -> String {
    match count {
        0..10_000 => count.to_string(),
        10_000..1_000_000 => t!("scoreboard-thousands", count = count / 1000),
        _ => t!("scoreboard-millions", count = count / 1_000_000),
    }
}

fn chart(bars: &[Bar]) -> Row<'_, Message> {
    let most = bars.iter().map(|bar| bar.count).max().unwrap_or(1).max(1) as f32;
    let bar = |bar: &Bar| {
        let height = (CHART_HEIGHT * bar.count as f32 / most).max(2.0);
        let block = container(space()).width(Fill).max_width(36).height(height);
        let block = block.style(surface::patch(if bar.count > 0 {
            Role::Accent
        } else {
            Role::Border
        }));
        // A range is too wide for its bar, and the next bar's start says where it ends.
        let label = bar
            .label
            .split_once('–')
            .map_or(bar.label.clone(), |(from, _)| format!("{from}+"));
        let shown = column![
            clipped(caption(brief(bar.count))),
            block,
            clipped(caption(label))
        ];
        speech::named(shown.width(Fill).align_x(Center), || {
            format!("{}: {}", bar.label, brief(bar.count))
        })
    };
    row(bars.iter().map(bar)).spacing(gap::TINY).align_y(Bottom)
}
