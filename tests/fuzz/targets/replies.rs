//! Whatever a plugin replies, and what the scoreboard makes of it.

#![no_main]

use pegboard_runtime::Home;
use pegboard_runtime::scoreboard::Scoreboard;
use pegboard_runtime::storage::results::{Ledger, Record};
use pegboard_sdk::host::Vetter;
use pegboard_sdk::protocol::Effect;
use pegboard_sdk::score::Metric;
use pegboard_sdk::settings::{Field, Settings};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut vetter = Vetter::default();
    let Ok(reply) = vetter.vet(bytes).and_then(|_| vetter.vet(bytes)) else {
        return;
    };
    let about = reply.greeting.unwrap_or_default().about;
    for (key, value) in Settings::new().completed(&about.settings).iter() {
        let _ = Field::parse_among(&about.settings, key, &value.to_string());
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
    // Nothing is read or written there.
    let ledger = Ledger::of(&Home::under("".into()), &"game".parse().unwrap());
    let tally = ledger.tally(&records);
    let mut scoreboard = Scoreboard::new(&tally, &board, &metrics, &Default::default(), "");
    scoreboard.sort(Some(2), false);
    assert!(scoreboard.bars.len() <= 11);
});
