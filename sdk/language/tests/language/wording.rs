use pegboard_language::{Catalog, Decimal, Language, english, number, proofread, t};

use crate::MESSAGES;

pub const FILES: &[(&str, &str)] = &[
    (
        "en",
        "moves = { $count ->\n [one] one move\n *[other] { $count } moves\n}\n\
         hello = Hello, { $name }.\nundo = Take the last move back\nredo = Redo\nquit = Quit\n",
    ),
    (
        "ru",
        "\u{feff}moves = { $count ->\r\n [one] { $count } ход\r\n [few] { $count } хода\r\n \
         *[many] { $count } ходов\r\n}\r\n\
         hello = Привет, { $nome }.\r\nundo = { Отменить\r\nquit = Выйти\r\nold = Старое\r\n",
    ),
];

fn spoken<T>(tag: &str, work: impl FnOnce() -> T) -> T {
    Language::parse(tag).unwrap().speak(work)
}

#[test]
fn plurals_and_numbers_follow_the_language() {
    let moves = || [1, 3, 11, 21_000].map(|count| t!("moves", count));
    assert_eq!(moves(), ["one move", "3 moves", "11 moves", "21,000 moves"]);
    assert_eq!(
        spoken("ru_RU", moves),
        ["1 ход", "3 хода", "11 ходов", "21\u{a0}000 ходов"]
    );
    assert_eq!(t!("moves", count = Decimal(0.999, 1)), "1.0 moves");
    assert_eq!(spoken("de", || number(-1_234_567)), "-1.234.567");
    assert_eq!(spoken("ru", || english(|| t!("quit"))), "Quit");
}

#[test]
fn no_number_is_too_strange() {
    assert_eq!(t!("moves", count = Decimal(f64::NAN, 2)), "NaN moves");
    assert_eq!(
        t!("moves", count = u64::MAX),
        "18,446,744,073,709,551,615 moves"
    );
}

#[test]
fn a_variable_stays_text() {
    assert_eq!(t!("hello", name = "{ quit }"), "Hello, { quit }.");
}

#[test]
fn what_is_broken_or_missing_comes_in_english() {
    let all = || [t!("hello", name = "A"), t!("undo"), t!("redo"), t!("quit")];
    let expected = ["Hello, A.", "Take the last move back", "Redo", "Выйти"];
    assert_eq!(spoken("ru", all), expected);
    assert_eq!(spoken("fr", || t!("quit")), "Quit");
}

#[test]
fn data_is_translated_by_its_english() {
    let all = || ["Quit", "Redo", "Stay"].map(|it| MESSAGES.translate(it));
    assert_eq!(spoken("ru", all), ["Выйти", "Redo", "Stay"]);
}

#[test]
fn proofreading_names_each_fault() {
    let proof = MESSAGES.proofread();
    let [syntax, variable, unknown] = &proof.mistakes[..] else {
        panic!("{proof:?}");
    };
    assert!(syntax.starts_with("locales/ru.ftl of sample: line 7: "));
    assert!(variable.ends_with("`hello` fails: in English it has no `$nome`."));
    assert!(unknown.ends_with("`old` fails: English has no such message."));
    assert!(proof.gaps[0].ends_with("lacks `redo`."));

    assert_eq!(t!("nowhere"), "nowhere");
    assert!(proofread().mistakes.last().unwrap().contains("`nowhere`"));
}

#[test]
fn proofreading_follows_references_into_every_variant() {
    const ENGLISH: &str = "-game = Lamps\nall = { -game }: { some }\nsome = { $n } lamps\n";
    const GERMAN: &str =
        "all = { $n ->\n [one] eine\n *[other] { -spiel }\n}\nsome = { $n } Lampen\n";
    let proof = Catalog::new("sample", &[("en", ENGLISH), ("de", GERMAN)]).proofread();
    assert_eq!(
        proof.mistakes,
        ["locales/de.ftl of sample: `all` uses `-spiel`, which is not in the file."]
    );
}

#[test]
fn the_pseudo_language_is_longer_by_two_fifths() {
    let disguised = Language::pseudo().speak(|| t!("undo"));
    assert_eq!(disguised.chars().count(), 32, "{disguised}");
    assert!(!disguised.contains(['a', 'e', 'o']));
    assert_eq!(spoken("en-GB", || t!("undo")).len(), 23);
}
