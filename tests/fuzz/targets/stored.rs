//! The host's text files: manifests, settings, preferences, consents, players, saved games and results.

#![no_main]

use pegboard_runtime::package::Manifest;
use pegboard_runtime::players::{Players, class};
use pegboard_runtime::storage::document::Document;
use pegboard_runtime::storage::results::Ledger;
use pegboard_runtime::storage::saved_game::SavedGame;
use pegboard_runtime::storage::settings;
use pegboard_runtime::{Catalog, Home, Id, Preferences};
use pegboard_sdk::settings::{Field, Settings};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (folder, problems) = (tempfile::tempdir().unwrap(), &mut Vec::new());
    let home = Home::under(folder.path().into());
    std::fs::write(home.preferences(), bytes).unwrap();
    let id: Id = "game".parse().unwrap();
    std::fs::create_dir_all(home.game(&id)).unwrap();
    std::fs::write(home.game(&id).join("results.jsonl"), bytes).unwrap();
    let _ = Manifest::parse(bytes);
    let _ = class::read(&home.preferences());
    let _ = SavedGame::read(&home.preferences());
    Ledger::of(&home, &id).catch_up().unwrap();
    Preferences::read(&home, problems);
    assert_eq!(std::fs::read(home.preferences()).unwrap(), bytes);

    std::fs::write(home.roster(), bytes).unwrap();
    let _ = Players::of(&home).list();

    std::fs::write(home.consents(), bytes).unwrap();
    let mut preferences = Preferences::default();
    preferences.add_folder(&folder.path().join("shelf"));
    Catalog::discover(&home, &preferences, &[], None);

    // Whatever was in the file, a setting that is written can be read back.
    let (file, changed) = (
        Document::at(home.preferences()),
        Settings::new().with("pegs", 7),
    );
    if settings::write(&file, &changed).is_ok() {
        assert_eq!(
            settings::read(&file, &[Field::integer("pegs", "", 2..=8, 4)], problems),
            changed
        );
    }
});
