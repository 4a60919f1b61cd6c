use crate::protocol::{self, Reply};

mod census;
mod scan;
mod trim;

use census::Census;

const MAX_EFFECTS: usize = 1000;

/// Turns a plugin's bytes into replies that cannot harm the host.
#[derive(Debug, Default)]
pub struct Vetter {
    census: Census,
}

impl Vetter {
    /// Decodes the next reply, or says what is wrong with it.
    pub fn vet(&mut self, bytes: &[u8]) -> Result<Reply, String> {
        scan::scan(bytes)?;
        let mut reply: Reply = protocol::decode(bytes).map_err(|why| format!("{why:.200}"))?;
        if reply.effects.len() > MAX_EFFECTS {
            return Err(format!(
                "it asks for more than {MAX_EFFECTS} things at once"
            ));
        }
        trim::trim(&mut reply);
        if let Some(patch) = &reply.scene {
            self.census.count(patch)?;
        }
        for preview in reply
            .entries
            .iter()
            .filter_map(|entry| entry.preview.as_ref())
        {
            Census::default().count(preview)?;
        }
        Ok(reply)
    }
}
