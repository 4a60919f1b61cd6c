//! Run-length text: a count before a symbol or before a group in brackets.

use super::limits;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Error {
    /// A count with nothing after it, a count of 0, or a bracket without its partner.
    Malformed,
    TooLong,
    TooDeep,
}

/// Expands `text` to at most `limit` bytes.
pub(super) fn expand(text: &str, limit: usize) -> Result<String, Error> {
    // A dry run finds every fault, so that a refusal costs no more than the text is long.
    let length = run(text, limit, None)?;
    let mut expanded = String::with_capacity(length);
    run(text, limit, Some(&mut expanded))?;
    Ok(expanded)
}

/// The length that `text` expands to, if that is at most `limit` bytes.
pub(super) fn measure(text: &str, limit: usize) -> Result<usize, Error> {
    run(text, limit, None)
}

fn run(text: &str, limit: usize, mut output: Option<&mut String>) -> Result<usize, Error> {
    // Where each open group starts, and how often it repeats.
    let mut groups: Vec<(usize, usize)> = Vec::new();
    let mut count: Option<usize> = None;
    let mut length = 0_usize;
    for symbol in text.chars() {
        if let Some(digit) = symbol.to_digit(10) {
            count = Some(
                count
                    .unwrap_or(0)
                    .saturating_mul(10)
                    .saturating_add(digit as usize),
            );
            continue;
        }
        let (start, times) = match (symbol, count.take()) {
            (_, Some(0)) | (')', Some(_)) => return Err(Error::Malformed),
            ('(', _) if groups.len() == limits::NESTING => return Err(Error::TooDeep),
            ('(', times) => {
                groups.push((length, times.unwrap_or(1)));
                continue;
            }
            (')', None) => groups.pop().ok_or(Error::Malformed)?,
            (_, times) => {
                output.iter_mut().for_each(|output| output.push(symbol));
                length += symbol.len_utf8();
                (length - symbol.len_utf8(), times.unwrap_or(1))
            }
        };
        length = (length - start).saturating_mul(times).saturating_add(start);
        if length > limit {
            return Err(Error::TooLong);
        }
        if let Some(output) = &mut output {
            while output.len() < length {
                let more = (output.len() - start).min(length - output.len());
                output.extend_from_within(start..start + more);
            }
        }
    }
    match (count, groups.is_empty()) {
        (None, true) => Ok(length),
        _ => Err(Error::Malformed),
    }
}
