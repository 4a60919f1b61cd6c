//! The lines of a text file, before anything is made of them.

use std::ops::Range;

use super::prose::{Key, bare, property};
use super::shape::Shape;

/// What a line is by its markup alone.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Raw<'a> {
    Text(&'a str),
    /// A line between `Comment:` and `Comment-End:`, whatever it looks like.
    Comment(&'a str),
    /// A `::` line, which is not there at all.
    Hidden,
}

/// Each line with its number, from 1.
pub(super) fn numbered(text: &str) -> impl Iterator<Item = (usize, Raw<'_>)> {
    let lines = unquoted(text);
    let mut blocks = comment_blocks(lines.clone()).into_iter().peekable();
    (1..).zip(lines).map(move |(number, line)| {
        blocks.next_if(|block| block.end <= number);
        let raw = match blocks.peek() {
            _ if bare(line).starts_with("::") => Raw::Hidden,
            Some(block) if block.contains(&number) => Raw::Comment(line),
            _ => Raw::Text(line),
        };
        (number, raw)
    })
}

/// The numbers of the lines within each comment block. Most `Comment:` lines open none, so one
/// that has its text beside it is not taken to reach past a board.
fn comment_blocks<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<Range<usize>> {
    let (mut blocks, mut opener) = (Vec::new(), None);
    for (number, line) in (1..).zip(lines) {
        match (property(bare(line)), opener) {
            (Some((Key::Comment, text)), _) => opener = Some((number, text)),
            (Some((Key::CommentEnd, _)), Some((start, _))) => {
                blocks.push(start + 1..number);
                opener = None;
            }
            (None, Some((_, text))) if !text.is_empty() && is_row(line) => opener = None,
            _ => {}
        }
    }
    blocks
}

/// The lines without their mail quoting. The space after `>` goes too if every line has one,
/// since indentation decides which way a triangle points.
fn unquoted(text: &str) -> impl Iterator<Item = &str> + Clone {
    fn quoted(line: &str) -> Option<&str> {
        let marks = line.len() - line.trim_start_matches(['>', ' ']).len();
        line[..marks].rfind('>').map(|last| &line[last + 1..])
    }
    let quotations = || text.lines().map(quoted);
    // A `>` on a line here and there is part of a title.
    let is_mail = text.contains('>')
        && (quotations().zip(quotations().skip(1).chain([None])))
            .any(|(line, next)| line.is_some_and(|line| next.is_some() || is_row(line)));
    let spaced = |rest: &str| rest.is_empty() || rest.starts_with(' ');
    let space = usize::from(is_mail && quotations().flatten().all(spaced));
    text.lines().map(move |line| {
        let quotation = quoted(line).filter(|_| is_mail);
        quotation.map_or(line, |rest| rest.get(space..).unwrap_or(""))
    })
}

fn is_row(line: &str) -> bool {
    matches!(Shape::of(line, &[]), Some(Shape::Walled | Shape::Lettered))
}
