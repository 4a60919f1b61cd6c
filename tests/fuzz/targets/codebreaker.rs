//! The code-breaker's saves, codes and marks.

#![no_main]

use pegboard_codebreaker::Codebreaker;
use pegboard_sdk::Driver;
use pegboard_sdk::tool::Invocation;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some((left, right)) = text.split_once('=').filter(|_| text.len() < 24) {
        let _ = Driver::<Codebreaker>::tool(
            Invocation::new("mark")
                .value("secret", left)
                .value("guess", right),
        );
        let _ = Driver::<Codebreaker>::tool(
            Invocation::new("next").value("pegs", 2).value("row", text),
        );
    }
    let mut driver = Driver::<Codebreaker>::start();
    if driver.restore(text).is_ok() {
        driver.press("1 2 3 4 Enter");
        driver.relaunch();
    }
});
