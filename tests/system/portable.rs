//! Portable plugins. The modules here are written as text, so they need no toolchain.

use std::fs;

use crate::support::{ACCENT, User, Window, assert_contains, project, wait_until};

mod built;
pub mod packages;

const LAMP: (usize, usize) = (390, 200);
const MODULE: &str = "lib/portable/lamp.wasm";

/// Makes `folder` a package of the lamp, with each of `changes` made to its text.
pub fn lamp(user: &User, folder: &str, changes: &[(&str, &str)]) {
    let read = |file| fs::read_to_string(project(&format!("tests/fixtures/lamp/{file}"))).unwrap();
    let text = changes.iter().fold(read("lamp.wat"), |text, (from, to)| {
        assert_contains(&text, from);
        text.replacen(from, to, 1)
    });
    user.write(&format!("{folder}/plugin.toml"), read("plugin.toml"));
    user.write(&format!("{folder}/{MODULE}"), wat::parse_str(text).unwrap());
}

fn with_lamp(changes: &[(&str, &str)]) -> User {
    let user = User::new();
    lamp(&user, "home/plugins/lamp", changes);
    user
}

#[test]
fn a_module_written_without_the_sdk_is_checked_installed_and_played() {
    let user = User::new();
    lamp(&user, "package", &[]);
    let report = user.run(&["plugin", "check", "package"]);
    assert!(!report.contains("warning"), "{report}");
    lamp(&user, "misspelt", &[("ellipse", "circles")]);
    let report = user.run(&["plugin", "check", "misspelt"]);
    assert_contains(&report, "warning A shape is not drawn");
    let asked = user.fail(1, &["plugin", "install", "package"]);
    assert_contains(&asked, "It runs as portable WebAssembly, which confines it");
    user.run(&["plugin", "install", "package", "--yes"]);
    assert_eq!(user.listing("lamp").unwrap()["runs"], "portable");

    let window = Window::open(&user, &["play", "lamp"]);
    window.wait_for_title("Off");
    window.keys("space");
    window.wait_for_title("Lit");
    drop(window);
    Window::open(&user, &["play", "lamp"]).wait_for_title("Lit");
}

#[test]
fn a_module_is_reloaded_when_it_is_built_again() {
    let user = User::new();
    lamp(&user, "package", &[]);
    let window = Window::open(&user, &["--plugin-dir", "package", "play", "lamp"]);
    window.wait_for_title("Off");
    window.keys("space");
    window.wait_for_title("Lit");
    lamp(&user, "package", &[("Lit", "New")]);
    window.wait_for_title("New");
}

/// Has a lamp run `code` when it is switched off, and expects to come back to the lit lamp.
fn recovers_from(code: &str, explanation: &str) -> User {
    let bad = format!("(if (global.get $is_on) (then {code}))");
    let recursion = "(func $recurse (call $recurse)) (func $view";
    let user = with_lamp(&[(";; A move.", &bad), ("(func $view", recursion)]);
    let window = Window::open(&user, &["play", "lamp"]);
    window.wait_for_title("Off");
    window.keys("space");
    let is_lit = || window.pixel(LAMP) == ACCENT;
    wait_until("the lit lamp", is_lit);
    window.keys("space");
    window.wait_for_failure(&format!("Lamp stopped. {explanation}"));
    assert!(!is_lit());
    window.keys("Return");
    wait_until("the lit lamp again", is_lit);
    user
}

#[test]
fn a_trap() {
    recovers_from("(unreachable)", "It trapped: wasm `unreachable`");
    let division = "(drop (i32.div_u (i32.const 1) (i32.sub (global.get $is_on) (i32.const 1))))";
    recovers_from(division, "It trapped: integer divide by zero");
}

#[test]
fn endless_recursion() {
    recovers_from("(call $recurse)", "It overflowed its stack.");
}

#[test]
fn an_endless_loop() {
    recovers_from("(loop (br 0))", "It did not answer for 5 seconds.");
}

#[test]
fn growing_past_the_cap() {
    let grow = "(br_if 0 (i32.ne (memory.grow (i32.const 32767)) (i32.const -1))) (unreachable)";
    recovers_from(grow, "It needs more than its 2048 MB of memory.");
}

#[test]
fn a_bad_pointer() {
    recovers_from(
        "(call $reply (i32.const 131071) (i32.const 2))",
        "It gave `reply` a bad pointer: 2 bytes at 131071 are outside its memory.",
    );
    recovers_from(
        "(call $read (i32.const -1))",
        "It gave `read` a bad pointer",
    );
    recovers_from(
        "(call $print (i32.const 1) (i32.const -1))",
        "It gave `print` a bad pointer",
    );
    recovers_from(
        "(drop (i32.load (i32.const -4)))",
        "It reached outside its memory",
    );
}

#[test]
fn a_reply_that_is_no_message() {
    recovers_from(
        "(call $reply (i32.const 1) (i32.const 4)) (drop (call $wait (i32.const -1)))",
        "It sent something that makes no sense",
    );
}

#[test]
fn a_failure_with_its_own_words_and_a_log() {
    let words =
        "(call $print (i32.const 1) (i32.const 4)) (call $fail (i32.const 425) (i32.const 13))";
    let user = recovers_from(words, "It is on or off.");
    assert!(user.read("home/cache/logs/lamp.log").ends_with("type"));
}

#[test]
fn a_module_that_does_not_load_is_listed_with_the_cause_and_the_rest_load() {
    const MEMORY: &str = "(memory (export \"memory\") 2)";
    const SERVE: &str = "(loop $next";
    let wasi = "(import \"wasi_snapshot_preview1\" \"fd_write\" (func)) (import";
    for (from, to, cause) in [
        (
            "(import",
            wasi,
            "imports `wasi_snapshot_preview1::fd_write`",
        ),
        ("\"clock\"", "\"open\"", "imports `pegboard::open`"),
        (
            "(result i64)",
            "(result f32)",
            "imports `clock` as the wrong type",
        ),
        ("pegboard_serve", "main", "exports no `pegboard_serve`"),
        (MEMORY, "(memory 2)", "exports no `memory`"),
        (MEMORY, "(memory (export \"memory\") 40000)", "2048 MB"),
        (SERVE, "(return) (loop $next", "returned from"),
        (SERVE, "(i32.add) (loop $next", "is not valid WebAssembly"),
        (
            SERVE,
            "(call $send (i32.const 200)) (loop $next",
            "`reply` with no message",
        ),
        (
            "(func $view",
            "(start $s) (func $s unreachable) (func $view",
            "It trapped",
        ),
    ] {
        let user = with_lamp(&[(from, to)]);
        let error = user.listing("lamp").unwrap()["error"].to_string();
        assert_contains(&error, cause);
    }

    let user = with_lamp(&[]);
    let file = format!("home/plugins/lamp/{MODULE}");
    let whole = fs::read(user.path(&file)).unwrap();
    for malformed in [&whole[..whole.len() / 2], b"This is no module.", b""] {
        user.write(&file, malformed);
        let error = user.listing("lamp").unwrap()["error"].to_string();
        assert_contains(&error, "It is not valid WebAssembly");
        assert!(!error.contains("\\n"), "{error}");
    }
    assert!(user.listing("sokoban").unwrap()["error"].is_null());
}
