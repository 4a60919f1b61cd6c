//! Sokoban's saves, and whatever is pasted into it.

#![no_main]

use pegboard_sokoban::{Driver, Edition, Sokoban, Tiling};

struct Tiny;

impl Edition for Tiny {
    const TILING: &dyn Tiling = &pegboard_sokoban_testing::Squares;
    const COLLECTIONS: &[&str] = &["######\n#@$ .#\n#    #\n######"];
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut driver = Driver::<Sokoban<Tiny>>::start();
    if driver.restore(text).is_err() {
        driver.set_clipboard(text);
        driver.press("Ctrl+V");
    }
    driver.press("Right Ctrl+Z End");
    driver.relaunch();
});
