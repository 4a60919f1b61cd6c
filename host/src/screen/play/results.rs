//! The dialog that lists each result, or each player's totals.

use std::collections::BTreeMap;

use iced::widget::{button, column, container, row, space};
use iced::{Center, Element, Fill, FillPortion, Size, Task};
use pegboard_runtime::scoreboard::{self, History, Log, Sheet, Totals};
use pegboard_runtime::storage::results::Record;
use pegboard_sdk::dialog::Form;
use pegboard_sdk::key::{Key, KeyPress};
use pegboard_sdk::score::{Metric, Outcome};
use pegboard_sdk::t;

use crate::icon::Glyph;
use crate::screen::{Context, Update, emit, nothing};
use crate::theme::{self, space as gap};
use crate::widget::grid::{Grid, Metrics, Scroll};
use crate::widget::question::{self, Question, Reply};
use crate::widget::{self, Button, body, caption, dialog, one_line};

const ROW: Size = Size::new(dialog::WIDE - 2.0 * gap::HUGE - 24.0, 48.0);
/// The height of all that is round the list, with the dialog's margins.
const ROUND: f32 = 248.0;
const MOST_ROWS: f32 = 10.0;
const DELETE: &str = "Delete";
const EXPORT: &str = "Ctrl+E";

pub struct Results {
    /// There once the game's thread has read it.
    log: Option<Log>,
    metrics: Vec<Metric>,
    sheet: Sheet,
    grid: Grid,
    /// Whether to delete this result.
    question: Option<(Question, Record)>,
}

#[derive(Clone, Debug)]
pub enum Message {
    Key(KeyPress),
    Show(Sheet),
    Scrolled(Scroll),
    Select(usize),
    Delete,
    Export,
    Question(question::Message),
    Close,
}

pub enum Event {
    Delete(Record),
    Export(History, Sheet),
    Closed,
}

impl Results {
    pub fn new(metrics: &[Metric]) -> Self {
        Self {
            log: None,
            metrics: metrics.into(),
            sheet: Sheet::Results,
            grid: Grid::new(0, 0),
            question: None,
        }
    }

    pub fn receive(&mut self, log: Log) {
        self.log = Some(log);
        self.grid.resize(self.len());
    }

    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    fn len(&self) -> usize {
        self.log.as_ref().map_or(0, |log| match self.sheet {
            Sheet::Results => log.latest.len(),
            Sheet::Summary => log.summary.len(),
        })
    }

    fn selected(&self) -> Option<&Record> {
        let log = self.log.as_ref().filter(|_| self.sheet == Sheet::Results)?;
        log.latest.get(self.grid.selected)
    }

    pub fn update(&mut self, message: Message, cx: &Context) -> Update<Message, Event> {
        match message {
            Message::Key(press) => match self.message_of(press) {
                Some(message) => return self.update(message, cx),
                None if self.is_asking() => {}
                None => return (self.grid.steer(press.key, metrics(cx)), None),
            },
            Message::Show(sheet) => {
                self.sheet = sheet;
                self.grid = Grid::new(self.len(), 0);
                return (self.grid.reveal(metrics(cx)), None);
            }
            Message::Scrolled(scroll) => return (self.grid.scroll(scroll), None),
            Message::Select(index) => self.grid.select(index),
            Message::Delete | Message::Export if cx.kiosk => {}
            Message::Delete => {
                self.question = self
                    .selected()
                    .map(|it| (Question::new(deletion(it)), it.clone()));
            }
            Message::Export => {
                let export = |log: &Log| Event::Export(log.history.clone(), self.sheet);
                return (Task::none(), self.log.as_ref().map(export));
            }
            Message::Question(message) => {
                if let Some((mut question, record)) = self.question.take() {
                    let is_agreed = matches!(question.update(message), Some(Reply::Accepted(_)));
                    let event = is_agreed.then_some(Event::Delete(record));
                    return (self.grid.reveal(metrics(cx)), event);
                }
            }
            Message::Close => return emit(Event::Closed),
        }
        nothing()
    }

    fn message_of(&self, press: KeyPress) -> Option<Message> {
        Some(match press.key {
            key if self.is_asking() => Message::Question(question::Message::of_key(key)?),
            Key::Escape => Message::Close,
            Key::Left => Message::Show(Sheet::Results),
            Key::Right => Message::Show(Sheet::Summary),
            _ if press.is(DELETE) => Message::Delete,
            _ if press.is(EXPORT) => Message::Export,
            _ => return None,
        })
    }

    pub fn view(&self, cx: &Context) -> Element<'_, Message> {
        if let Some((question, _)) = &self.question {
            return question.view().map(Message::Question);
        }
        let tab = |label, sheet, shortcut| {
            let tab = Button::new(label, Message::Show(sheet)).flat();
            tab.shortcut(shortcut).chosen(self.sheet == sheet)
        };
        let tabs = row![
            tab(t!("results-each-game"), Sheet::Results, "Left"),
            tab(t!("results-each-player"), Sheet::Summary, "Right"),
        ];
        let tabs = container(tabs.spacing(gap::TINY)).center_x(Fill);
        let list = match &self.log {
            None => space().into(),
            Some(log) if log.count == 0 => {
                widget::emptiness(Glyph::Inbox, t!("results-empty"), None, None)
            }
            Some(log) => (self.grid).view(
                || t!("action-results"),
                metrics(cx),
                Message::Scrolled,
                |it| self.row(log, it),
            ),
        };
        let list = container(list).height(metrics(cx).view.height);
        let content = column![tabs, list].spacing(gap::SMALL);
        dialog::view(
            t!("action-results"),
            content,
            Some(self.footer(cx)),
            dialog::WIDE,
            Message::Close,
        )
    }

    fn footer(&self, cx: &Context) -> Element<'_, Message> {
        let count = self.log.as_ref().map(|log| match (self.sheet, log.count) {
            (Sheet::Summary, _) => t!("results-averages"),
            (_, count) if count > log.latest.len() => {
                t!("results-latest", shown = log.latest.len(), count)
            }
            (_, count) => t!("results-all", count),
        });
        let unselected = self.selected().is_none().then(|| t!("results-unselected"));
        let tools = [
            Button::new(t!("results-delete"), Message::Delete)
                .glyph(Glyph::Trash2)
                .shortcut(DELETE)
                .unavailable(unselected),
            Button::new(t!("results-export"), Message::Export)
                .glyph(Glyph::Share)
                .shortcut(EXPORT),
        ];
        let back = Button::new(t!("back-to-game"), Message::Close).primary(true);
        let tools = tools.into_iter().filter(|_| !cx.kiosk);
        dialog::footer_with(
            count.filter(|_| self.len() > 0).map(caption),
            tools.chain([back]),
        )
    }

    fn row(&self, log: &Log, index: usize) -> Element<'_, Message> {
        let cells = match self.sheet {
            Sheet::Results => self.result(&log.latest[index]),
            Sheet::Summary => self.totals(&log.summary[index]),
        };
        let cells = cells
            .into_iter()
            .zip([3, 4, 5])
            .map(|([above, below], share)| {
                let letters = 7 * usize::from(share);
                let lines = column![
                    one_line(&above, letters, body),
                    one_line(&below, letters + 4, caption)
                ];
                lines.width(FillPortion(share)).into()
            });
        button(row(cells).spacing(gap::SMALL).align_y(Center).height(Fill))
            .padding([0.0, gap::MEDIUM])
            .style(theme::button::card(index == self.grid.selected))
            .on_press(Message::Select(index))
            .into()
    }

    /// The two lines of each of a row's cells.
    fn result(&self, it: &Record) -> [[String; 2]; 3] {
        let number = it
            .number
            .as_ref()
            .map(|number| t!("results-game-number", number));
        [
            [it.player.clone(), date(&it.date())],
            [it.board_name().into(), number.unwrap_or_default()],
            [outcome(it), self.figures(&it.metrics)],
        ]
    }

    fn totals(&self, it: &Totals) -> [[String; 2]; 3] {
        let games = t!("results-games", count = it.games);
        let counts = [
            (it.wins, t!("results-won", count = it.wins)),
            (
                it.assisted_wins,
                t!("results-assisted", count = it.assisted_wins),
            ),
            (it.lost, t!("results-lost", count = it.lost)),
            (it.gave_up, t!("results-gave-up", count = it.gave_up)),
        ];
        let counts = Vec::from_iter(counts.into_iter().filter(|it| it.0 > 0).map(|it| it.1));
        [
            [it.player.clone(), date(&it.last_played)],
            [it.label.clone(), games],
            [counts.join(", "), self.figures(&it.averages)],
        ]
    }

    fn figures(&self, values: &BTreeMap<String, f64>) -> String {
        let figure = |metric: &Metric| {
            let value = scoreboard::format(metric, *values.get(&metric.key)?);
            Some(format!("{} {value}", metric.label))
        };
        Vec::from_iter(self.metrics.iter().filter_map(figure)).join(" · ")
    }
}

fn metrics(cx: &Context) -> Metrics {
    let height = (cx.size.height - ROUND).min(MOST_ROWS * (ROW.height + gap::TINY));
    Metrics::list(Size::new(dialog::WIDE, height), ROW)
}

fn outcome(record: &Record) -> String {
    let outcome = match record.outcome {
        Outcome::Won => t!("outcome-won"),
        Outcome::Lost => t!("outcome-lost"),
        Outcome::GaveUp => t!("outcome-gave-up"),
        _ => t!("outcome-finished"),
    };
    match record.assisted {
        true => t!("outcome-assisted", outcome),
        false => outcome,
    }
}

/// A date and time as they are exported, in the order that the player's language has.
fn date(exported: &str) -> String {
    match exported.split(['-', ' ']).collect::<Vec<_>>()[..] {
        [year, month, day, time] => t!("results-date", year, month, day, time),
        _ => exported.into(),
    }
}

fn deletion(record: &Record) -> Form {
    let facts = [
        &*record.player,
        record.board_name(),
        &outcome(record),
        &date(&record.date()),
    ];
    let facts = facts.map(|it| widget::shorten(it, 100)).join(" · ");
    Form::new("", t!("results-delete-title"), t!("delete"))
        .text(format!("{facts}\n\n{}", t!("results-delete-text")))
}
