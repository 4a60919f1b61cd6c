//! Notices when another program installs, removes or switches a plugin, or changes the players.

use std::path::PathBuf;
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use iced::Subscription;
use iced::futures::channel::mpsc;

use crate::world::World;

/// Looking at a few dates costs less than a frame, and works on network folders too.
const PAUSE: Duration = Duration::from_secs(1);

/// Gives a message whenever a place that decides which games there are has changed.
pub fn plugins(world: &World) -> Subscription<()> {
    let home = &world.home;
    let mut places = vec![home.preferences(), home.consents(), home.plugins()];
    places.extend(world.preferences.plugin_folders.iter().cloned());
    changes(places)
}

/// Gives a message whenever the roster has changed.
pub fn players(world: &World) -> Subscription<()> {
    changes(vec![world.home.roster()])
}

fn changes(places: Vec<PathBuf>) -> Subscription<()> {
    Subscription::run_with(places, |places| {
        let (mut changed, changes) = mpsc::channel(0);
        let (places, mut seen) = (places.clone(), dates(places));
        let _ = thread::Builder::new().spawn(move || {
            while !changed.is_closed() {
                thread::sleep(PAUSE);
                if std::mem::replace(&mut seen, dates(&places)) != seen {
                    // If one is waiting, it stands for this change too.
                    let _ = changed.try_send(());
                }
            }
        });
        changes
    })
}

fn dates(places: &[PathBuf]) -> Vec<Option<SystemTime>> {
    let date = |place| fs::metadata(place).and_then(|it| it.modified()).ok();
    places.iter().map(date).collect()
}
