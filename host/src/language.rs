//! Which language the window speaks.

use pegboard_runtime::Preferences;
use pegboard_sdk::language::Language;
use pegboard_sdk::t;

use crate::MESSAGES;

/// The language that the preferences name, or else the system's.
pub fn preferred(preferences: &Preferences) -> Language {
    Language::parse(&preferences.language).unwrap_or_else(|| {
        // Only on Linux does the system's own list begin with these.
        let asked = std::env::var("LANGUAGE").unwrap_or_default();
        let asked = asked.split(':').map(String::from);
        best_of(asked.chain(sys_locale::get_locales()))
    })
}

/// The tag of each of the window's languages, with its own name for itself.
pub fn names() -> impl Iterator<Item = (String, String)> {
    (MESSAGES.languages()).map(|it| (it.to_string(), it.speak(|| t!("language-name"))))
}

/// The first of `locales` that the window has, or else the very first, which a plugin may have.
fn best_of(locales: impl Iterator<Item = String>) -> Language {
    let language = |locale: String| match locale.split(['.', '@']).next()? {
        "C" | "POSIX" => Some(Language::default()),
        tag => Language::parse(tag),
    };
    let wanted = Vec::from_iter(locales.filter_map(language));
    let is_ours = |it: &&Language| it.pick(MESSAGES.languages().map(|it| (it, ()))).is_some();
    let best = wanted.iter().find(is_ours).or(wanted.first());
    best.copied().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_locale_that_the_window_has_counts() {
        let best = |list: &str| best_of(list.split(':').map(String::from)).to_string();
        assert_eq!(best("fr-FR:de_AT.UTF-8:en"), "de-AT");
        assert_eq!(best("zh-Hans-CN"), "zh-CN");
        assert_eq!(best(":fr:it"), "fr");
        for list in ["C.UTF-8:de", "POSIX:de", "", "?"] {
            assert_eq!(best(list), "en");
        }
    }
}
