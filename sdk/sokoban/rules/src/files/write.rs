//! Writing collections.

use super::decode::one_line;
use super::text::{Key, can_head, is_safe_title, property};
use super::{Collection, Record, orders, slc};

/// Moves are wrapped near this column, as other programs wrap them.
const WIDTH: usize = 70;

/// A format that collections are written in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Text with title lines, properties, notes and solutions.
    Sok,
    /// The same, with a number on a `;` line above each level and its title below.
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
            // Every board has a line above it, so that no reader takes a note for its title.
            let title = one_line(&level.title);
            let is_heading = format == Format::Sok && is_safe_title(&title);
            page.line(&match format {
                _ if is_heading => title.clone(),
                Format::Xsb => format!("; {number}"),
                _ => number.to_string(),
            });
            page.gap();
            for row in level.rows() {
                page.line(if row.is_empty() { "-" } else { &row });
            }
            if !is_heading {
                page.title(&title);
            }
            page.property("Author", &level.author, &self.author);
            page.property("Game", &level.game, &self.game);
            for (order, list) in level.board.iter().flat_map(orders::written) {
                page.property(order.key(), &list, "");
            }
            page.notes(&level.notes);
            level.records.iter().for_each(|record| page.record(record));
        }
        page.0
    }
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

    /// Written even if it is empty, since it overrides the line above the board or the moves.
    fn title(&mut self, title: &str) {
        self.line(format!("Title: {title}").trim_end());
    }

    fn notes(&mut self, notes: &[String]) {
        for note in notes {
            match property(note) {
                Some((Key::Other | Key::Order | Key::Copyright | Key::Email | Key::Url, _)) => {
                    self.line(&one_line(note));
                }
                _ => self.property("Comment", note, ""),
            }
        }
    }

    fn record(&mut self, record: &Record) {
        let title = one_line(&record.title);
        self.gap();
        let is_heading = is_safe_title(&title) && can_head(&title, &record.moves);
        self.line(if is_heading { &title } else { "Solution" });
        // Other programs want a letter on every line, so each break comes just before one.
        let mut rest = record.moves.as_str();
        let breaks = |&(at, symbol): &(usize, char)| at >= WIDTH && symbol.is_alphabetic();
        while let Some((at, _)) = rest.char_indices().find(breaks) {
            self.line(&rest[..at]);
            rest = &rest[at..];
        }
        self.line(rest);
        if !is_heading {
            self.title(&title);
        }
        self.notes(&record.notes);
    }
}
