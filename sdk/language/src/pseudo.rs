//! The pseudo-language.

use std::borrow::Cow;

/// Gives each vowel an accent, and repeats letters until the text is 40% longer.
pub fn disguise(text: &str) -> Cow<'_, str> {
    let (mut disguised, mut owed) = (String::new(), 0);
    for letter in text.chars() {
        let accented = "aeiouyAEIOUY".find(letter);
        let letter = (accented.and_then(|at| "àéîöüýÀÉÎÖÜÝ".chars().nth(at))).unwrap_or(letter);
        disguised.push(letter);
        // In fifths of a letter.
        owed += 2;
        while owed >= 3 && letter.is_alphabetic() {
            disguised.push(letter);
            owed -= 5;
        }
    }
    disguised.into()
}
