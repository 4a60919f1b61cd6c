//! Plain text and `.sok`, which is plain text with conventions.
//!
//! The boards are found first. What is left between them is prose, which is then shared out:
//! to the level before, to the level after, or to the file.

mod boards;
mod likeness;
mod lines;
mod prose;
mod records;
mod shape;
mod titles;

pub(super) use prose::{Key, property};
pub(super) use records::can_head;
pub(super) use titles::is_safe_title;

use super::limits::Budget;
use super::{Collection, Entry, ReadError};
use crate::rules::Variant;
use prose::{Gap, Line};
use titles::Style;

/// A line of text that is longer than this introduces a collection rather than names it.
const LONGEST_NAME: usize = 60;

pub(super) fn read(
    text: &str,
    variant: Variant,
    budget: &mut Budget,
) -> Result<Collection, ReadError> {
    let (mut levels, mut gaps) = boards::split(text, variant, budget)?;
    gaps.iter_mut().for_each(Gap::settle_names);
    for (level, gap) in levels.iter().zip(&mut gaps[1..]) {
        records::mark_moves(gap, level, variant, budget);
    }
    let style = Style::of(&gaps);
    if style == Style::Usual {
        titles::admit_odd_ones(&mut gaps);
    }
    let headings = (0..levels.len()).map(|index| style.take_heading(&mut gaps, index));
    let headings: Vec<Vec<Line>> = headings.collect();
    for ((level, heading), gap) in levels.iter_mut().zip(&headings).zip(&gaps[1..]) {
        describe(level, heading);
        let is_only_numbered = matches!(heading[..], [line] if line.has_semicolon)
            && !level.title.contains(char::is_alphabetic);
        let is_named = !level.title.is_empty() && !is_only_numbered;
        finish(level, &gap.lines, is_named);
    }
    Ok(Collection {
        levels,
        ..header(&gaps[0].lines)
    })
}

/// Takes in the lines that stand before a board, or that name it from below.
fn describe(level: &mut Entry, heading: &[Line]) {
    let (name, mut used) = titles::name(heading).unwrap_or_default();
    let mut fields = Fields::default();
    for line in heading {
        if line.is_plain() && used > 0 {
            used -= 1;
        } else {
            fields.take(line);
        }
    }
    level.title = name;
    fields.apply(level);
}

/// Takes in the lines that follow a board.
fn finish(level: &mut Entry, lines: &[Line], is_named: bool) {
    let (notes, spans) = records::split(lines);
    let mut fields = Fields::default();
    notes.iter().for_each(|line| fields.take(line));
    for span in spans {
        // A title after moves is theirs, unless the level lacks one: then all its properties
        // follow its solution. A lone author there is the solver.
        let mut title = span.notes.iter().position(|line| line.has(Key::Title));
        let wants_title = fields.title.is_none() && (!is_named || span.is_property());
        let of_level = title.take_if(|_| wants_title).is_some();
        let mut record = span.record();
        for (at, line) in span.notes.iter().enumerate() {
            if of_level || line.has(Key::Game) || line.has(Key::Order) {
                fields.take(line);
            } else if title == Some(at) {
                record.title = line.value().into();
            } else {
                record.notes.extend(line.note());
            }
        }
        level.records.push(record);
    }
    fields.apply(level);
}

fn header(mut lines: &[Line]) -> Collection {
    let mut fields = Fields::default();
    let named = lines.iter().position(|line| line.has(Key::Collection));
    fields.title = named.map(|at| lines[at].value().into());
    if let [first, rest @ ..] = lines
        && first.is_plain()
        && first.text.len() <= LONGEST_NAME
        && rest
            .first()
            .is_none_or(|next| next.after_blank || !next.is_plain())
        && named.is_none()
        && !rest.iter().any(|line| line.has(Key::Title))
    {
        fields.title = Some(titles::unquoted(first.text).into());
        lines = rest;
    }
    let others = lines
        .iter()
        .enumerate()
        .filter(|&(at, _)| Some(at) != named);
    others.for_each(|(_, line)| fields.take(line));
    Collection {
        title: fields.title.unwrap_or_default(),
        author: fields.author.or(fields.copyright).unwrap_or_default(),
        game: fields.game.unwrap_or_default(),
        notes: fields.notes,
        levels: Vec::new(),
    }
}

/// The properties among some lines. The first of each counts, and all else is a note.
#[derive(Default)]
struct Fields {
    title: Option<String>,
    author: Option<String>,
    copyright: Option<String>,
    game: Option<String>,
    notes: Vec<String>,
}

impl Fields {
    fn take(&mut self, line: &Line) {
        let field = match line.key() {
            Some(Key::Title) => &mut self.title,
            Some(Key::Author) => &mut self.author,
            Some(Key::Game) => &mut self.game,
            key => {
                if key == Some(Key::Copyright) {
                    self.copyright.get_or_insert_with(|| line.value().into());
                }
                return self.notes.extend(line.note());
            }
        };
        if field.get_or_insert_with(|| line.value().into()) != line.value() {
            self.notes.extend(line.note());
        }
    }

    fn apply(mut self, level: &mut Entry) {
        if let Some(title) = self.title {
            // A heading that is more than a number says something that the property may not.
            let heading = std::mem::replace(&mut level.title, title);
            if heading != level.title && heading.contains(char::is_alphabetic) {
                level.notes.push(heading);
            }
        }
        level.author = self.author.unwrap_or(std::mem::take(&mut level.author));
        level.game = self.game.unwrap_or(std::mem::take(&mut level.game));
        level.notes.append(&mut self.notes);
    }
}
