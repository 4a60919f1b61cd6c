//! Level files in every format, packed or not, and the moves stored in them.

#![no_main]

use pegboard_sokoban_rules::files::{self, Format};
use pegboard_sokoban_testing::{TILINGS, gzip, variants, zip};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let games = TILINGS.map(variants).concat();
    let (variant, _) = games[bytes.len() % games.len()];
    // Few changes to an archive get past its checksums, so the same bytes are also packed afresh.
    for packed in [gzip(bytes), zip(&[("a.sok", bytes), ("readme", bytes)])] {
        let _ = files::open(&packed, "", variant);
    }
    let Ok(collection) = files::read(bytes, "", variant) else {
        return;
    };
    for entry in &collection.levels {
        if let Ok(level) = entry.compile(variant) {
            entry
                .records
                .iter()
                .for_each(|record| _ = level.replay(&record.moves));
        }
    }
    for format in [Format::Sok, Format::Xsb, Format::Slc] {
        let _ = files::read(collection.write(format).as_bytes(), "", variant);
    }
});
