//! Which lines name which board.

use super::prose::{Gap, Key, Line};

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
    if stands_apart && (is_only_a_name || touches_board && !is_file_header) {
        start
    } else if last.is_plain() && (stands_alone || touches_board && name(paragraph).is_some()) {
        end - 1
    } else {
        end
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

/// The title among some lines: their one plain line, or a number and then a name in quotes.
pub(super) fn name(lines: &[Line]) -> Option<String> {
    let mut plain = lines
        .iter()
        .filter(|line| line.is_plain())
        .map(|line| line.text);
    match (plain.next()?, plain.next(), plain.next()) {
        (only, None, _) => Some(unquoted(only).to_owned()),
        (number, Some(name), None) if unquoted(name) != name => Some(format!("{number} {name}")),
        _ => None,
    }
}

pub(super) fn unquoted(text: &str) -> &str {
    let within = |(open, close): (char, char)| {
        let inner = text.strip_prefix(open)?.strip_suffix(close)?;
        (open == '\'' || !inner.contains(close)).then_some(inner.trim())
    };
    let quotes = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    quotes.into_iter().find_map(within).unwrap_or(text)
}
