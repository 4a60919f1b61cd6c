//! The player's keyboard: which key of the SDK's a stroke is, and what is printed on each.
//!
//! A *place* is a key named by what it types on a US keyboard, and its *cap* is what it types here.

use std::collections::BTreeMap;

use pegboard_sdk::key::{Key, KeyPress};

use crate::system;

mod names;
mod stroke;

pub use names::{key_names, native_names};
pub use stroke::{Stroke, TAB, modifiers};

/// The last letter of the Latin script's blocks that keyboards have keys for.
const LAST_LATIN: char = '\u{2AF}';

/// The caps, by place. One that is not known is taken to be as on a US keyboard.
#[derive(Clone, Debug, Default)]
pub struct Layout(BTreeMap<char, char>);

impl Layout {
    /// Asks the system again, since the player can change the layout at any time.
    pub fn refresh(&mut self) {
        if let Some(caps) = system::key_caps() {
            self.0 = caps;
        }
    }

    /// Learns from a stroke that is not what the layout had it down as.
    pub fn notice(&mut self, stroke: Stroke) {
        if let (Some(place), Some(cap)) = (stroke.place, stroke.cap)
            && self.cap(place) != cap
        {
            self.refresh();
            self.0.insert(place, cap);
        }
    }

    /// What `stroke` is to a game in which the letters of `placed` go by their place.
    pub fn press(&self, stroke: Stroke, placed: &str) -> KeyPress {
        let (mut press, held) = (stroke.typed, stroke.typed.modifiers);
        let typed = match press.key {
            Key::Char(typed) if !press.keypad => Some(typed),
            Key::Unknown => None,
            _ => return press,
        };
        let placed = if held.ctrl || held.alt { "" } else { placed };
        // Shift or AltGr has made another character of it.
        let is_changed = typed != stroke.cap;
        let goes_by_place = |place: char| match place {
            '0'..='9' => !is_changed,
            _ if placed.contains(place) => !is_changed || held.shift,
            _ => !self.is_latin() && (!is_changed || held.shift && place.is_alphabetic()),
        };
        match (stroke.place, typed) {
            (Some(place), _) if goes_by_place(place) => {
                // A shortcut of that letter must not take a key that is here for its place.
                let is_letters = place.is_alphabetic() || !self.is_latin();
                let alias = typed.filter(|&it| it != place && !(is_letters && it.is_ascii()));
                (press.key, press.alias) = (Key::Char(place), alias);
            }
            (Some(digit @ '0'..='9'), _) if held.shift => {
                press.alias = Some(digit).filter(|&digit| Some(digit) != typed);
            }
            (_, Some(typed)) => press.key = Key::Char(self.displaced(typed, placed)),
            (_, None) => {}
        }
        press
    }

    /// `text`, with each word that is a letter's shortcut as the player's keyboard has it.
    pub fn legend(&self, text: &str, placed: &str) -> String {
        const BETWEEN: [char; 3] = [' ', ',', '/'];
        let relabel = |word: &str| {
            let shortcut = word.trim_end_matches(BETWEEN);
            let press: KeyPress = shortcut.parse().ok()?;
            let Key::Char(letter @ 'a'..='z') = press.key else {
                return None;
            };
            let is_plain = !press.modifiers.ctrl && !press.modifiers.alt;
            let held = shortcut.strip_suffix(letter.to_ascii_uppercase())?;
            let cap = self.cap_for(letter, placed).to_uppercase();
            is_plain.then(|| format!("{held}{cap}{}", &word[shortcut.len()..]))
        };
        text.split_inclusive(BETWEEN)
            .map(|word| relabel(word).unwrap_or_else(|| word.into()))
            .collect()
    }

    fn cap(&self, place: char) -> char {
        self.0.get(&place).copied().unwrap_or(place)
    }

    /// The cap of the key that gives `letter`.
    fn cap_for(&self, letter: char, placed: &str) -> char {
        if !self.is_latin() {
            // Such a keyboard has the US letters printed beside its own, which can look like others.
            return letter;
        } else if placed.contains(letter) {
            return self.cap(letter);
        } else if placed.chars().all(|place| self.cap(place) != letter) {
            return letter;
        }
        let others = self.0.iter().filter(|(place, _)| !placed.contains(**place));
        let mut caps = others.map(|(_, &cap)| cap);
        caps.find(|&cap| self.displaced(cap, placed) == letter)
            .unwrap_or(letter)
    }

    /// What a key with `cap` gives. If its letter has gone to a placed key, it takes that key's.
    fn displaced(&self, cap: char, placed: &str) -> char {
        let next = |cap, _| {
            if placed.contains(cap) {
                self.cap(cap)
            } else {
                cap
            }
        };
        placed.chars().fold(cap, next)
    }

    fn is_latin(&self) -> bool {
        let is_foreign = |cap: char| cap.is_alphabetic() && cap > LAST_LATIN;
        !('a'..='z').any(|place| is_foreign(self.cap(place)))
    }
}

#[cfg(test)]
mod tests {
    use pegboard_sdk::key::Modifiers;

    use super::*;

    const CLUSTER: &str = "qweasdzxc";

    fn layout(places: &str, caps: &str) -> Layout {
        Layout(places.chars().zip(caps.chars()).collect())
    }

    fn press(layout: &Layout, place: char, held: Modifiers) -> KeyPress {
        let cap = layout.cap(place);
        let stroke = Stroke {
            typed: KeyPress::new(Key::Char(cap), false, held),
            place: Some(place),
            cap: Some(cap),
        };
        layout.press(stroke, CLUSTER)
    }

    #[test]
    fn every_letter_has_one_key_whose_cap_is_shown() {
        let places = "qwertyuiop[asdfghjkl;zxcvbnm,./";
        for caps in [
            places,
            "azertyuiop^qsdfghjklmwxcvbn,;:!",
            "qwertzuiopüasdfghjklöyxcvbnm,.-",
            "',.pyfgcrl/aoeuidhtns;qjkxbmwvz",
            "bépoè^vdljzauie,ctsrnàyx.k'qghf",
            "йцукенгшщзхфывапролджячсмитьбю.",
            ";ςερτυθιοπ[ασδφγηξκλ´ζχψωβνμ,./",
        ] {
            let layout = layout(places, caps);
            let plain = |place| press(&layout, place, Modifiers::NONE);
            for letter in ('A'..='Z')
                .filter(|it| caps.contains(it.to_ascii_lowercase()) || !layout.is_latin())
            {
                let letter = letter.to_string();
                let keys: Vec<char> = places.chars().filter(|&it| plain(it).is(&letter)).collect();
                let [key] = keys[..] else {
                    panic!("{letter} is on {keys:?} in {caps}")
                };
                let cap = Some(layout.cap(key)).filter(|_| layout.is_latin());
                let cap = cap.unwrap_or(key).to_uppercase().to_string();
                assert_eq!(layout.legend(&letter, CLUSTER), cap);
            }
            assert!(CLUSTER.chars().all(|it| plain(it).key == Key::Char(it)));
        }
    }

    #[test]
    fn with_ctrl_a_letter_is_itself_or_in_another_script_its_place() {
        let ctrl = |layout: &Layout, place| press(layout, place, Modifiers::CTRL);
        assert!(ctrl(&layout("qa", "aq"), 'a').is("Ctrl+Q"));
        let hebrew = layout("qwe/", "/'ק.");
        assert!(ctrl(&hebrew, 'q').is("Ctrl+Q") && !ctrl(&hebrew, 'q').is("Ctrl+/"));
        assert!(ctrl(&hebrew, '/').is("Ctrl+/") && !ctrl(&hebrew, '/').is("Ctrl+."));
    }

    #[test]
    fn the_digit_row_gives_digits_and_keeps_its_signs() {
        let french = layout("16", "&-");
        assert_eq!(press(&french, '1', Modifiers::NONE).key, Key::Char('1'));
        assert!(press(&french, '6', Modifiers::CTRL).is("Ctrl+-"));
    }

    #[test]
    fn a_legend_changes_only_plain_letters() {
        let german = layout("yz", "zy");
        let shown = german.legend("Z X C, Shift+Y, Ctrl+Y, a Zoo", CLUSTER);
        assert_eq!(shown, "Y X C, Shift+Z, Ctrl+Y, a Zoo");
    }
}
