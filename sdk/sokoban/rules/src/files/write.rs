//! Writing collections.

use super::text::{Key, is_safe_title, property};
use super::{Collection, Entry, Record, slc};

/// Moves are wrapped near this column, as other programs wrap them.
const WIDTH: usize = 70;

/// A format that collections are written in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Text with properties, notes and solutions.
    Sok,
    /// The same, with each level numbered on a `;` line.
    Xsb,
    /// XML, without solutions or the levels' notes.
    Slc,
}

impl Collection {
    /// The collection as the text of a file. No title or note can be mistaken for a board or moves.
    pub fn write(&self, format: Format) -> String {
        if format == Format::Slc {
            return slc::write(self);
        }
        let mut page = Page::default();
        page.property("Collection", &self.title, "");
        page.property("Author", &self.author, "");
        page.property("Game", &self.game, "");
        page.notes(&self.notes);
        for (number, level) in (1..).zip(&self.levels) {
            page.gap();
            if format == Format::Xsb {
                page.line(&format!("; {number}"));
                page.gap();
            }
            for row in rows(level) {
                page.line(if row.is_empty() { "-" } else { &row });
            }
            // Always written, so that nothing else is taken for the title.
            page.line(format!("Title: {}", one_line(&level.title)).trim_end());
            page.property("Author", &level.author, &self.author);
            page.property("Game", &level.game, &self.game);
            page.notes(&level.notes);
            level.records.iter().for_each(|record| page.record(record));
        }
        page.0
    }
}

pub(super) fn rows(level: &Entry) -> Vec<String> {
    match &level.board {
        Ok(board) => board.lines().collect(),
        Err(unreadable) => unreadable.rows.clone(),
    }
}

/// Text with its line breaks and control characters turned to spaces.
pub(super) fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ").trim().to_owned()
}

#[derive(Default)]
struct Page(String);

impl Page {
    fn line(&mut self, line: &str) {
        self.0.extend([line, "\n"]);
    }

    fn gap(&mut self) {
        if !self.0.is_empty() {
            self.line("");
        }
    }

    fn property(&mut self, key: &str, value: &str, inherited: &str) {
        if !value.is_empty() && value != inherited {
            self.line(&format!("{key}: {}", one_line(value)));
        }
    }

    fn notes(&mut self, notes: &[String]) {
        for note in notes {
            match property(note) {
                Some((Key::Other | Key::Copyright, _)) => self.line(&one_line(note)),
                _ => self.property("Comment", note, ""),
            }
        }
    }

    fn record(&mut self, record: &Record) {
        let title = one_line(&record.title);
        self.gap();
        self.line(if is_safe_title(&title) {
            &title
        } else {
            "Solution"
        });
        // Every line needs a letter to be read as moves, so each break comes just before one.
        let mut rest = record.moves.as_str();
        let breaks = |&(at, symbol): &(usize, char)| at >= WIDTH && symbol.is_alphabetic();
        while let Some((at, _)) = rest.char_indices().find(breaks) {
            self.line(&rest[..at]);
            rest = &rest[at..];
        }
        self.line(rest);
        self.notes(&record.notes);
    }
}
