//! The session's thread: waits for the next order, tick or rebuild.

use std::collections::VecDeque;
use std::fs;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, SystemTime};

use pegboard_sdk::input::Input;
use pegboard_sdk::settings::Settings;

use super::keeper::Keeper;
use super::start::Stop;
use super::table::Table;
use super::{Event, Launch, Order};
use crate::{Home, Package, Plugin};

/// The least time between ticks, so that a plugin that always asks cannot take a whole core.
const MIN_TICK: Duration = Duration::from_millis(8);
/// How often a watched library is looked at.
const WATCH: Duration = Duration::from_millis(400);

pub fn run(
    home: Home,
    launch: Launch,
    orders: &Receiver<Order>,
    alarm: impl Fn() + Clone + Send + Sync + 'static,
    tell: &dyn Fn(Event),
) {
    let mut table = Table {
        keeper: Keeper::new(&home, launch.package.id(), launch.mode),
        launch,
        tell,
        fields: Vec::new(),
        has_started: false,
        settings: None,
        stored: Settings::new(),
        dealt: Settings::new(),
        game: None,
        title: String::new(),
        question: None,
        waiting: None,
        wake_at: None,
    };
    let mut inbox = Inbox {
        orders,
        waiting: VecDeque::new(),
    };
    loop {
        let build = latest_build(&table.launch);
        if let Some((package, _)) = &build {
            table.launch.package = package.clone();
        }
        let plugin = match table.start(&home) {
            Ok(plugin) => {
                plugin.watch(alarm.clone());
                Some(plugin)
            }
            Err(Stop::Refused { reason, usage }) => return tell(Event::Refused { reason, usage }),
            Err(Stop::Failed(failure)) => {
                tell(Event::Failed(failure));
                None
            }
        };
        if serve(&mut table, plugin, &mut inbox, &build) == Next::End {
            if table.has_started {
                table.flush();
            }
            return;
        }
    }
}

#[derive(PartialEq)]
enum Next {
    Restart,
    End,
}

type Build = Option<(Package, SystemTime)>;

fn serve(table: &mut Table, mut plugin: Option<Plugin>, inbox: &mut Inbox, build: &Build) -> Next {
    loop {
        let until_tick = |plugin: &Option<Plugin>, table: &Table| {
            let millis = table.wake_at?.saturating_sub(plugin.as_ref()?.now());
            Some(Duration::from_millis(millis))
        };
        let patience = until_tick(&plugin, table).map(|wait| wait.max(MIN_TICK));
        let patience = patience
            .into_iter()
            .chain(table.launch.watch.then_some(WATCH))
            .min();

        let mut outcome = match (inbox.next(patience), &mut plugin) {
            (Err(RecvTimeoutError::Disconnected), _) => return Next::End,
            (Ok(Order::Restart { afresh }), _) => {
                if afresh {
                    let fate = table.set_aside();
                    (table.tell)(Event::Done(format!("The old game was given up. {fate}")));
                }
                return Next::Restart;
            }
            (Ok(order), Some(plugin)) => table.obey(plugin, order),
            (Ok(Order::Open(opened)), None) => {
                table.launch.file = Some(opened);
                return Next::Restart;
            }
            (Ok(order), None) => {
                table.obey_alone(order);
                Ok(())
            }
            (Err(_), _) if latest_build(&table.launch).is_some_and(|it| Some(it) != *build) => {
                return Next::Restart;
            }
            _ => Ok(()),
        };
        if outcome.is_ok()
            && until_tick(&plugin, table) == Some(Duration::ZERO)
            && let Some(plugin) = &mut plugin
        {
            outcome = table.tick(plugin);
        }
        if let Err(failure) = outcome {
            plugin = None;
            (table.tell)(Event::Failed(failure));
        }
    }
}

/// A watched package as it is now, with the time that its library was built.
fn latest_build(launch: &Launch) -> Build {
    let package = launch
        .watch
        .then(|| Package::read(&launch.package.folder))?
        .ok()?;
    let built = fs::metadata(&package.library).ok()?.modified().ok()?;
    (package.id() == launch.package.id()).then_some((package, built))
}

struct Inbox<'a> {
    orders: &'a Receiver<Order>,
    waiting: VecDeque<Order>,
}

impl Inbox<'_> {
    /// The next order, skipping any that the one after it makes pointless. Keys are never skipped.
    fn next(&mut self, patience: Option<Duration>) -> Result<Order, RecvTimeoutError> {
        let mut order = match (self.waiting.pop_front(), patience) {
            (Some(order), _) => order,
            (None, Some(patience)) => self.orders.recv_timeout(patience)?,
            (None, None) => self.orders.recv()?,
        };
        self.waiting.extend(self.orders.try_iter());
        while let Some(next) = self.waiting.pop_front_if(|next| supersedes(next, &order)) {
            order = next;
        }
        Ok(order)
    }
}

fn supersedes(later: &Order, earlier: &Order) -> bool {
    match (later, earlier) {
        (Order::Input(later), Order::Input(earlier)) => matches!(
            (later, earlier),
            (Input::Hover(_), Input::Hover(_)) | (Input::Seek { .. }, Input::Seek { .. })
        ),
        (Order::Entries(..), Order::Entries(..)) | (Order::Check(_), Order::Check(_)) => true,
        _ => false,
    }
}
