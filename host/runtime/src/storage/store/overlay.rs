//! Changes that are not in the database, and that reads see all the same.

use std::collections::BTreeMap;

use pegboard_sdk::protocol::Query;

use super::writer::Revision;

/// What a change costs in memory beyond its key and text.
const OVERHEAD: usize = 128;

/// An owner's number and a key.
type Name = (u32, String);

/// What is to become of one record.
#[derive(Clone, Copy, Debug)]
pub struct Edit<'a> {
    pub owner: u32,
    pub key: &'a str,
    /// The text to keep, or `None` to remove it.
    pub text: Option<&'a str>,
    /// The latest revision that its author knew of.
    pub seen: Revision,
}

/// The last change to each of some records.
#[derive(Debug, Default)]
pub struct Overlay {
    texts: BTreeMap<Name, (String, Revision)>,
    /// Apart from the texts, so that no read has to step over them.
    removals: BTreeMap<Name, Revision>,
    size: usize,
}

impl Overlay {
    /// About how many bytes it holds.
    pub fn size(&self) -> usize {
        self.size
    }

    pub fn is_empty(&self) -> bool {
        self.texts.is_empty() && self.removals.is_empty()
    }

    /// Takes a change. An earlier one has hidden the database's text from its author, who has
    /// therefore seen no more than then.
    pub fn put(&mut self, owner: u32, key: String, text: Option<String>, mut seen: Revision) {
        let name = (owner, key);
        if let Some((old, earlier)) = self.texts.remove(&name) {
            self.size -= old.len();
            seen = earlier;
        } else if let Some(earlier) = self.removals.remove(&name) {
            seen = earlier;
        } else {
            self.size += OVERHEAD + name.1.len();
        }
        self.size += text.as_ref().map_or(0, String::len);
        match text {
            Some(text) => _ = self.texts.insert(name, (text, seen)),
            None => _ = self.removals.insert(name, seen),
        }
    }

    /// Takes over the changes of a `later` overlay.
    pub fn absorb(&mut self, later: Self) {
        if self.is_empty() {
            *self = later;
            return;
        }
        let removals = later
            .removals
            .into_iter()
            .map(|(name, seen)| (name, None, seen));
        let texts = later
            .texts
            .into_iter()
            .map(|(name, (text, seen))| (name, Some(text), seen));
        for ((owner, key), text, seen) in removals.chain(texts) {
            self.put(owner, key, text, seen);
        }
    }

    pub fn edits(&self) -> impl Iterator<Item = Edit<'_>> {
        let removals = (self.removals.iter()).map(|(name, seen)| (name, None, *seen));
        let texts = (self.texts.iter()).map(|(name, (text, seen))| (name, Some(&**text), *seen));
        removals
            .chain(texts)
            .map(|((owner, key), text, seen)| Edit {
                owner: *owner,
                key,
                text,
                seen,
            })
    }

    /// The records of `owner` in the range of `query`, given those `beneath`, which are in order.
    pub fn over(
        &self,
        owner: u32,
        query: &Query,
        beneath: impl Iterator<Item = (String, String)>,
    ) -> impl Iterator<Item = (String, String)> {
        let is_kept = move |(key, _): &(String, String)| {
            self.removals.is_empty() || !self.removals.contains_key(&(owner, key.clone()))
        };
        let mut beneath = beneath.filter(is_kept).peekable();
        let mut own = (self.texts.range((owner, query.from.clone())..))
            .take_while(move |((of, key), _)| *of == owner && query.covers(key))
            .peekable();
        std::iter::from_fn(move || {
            let Some(((_, key), (text, _))) = own.peek().copied() else {
                return beneath.next();
            };
            beneath.next_if(|(other, _)| other < key).or_else(|| {
                own.next();
                beneath.next_if(|(other, _)| other == key);
                Some((key.clone(), if query.keys_only { "" } else { text }.into()))
            })
        })
    }
}
