//! The lines of a text file that are not boards.

/// The property that a `Key: value` line sets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::files) enum Key {
    Title,
    Author,
    Collection,
    Game,
    Copyright,
    Comment,
    Solution,
    /// A key that files commonly have. Its line is a note, and never a title.
    Other,
}

const KEYS: &[(&str, Key)] = &[
    ("title", Key::Title),
    ("author", Key::Author),
    ("authors", Key::Author),
    ("collection", Key::Collection),
    ("game", Key::Game),
    ("copyright", Key::Copyright),
    ("comment", Key::Comment),
    ("solution", Key::Solution),
];

const OTHER_KEYS: &str = "boxorder,comment-end,comment_end,created,date,date created,\
    date of last change,description,difficulty,e-mail,email,goalorder,hint,homepage,id,licence,\
    license,note,optimality,optimizer,pegboard save,solver,time,url,view,web site,website";

/// The key and the value of a property line. With any other key, it may be a title with a colon.
pub(in crate::files) fn property(line: &str) -> Option<(Key, &str)> {
    let (name, value) = line.split_once(':')?;
    let others = OTHER_KEYS.split(',').map(|other| (other, Key::Other));
    let mut keys = KEYS.iter().copied().chain(others);
    let (_, key) = keys.find(|(known, _)| known.eq_ignore_ascii_case(name.trim_end()))?;
    Some((key, value.trim()))
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Plain,
    Property(Key),
    /// The first line of a solution or saved game.
    Moves,
    MoreMoves,
}

/// A line with text on it, trimmed and without its `;`.
#[derive(Debug, Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    pub kind: Kind,
    pub after_blank: bool,
}

impl<'a> Line<'a> {
    pub fn is_plain(&self) -> bool {
        self.kind == Kind::Plain
    }

    pub fn is_moves(&self) -> bool {
        matches!(self.kind, Kind::Moves | Kind::MoreMoves)
    }

    pub fn key(&self) -> Option<Key> {
        match self.kind {
            Kind::Property(key) => Some(key),
            _ => None,
        }
    }

    pub fn has(&self, key: Key) -> bool {
        self.key() == Some(key)
    }

    /// What follows the key, or the whole line if it has none.
    pub fn value(&self) -> &'a str {
        property(self.text).map_or(self.text, |(_, value)| value)
    }

    pub fn note(&self) -> Option<String> {
        let note = if self.has(Key::Comment) {
            self.value()
        } else {
            self.text
        };
        (!note.is_empty()).then(|| note.to_owned())
    }
}

/// The prose between two boards, or between a board and an end of the file.
#[derive(Debug, Default)]
pub(super) struct Gap<'a> {
    pub lines: Vec<Line<'a>>,
    /// Whether a blank line follows the last of them.
    pub ends_blank: bool,
    /// Whether a board follows.
    pub leads_on: bool,
}

impl<'a> Gap<'a> {
    pub fn push(&mut self, line: &'a str) {
        let text = line.trim_start_matches([' ', ';']).trim_end();
        // A `::` line is hidden, and a rule of dashes or stars only separates.
        let is_rule = text.len() > 2 && text.chars().all(|symbol| "-=_*#~ ".contains(symbol));
        if text.is_empty() || text.starts_with("::") || is_rule {
            self.ends_blank = true;
            return;
        }
        self.lines.push(Line {
            text,
            kind: property(text).map_or(Kind::Plain, |(key, _)| Kind::Property(key)),
            after_blank: std::mem::take(&mut self.ends_blank),
        });
    }
}
