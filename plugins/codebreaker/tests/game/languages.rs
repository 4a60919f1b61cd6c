//! Playing in another language.

use super::*;

/// Whether `text` has a plain vowel, which the pseudo-language never does.
fn is_english(text: &str) -> bool {
    text.contains(['a', 'e', 'i', 'o', 'u'])
}

#[test]
fn nothing_shown_or_spoken_stays_in_english() {
    let mut game = hiding("1123", classic().with("remaining", true));
    game.listen();
    game.speak("en-XA");
    let keys = "4 4 5 5 Enter H H Enter P P 1 1 2 3 Enter V D V M 3 1 Enter W";
    for key in keys.split(' ') {
        game.press(key);
        game.finish_jobs();
        let (heard, controls) = (game.heard(), game.controls());
        let mut texts = game.texts();
        texts.extend([&*heard, game.message(), &controls.title, &controls.subtitle]);
        texts.extend(game.regions().iter().map(|it| &*it.label));
        texts.extend(
            controls
                .commands
                .iter()
                .flat_map(|it| [&*it.label, &it.group]),
        );
        texts.extend(
            controls
                .status
                .iter()
                .flat_map(|it| [&*it.label, &it.value, &it.note]),
        );
        assert_eq!(texts.into_iter().find(|it| is_english(it)), None, "{key}");
    }
}

#[test]
fn what_is_stored_is_the_same_in_any_language() {
    let [english, pseudo] = ["en", "en-XA"].map(|tag| {
        let mut game = hiding("1123", classic().with("rows", 9));
        game.speak(tag);
        play(&mut game, "4455 1123");
        (game.save().to_owned(), game.scores()[0].board.clone())
    });
    assert_eq!(english, pseudo);
}
