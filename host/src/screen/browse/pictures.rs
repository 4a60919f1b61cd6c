//! The pictures of the rows in view, each fetched and then drawn in a runner.

use std::collections::HashMap;

use iced::widget::image::Handle;
use iced::{Size, Task};
use pegboard_index::{Address, Item};

use crate::paint::picture;
use crate::screen::Context;
use crate::task;

pub const SIZE: Size = Size::new(88.0, 66.0);
/// How many are asked of one index at once. One that stalls holds up no other's.
const AT_ONCE: usize = 2;
/// How many are kept before those out of view are dropped.
const KEPT: usize = 300;

/// A picture's digest, and its size in pixels.
type Key = (String, (u32, u32));

#[derive(Default)]
pub struct Pictures {
    /// There is no handle for one that could not be had or drawn.
    ready: HashMap<Key, Option<Handle>>,
    coming: HashMap<Key, Address>,
}

#[derive(Clone, Debug)]
pub struct Painted(Key, Option<Handle>);

impl Pictures {
    /// Starts on some of those that `items` lack. Each that arrives makes room for the next.
    pub fn want<'a>(
        &mut self,
        items: impl Iterator<Item = &'a Item>,
        cx: &Context,
    ) -> Task<Painted> {
        let wanted = Vec::from_iter(items.filter_map(|it| Some((key(it, cx)?, it))));
        if self.ready.len() > KEPT {
            self.ready
                .retain(|key, _| wanted.iter().any(|it| it.0 == *key));
        }
        let mut tasks = Vec::new();
        for (key, item) in wanted {
            let has_room = self
                .coming
                .values()
                .filter(|it| **it == item.address)
                .count()
                < AT_ONCE;
            if has_room && !self.ready.contains_key(&key) && !self.coming.contains_key(&key) {
                self.coming.insert(key.clone(), item.address.clone());
                let (item, home, (width, height)) = (item.clone(), cx.world.home.clone(), key.1);
                tasks.push(task::blocking(move || {
                    Painted(
                        key,
                        item.icon(&home)
                            .and_then(|it| picture::load(&it, width, height)),
                    )
                }));
            }
        }
        Task::batch(tasks)
    }

    pub fn take(&mut self, Painted(key, handle): Painted) {
        self.coming.remove(&key);
        self.ready.insert(key, handle);
    }

    pub fn of(&self, item: &Item, cx: &Context) -> Option<&Handle> {
        self.ready.get(&key(item, cx)?)?.as_ref()
    }
}

fn key(item: &Item, cx: &Context) -> Option<Key> {
    Some((
        item.entry.icon.as_ref()?.sha256.to_string(),
        cx.pixels(SIZE),
    ))
}
