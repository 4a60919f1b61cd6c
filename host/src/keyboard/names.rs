//! What the player calls the keys. A shortcut is always spelled in English, with Ctrl and Alt.

use pegboard_sdk::key::KeyPress;
use pegboard_sdk::t;

use super::LAST_LATIN;
use crate::system;

/// `text`, with Ctrl and Alt as this system and the player's language name them.
pub fn native_names(text: &str) -> String {
    renamed(text, system::MODIFIERS.map(name))
}

/// A list of `keys`, with each that is a shortcut in the player's words.
pub fn key_names(keys: &str) -> String {
    let [ctrl, alt] = system::MODIFIERS;
    let native = |key: &str| match key {
        "Ctrl" => name(ctrl),
        "Alt" => name(alt),
        _ => name(key),
    };
    let named = keys.split(", ").map(|item| match item.parse::<KeyPress>() {
        Ok(_) => Vec::from_iter(item.split('+').map(native)).join("+"),
        Err(_) => native_names(item),
    });
    Vec::from_iter(named).join(", ")
}

fn renamed(text: &str, [ctrl, alt]: [String; 2]) -> String {
    // Chinese has no spaces round a key's name.
    let is_between = |c: char| !c.is_alphanumeric() || c > LAST_LATIN;
    let names = [("Ctrl", ctrl), ("Alt", alt)].map(|(key, native)| (key, name(key), native));
    let rename = |piece: &str| {
        let word = piece.trim_end_matches(is_between);
        match names.iter().find(|it| word == it.0 || word == it.1) {
            Some((.., native)) => piece.replacen(word, native, 1),
            None => piece.into(),
        }
    };
    text.split_inclusive(is_between).map(rename).collect()
}

fn name(key: &str) -> String {
    match key {
        "Ctrl" => t!("key-ctrl"),
        "Alt" => t!("key-alt"),
        "Shift" => t!("key-shift"),
        "Left" => t!("key-left"),
        "Right" => t!("key-right"),
        "Up" => t!("key-up"),
        "Down" => t!("key-down"),
        "Enter" => t!("key-enter"),
        "Space" => t!("key-space"),
        "Escape" => t!("key-escape"),
        "Backspace" => t!("key-backspace"),
        "Delete" => t!("key-delete"),
        "Home" => t!("key-home"),
        "End" => t!("key-end"),
        "PageUp" => t!("key-page-up"),
        "PageDown" => t!("key-page-down"),
        "Tab" => t!("key-tab"),
        _ => match key.strip_prefix("Keypad") {
            Some(key) => t!("key-keypad", key = name(key)),
            None => key.into(),
        },
    }
}

#[cfg(test)]
mod tests {
    use pegboard_sdk::language::Language;

    use super::*;

    #[test]
    fn a_mac_has_its_own_names_for_the_modifiers() {
        let on_a_mac = |text: &str| renamed(text, ["Cmd", "Option"].map(name));
        assert_eq!(
            on_a_mac("Ctrl+Alt+Z, Ctrl++. Alter it with Ctrl or Alt"),
            "Cmd+Option+Z, Cmd++. Alter it with Cmd or Option"
        );
        assert_eq!(on_a_mac("按Ctrl键"), "按Cmd键");
        let translated = Language::pseudo().speak(|| on_a_mac(&t!("key-ctrl")));
        assert_eq!(translated, "Cmd");
    }

    #[test]
    fn shortcuts_are_translated_and_other_words_are_not() {
        let keys = "Shift+Space, Keypad+, Shift+,, Left click";
        assert_eq!(key_names(keys), keys);
        Language::pseudo().speak(|| {
            let (shift, space) = (t!("key-shift"), t!("key-space"));
            let plus = t!("key-keypad", key = "+");
            let expected = format!("{shift}+{space}, {plus}, {shift}+,, Left click");
            assert_eq!(key_names(keys), expected);
        });
    }
}
