//! Plain text and `.sok`, which is plain text with conventions.
//!
//! The boards are found first. What is left between them is prose, which is then shared out:
//! to the level before, to the level after, or to the file.

mod boards;
mod prose;
mod records;
mod titles;

pub(super) use prose::{Key, property};
pub(super) use records::is_safe_title;

use super::{Collection, Entry, ReadError};
use crate::tiling::Tiling;
use prose::Line;
use titles::Style;

/// A line of text that is longer than this introduces a collection rather than names it.
const LONGEST_NAME: usize = 60;

pub(super) fn read(text: &str, tiling: &dyn Tiling) -> Result<Collection, ReadError> {
    let (mut levels, mut gaps) = boards::split(text)?;
    for (level, gap) in levels.iter().zip(&mut gaps[1..]) {
        records::mark_moves(gap, level, tiling);
    }
    let style = Style::of(&gaps);
    for (index, level) in levels.iter_mut().enumerate() {
        let heading = style.take_heading(&mut gaps, index);
        describe(level, &heading);
    }
    for (level, gap) in levels.iter_mut().zip(&gaps[1..]) {
        finish(level, &gap.lines);
    }
    Ok(Collection {
        levels,
        ..header(&gaps[0].lines)
    })
}

/// Takes in the lines that stand before a board, or that name it from below.
fn describe(level: &mut Entry, heading: &[Line]) {
    let name = titles::name(heading);
    let is_used = |line: &&Line| name.is_some() && line.is_plain();
    let mut fields = Fields::default();
    heading
        .iter()
        .filter(|line| !is_used(line))
        .for_each(|line| fields.take(line));
    level.title = name.unwrap_or_default();
    fields.apply(level);
}

/// Takes in the lines that follow a board.
fn finish(level: &mut Entry, lines: &[Line]) {
    let (notes, records) = records::split(lines);
    let mut fields = Fields::default();
    notes.iter().for_each(|line| fields.take(line));
    for (mut record, lines) in records {
        // The level's properties may follow its solution, but a lone author there is the solver.
        let of_level = fields.title.is_none() && lines.iter().any(|line| line.has(Key::Title));
        for line in lines {
            if of_level || line.has(Key::Game) {
                fields.take(line);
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
