//! Keys, and the building of a listing.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use pegboard_index::SecretKey;
use pegboard_runtime::package::Digest;
use serde_json::{Value, json};

use super::{Publisher, found};
use crate::support::{User, assert_contains, copy, project};

const BUILD: &[&str] = &["index", "build", "site", "--key", "secret"];

#[test]
fn a_listing_has_each_packages_facts() {
    let publisher = Publisher::in_folder();
    publisher.publish("lamp", "1.0.0");
    let user = &publisher.user;
    let listing: Value = serde_json::from_str(&user.read("site/index.json")).unwrap();
    let entry = &listing["packages"][0];
    assert_eq!(entry["systems"], json!(["portable"]));
    assert_contains(entry["description"].as_str().unwrap(), "switches");
    for file in [entry, &entry["icon"]] {
        let bytes = fs::read(user.path("site").join(file["file"].as_str().unwrap())).unwrap();
        assert_eq!(
            json!([file["size"], file["sha256"]]),
            json!([bytes.len(), Digest::of(&bytes)])
        );
    }
}

#[test]
fn a_key_is_never_overwritten_or_published() {
    let Publisher { user, .. } = Publisher::in_folder();
    let secret = user.read("secret");
    assert_contains(
        &user.fail(1, &["index", "key", "secret"]),
        "never overwritten",
    );
    assert_eq!(user.read("secret"), secret);
    user.write("site/inside", &secret);
    let inside = user.fail(1, &["index", "build", "site", "--key", "site/inside"]);
    assert_contains(&inside, "everyone could fetch it");

    user.write(
        "secret",
        format!("\u{feff}{}", secret.replace('\n', "\r\n")),
    );
    user.run(BUILD);
    user.write("secret", "Something else");
    assert_contains(&user.fail(1, BUILD), "not a secret key");
}

#[test]
fn a_password_comes_from_standard_input_away_from_a_terminal() {
    let user = User::new();
    let public = SecretKey::create(&user.path("secret"), "open up").unwrap();
    fs::create_dir(user.path("site")).unwrap();
    for (typed, said) in [
        ("wrong\n", "the password is wrong"),
        ("open up\r\n", &public.to_string()),
    ] {
        let mut build = user.command(BUILD);
        build
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut build = build.spawn().unwrap();
        build
            .stdin
            .take()
            .unwrap()
            .write_all(typed.as_bytes())
            .unwrap();
        let output = build.wait_with_output().unwrap();
        assert_contains(
            &String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
            said,
        );
    }
}

#[test]
fn an_unfit_package_is_named_and_the_listing_stays() {
    let publisher = Publisher::in_folder();
    publisher.publish("lamp", "1.0.0");
    let (user, listing) = (&publisher.user, publisher.user.read("site/index.json"));
    user.write("site/torn.pegboard", "PK");
    assert_contains(
        &user.fail(1, BUILD),
        "torn.pegboard cannot be listed. It is truncated",
    );
    fs::rename(
        user.path("site/lamp 1.0.0 é.pegboard"),
        user.path("site/torn.pegboard"),
    )
    .unwrap();
    publisher.pack("lamp", "1.0.0", "extensions = ['other']");
    assert_contains(&user.fail(1, BUILD), "are both lamp 1.0.0");
    assert_eq!(user.read("site/index.json"), listing);
}

#[test]
fn a_listing_is_later_than_the_one_it_replaces_even_if_the_clock_is_behind() {
    let publisher = Publisher::in_folder();
    let player = publisher.follower();
    publisher.forge(|it| it["serial"] = json!(1_u64 << 50));
    player.run(&["plugin", "search"]);
    publisher.publish("lamp", "2.0.0");
    assert_eq!(found(&player, &[]), ["lamp 2.0.0"]);
}

/// The sample's listing was signed by the program minisign.
#[test]
fn the_samples_of_format_1_open_whole() {
    let (player, samples) = (User::new(), project("host/index/samples"));
    copy(&samples.join("indexes.json"), &player.path("indexes.json"));
    let site = json!(samples.join("site")).to_string();
    player.write(
        "home/indexes.json",
        player
            .read("indexes.json")
            .replace("\"/media/games\"", &site),
    );
    assert_eq!(
        player.json(&["index", "list"])[0]["key"],
        "RWRKZiG8s8wVsoJ5S0WVeD+BQKSSN1vLQI4MXswZ1nJQN/kzdk0ZVu8H"
    );
    assert_eq!(found(&player, &[]), ["sample 1.2.0"]);
}
