//! Gets a TOML file past its mistakes, so that each costs only the value that it is in.

use std::collections::BTreeMap;
use std::ops::Range;

use pegboard_sdk::t;
use toml::de::{DeTable, DeValue};

use super::text;

/// A bracket that is never closed hides the mistakes after it, so a file may need several passes.
const MAX_PASSES: usize = 12;

/// A file's text, made to parse.
pub struct Mended {
    /// The text, in which every line that could not be read has become a comment.
    pub text: String,
    /// A sentence on each of those lines, after one on any part that was given up.
    pub mistakes: Vec<String>,
}

/// Mends `original`, which loses none of its words and keeps its lines' numbers.
pub fn mend(original: &str) -> Mended {
    let mut lines: Vec<String> = original.split_inclusive('\n').map(Into::into).collect();
    let (mut mistakes, mut surrender) = (BTreeMap::new(), None);
    for pass in 1.. {
        let faults = faults(&lines);
        let Some(&first) = faults.keys().next() else {
            break;
        };
        if pass == MAX_PASSES {
            let rest = t!("settings-hopeless", line = (first + 1).to_string());
            mistakes.split_off(&first);
            surrender = Some(rest);
            lines[first..].iter_mut().for_each(comment_out);
        } else if pass > MAX_PASSES {
            lines.iter_mut().for_each(comment_out);
            break;
        } else {
            for (index, cause) in faults {
                let line = &mut lines[index];
                if let Some(plain) = text::plainer(line) {
                    *line = plain;
                } else {
                    mistakes
                        .entry(index)
                        .or_insert(describe(line, index, &cause));
                    comment_out(line);
                }
            }
        }
    }
    Mended {
        text: lines.concat(),
        mistakes: surrender
            .into_iter()
            .chain(mistakes.into_values())
            .collect(),
    }
}

/// The parser's first complaint about each line. One about a value is laid at the line of its key.
fn faults(lines: &[String]) -> BTreeMap<usize, String> {
    let text = lines.concat();
    let ends: Vec<usize> = text.match_indices('\n').map(|(end, _)| end).collect();
    let line_of = |at: usize| ends.partition_point(|&end| end < at).min(lines.len() - 1);

    let (table, errors) = DeTable::parse_recoverable(&text);
    let mut entries = Vec::new();
    gather(table.get_ref(), &mut entries);
    entries.sort_by_key(|entry| entry.start);

    let mut faults = BTreeMap::new();
    for error in errors {
        let at = error.span().map_or(0, |span| span.start);
        let before = &entries[..entries.partition_point(|entry| entry.start <= at)];
        let entry = before.last().filter(|entry| at <= entry.end);
        faults
            .entry(line_of(entry.map_or(at, |entry| entry.start)))
            .or_insert_with(|| error.message().to_owned());
    }
    faults
}

/// Adds the span of each `key = value` in `table` and under its headings.
fn gather(table: &DeTable, entries: &mut Vec<Range<usize>>) {
    for (key, value) in table {
        match value.get_ref() {
            DeValue::Table(inner) if value.span().start <= key.span().start => {
                gather(inner, entries);
            }
            _ => entries.push(key.span().start..value.span().end),
        }
    }
}

/// Not even a comment may hold a control character, so one is spelt out.
fn comment_out(line: &mut String) {
    let legal = |c: char| match c {
        '\n' | '\t' => c.to_string(),
        _ if c.is_control() => c.escape_default().to_string(),
        _ => c.to_string(),
    };
    let mark = if line.starts_with('#') { "" } else { "# " };
    *line = mark.to_owned() + &line.chars().map(legal).collect::<String>();
}

fn describe(text: &str, index: usize, cause: &str) -> String {
    let (line, cause) = ((index + 1).to_string(), format!("{cause:.200}"));
    match text
        .split_once('=')
        .map(|(key, _)| format!("{:.40}", key.trim()))
    {
        Some(key) => t!("settings-bad-key", key, line, cause),
        None => t!("settings-bad-line", line, cause),
    }
}
