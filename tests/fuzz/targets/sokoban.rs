//! Sokoban's saves, whatever is pasted into it or imported, and what the first release stored.

#![no_main]

use pegboard_sdk::file::File;
use pegboard_sdk::protocol::Setup;
use pegboard_sdk::tool::Invocation;
use pegboard_sokoban::{Driver, Edition, Sokoban, Tiling};

struct Tiny;

impl Edition for Tiny {
    const TILING: &dyn Tiling = &pegboard_sokoban_testing::Squares;
    const COLLECTIONS: &[&str] = &["######\n#@$ .#\n#    #\n######"];
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut setup = Setup::default();
    for key in ["collection/1", "level/1", "draft", "unfinished/1"] {
        setup.store.insert(key.into(), text.into());
    }
    let mut driver = Driver::<Sokoban<Tiny>>::launch(setup, None).unwrap();
    _ = driver.tool_beside(Invocation::new("import").file("path", File::new("a.sok", text)));
    if driver.restore(text).is_err() {
        driver.set_clipboard(text);
        driver.press("Ctrl+V");
    }
    driver.press("Right Ctrl+Z End L");
    driver.search(text, 0);
    driver.tool_beside(Invocation::new("export")).1.unwrap();
    driver.relaunch();
});
