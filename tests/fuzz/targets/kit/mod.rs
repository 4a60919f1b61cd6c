//! The saves and the game numbers of a game on the puzzle kit.

use pegboard_puzzle::prelude::*;

pub fn play<G: Game>(text: &str) {
    let mut driver = Driver::<G>::start();
    if driver.restore(text).is_err() {
        driver.press("Ctrl+G");
        driver.answer(Settings::new().with("number", text));
        driver.finish_jobs();
    }
    driver.press("Right Enter H H Ctrl+Z Ctrl+Y");
    driver.relaunch();
}
