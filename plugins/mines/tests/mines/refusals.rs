//! Damaged saves and impossible settings.

use serde_json::Value;

use crate::*;

fn field(key: &str, value: Value) -> Value {
    let mut deal = json!(drawn(&[".....", ".....", ".....", ".....", ".*.*."]));
    deal[key] = value;
    deal
}

fn refusal(deal: Value, moves: Value) -> String {
    let save = format!("version = 1\n[game]\ndeal = '{deal}'\nmoves = '{moves}'");
    Player::start().restore(&save).unwrap_err().to_string()
}

type Player = Driver<Kit<Mines>>;

#[test]
fn a_damaged_field_is_refused_as_the_deal_and_as_a_first_move() {
    let last = |row| json!([".....", ".....", ".....", ".....", row]);
    let cases = [
        ("grid", json!("circles"), "circles"),
        ("width", json!(u64::MAX), "No field is"),
        ("height", json!(0), "No field is"),
        ("width", json!(6), "5 rows of 6"),
        ("mines", json!(0), "at least one"),
        ("mines", json!(3), "2 mines, not 3"),
        ("mines", json!(20), "at most 7"),
        ("start", json!([5, 0]), "outside"),
        ("start", json!([0, u64::MAX]), "outside"),
        ("start", json!([1, 4]), "on a mine"),
        ("start", json!([0, 3]), "guess"),
        ("rows", json!([]), "5 rows of 5"),
        ("rows", last(".*.*"), "5 rows of 5"),
        ("rows", last(".*é*"), "'é'"),
    ];
    for (key, value, cause) in cases {
        let damaged = field(key, value);
        let why = refusal(damaged.clone(), json!([]));
        assert!(why.contains(cause), "{why}");
        let why = refusal(field("mines", json!(2)), json!([{ "begin": damaged }]));
        assert!(
            why.contains(cause) || why.contains("not of the kind"),
            "{why}"
        );
    }
}

#[test]
fn a_move_that_cannot_be_made_is_refused() {
    let (sound, start) = (field("mines", json!(2)), json!({ "open": [0] }));
    let cases = [
        (json!([{ "open": [20] }]), "at its start"),
        (json!([{ "flag": [20] }]), "Open a cell first"),
        (json!([start, { "begin": sound }]), "already begun"),
        (json!([start, { "open": [25] }]), "no cell 25"),
        (json!([start, { "flag": [25] }]), "no cell 25"),
        (json!([start, { "chord": 25 }]), "no cell 25"),
        (json!([start, start]), "already open"),
        (json!([start, { "flag": [0] }]), "takes no flag"),
        (json!([start, { "chord": 20 }]), "no number"),
        (
            json!([start, { "open": [21] }, { "open": [20] }]),
            "is over",
        ),
    ];
    for (moves, cause) in cases {
        let why = refusal(sound.clone(), moves);
        assert!(why.contains(cause), "{why}");
    }
}

#[test]
fn too_many_mines_are_refused_with_the_most_that_would_do() {
    for grid in GRIDS {
        let mut driver = Player::start();
        let why = driver.configure(settings(grid, [9, 9, 25])).unwrap_err();
        assert_eq!(
            why.to_string(),
            "A field of 9 by 9 takes at most 24 mines, not 25."
        );
        driver.configure(settings(grid, [9, 9, 24])).unwrap();
        driver.finish_jobs();
        assert_eq!(driver.status("Mines left"), "24");
    }
}
