//! Numbers, as each language writes them.

use std::fmt;

use num_format::{Locale, ToFormattedString};

use crate::Language;

/// A number with so many places after the point. It displays as the player's language writes it.
///
/// ```
/// use pegboard_language::{Decimal, Language};
///
/// let average = || Decimal(1234.5, 2).to_string();
/// assert_eq!(average(), "1,234.50");
/// assert_eq!(Language::parse("de").unwrap().speak(average), "1.234,50");
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decimal(pub f64, pub usize);

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(value, places) = *self;
        f.pad(&localised(&format!("{value:.places$}")))
    }
}

/// A whole number, with its thousands set apart as the player's language does it.
pub fn number(whole: impl fmt::Display) -> String {
    localised(&whole.to_string())
}

/// Rewrites a number as Rust prints it. Anything else is left as it is.
pub(crate) fn localised(plain: &str) -> String {
    let digits = plain.trim_start_matches('-');
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let Ok(whole) = whole.parse::<u128>() else {
        return plain.into();
    };
    if whole < 1000 && fraction.is_empty() {
        return plain.into();
    }
    let (language, sign) = (Language::current(), &plain[..plain.len() - digits.len()]);
    let named = |it: Language| Locale::from_name(it.to_string()).ok();
    let locale = named(language).or_else(|| named(language.without_region()));
    let locale = locale.unwrap_or(Locale::en);
    let point = if fraction.is_empty() {
        ""
    } else {
        locale.decimal()
    };
    let whole = whole.to_formatted_string(&locale);
    format!("{sign}{whole}{point}{fraction}")
}
