//! Which lines name which board.

use std::collections::HashSet;

use super::likeness::Likeness;
use super::prose::{Gap, Key, Kind, Line};
use super::shape::Shape;

/// What stands before the number in a heading such as "Level 3".
const LABELS: [&str; 6] = ["level", "puzzle", "maze", "screen", "stage", "no"];

/// Where a file puts its titles. One level cannot tell, but the two ends of the file can.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// A title line above the board or a `Title:` below it, as in `.sok`.
    Usual,
    /// A title line below the board.
    LineBelow,
    /// `Title:` and the other properties above the board.
    PropertiesAbove,
}

impl Style {
    /// The style of a file with these gaps around its boards.
    pub fn of(gaps: &[Gap]) -> Self {
        let ([header, below @ ..], [above @ .., footer]) = (gaps, gaps) else {
            return Self::Usual;
        };
        let several = below.len() > 1;
        let one_line_below = |gap: &Gap| {
            let own = own_lines(gap);
            own.iter().filter(|line| line.is_plain()).count() == 1 && !has_title(own)
        };
        let touches_board = |gap: &Gap| gap.lines.first().is_some_and(|line| !line.after_blank);
        let title_above = |(index, gap): (usize, &Gap)| {
            let paragraph = &gap.lines[last_paragraph(gap)..];
            has_title(paragraph) && (index == 0 || paragraph[0].after_blank)
        };
        let first_is_untitled = name(&header.lines[last_paragraph(header)..]).is_none();
        if below.iter().all(one_line_below)
            && (first_is_untitled || several && below.iter().all(touches_board))
        {
            Self::LineBelow
        } else if several && above.iter().enumerate().all(title_above) && !has_title(&footer.lines)
        {
            Self::PropertiesAbove
        } else {
            Self::Usual
        }
    }

    /// Removes the lines that head the level with this index from the gaps around it.
    pub fn take_heading<'a>(self, gaps: &mut [Gap<'a>], index: usize) -> Vec<Line<'a>> {
        if self == Self::LineBelow {
            let lines = &mut gaps[index + 1].lines;
            let title = lines.iter().position(Line::is_plain);
            return Vec::from_iter(title.map(|at| lines.remove(at)));
        }
        let titled_below = has_title(own_lines(&gaps[index + 1]));
        let gap = &mut gaps[index];
        let start = match self {
            Self::PropertiesAbove => last_paragraph(gap),
            _ => heading_start(gap, index == 0, titled_below),
        };
        gap.lines.split_off(start)
    }
}

/// Makes titles of lines that pass for a property or a rule, such as `Time: the sequel` and `***`,
/// where one stands in a title's place above a board that has no other.
pub(super) fn admit_odd_ones(gaps: &mut [Gap]) {
    let mut badges = HashSet::new();
    let do_badges_differ = (gaps.iter().filter_map(|gap| gap.badge)).all(|it| badges.insert(it));
    for index in 0..gaps.len() - 1 {
        let (is_header, titled_below) = (index == 0, has_title(own_lines(&gaps[index + 1])));
        let gap = &mut gaps[index];
        let heading = &gap.lines[heading_start(gap, is_header, titled_below)..];
        if titled_below || has_title(heading) || name(heading).is_some() {
            continue;
        }
        let start = last_paragraph(gap);
        match (gap.badge, &mut gap.lines[start..]) {
            (Some(text), _) if do_badges_differ => gap.lines.push(Line {
                text,
                kind: Kind::Plain,
                after_blank: true,
                has_semicolon: false,
            }),
            (None, [line]) if could_be_title(line, is_header) => line.kind = Kind::Plain,
            // With no title over the first board, such lines belong to the board before.
            _ if is_header => return,
            _ => {}
        }
    }
}

fn could_be_title(line: &Line, is_header: bool) -> bool {
    let is_everyday = match line.key() {
        Some(Key::Other | Key::Order | Key::Solution) => true,
        Some(Key::Comment | Key::Collection) => !is_header,
        _ => false,
    };
    is_everyday && (line.after_blank || is_header) && !line.value().is_empty()
}

/// Where the lines start that belong to the board after a gap.
fn heading_start(gap: &Gap, is_header: bool, titled_below: bool) -> usize {
    let (start, end) = (last_paragraph(gap), gap.lines.len());
    let paragraph = &gap.lines[start..];
    let Some((last, earlier)) = gap.lines.split_last() else {
        return end;
    };
    let stands_apart = paragraph
        .first()
        .is_some_and(|first| first.after_blank || is_header);
    let touches_board = !gap.ends_blank;
    let is_of_file = |line: &Line| line.has(Key::Collection) || line.has(Key::Copyright);
    let is_file_header = is_header && paragraph.iter().any(is_of_file)
        || titled_below && has_title(paragraph)
        || is_header && start == 0 && name(paragraph).is_none() && !has_title(paragraph);
    let is_only_a_name = paragraph.iter().all(Line::is_plain) && name(paragraph).is_some();
    let stands_alone = earlier.last().is_none_or(Line::is_moves);
    let label = paragraph.iter().rposition(is_label);
    let first_plain = paragraph.iter().position(Line::is_plain);
    let is_named = name(paragraph).is_some();
    match (label, first_plain) {
        (Some(label), _) if !is_named && touches_board => start + label,
        _ if stands_apart && (is_only_a_name || touches_board && !is_file_header) => start,
        _ if last.is_plain() && stands_alone => end - 1,
        (_, Some(first)) if last.is_plain() && touches_board && is_named => start + first,
        _ => end,
    }
}

/// Where the last paragraph of prose starts.
fn last_paragraph(gap: &Gap) -> usize {
    let boundary = gap
        .lines
        .iter()
        .rposition(|line| line.after_blank || line.is_moves());
    boundary.map_or(0, |at| at + usize::from(gap.lines[at].is_moves()))
}

/// The lines of a gap up to its first solution and that solution's title.
fn own_lines<'a, 'b>(gap: &'b Gap<'a>) -> &'b [Line<'a>] {
    super::records::split(&gap.lines).0
}

fn has_title(lines: &[Line]) -> bool {
    lines.iter().any(|line| line.has(Key::Title))
}

/// The title among some lines, and how many of the first plain ones it takes up. It is their one
/// plain line, a number and then a name in quotes, or a line that the others clearly annotate.
pub(super) fn name(lines: &[Line]) -> Option<(String, usize)> {
    let plain: Vec<&Line> = lines.iter().filter(|line| line.is_plain()).collect();
    let (first, rest) = plain.split_first()?;
    let is_annotated = !first.has_semicolon && rest.iter().all(|line| line.has_semicolon);
    match rest {
        [name] if unquoted(name.text) != name.text => {
            Some((format!("{} {}", first.text, name.text), 2))
        }
        _ if rest.is_empty()
            || is_annotated
            || is_label(first) && !rest.iter().any(|it| is_label(it)) =>
        {
            Some((unquoted(first.text).into(), 1))
        }
        _ => None,
    }
}

/// Whether a line numbers a level: `3`, `#3` or `Level 3: Corners`.
fn is_label(line: &Line) -> bool {
    let Some(at) = line.text.find(|it: char| it.is_ascii_digit()) else {
        return false;
    };
    let (word, number) = line.text.split_at(at);
    let is_label = match word.trim_end_matches([' ', '#', '.', ':']) {
        "" => number.trim_end_matches('.').parse::<u32>().is_ok(),
        word => LABELS.iter().any(|label| label.eq_ignore_ascii_case(word)),
    };
    is_label && line.is_plain()
}

/// Whether a title reads back as it is from a line of its own, here and in other programs.
pub(in crate::files) fn is_safe_title(title: &str) -> bool {
    let mut gap = Gap::default();
    gap.push(title);
    let is_of_no_board_or_moves = |symbol: char| match symbol.to_ascii_lowercase() {
        '/' => true,
        letter => letter.is_alphabetic() && !"lurdnswebpm".contains(letter),
    };
    matches!(gap.lines[..], [line] if line.is_plain() && line.text == title)
        && (title.contains(is_of_no_board_or_moves) || title.parse::<u32>().is_ok())
        && Likeness::of(title, &[]) == Likeness::Prose
        && Shape::of(title, &[]).is_none()
        && unquoted(title) == title
        && !title.starts_with(['#', '>', ':'])
}

pub(super) fn unquoted(text: &str) -> &str {
    let within = |(open, close): (char, char)| {
        let inner = text.strip_prefix(open)?.strip_suffix(close)?;
        (open == '\'' || !inner.contains(close)).then_some(inner.trim())
    };
    let quotes = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    quotes.into_iter().find_map(within).unwrap_or(text)
}
