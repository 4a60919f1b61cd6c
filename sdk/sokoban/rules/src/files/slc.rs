//! The XML format, `.slc`.

mod write;

pub(super) use write::write;

use pegboard_language::t;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesRef, BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::collection::{RowLines, board_of};
use super::decode::one_line;
use super::limits::Budget;
use super::{Collection, Entry, ReadError, Unreadable};
use crate::board::Board;
use crate::ground::Ground;
use crate::numbers::Order;

pub(super) const ROOT: &str = "SokobanLevels";

/// The name of the outermost element, if the text is XML.
pub(super) fn root(text: &str) -> Option<String> {
    let mut reader = Reader::from_str(text);
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) | Event::Empty(tag) => {
                let name = String::from_utf8_lossy(tag.local_name().into_inner()).into_owned();
                return Some(format!("{name:.40}"));
            }
            Event::Text(text) if text.trim_ascii().is_empty() => {}
            Event::Decl(_) | Event::DocType(_) | Event::Comment(_) | Event::PI(_) => {}
            _ => return None,
        }
    }
}

pub(super) fn is_slc(text: &str) -> bool {
    text.trim_start().starts_with('<') && text.contains("<SokobanLevels")
}

/// Reads a collection. A DOCTYPE is skipped, and nothing it names is fetched or expanded.
pub(super) fn read(
    text: &str,
    grounds: &'static [Ground],
    budget: &mut Budget,
) -> Result<Collection, ReadError> {
    let text = text.trim_end();
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let mut builder = Builder {
        grounds,
        ..Builder::default()
    };
    let (mut line, mut counted) = (1, 0);
    loop {
        let event = reader.read_event();
        let position = (reader.buffer_position() as usize).clamp(counted, text.len());
        line += text.as_bytes()[counted..position]
            .iter()
            .filter(|&&byte| byte == b'\n')
            .count();
        counted = position;
        let damaged = |cause: String| ReadError::Xml { line, cause };
        match event.map_err(|error| damaged(error.to_string()))? {
            Event::Start(tag) => builder.open(&tag, line).map_err(damaged)?,
            Event::End(tag) => builder.close(tag.local_name().as_ref(), budget)?,
            Event::Text(text) => builder.text += &String::from_utf8_lossy(&text),
            Event::CData(text) => builder.text += &String::from_utf8_lossy(&text),
            Event::GeneralRef(name) => builder.text += &entity(&name),
            Event::Eof if builder.depth > 0 => return Err(damaged(t!("xml-stops-short"))),
            Event::Eof => return Ok(builder.collection),
            _ => {}
        }
    }
}

/// What an entity stands for. An unknown one stays as written, and a row that has it is refused.
fn entity(reference: &BytesRef) -> String {
    let name = String::from_utf8_lossy(reference);
    match (
        reference.resolve_char_ref(),
        resolve_predefined_entity(&name),
    ) {
        (Ok(Some(symbol)), _) if symbol.is_whitespace() => " ".into(),
        (Ok(Some(symbol)), _) => symbol.into(),
        (_, Some(text)) => text.into(),
        _ if name == "nbsp" => " ".into(),
        _ => format!("&{name};"),
    }
}

#[derive(Default)]
struct Builder {
    grounds: &'static [Ground],
    collection: Collection,
    depth: usize,
    /// The text of the innermost element so far.
    text: String,
    level: Option<Entry>,
    rows: Vec<String>,
}

impl Builder {
    fn open(&mut self, tag: &BytesStart, line: usize) -> Result<(), String> {
        self.depth += 1;
        self.text.clear();
        match (tag.local_name().as_ref(), &mut self.level) {
            (b"LevelCollection", _) => {
                self.collection.author = attribute(tag, "Copyright")?;
                self.collection.game = attribute(tag, "Game")?;
            }
            (b"Level", Some(_)) => return Err(t!("xml-nested-level")),
            (b"Level", level) => {
                let level = level.insert(Entry::new(Board::default()));
                level.title = attribute(tag, "Id")?;
                level.author = attribute(tag, "Copyright")?;
                level.game = attribute(tag, "Game")?;
                for order in Order::BOTH {
                    let list = attribute(tag, order.key())?;
                    level
                        .notes
                        .extend((!list.is_empty()).then(|| format!("{order} {list}")));
                }
                level.lines.first = line;
            }
            (b"L", Some(level)) if self.rows.is_empty() => {
                level.lines = RowLines {
                    first: line,
                    consecutive: true,
                };
            }
            (b"L", Some(Entry { lines, .. })) => {
                lines.consecutive &= line == lines.first + self.rows.len();
            }
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &[u8], budget: &mut Budget) -> Result<(), ReadError> {
        self.depth = self.depth.saturating_sub(1);
        let text = std::mem::take(&mut self.text);
        let notes = &mut self.collection.notes;
        match (name, &self.level) {
            (b"L", Some(_)) => self.rows.push(text),
            (b"Level", _) => self.finish_level(budget)?,
            _ if text.trim().is_empty() => {}
            (b"Title", None) => self.collection.title = one_line(&text),
            (b"Description", None) => {
                notes.extend(text.lines().map(one_line).filter(|line| !line.is_empty()));
            }
            (b"Email", None) => notes.push(format!("Email: {}", one_line(&text))),
            (b"Url", None) => notes.push(format!("Url: {}", one_line(&text))),
            _ => {}
        }
        Ok(())
    }

    fn finish_level(&mut self, budget: &mut Budget) -> Result<(), ReadError> {
        if let Some(mut level) = self.level.take() {
            let rows = std::mem::take(&mut self.rows);
            let board = board_of(rows.iter().map(String::as_str), self.grounds);
            level.board = board.map_err(|(row, flaw)| Unreadable { rows, row, flaw });
            budget.spend_on_level(level.board.as_ref().map_or(0, Board::area))?;
            self.collection.levels.push(level);
        }
        Ok(())
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Result<String, String> {
    let Some(found) = tag
        .try_get_attribute(name)
        .map_err(|error| error.to_string())?
    else {
        return Ok(String::new());
    };
    // A bare ampersand in a name is a common slip, and no reason to refuse the file.
    let value = found.normalized_value(XmlVersion::Implicit1_0);
    Ok(one_line(
        &value.unwrap_or_else(|_| String::from_utf8_lossy(&found.value)),
    ))
}
