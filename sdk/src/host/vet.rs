use crate::protocol::{self, Reply};

mod album;
mod census;
mod scan;
mod trim;

use album::Album;
use census::Census;

const MAX_EFFECTS: usize = 1000;

/// Turns a plugin's bytes into replies that cannot harm the host.
#[derive(Debug, Default)]
pub struct Vetter {
    album: Album,
    census: Census,
}

impl Vetter {
    /// Decodes the next reply, or says what is wrong with it. Its images come back inside the shapes
    /// that show them.
    pub fn vet(&mut self, bytes: &[u8]) -> Result<Reply, String> {
        scan::scan(bytes)?;
        let mut reply: Reply = protocol::decode(bytes).map_err(|why| format!("{why:.200}"))?;
        if reply.effects.len() > MAX_EFFECTS {
            return Err(format!(
                "it asks for more than {MAX_EFFECTS} things at once"
            ));
        }
        trim::trim(&mut reply);
        for bitmap in std::mem::take(&mut reply.images) {
            self.album.add(bitmap)?;
        }
        if let Some(patch) = &mut reply.scene {
            self.census.count(patch)?;
            self.album.resolve(patch)?;
        }
        for preview in reply.entries.iter_mut().flat_map(|it| &mut it.preview) {
            Census::default().count(preview)?;
            self.album.resolve(preview)?;
        }
        // The shapes would keep its pixels, which no limit would then count.
        if let Some(id) = self.census.shown_among(&reply.forget_images) {
            return Err(format!("it forgets the image {id}, which is on its board"));
        }
        self.album.forget(&reply.forget_images)?;
        Ok(reply)
    }
}
