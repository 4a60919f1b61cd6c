//! Why a game's own levels cannot be played, in words for its author.

use pegboard_sokoban_rules::Variant;
use pegboard_sokoban_rules::files::{self, Entry, Refusal};

/// Why a game cannot start on its first collection, which has no level that can be played.
pub fn cause(variant: Variant, text: &str) -> String {
    let first = files::read_text(text, "", variant).map(|collection| {
        let entry = collection.levels.first()?;
        Some(fault(variant, entry, entry.compile(variant).err()?))
    });
    let cause = first.unwrap_or_else(|error| Some(error.to_string()));
    let cause = cause.unwrap_or_else(|| "It is empty.".into());
    format!("no level of its first collection can be played. {cause}")
}

/// What an author is to do about a level that was refused.
pub fn fault(variant: Variant, entry: &Entry, refusal: Refusal) -> String {
    let (title, name) = (&entry.title, variant.name());
    match entry.game_in(variant) {
        game if game == name => format!("{title}: {refusal}"),
        game if entry.game.is_empty() => {
            format!(
                "{title}: it is laid out as a level for {game}. If it is not one, give its file the line `Game: {name}`."
            )
        }
        game => format!(
            "{title}: its file says `Game: {game}`, but the game's `name()` is `{name}`. Make them the same."
        ),
    }
}
