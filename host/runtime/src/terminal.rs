//! Text from a file or a plugin, on its way to a terminal.

/// `text` without the characters that give a terminal orders. Line ends and tabs stay.
pub fn printable(text: &str) -> String {
    text.replace("\r\n", "\n")
        .replace(|c| is_order(c) && !matches!(c, '\n' | '\t'), "\u{fffd}")
}

/// `text` as one line of printable words, so that it cannot pose as a line of Pegboard's own.
pub fn one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || is_order(c));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ")
}

/// JSON that is on one line, with the same meaning and nothing but printable characters.
pub fn printable_json(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for c in json.chars() {
        match is_order(c) {
            true => escaped += &format!("\\u{:04x}", u32::from(c)),
            false => escaped.push(c),
        }
    }
    escaped
}

/// Whether `c` is a control character, or turns the text after it round.
pub(crate) fn is_order(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
