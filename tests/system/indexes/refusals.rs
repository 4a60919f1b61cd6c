//! Each refusal names its cause, and changes nothing.

use std::fs;
use std::io::Read;
use std::net::TcpListener;
use std::path::PathBuf;

use pegboard_index::listing::{MAX_ENTRIES, MAX_SIZE};
use serde_json::{Value, json};

use super::server::Mishap;
use super::{Publisher, found, version};
use crate::support::{User, assert_contains, tree};

const NEW: &str = "site/lamp 2.0.0 é.pegboard";

/// Every file of the player's that is not in the cache, with its contents.
fn belongings(player: &User) -> Vec<(PathBuf, Vec<u8>)> {
    let mut files = tree(&player.path("home"));
    files.retain(|it| {
        !it.starts_with(player.path("home/cache")) && it.extension() != Some("lock".as_ref())
    });
    files.sort();
    let read = |it: PathBuf| (it.clone(), fs::read(it).unwrap_or_default());
    files.into_iter().map(read).collect()
}

#[track_caller]
fn is_refused(player: &User, command: &[&str], cause: &str) {
    let before = belongings(player);
    assert_contains(&player.fail(1, command), cause);
    assert!(
        belongings(player) == before,
        "{command:?} changed something"
    );
}

#[track_caller]
fn update_is_refused(player: &User, cause: &str) {
    is_refused(player, &["plugin", "update", "--yes"], cause);
}

/// A player who has 1.0.0, and has seen a listing whose last entry is 2.0.0.
fn behind(publisher: &Publisher) -> User {
    let player = publisher.follower();
    publisher.publish("lamp", "2.0.0");
    assert_eq!(found(&player, &[]), ["lamp 2.0.0"]);
    player
}

#[test]
fn a_wrong_key() {
    let (publisher, stranger) = (Publisher::on_web(), Publisher::in_folder());
    let player = behind(&publisher);
    let add = ["index", "add", &publisher.address(), "--key", &stranger.key];
    is_refused(&player, &add, "signed with another key");
    publisher.user.write("secret", stranger.user.read("secret"));
    let rebuilt = publisher
        .user
        .output(&["index", "build", "site", "--key", "secret"]);
    assert_contains(
        &String::from_utf8_lossy(&rebuilt.stderr),
        "Players will refuse",
    );
    update_is_refused(&player, "signed with another key");
}

#[test]
fn a_wrong_signature() {
    let publisher = Publisher::on_web();
    let player = behind(&publisher);
    let signature = publisher.user.read("site/index.json.minisig");
    for damaged in [
        "",
        &signature[..signature.len() / 2],
        &signature.replace("timestamp:", "timestamp:9"),
    ] {
        publisher.user.write("site/index.json.minisig", damaged);
        update_is_refused(&player, "does not match its signature");
    }
    publisher.user.write("site/index.json.minisig", signature);
    publisher.user.edit("site/index.json", "switches", "forged");
    for command in [
        "plugin update --yes",
        "plugin install lamp --yes",
        "plugin search",
    ] {
        is_refused(
            &player,
            &Vec::from_iter(command.split(' ')),
            "does not match its signature",
        );
    }
    let shown = String::from_utf8(player.output(&["plugin", "search"]).stdout).unwrap();
    assert!(shown.contains("switches") && !shown.contains("forged"));
    fs::remove_file(publisher.user.path("site/index.json.minisig")).unwrap();
    update_is_refused(&player, "index.json.minisig cannot be fetched");
}

#[test]
fn a_package_whose_hash_id_or_version_differs() {
    let publisher = Publisher::in_folder();
    let player = behind(&publisher);
    let sound = fs::read(publisher.user.path(NEW)).unwrap();
    publisher
        .user
        .write(NEW, Vec::from_iter(sound.iter().rev().copied()));
    update_is_refused(&player, "its hash differs");
    publisher.user.write(NEW, sound);

    publisher.forge(|it| it["packages"][1]["version"] = json!("3.0.0"));
    update_is_refused(&player, "its version is 2.0.0, not 3.0.0");
    publisher.forge(|it| it["packages"][1]["id"] = json!("bulb"));
    is_refused(
        &player,
        &["plugin", "install", "bulb", "--yes"],
        "its id is `lamp`, not `bulb`",
    );
}

#[test]
fn a_listing_that_is_older_than_the_last_even_without_the_cache() {
    let publisher = Publisher::on_web();
    let player = publisher.follower();
    let files = ["site/index.json", "site/index.json.minisig"];
    let old = files.map(|it| (it, publisher.user.read(it)));
    publisher.publish("lamp", "2.0.0");
    player.run(&["plugin", "search"]);
    old.iter()
        .for_each(|(file, text)| publisher.user.write(file, text));
    fs::remove_dir_all(player.path("home/cache")).unwrap();
    update_is_refused(&player, "older than the one last seen");
    let add = ["index", "add", &publisher.address(), &publisher.key];
    is_refused(&player, &add, "older than the one last seen");

    publisher.build();
    player.run(&["plugin", "update", "--yes"]);
    assert_eq!(version(&player, "lamp"), "2.0.0");
}

#[test]
fn a_download_that_is_cut_short_or_passes_its_size() {
    let publisher = Publisher::on_web();
    let player = behind(&publisher);
    for (mishap, cause) in [
        (Mishap::Cut, "cut short"),
        (Mishap::Flood, "passes its stated size"),
    ] {
        publisher.server().suffer(Some((".pegboard", mishap)));
        update_is_refused(&player, cause);
    }

    let publisher = Publisher::in_folder();
    let (player, sound) = (
        behind(&publisher),
        fs::read(publisher.user.path(NEW)).unwrap(),
    );
    for (bytes, cause) in [
        (sound[1..].to_vec(), "cut short"),
        (sound.repeat(2), "passes its stated size"),
    ] {
        publisher.user.write(NEW, bytes);
        update_is_refused(&player, cause);
    }
}

#[test]
fn a_download_that_stalls() {
    let publisher = Publisher::on_web();
    let player = behind(&publisher);
    publisher
        .server()
        .suffer(Some((".pegboard", Mishap::Stall)));
    update_is_refused(&player, "it stalled for 15 seconds");
}

#[test]
fn a_listing_over_a_limit() {
    let publisher = Publisher::on_web();
    let player = behind(&publisher);
    publisher.server().suffer(Some((".json", Mishap::Flood)));
    update_is_refused(
        &player,
        &format!("larger than its limit of {MAX_SIZE} bytes"),
    );
    publisher.server().suffer(None);
    publisher.forge(|it| it["packages"][1]["size"] = json!(1_u64 << 40));
    update_is_refused(&player, "has a file of over 256 MB");
    publisher.forge(|it| it["packages"] = json!(vec![&it["packages"][0]; MAX_ENTRIES + 1]));
    update_is_refused(&player, "more than 20000 packages");
}

#[test]
fn an_entry_that_points_outside_its_index() {
    let publisher = Publisher::in_folder();
    let player = behind(&publisher);
    fs::copy(
        publisher.user.path(NEW),
        publisher.user.path("out.pegboard"),
    )
    .unwrap();
    let absolute = publisher.user.path("out.pegboard").display().to_string();
    let relative = [
        "../out.pegboard",
        "a/../../out.pegboard",
        "..\\out.pegboard",
        ".. /out.pegboard",
    ];
    let others = [
        "%2e%2e/out.pegboard",
        "//example.invalid/a",
        "http://example.invalid/a",
        "",
        &absolute,
    ];
    for file in relative.into_iter().chain(others) {
        publisher.forge(|it| it["packages"][1]["file"] = json!(file));
        update_is_refused(&player, "`lamp` points outside its index");
    }
    publisher.forge(|it| {
        it["packages"][1]["file"] = json!("lamp 2.0.0 é.pegboard");
        it["packages"][1]["icon"]["file"] = json!("../secret");
    });
    update_is_refused(&player, "points outside its index");
}

#[test]
fn a_listing_that_is_newer_or_makes_no_sense() {
    let publisher = Publisher::in_folder();
    let player = behind(&publisher);
    publisher.forge(|it| it["packages"][1]["id"] = json!("../up"));
    update_is_refused(&player, "`../up` is not an id");
    publisher.forge(|it| *it = json!({"format": 2}));
    update_is_refused(&player, "needs a newer Pegboard");
    publisher.forge(|it| *it = Value::Null);
    update_is_refused(&player, "Its listing is wrong");
}

#[test]
fn a_listings_text_stays_text() {
    let publisher = Publisher::in_folder();
    let player = behind(&publisher);
    let text = format!(
        "said\u{1b}]0;x\u{7}\nforged\u{202e}{}",
        "long ".repeat(9999)
    );
    publisher.forge(|it| {
        for key in ["name", "description", "author"] {
            it["packages"][1][key] = json!(text);
        }
    });
    for more in [&[][..], &["--json"]] {
        let shown = player.run(&[&["plugin", "search"], more].concat());
        assert_contains(&shown, "said ]0;x forged long");
        assert!(shown.len() < 2000 && shown.lines().count() <= 2, "{shown}");
    }
}

#[test]
fn a_server_that_does_not_speak_the_tls_of_its_address() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("https://{}", listener.local_addr().unwrap());
    let server = std::thread::spawn(move || {
        let (mut stream, mut start) = (listener.accept().unwrap().0, [0; 2]);
        stream.read_exact(&mut start).unwrap();
        start
    });
    let add = ["index", "add", &address, &Publisher::in_folder().key];
    assert_contains(&User::new().fail(1, &add), "index.json cannot be fetched");
    assert_eq!(server.join().unwrap(), [22, 3], "a handshake starts so");
}
