//! Every result of a game, read from its file whenever it is wanted, and never all held at once.

use std::collections::HashMap;

use crate::players::Signatures;
use crate::storage::Error;
use crate::storage::results::{Record, Results};

/// A game's results, under the names that their players have now.
#[derive(Clone, Debug)]
pub struct History {
    /// The file.
    pub results: Results,
    /// The results that the disk has refused so far.
    pub unwritten: Vec<Record>,
    /// Whose each is.
    pub signatures: Signatures,
}

impl History {
    /// Gives `take` each result, oldest first. Returns what is wrong with the file's other lines.
    pub fn each<E: From<Error>>(
        &self,
        mut take: impl FnMut(Record) -> Result<(), E>,
    ) -> Result<Vec<String>, E> {
        let mut owners = HashMap::new();
        let mut take = |record: Record| {
            let owner = (owners.entry(record.player))
                .or_insert_with_key(|written| self.signatures.owner(written).map(String::from));
            (owner.clone()).map_or(Ok(()), |player| take(Record { player, ..record }))
        };
        let problems = self.results.each(&mut take)?;
        self.unwritten.iter().cloned().try_for_each(take)?;
        Ok(problems)
    }
}
