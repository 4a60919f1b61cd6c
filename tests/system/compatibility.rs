//! Plugins older and newer than this host, and the data of an older one.

mod release_1;

use crate::support::{User, Window, assert_contains, wait_until};

fn plays(variation: &str) {
    let user = User::new();
    user.fixture("frozen", "home/plugins/frozen", variation);
    let window = Window::open(&user, &["play", "frozen"]);
    window.keys("a b");
    window.wait_for_title("Move 2");
    wait_until("its board", || window.pixel((400, 400)) == 0x00FF00);
    drop(window);

    let window = Window::open(&user, &["play", "frozen"]);
    window.keys("Left");
    let result = &user.scores("frozen", 1)[0];
    assert_eq!(
        (&result["board"], &result["outcome"]),
        (&"Left".into(), &"won".into())
    );
    assert_eq!(window.log(), "");
}

#[test]
fn a_plugin_on_the_first_abi_crate_with_its_own_copy_of_protocol_1_plays() {
    plays("plain");
}

#[test]
fn a_plugin_that_sends_unknown_fields_and_variants_plays() {
    plays("future");
}

#[test]
fn a_plugin_that_needs_an_unknown_feature_says_so() {
    let user = User::new();
    user.fixture("frozen", "home/plugins/frozen", "needy");
    let listing = user.listing("frozen").unwrap();
    assert_contains(
        listing["error"].as_str().unwrap(),
        "needs a newer Pegboard: it uses `telepathy`",
    );
}
