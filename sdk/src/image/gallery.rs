use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

use super::Image;
use crate::protocol::{Bitmap, Reply};
use crate::scene::{Patch, Stage};

/// The images that the host has been sent, by id, each with its area.
#[derive(Default)]
pub struct Gallery(BTreeMap<u64, (Weak<Bitmap>, usize)>);

impl Gallery {
    /// Adds to `reply` the pixels that it needs and the host lacks. The host is told to forget what
    /// is not shown, once the game has dropped it or the room is needed.
    pub fn furnish(&mut self, reply: &mut Reply, stage: &Stage) {
        let previews = reply.entries.iter().flat_map(|entry| &entry.preview);
        let drawn = || (reply.scene.iter().chain(previews.clone())).flat_map(Patch::images);
        for image in drawn() {
            if self.note(image) {
                reply.images.push(Bitmap::clone(&image.0));
            }
        }

        let pixels: usize = self.0.values().map(|(_, area)| area).sum();
        let is_crowded = self.0.len() > Image::MAX_COUNT || pixels > Image::MAX_PIXELS;
        let spare = |_: &u64, (kept, _): &mut (Weak<_>, _)| is_crowded || kept.strong_count() == 0;
        let mut spare: BTreeMap<_, _> = self.0.extract_if(.., spare).collect();
        if spare.is_empty() {
            return;
        }
        for image in drawn().chain(stage.images()) {
            if spare.remove(&image.id()).is_some() {
                self.note(image);
            }
        }
        reply.forget_images = spare.into_keys().collect();
    }

    /// Notes that the host has `image`, and says whether that is new.
    fn note(&mut self, image: &Image) -> bool {
        let kept = (Arc::downgrade(&image.0), image.area());
        self.0.insert(image.id(), kept).is_none()
    }
}
