//! The plugins that the player has asked for, each in turn: fetched, agreed to and installed.

use std::collections::VecDeque;
use std::fmt::Display;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::Duration;

use iced::Task;
use pegboard_index::Item;
use pegboard_index::fetch::Progress;
use pegboard_runtime::install::Offer;
use pegboard_sdk::t;

use super::{Event, Row};
use crate::screen::{Update, emit, nothing};
use crate::task;
use crate::world::World;

/// How often a download's progress is drawn.
const FRAME: Duration = Duration::from_millis(100);
/// Numbers the downloads of every page, so that news of one that was given up is known.
static TURNS: AtomicU64 = AtomicU64::new(1);

#[derive(Default)]
pub struct Downloads {
    /// The first is under way.
    wanted: VecDeque<Wanted>,
    step: Option<Step>,
    turn: u64,
}

struct Wanted {
    item: Item,
    is_update: bool,
}

enum Step {
    Fetching(Transfer),
    Asking(Arc<Offer>),
    Installing,
}

/// Dropping it cancels it, as when the player leaves the page.
struct Transfer(Progress);

/// How far an item has come.
pub enum Stage {
    Waiting,
    /// This share of it has come.
    Fetching(f32),
    Installing,
}

#[derive(Clone, Debug)]
pub enum Message {
    Ticked(u64),
    Fetched(u64, Result<Arc<Offer>, String>),
    Agreed(bool),
    Installed(u64, Event),
    Cancel(Box<Item>),
    CancelAll,
}

impl Downloads {
    pub fn add<'a>(
        &mut self,
        rows: impl IntoIterator<Item = &'a Row>,
        world: &World,
    ) -> Task<Message> {
        for row in rows {
            if self.stage(&row.item).is_none() {
                self.wanted.push_back(Wanted {
                    item: row.item.clone(),
                    is_update: row.has_update(),
                });
            }
        }
        self.start(world)
    }

    pub fn update(&mut self, message: Message, world: &World) -> Update<Message, Event> {
        match (message, &self.step) {
            (Message::Ticked(turn), Some(Step::Fetching(_))) if turn == self.turn => {
                (self.tick(), None)
            }
            (Message::Fetched(turn, fetched), Some(Step::Fetching(_))) if turn == self.turn => {
                match fetched {
                    // Asking for an update is agreeing to it, unless it wants more than the player gave.
                    Ok(offer) if self.wanted[0].is_update && !offer.wants_more(&world.catalog) => {
                        (self.install(offer, world), None)
                    }
                    Ok(offer) => {
                        self.step = Some(Step::Asking(offer));
                        nothing()
                    }
                    Err(why) => {
                        let refusal = refusal(self.wanted[0].item.entry.local_name(), why);
                        (self.finish(world), Some(refusal))
                    }
                }
            }
            (Message::Agreed(true), Some(Step::Asking(offer))) => {
                (self.install(offer.clone(), world), None)
            }
            (Message::Agreed(false), Some(Step::Asking(_))) => (self.finish(world), None),
            (Message::Installed(turn, outcome), _) if turn == self.turn => {
                (self.finish(world), Some(outcome))
            }
            (Message::Installed(_, outcome), _) => emit(outcome),
            (Message::Cancel(item), _) => match self.stage(&item) {
                Some(Stage::Fetching(_)) => (self.finish(world), None),
                Some(Stage::Waiting) if self.question().is_none() => {
                    self.wanted.retain(|it| it.item != *item);
                    nothing()
                }
                _ => nothing(),
            },
            (Message::CancelAll, step) => {
                let is_fetching = matches!(step, Some(Step::Fetching(_)));
                self.wanted.truncate(1);
                if is_fetching {
                    (self.finish(world), None)
                } else {
                    nothing()
                }
            }
            _ => nothing(),
        }
    }

    pub fn can_cancel(&self) -> bool {
        matches!(self.step, Some(Step::Fetching(_))) || self.wanted.len() > 1
    }

    /// What awaits the player's consent.
    pub fn question(&self) -> Option<&Offer> {
        match &self.step {
            Some(Step::Asking(offer)) => Some(offer),
            _ => None,
        }
    }

    pub fn stage(&self, item: &Item) -> Option<Stage> {
        let is_it = |it: &Wanted| it.item.is(item);
        Some(match (self.wanted.iter().position(is_it)?, &self.step) {
            (0, Some(Step::Fetching(Transfer(progress)))) => {
                Stage::Fetching(progress.received() as f32 / item.entry.package.size.max(1) as f32)
            }
            (0, Some(Step::Installing)) => Stage::Installing,
            _ => Stage::Waiting,
        })
    }

    /// Starts on the first that is wanted, unless one is under way.
    fn start(&mut self, world: &World) -> Task<Message> {
        let Some(wanted) = self.wanted.front().filter(|_| self.step.is_none()) else {
            return Task::none();
        };
        self.turn = TURNS.fetch_add(1, Ordering::Relaxed);
        let (item, turn, progress) = (wanted.item.clone(), self.turn, Progress::default());
        self.step = Some(Step::Fetching(Transfer(progress.clone())));
        let (home, catalog) = (world.home.clone(), world.catalog.clone());
        let fetch = task::blocking(move || {
            let offer = item.download(&home, &catalog, &progress);
            Message::Fetched(turn, offer.map(Arc::new).map_err(|it| it.to_string()))
        });
        Task::batch([fetch, self.tick()])
    }

    fn tick(&self) -> Task<Message> {
        let turn = self.turn;
        task::blocking(|| thread::sleep(FRAME)).map(move |()| Message::Ticked(turn))
    }

    fn install(&mut self, offer: Arc<Offer>, world: &World) -> Task<Message> {
        self.step = Some(Step::Installing);
        let (home, turn) = (world.home.clone(), self.turn);
        task::blocking(move || {
            let name = offer.package.manifest.local_name();
            let outcome = match offer.accept(&home) {
                Ok(()) => Event::Installed(format!("{name} {}", offer.package.manifest.version)),
                Err(why) => refusal(name, why),
            };
            Message::Installed(turn, outcome)
        })
    }

    /// Ends the one under way, and starts the next.
    fn finish(&mut self, world: &World) -> Task<Message> {
        self.step = None;
        self.wanted.pop_front();
        self.start(world)
    }
}

fn refusal(name: &str, why: impl Display) -> Event {
    Event::Problem(t!("plugin-uninstallable", name, why = why.to_string()))
}

impl Drop for Transfer {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
