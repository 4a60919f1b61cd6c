//! The scoreboard's sums, order, chart and export.

use pegboard_runtime::Home;
use pegboard_runtime::players::Signatures;
use pegboard_runtime::scoreboard::{History, Scoreboard, Sheet, Wanted};
use pegboard_runtime::storage::results::{Ledger, Record, Results, Tally};
use pegboard_sdk::score::{Board, Metric, Outcome, Reference, Score, Summary};

fn record(player: &str, score: Score, guesses: u32) -> Record {
    Record::new(score.metric("guesses", guesses), player.into(), 0)
}

fn tally(records: &[Record]) -> Tally {
    let ledger = Ledger::of(&Home::under("nowhere".into()), &"game".parse().unwrap());
    ledger.tally(records).into_owned()
}

fn to_csv(records: &[Record]) -> Vec<u8> {
    export(Sheet::Results, records)
}

fn export(sheet: Sheet, records: &[Record]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let history = History {
        results: Results::in_folder(folder.path()),
        unwritten: records.into(),
        signatures: Signatures::default(),
    };
    history
        .export(sheet, &folder.path().join("all.csv"))
        .unwrap();
    std::fs::read(folder.path().join("all.csv")).unwrap()
}

fn scoreboard() -> Scoreboard {
    let won = || Score::won("b");
    let records = [
        record("one", won(), 4),
        record("ONE", won(), 7),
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
        &tally(&records),
        &Board::from("b").reference(reference),
        &metrics,
        &Signatures::default(),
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
    let csv = to_csv(&names.map(|name| record(name, Score::won("b"), 3)));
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
    record.metrics.insert("number".into(), 7.0);
    (record.time, record.number) = (9, Some("12".into()));
    let date = record.date();
    assert_eq!(
        String::from_utf8(to_csv(&[record]))
            .unwrap()
            .replace('"', ""),
        format!(
            "\u{feff}board,player,outcome,assisted,label,time,number,steps,metrics.time,date,result.number\r\n\
             b,one,won,false,b,9,7,2,1.5,{date},12\r\n"
        )
    );
}

#[test]
fn the_export_is_marked_as_utf8_and_quotes_every_text() {
    let won = Score::won(Board::new("b", "x;=1+1;Łódź"));
    let csv = String::from_utf8(to_csv(&[record("one", won, 3)])).unwrap();
    assert!(csv.starts_with("\u{feff}\"board\","));
    assert!(csv.contains("\r\n\"b\",\"one\",\"won\",\"false\",\"x;=1+1;Łódź\",\"0\",\"3\","));
}

#[test]
fn a_long_export_has_every_row_once() {
    let records: Vec<_> = (0..1500)
        .map(|it| record("one", Score::won("b"), it))
        .collect();
    let csv = to_csv(&records);
    let mut rows = csv::Reader::from_reader(&csv[..]);
    let guesses = rows
        .records()
        .map(|it| it.unwrap()[6].parse::<u32>().unwrap());
    assert!(guesses.eq(0..1500));
}

#[test]
fn the_board_in_play_comes_first_and_then_the_latest_either_way_round() {
    let tally = tally(&["a", "b", "c", "a"].map(|it| record("one", Score::won(it), 1)));
    let order = |playing: Option<&str>| {
        let (playing, metrics) = (playing.map(Board::from), Vec::new());
        let wanted = Wanted {
            playing,
            steps: 0,
            metrics,
        };
        let at = |steps| {
            Wanted {
                steps,
                ..wanted.clone()
            }
            .board(&tally)
            .0
            .id
        };
        (-1..4).map(at).collect::<String>()
    };
    assert_eq!(
        [Some("c"), Some("d"), None].map(order),
        ["bcabc", "bdacb", "bacba"]
    );
}

#[test]
fn the_summary_has_a_row_for_each_player_and_board_and_averages_only_unassisted_wins() {
    let records = [
        record("two", Score::new("b", Outcome::GaveUp), 1),
        record("ONE", Score::won("b"), 4),
        record("one", Score::won("b"), 7),
        record("one", Score::won("b").assisted(true), 1),
        record("one", Score::new("b", Outcome::Lost), 10),
        record("one", Score::won("c"), 2),
    ];
    let csv = String::from_utf8(export(Sheet::Summary, &records)).unwrap();
    let csv = csv.replace('"', "").replace(&records[0].date(), "DATE");
    assert_eq!(
        Vec::from_iter(csv.lines()),
        [
            "\u{feff}player,board,label,games,wins,assisted_wins,lost,gave_up,last_played,averages.guesses",
            "one,b,b,4,2,1,1,0,DATE,5.5",
            "one,c,c,1,1,0,0,0,DATE,2",
            "two,b,b,1,0,0,0,1,DATE,",
        ]
    );
}

#[test]
fn a_time_beyond_the_calendar_has_no_date() {
    assert_eq!(
        Record::new(Score::won("b"), "one".into(), u64::MAX).date(),
        ""
    );
}
