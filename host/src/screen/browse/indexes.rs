//! The dialog that adds and removes indexes.

use iced::widget::{Id, column, operation, row};
use iced::{Center, Element, Fill, Task};
use pegboard_index::{Index, Indexes};
use pegboard_runtime::Home;
use pegboard_sdk::controls::Tone;
use pegboard_sdk::t;

use super::Source;
use crate::screen::{Update, emit, nothing};
use crate::theme::space;
use crate::widget::{self, Button, body, caption, dialog, muted, remark, strong};
use crate::{speech, task};

const FIELD: Id = Id::new("index");

#[derive(Default)]
pub struct IndexesDialog {
    line: String,
    is_adding: bool,
    refusal: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Message {
    Edit(String),
    Add,
    Added(Result<(), String>),
    Remove(Box<Index>),
    Close,
}

pub enum Event {
    Changed,
    Closed,
}

impl IndexesDialog {
    pub fn focus<M>() -> Task<M> {
        operation::focus(FIELD)
    }

    pub fn update(&mut self, message: Message, home: &Home) -> Update<Message, Event> {
        self.refusal = None;
        match message {
            Message::Edit(line) => self.line = line,
            Message::Add if self.is_adding => {}
            Message::Add => match self.line.parse::<Index>() {
                Ok(index) => {
                    self.is_adding = true;
                    let home = home.clone();
                    let add = move || {
                        Indexes::add(&home, &index)
                            .map(drop)
                            .map_err(|it| it.to_string())
                    };
                    return (task::blocking(add).map(Message::Added), None);
                }
                Err(why) => self.refusal = Some(why.to_string()),
            },
            Message::Added(Err(why)) => (self.is_adding, self.refusal) = (false, Some(why)),
            Message::Remove(index) => {
                let removed = Indexes::remove(home, &index.address);
                self.refusal = removed.err().map(|it| it.to_string());
                // Add then undoes it.
                self.line = index.to_string();
                return (Self::focus(), Some(Event::Changed));
            }
            Message::Added(Ok(())) | Message::Close => return emit(Event::Closed),
        }
        nothing()
    }

    pub fn view<'a>(&'a self, sources: &'a [Source]) -> Element<'a, Message> {
        let (name, example) = (t!("indexes-add"), "https://example.org/games RWQ…");
        let field = widget::field(&name, example, &self.line, Message::Edit, |it| {
            it.id(FIELD).on_submit(Message::Add)
        });
        let news = match (&self.refusal, self.is_adding) {
            (Some(why), _) => Some(remark(Tone::Danger, body(why))),
            (None, true) => Some(remark(Tone::Info, body(t!("indexes-checking")))),
            (None, false) => None,
        };
        let adding = column![
            strong(name),
            muted(t!("indexes-add-help")),
            field,
            news.map(speech::news)
        ];
        let content = column![adding.spacing(space::SMALL)].extend(sources.iter().map(source));
        let buttons = [
            Button::new(t!("close"), Message::Close),
            Button::new(t!("add"), Message::Add).primary(true),
        ];
        let footer = dialog::footer(None, buttons);
        dialog::view(
            t!("indexes-title"),
            content.spacing(space::LARGE),
            Some(footer),
            dialog::WIDE,
            Message::Close,
        )
    }
}

fn source(source: &Source) -> Element<'_, Message> {
    let (address, shelf) = (&source.index.address, source.shelf.as_ref());
    let plugins = t!("plugin-count", count = shelf.map_or(0, |it| it.items.len()));
    let about = column![
        body(address.to_string()),
        caption(format!("{plugins}  ·  {}", source.index.key)),
        (shelf.and_then(|it| it.trouble.as_ref()))
            .map(|why| remark(Tone::Warning, body(why.to_string()))),
    ];
    let remove = Button::new(
        t!("remove"),
        Message::Remove(Box::new(source.index.clone())),
    );
    let row = row![about.spacing(space::TINY).width(Fill), remove];
    speech::group(
        row.spacing(space::LARGE).align_y(Center),
        &address.to_string(),
    )
}
