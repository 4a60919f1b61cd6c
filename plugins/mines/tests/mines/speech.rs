//! Playing by ear, and in another language.

use crate::*;

type Player = Driver<Kit<Mines>>;
type Place = (usize, usize);

/// The name and the place in `Covered, row 3, column 4`.
fn parse(label: &str) -> (String, Place) {
    let (name, place) = label.split_once(", row ").unwrap();
    let (row, column) = place.split_once(", column ").unwrap();
    (name.into(), (row.parse().unwrap(), column.parse().unwrap()))
}

fn current(driver: &Player) -> (String, Place) {
    parse(&driver.regions().iter().find(|it| it.current).unwrap().label)
}

fn walk(driver: &mut Player, (row, column): Place) {
    loop {
        driver.press(match current(driver).1 {
            (at, _) if at < row => "Down",
            (at, _) if at > row => "Up",
            (_, at) if at < column => "Right",
            (_, at) if at > column => "Left",
            _ => return,
        });
    }
}

fn neighbours(driver: &mut Player) -> Vec<(String, Place)> {
    driver.heard();
    driver.press("Ctrl+L");
    let heard = driver.heard();
    let lists = heard.split('.').filter_map(|it| it.split_once(": "));
    lists.flat_map(|it| it.1.split("; ")).map(parse).collect()
}

/// Visits each number, and opens or flags its cells if it alone decides them.
fn sweep(driver: &mut Player) {
    for (name, place) in Vec::from_iter(driver.regions().iter().map(|it| parse(&it.label))) {
        let (Ok(number), []) = (name.parse::<usize>(), driver.scores()) else {
            continue;
        };
        walk(driver, place);
        let near = neighbours(driver);
        let called = |name| near.iter().filter(move |it| it.0 == name).map(|it| it.1);
        if called("Flag").count() == number {
            driver.press("Enter");
        } else if called("Flag").count() + called("Covered").count() == number {
            for place in called("Covered") {
                walk(driver, place);
                driver.press("F");
            }
        }
    }
}

/// Asks for a hint, and goes to the first cell that it marks to do what it says.
fn heed_hint(driver: &mut Player) {
    driver.heard();
    driver.press("H");
    let (heard, is_safe) = (driver.heard(), driver.message().contains("safe"));
    let marked = heard.strip_prefix("Marked: ").unwrap();
    driver.press("Escape");
    walk(driver, parse(marked.split([';', '.']).next().unwrap()).1);
    driver.press(if is_safe { "Enter" } else { "F" });
}

#[test]
fn words_and_keys_alone_win_on_every_grid() {
    for grid in GRIDS {
        let mut driver = Kit::<Mines>::driver(deal(grid, [7, 7, 6], 1));
        driver.listen();
        assert_eq!(current(&driver).0, "Covered, with the dot");
        driver.press("Enter");
        assert!(driver.heard().starts_with("Covered, with the dot, row"));
        driver.press("Enter");
        assert!(driver.heard().ends_with(" cells have changed."));
        assert!(driver.scores().is_empty());
        let mut hints = 0;
        while driver.scores().is_empty() {
            let step = |it: &Player| it.controls().timeline.as_ref().unwrap().step;
            let before = step(&driver);
            sweep(&mut driver);
            if step(&driver) == before {
                heed_hint(&mut driver);
                hints += 1;
                assert!(hints <= 5, "{grid}");
            }
        }
        assert_eq!(driver.scores()[0].outcome, Outcome::Won, "{grid}");
    }
}

fn hinted() -> Player {
    let mut driver = Kit::<Mines>::driver(drawn(&[".....", ".....", ".....", ".....", ".*.*."]));
    driver.listen();
    driver.click((0.5, 0.5));
    driver.heard();
    driver.press("H");
    driver
}

#[test]
fn a_hint_says_where_its_marks_are() {
    assert_eq!(
        hinted().heard(),
        "Marked: Covered, row 5, column 3. Circled: 1, row 4, column 1; 1, row 4, column 2. \
         Dotted: Covered, row 5, column 1; Covered, row 5, column 2."
    );
}

#[test]
fn the_title_and_a_shown_hint_follow_the_language() {
    let mut driver = hinted();
    let shown = |it: &Player| {
        [
            it.controls().title.clone(),
            it.message().into(),
            it.regions()[0].label.clone(),
        ]
    };
    let english = shown(&driver);
    driver.speak("en-XA");
    assert!(shown(&driver).iter().all(|it| !it.is_ascii()));
    driver.speak("en");
    assert_eq!(shown(&driver), english);
}

#[test]
fn nothing_that_is_stored_follows_the_language() {
    let [english, other] = ["en", "en-XA"].map(|language| {
        let mut driver = Player::start();
        driver.speak(language);
        driver.press("Ctrl+G");
        driver.answer(Settings::new().with("number", "hexagons-6-5-4-12345"));
        driver.finish_jobs();
        driver.press(&"H ".repeat(60));
        driver.press("Ctrl+C");
        assert_eq!(driver.clipboard(), "hexagons-6-5-4-12345");
        (driver.save().to_owned(), driver.scores()[0].board.clone())
    });
    assert_eq!(english, other);
}
