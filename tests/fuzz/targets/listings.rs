//! An index's listing, and the line that adds an index.

#![no_main]

use std::path::{Component, Path};

use pegboard_index::Index;
use pegboard_index::listing::Listing;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = String::from_utf8_lossy(bytes).parse::<Index>();
    for entry in Listing::parse(bytes).into_iter().flat_map(|it| it.packages) {
        assert!(!entry.name.contains(char::is_control));
        for file in entry.icon.iter().chain([&entry.package]) {
            let mut parts = Path::new(&file.file).components();
            assert!(parts.all(|it| matches!(it, Component::Normal(_))));
        }
    }
});
