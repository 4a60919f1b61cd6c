//! The window's language: the system's, the preference, and a change while it is open.

use crate::support::{User, Window, wait_until};

const PLUGINS: &str = "Plugins – Pegboard";

fn preferring(language: &str) -> User {
    let user = User::new();
    let preferences = format!("format = 1\n\n[settings]\nlanguage = {language:?}\n");
    user.write("home/pegboard.toml", preferences);
    user
}

/// Goes from the launcher to the Plugins screen and back, and gives the title that it had.
fn title_of_plugins(window: &Window) -> String {
    window.keys("ctrl+p");
    window.wait_for_title(" – Pegboard");
    let title = window.title();
    window.keys("Escape");
    wait_until("the launcher", || window.title() == "Pegboard");
    title
}

#[test]
fn a_language_that_the_dialog_does_not_list_stays_until_another_is_picked() {
    let user = preferring("en-XA");
    let window = Window::open(&user, &[]);
    assert_ne!(title_of_plugins(&window), PLUGINS);

    window.open_dialog("ctrl+period");
    window.keys("Return");
    window.wait_for_dialog(false);
    assert_ne!(title_of_plugins(&window), PLUGINS);

    // Back past the other seven stops, the pseudo-language and the four translations, to English.
    window.open_dialog("ctrl+period");
    window.keys(&("shift+Tab ".repeat(13) + "space Return"));
    window.wait_for_dialog(false);
    assert_eq!(title_of_plugins(&window), PLUGINS);
    assert!(
        user.read("home/pegboard.toml")
            .contains("language = \"en\"")
    );
}

#[test]
fn a_language_that_is_no_tag_is_reported() {
    let user = preferring("german");
    let window = Window::open(&user, &[]);
    window.wait_for_notice("`language` is wrong");
    assert_eq!(title_of_plugins(&window), PLUGINS);
}
