//! The lines of a text file that are not boards.

use crate::files::orders;

/// A longer row of stars is no title.
const LONGEST_BADGE: usize = 5;

/// The property that a `Key: value` line sets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::files) enum Key {
    Title,
    /// The title, unless a `Title:` goes with it.
    Name,
    Author,
    Collection,
    Game,
    Copyright,
    Email,
    Url,
    Comment,
    CommentEnd,
    Solution,
    /// `boxorder` or `goalorder`, which need no colon. Their lines are notes at first.
    Order,
    /// Another key that files commonly have. Its line is a note.
    Other,
}

const KEYS: &[(Key, &[&str])] = &[
    (Key::Title, &["title"]),
    (Key::Name, &["name", "level name"]),
    (Key::Author, &["author", "authors"]),
    (
        Key::Collection,
        &["collection", "set", "level set", "levelset"],
    ),
    (Key::Game, &["game"]),
    (Key::Copyright, &["copyright"]),
    (Key::Email, &["email", "e-mail"]),
    (Key::Url, &["url", "homepage", "web site", "website"]),
    (Key::Comment, &["comment"]),
    (Key::CommentEnd, &["comment-end", "comment_end"]),
    (Key::Solution, &["solution"]),
    (Key::Other, &["id", "pegboard save", "view"]),
    (
        Key::Other,
        &["created", "date", "date created", "date of last change"],
    ),
    (
        Key::Other,
        &[
            "description",
            "difficulty",
            "hint",
            "licence",
            "license",
            "note",
        ],
    ),
    (Key::Other, &["optimality", "optimizer", "solver", "time"]),
];

/// The key and the value of a property line. With any other key, it may be a title with a colon.
/// Older versions of `.sok` have `=` for the colon.
pub(in crate::files) fn property(line: &str) -> Option<(Key, &str)> {
    if let Some((_, list)) = orders::list(line) {
        return Some((Key::Order, list));
    }
    let (name, value) = line.split_once([':', '='])?;
    let name = name.trim_end();
    let is_name = |known: &&str| known.eq_ignore_ascii_case(name);
    let &(key, _) = KEYS.iter().find(|(_, names)| names.iter().any(is_name))?;
    Some((key, value.trim()))
}

/// A line trimmed, and without its `;`.
pub(super) fn bare(line: &str) -> &str {
    line.trim_start_matches([' ', ';']).trim_end()
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Plain,
    Property(Key),
    /// A line of a comment block.
    Comment,
    /// The first line of a solution or saved game.
    Moves,
    MoreMoves,
}

/// A [`bare`] line with text on it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    pub kind: Kind,
    pub after_blank: bool,
    pub has_semicolon: bool,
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
        let note = match self.key() {
            Some(Key::Comment | Key::CommentEnd) => self.value(),
            _ => self.text,
        };
        (!note.is_empty()).then(|| note.to_owned())
    }
}

/// The prose between two boards, or between a board and an end of the file.
#[derive(Debug, Default)]
pub(super) struct Gap<'a> {
    pub lines: Vec<Line<'a>>,
    /// Whether a blank line or a rule follows the last of them.
    pub ends_blank: bool,
    /// A short rule such as `***` that stands alone after the last of them, as a title would.
    pub badge: Option<&'a str>,
    /// Whether a board follows.
    pub leads_on: bool,
}

impl<'a> Gap<'a> {
    pub fn push(&mut self, line: &'a str) {
        let text = bare(line);
        if text.is_empty() {
            self.ends_blank = true;
        } else if is_rule(text) {
            let stands_alone = self.ends_blank || self.lines.is_empty();
            let is_badge = text.chars().count() <= LONGEST_BADGE && text.chars().all(is_ornament);
            self.badge = (stands_alone && is_badge).then_some(text);
            self.ends_blank = true;
        } else {
            self.badge = None;
            self.lines.push(Line {
                text,
                kind: property(text).map_or(Kind::Plain, |(key, _)| Kind::Property(key)),
                after_blank: std::mem::take(&mut self.ends_blank),
                has_semicolon: line.trim_start().starts_with(';'),
            });
        }
    }

    pub fn push_comment(&mut self, line: &'a str) {
        let text = bare(line);
        self.lines.extend((!text.is_empty()).then_some(Line {
            text,
            kind: Kind::Comment,
            after_blank: false,
            has_semicolon: false,
        }));
    }

    /// Makes each `Name:` a title or a note.
    pub fn settle_names(&mut self) {
        let is_titled = self.lines.iter().any(|line| line.has(Key::Title));
        for line in self.lines.iter_mut().filter(|line| line.has(Key::Name)) {
            line.kind = Kind::Property(if is_titled { Key::Other } else { Key::Title });
        }
    }
}

/// Whether a line only separates. One or two stars, say, are a title.
fn is_rule(text: &str) -> bool {
    let is_stroke = |symbol| "-=_~/\\—–─═ ".contains(symbol);
    text.chars()
        .all(|it| is_stroke(it) || text.len() > 2 && is_ornament(it))
}

fn is_ornament(symbol: char) -> bool {
    "*#+•".contains(symbol)
}
