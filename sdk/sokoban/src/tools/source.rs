//! The file that a tool was given.

use pegboard_sdk::prelude::{Result, ToolCall};
use pegboard_sokoban_rules::Variant;
use pegboard_sokoban_rules::files::{self, Collection, Entry};

use crate::words::count;

pub struct Source<'a> {
    pub variant: Variant,
    pub call: &'a ToolCall,
    pub collection: Collection,
}

impl<'a> Source<'a> {
    pub fn read(variant: Variant, call: &'a ToolCall) -> Result<Self> {
        let file = call.file("file")?;
        let mut collection = files::read(&file.bytes, &file.name, variant)
            .map_err(|error| format!("{}: {error}.", file.name))?;
        if call.flag("flip") {
            collection.shift();
        }
        if call.flag("plain") {
            collection.levels = collection.levels.into_iter().map(Entry::plain).collect();
        }
        Ok(Self {
            variant,
            call,
            collection,
        })
    }

    /// The level that `--level` names, or else all of them, each with its number.
    pub fn levels(&self) -> Result<Vec<(usize, &Entry)>> {
        let mut numbered = (1..).zip(&self.collection.levels);
        let Some(wanted) = self.call.optional::<usize>("level")? else {
            return Ok(numbered.collect());
        };
        let found = numbered
            .find(|&(number, _)| number == wanted)
            .ok_or_else(|| {
                let levels = count(self.collection.levels.len(), "level");
                format!("There is no level {wanted}: the file has {levels}.")
            })?;
        Ok(vec![found])
    }
}
