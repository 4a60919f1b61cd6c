//! Whatever a plugin replies, and what the scoreboard makes of it.

#![no_main]

use pegboard_runtime::scoreboard::{Scoreboard, to_csv};
use pegboard_runtime::storage::results::Record;
use pegboard_sdk::host::{Start, Vetter};
use pegboard_sdk::protocol::Effect;
use pegboard_sdk::score::Metric;
use pegboard_sdk::settings::Settings;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut vetter = Vetter::default();
    let Ok(reply) = vetter.vet(bytes).and_then(|_| vetter.vet(bytes)) else {
        return;
    };
    let about = reply.greeting.unwrap_or_default().about;
    for (key, value) in Settings::new().completed(&about.settings).iter() {
        let _ = Start::parse(&about.settings, key, &value.to_string());
    }

    let record = |effect| match effect {
        Effect::Finish(score) => Some(Record::new(score, String::new(), 0)),
        _ => None,
    };
    let records: Vec<Record> = reply.effects.into_iter().filter_map(record).collect();
    let metrics = [vec![Metric::new("moves", "")], about.metrics].concat();
    let board = reply
        .controls
        .and_then(|controls| controls.board)
        .unwrap_or_default();
    let mut scoreboard = Scoreboard::new(&records, &board, &metrics, "");
    scoreboard.sort(Some(2), false);
    assert!(scoreboard.bars.len() <= 11 && to_csv(&records).is_ok());
});
