//! A game's settings panel, over the launcher or the Plugins screen.

use std::sync::Arc;

use iced::{Element, Task};
use pegboard_runtime::options::Options;
use pegboard_runtime::{Home, Package};
use pegboard_sdk::key::Key;
use pegboard_sdk::t;

use crate::screen::{Update, emit, nothing};
use crate::task;
use crate::widget::settings::{self, Panel};

#[derive(Default)]
pub struct GameOptions(Option<(Arc<Options>, Panel)>);

#[derive(Clone, Debug)]
pub enum Message {
    Open(Box<Package>),
    Read(Result<Arc<Options>, String>),
    Panel(settings::Message),
    Saved(Result<(), String>),
}

pub enum Event {
    Done(String),
    Problems(Vec<String>),
}

impl GameOptions {
    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }

    pub fn message_of(key: Key) -> Option<Message> {
        match key {
            Key::Enter => Some(Message::Panel(settings::SUBMIT)),
            Key::Escape => Some(Message::Panel(settings::Message::Close)),
            _ => None,
        }
    }

    pub fn update(&mut self, message: Message, home: &Home) -> Update<Message, Event> {
        let home = home.clone();
        match (message, &mut self.0) {
            (Message::Open(package), _) => {
                let read = move || Message::Read(Options::read(*package, &home).map(Arc::new));
                return (task::blocking(read), None);
            }
            (Message::Read(Err(problem)), _) | (Message::Saved(Err(problem)), None) => {
                return emit(Event::Problems(vec![problem]));
            }
            (Message::Read(Ok(options)), _) if options.about.settings.is_empty() => {
                let game = options.package.manifest.local_name();
                return emit(Event::Done(t!("settings-none", game)));
            }
            (Message::Read(Ok(options)), open) => {
                let (panel, problems) = (
                    Panel::new(&options.about, &options.settings),
                    options.problems.clone(),
                );
                *open = Some((options, panel));
                return (Task::none(), Some(Event::Problems(problems)));
            }
            (Message::Panel(message), Some((options, panel))) => match panel.update(message) {
                settings::Event::Edited(_) => {}
                settings::Event::Applied { settings, .. } => {
                    let options = Arc::clone(options);
                    return (
                        task::blocking(move || Message::Saved(options.save(&settings, &home))),
                        None,
                    );
                }
                settings::Event::Closed => self.0 = None,
            },
            (Message::Saved(Err(refusal)), Some((_, panel))) => panel.refusal = Some(refusal),
            (Message::Saved(Ok(())), _) | (Message::Panel(_), None) => self.0 = None,
        }
        nothing()
    }

    pub fn view(&self) -> Option<Element<'_, Message>> {
        let (options, panel) = self.0.as_ref()?;
        Some(
            panel
                .view(options.package.manifest.local_name(), &options.about, None)
                .map(Message::Panel),
        )
    }
}
