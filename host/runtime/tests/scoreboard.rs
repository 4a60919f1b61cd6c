//! The scoreboard's sums, order, chart and export.

use pegboard_runtime::scoreboard::{Scoreboard, to_csv};
use pegboard_runtime::storage::results::Record;
use pegboard_sdk::score::{Board, Metric, Outcome, Reference, Score, Summary};

fn record(player: &str, score: Score, guesses: u32) -> Record {
    Record::new(score.metric("guesses", guesses), player.into(), 0)
}

fn scoreboard() -> Scoreboard {
    let won = || Score::won("b");
    let records = [
        record("one", won(), 4),
        record("one", won(), 7),
        record("one", won().assisted(true), 1),
        record("one", Score::new("b", Outcome::Lost), 10),
        record("two", won(), 4),
        record("two", Score::won("another board"), 2),
    ];
    let summaries = [
        Summary::Best,
        Summary::Average,
        Summary::Worst,
        Summary::Total,
    ];
    let reference = Reference::new("perfect").value("guesses", Summary::Average, 4.34);
    let metrics = [Metric::new("guesses", "Guesses").summaries(summaries)];
    Scoreboard::new(
        &records,
        &Board::from("b").reference(reference),
        &metrics,
        "new",
    )
}

#[test]
fn figures_come_from_unassisted_wins_on_the_one_board() {
    let scoreboard = scoreboard();
    assert_eq!(
        scoreboard.rows[1].values,
        [4.0, 2.0, 4.0, 5.5, 7.0, 11.0].map(Some)
    );
    assert_eq!(scoreboard.rows[0].values[..3], [Some(0.0), Some(0.0), None]);
    let bars: Vec<_> = scoreboard
        .bars
        .iter()
        .map(|bar| (bar.label.as_str(), bar.count))
        .collect();
    assert_eq!(bars, [("4", 2), ("5", 0), ("6", 0), ("7", 1)]);
}

#[test]
fn sorting_puts_the_best_first_and_blanks_last_either_way() {
    let order = |column, reversed| {
        let mut scoreboard = scoreboard();
        scoreboard.sort(column, reversed);
        scoreboard
            .rows
            .into_iter()
            .map(|row| row.name)
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(order(Some(3), false), "two perfect one new");
    assert_eq!(order(Some(3), true), "one perfect two new");
    assert_eq!(order(Some(0), false), "one two new perfect");
    assert_eq!(order(None, true), "two perfect one new");
}

#[test]
fn names_that_look_like_formulas_stay_text_in_csv() {
    let names = ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "a,\"b\"\nc"];
    let csv = to_csv(&names.map(|name| record(name, Score::won("b"), 3))).unwrap();
    let read: Vec<_> = csv::Reader::from_reader(&csv[..])
        .records()
        .map(|it| it.unwrap()[1].to_owned())
        .collect();
    assert_eq!(
        read,
        ["'=1+1", "'+1", "'-1", "'@SUM(A1)", "' =1", "a,\"b\"\nc"]
    );
}

#[test]
fn a_metric_named_like_a_column_gets_a_heading_of_its_own() {
    let mut record = record("one", Score::won("b"), 3);
    record.metrics = [("steps".into(), 2.0), ("time".into(), 1.5)].into();
    record.time = 9;
    assert_eq!(
        String::from_utf8(to_csv(&[record]).unwrap())
            .unwrap()
            .replace('"', ""),
        "\u{feff}board,player,outcome,assisted,label,time,steps,metrics.time\r\nb,one,won,false,b,9,2,1.5\r\n"
    );
}

#[test]
fn the_export_is_marked_as_utf8_and_quotes_every_text() {
    let won = Score::won(Board::new("b", "x;=1+1;Łódź"));
    let csv = String::from_utf8(to_csv(&[record("one", won, 3)]).unwrap()).unwrap();
    assert!(csv.starts_with("\u{feff}\"board\","));
    assert!(csv.ends_with("\r\n\"b\",\"one\",\"won\",\"false\",\"x;=1+1;Łódź\",\"0\",\"3\"\r\n"));
}
