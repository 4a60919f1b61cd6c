//! The list of results: its dates, its exports and deleting from it.

use crate::support::{User, Window, assert_contains, wait_until};

const FILE: &str = "home/games/unruly/results.jsonl";

fn line(player: &str, count: u32, more: &str) -> String {
    format!(
        "{{\"format\":1,\"board\":\"counting\",\"player\":\"{player}\",\"outcome\":\"won\",\
         \"assisted\":false,\"metrics\":{{\"count\":{count}}},\"time\":1772000000{more}}}\n"
    )
}

#[test]
fn a_result_is_deleted_after_a_question_and_every_other_line_stays() {
    let user = User::with("unruly");
    let (twin, last) = (line("Ann", 5, ""), line("Bo", 10, ",\"number\":\"42\""));
    user.write(FILE, format!("{twin}torn\n{twin}{last}"));
    user.run(&["player", "rename", "Ann", "Annie"]);
    let window = Window::open(&user, &["play", "unruly"]);
    window.wait_for_title("Count");
    window.resize((800, 600));
    window.keys("Escape F2");
    window.open_dialog("F12");
    wait_until("the first row", || {
        window.count(crate::support::ACCENT, 80..700, 130..200) > 500
    });
    window.picture("results");
    window.keys("Right");
    window.picture("results-summary");
    window.keys("Left Delete Escape Down Delete");
    window.picture("results-deleting");
    window.keys("Return");
    wait_until("the deletion", || {
        user.read(FILE) == format!("torn\n{twin}{last}")
    });

    #[cfg(target_os = "linux")]
    {
        window.keys("Right ctrl+e");
        let is_asked = || window.count(0xFFFFFF, 80..700, 60..120) == 0;
        wait_until("the question", is_asked);
        window.keys("Return");
        wait_until("the export", || {
            user.read("unruly-summary.csv")
                .contains(r#""Annie","counting","counting","1","1""#)
        });
    }
}

#[test]
fn results_are_printed_with_dates_and_numbers_and_summed_up() {
    let user = User::with("unruly");
    user.write(
        FILE,
        line("Ann", 5, "") + &line("Ann", 10, ",\"number\":\"42\""),
    );
    let print = |more: &[&str]| {
        let mut command = user.command(&[&["scores", "unruly"], more].concat());
        String::from_utf8(command.env("TZ", "EET-2").output().unwrap().stdout).unwrap()
    };
    assert_contains(&print(&[]), "2026-02-25 08:13:20  42");
    assert_contains(
        &print(&["--csv"]),
        r#""1772000000","10","2026-02-25 08:13:20","42""#,
    );
    assert_contains(
        &print(&["--json"]),
        r#""time":1772000000,"number":null,"date":"2026-02-25 08:13:20""#,
    );
    assert_contains(&print(&["--summary"]), "count 7.5");
    let summary = user.json(&["scores", "unruly", "--summary"]);
    assert_eq!((summary.len(), &summary[0]["wins"]), (1, &2.into()));
}
