//! Indexes, on a server that the test starts on loopback, and in a plain folder.

use std::fs;

use pegboard_runtime::package::archive;
use serde_json::{Value, json};

use crate::portable::lamp;
use crate::support::{User, Window, assert_contains};

mod publishing;
mod refusals;
mod server;
#[cfg(target_os = "linux")]
mod tls;
mod window;

use server::Server;

/// Someone who publishes the folder `site`.
struct Publisher {
    user: User,
    key: String,
    /// The site's server, unless players read the folder.
    server: Option<Server>,
}

impl Publisher {
    fn in_folder() -> Self {
        let user = User::new();
        let key = user.run(&["index", "key", "secret"]).trim().into();
        fs::create_dir(user.path("site")).unwrap();
        Self {
            user,
            key,
            server: None,
        }
    }

    fn on_web() -> Self {
        let publisher = Self::in_folder();
        Self {
            server: Some(Server::start(publisher.user.path("site"))),
            ..publisher
        }
    }

    fn server(&self) -> &Server {
        self.server.as_ref().unwrap()
    }

    fn address(&self) -> String {
        let folder = || self.user.path("site").display().to_string();
        self.server.as_ref().map_or_else(folder, Server::url)
    }

    /// Puts a lamp of a four-letter `id` on the site, with `more` at the end of its manifest.
    fn pack(&self, id: &str, version: &str, more: &str) {
        let (user, name) = (&self.user, format!("{id} {version} é"));
        lamp(user, &name, &[("\\a4lamp", &format!("\\a4{id}"))]);
        let manifest = user
            .read(&format!("{name}/plugin.toml"))
            .replace("1.0.0", version);
        let manifest = manifest.replace("\"lamp\"", &format!("{id:?}"));
        user.write(&format!("{name}/plugin.toml"), manifest + more);
        let green = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 3'><rect width='4' height='3' fill='#0f0'/></svg>";
        user.write(&format!("{name}/icon.svg"), green);
        archive::pack(
            &user.path(&name),
            &user.path(&format!("site/{name}.pegboard")),
        )
        .unwrap();
    }

    fn build(&self) {
        self.user
            .run(&["index", "build", "site", "--key", "secret"]);
    }

    fn publish(&self, id: &str, version: &str) {
        self.pack(id, version, "");
        self.build();
    }

    /// Changes the listing as `index build` never would, and signs it.
    fn forge(&self, change: impl FnOnce(&mut Value)) {
        let mut listing = serde_json::from_str(&self.user.read("site/index.json")).unwrap();
        change(&mut listing);
        let text = listing.to_string();
        let key = pegboard_index::SecretKey::read(&self.user.path("secret"), || unreachable!());
        let (signature, _) = key.unwrap().sign(text.as_bytes()).unwrap();
        self.user.write("site/index.json", text);
        self.user.write("site/index.json.minisig", signature);
    }

    fn is_added_by(&self, player: &User) {
        player.run(&["index", "add", &self.address(), "--key", &self.key]);
    }

    /// A player who has installed the lamp at 1.0.0 from here.
    fn follower(&self) -> User {
        self.publish("lamp", "1.0.0");
        let player = User::new();
        self.is_added_by(&player);
        player.run(&["plugin", "install", "lamp", "--yes"]);
        player
    }
}

fn version(player: &User, id: &str) -> Value {
    player
        .listing(id)
        .map_or(Value::Null, |it| it["version"].clone())
}

/// Each plugin that a search finds, with the version on offer.
fn found(player: &User, words: &[&str]) -> Vec<String> {
    let items = player.json(&[&["plugin", "search"], words].concat());
    let line = |it: &Value| format!("{} {}", it["id"], it["version"]).replace('"', "");
    items.iter().map(line).collect()
}

fn is_published_added_searched_installed_played_and_updated(publisher: Publisher) {
    publisher.publish("lamp", "1.0.0");
    publisher.publish("bulb", "0.1.0");
    let player = User::new();
    publisher.is_added_by(&player);
    let line = format!("{} {}\n", publisher.address(), publisher.key);
    assert_eq!(player.run(&["index", "list"]), line);
    assert_eq!(found(&player, &[]), ["bulb 0.1.0", "lamp 1.0.0"]);
    assert_eq!(found(&player, &["SWITCHES bul"]), ["bulb 0.1.0"]);

    let asked = player.fail(1, &["plugin", "install", "lamp"]);
    assert_contains(&asked, &format!("From       {}", publisher.address()));
    assert_contains(&asked, "portable WebAssembly");
    assert_eq!(version(&player, "lamp"), Value::Null);
    player.run(&["plugin", "install", "lamp", "--yes"]);
    let window = Window::open(&player, &["play", "lamp"]);
    window.wait_for_title("Off");
    window.keys("space");
    window.wait_for_title("Lit");
    drop(window);
    assert_contains(&player.run(&["plugin", "update", "--yes"]), "no update");

    publisher.publish("lamp", "1.1.0");
    let item = player.json(&["plugin", "search", "lamp"]).pop().unwrap();
    let facts = ["id", "name", "version", "installed", "index"].map(|key| &item[key]);
    assert_eq!(
        json!(facts),
        json!(["lamp", "Lamp", "1.1.0", "1.0.0", publisher.address()])
    );
    player.fail(1, &["plugin", "update"]);
    assert_eq!(version(&player, "lamp"), "1.0.0");
    player.run(&["plugin", "update", "--yes"]);
    assert_eq!(
        [version(&player, "lamp"), version(&player, "bulb")],
        [json!("1.1.0"), json!(null)]
    );
    Window::open(&player, &["play", "lamp"]).wait_for_title("Lit");

    player.run(&["index", "remove", &publisher.address()]);
    assert_eq!(player.run(&["index", "list"]), "");
    assert_contains(
        &player.fail(1, &["plugin", "update", "lamp"]),
        "no longer one of the indexes",
    );
    assert_eq!(version(&player, "lamp"), "1.1.0");
}

#[test]
fn a_plugin_goes_the_whole_way_through_a_server() {
    is_published_added_searched_installed_played_and_updated(Publisher::on_web());
}

#[test]
fn a_plugin_goes_the_whole_way_through_a_folder() {
    is_published_added_searched_installed_played_and_updated(Publisher::in_folder());
}

#[test]
fn an_index_is_added_by_a_pasted_line_however_it_was_copied() {
    let publisher = Publisher::in_folder();
    publisher.build();
    let (address, key) = (publisher.address(), &publisher.key);
    for line in [
        format!("{address} {key}"),
        format!("  {key}\t\"{address}/index.json\"\r\n"),
        format!("pegboard index add '{address}' --key {key}"),
        format!("{address} --key={key}"),
        format!("{address} untrusted comment: minisign public key 0123\n{key}"),
    ] {
        let player = User::new();
        player.run(&["index", "add", &line]);
        assert_eq!(
            player.json(&["index", "list"]),
            [json!({"address": address, "key": key})]
        );
    }
    assert_contains(
        &User::new().fail(2, &["index", "add", &address]),
        "no public key",
    );
    assert_contains(
        &User::new().fail(2, &["index", "add", key]),
        "address is missing",
    );
}

#[test]
fn only_the_newest_package_that_runs_here_is_offered() {
    let publisher = Publisher::in_folder();
    for version in ["1.9.0", "1.10.0", "2.0.0", "3.0.0"] {
        publisher.pack("lamp", version, "");
    }
    publisher.publish("bulb", "3.0.0");
    publisher.forge(|listing| {
        for entry in listing["packages"].as_array_mut().unwrap() {
            match entry["version"].as_str().unwrap() {
                "2.0.0" => entry["protocol"] = json!(2),
                "3.0.0" => entry["systems"] = json!(["haiku-x86_64"]),
                _ => entry["unknown"] = json!("to this release"),
            }
        }
    });
    let player = User::new();
    publisher.is_added_by(&player);
    assert_eq!(found(&player, &[]), ["lamp 1.10.0"]);
    assert_contains(
        &player.fail(1, &["plugin", "install", "bulb"]),
        "for this system",
    );
}

#[test]
fn a_plugin_updates_only_from_its_own_index_unless_the_player_says_otherwise() {
    let (own, other) = (Publisher::in_folder(), Publisher::in_folder());
    let player = own.follower();
    other.publish("lamp", "9.0.0");
    other.is_added_by(&player);
    for command in [
        "plugin update --yes",
        "plugin update lamp --yes",
        "plugin install lamp --yes",
    ] {
        player.run(&Vec::from_iter(command.split(' ')));
        assert_eq!(version(&player, "lamp"), "1.0.0");
    }

    player.run(&[
        "plugin",
        "install",
        "lamp",
        "--index",
        &other.address(),
        "--yes",
    ]);
    own.publish("lamp", "10.0.0");
    other.publish("lamp", "9.1.0");
    player.run(&["plugin", "update", "--yes"]);
    assert_eq!(version(&player, "lamp"), "9.1.0");

    // One from a file belongs to no index, whatever it says itself.
    let file = other.user.path("site/lamp 9.0.0 é.pegboard");
    let zip = fs::File::options()
        .read(true)
        .write(true)
        .open(&file)
        .unwrap();
    let mut zip = zip::ZipWriter::new_append(zip).unwrap();
    zip.start_file(".index", zip::write::SimpleFileOptions::default())
        .unwrap();
    std::io::Write::write_all(&mut zip, other.address().as_bytes()).unwrap();
    drop(zip.finish().unwrap());
    player.run(&["plugin", "install", file.to_str().unwrap(), "--yes"]);
    assert_contains(
        &player.fail(1, &["plugin", "update", "lamp"]),
        "did not come from an index",
    );
}

#[test]
fn an_index_that_is_down_shows_its_last_listing_and_hides_no_other() {
    let (mut down, up) = (Publisher::on_web(), Publisher::on_web());
    let player = down.follower();
    up.publish("bulb", "1.0.0");
    up.is_added_by(&player);
    player.run(&["plugin", "install", "bulb", "--yes"]);
    up.publish("bulb", "2.0.0");
    let address = down.address();
    down.server = None;

    assert_eq!(found(&player, &[]), ["bulb 2.0.0", "lamp 1.0.0"]);
    let said = player.fail(1, &["plugin", "update", "--yes"]);
    assert_contains(&said, &format!("{address}: index.json cannot be fetched"));
    assert_contains(&said, "not checked: lamp.");
    assert_eq!(version(&player, "bulb"), "2.0.0");
}

#[test]
fn nothing_else_touches_the_network() {
    let publisher = Publisher::on_web();
    let player = publisher.follower();
    let before = publisher.server().requests();
    for command in [
        "plugin list",
        "index list",
        "completions bash",
        "plugin check lamp",
    ] {
        player.run(&Vec::from_iter(command.split(' ')));
    }
    let window = Window::open(&player, &["play", "lamp"]);
    window.wait_for_title("Off");
    window.keys("ctrl+w ctrl+p");
    window.wait_for_title("Plugins");
    assert_eq!(publisher.server().requests(), before);
    window.keys("ctrl+b");
    crate::support::wait_until("a request", || publisher.server().requests() > before);
}

#[test]
fn the_file_of_indexes_is_left_if_it_is_newer_and_set_aside_if_it_is_damaged() {
    let (publisher, player) = (Publisher::in_folder(), User::new());
    publisher.build();
    let add = ["index", "add", &publisher.address(), &publisher.key];
    player.write("home/indexes.json", r#"{"format":2}"#);
    assert_contains(&player.fail(1, &add), "newer Pegboard");
    player.write("home/indexes.json", "{");
    assert_contains(
        &player.fail(1, &["plugin", "search"]),
        "indexes.json is damaged",
    );
    player.run(&add);
    assert_eq!(player.read("home/indexes.json.damaged"), "{");
}

#[test]
fn the_consent_step_names_a_downgrade_and_a_new_claim() {
    let publisher = Publisher::in_folder();
    let player = publisher.follower();
    fs::remove_file(publisher.user.path("site/lamp 1.0.0 é.pegboard")).unwrap();
    publisher.pack("lamp", "0.9.0", "extensions = ['pdf']");
    publisher.build();
    assert_contains(&player.run(&["plugin", "update"]), "no update");
    // Neither its name nor a folder that is called so hides it.
    player.write("Lamp/notes.txt", "");
    let asked = player.fail(1, &["plugin", "install", "Lamp"]);
    assert_contains(&asked, "replacing the NEWER 1.0.0");
    assert_contains(&asked, "did not claim .pdf files before");
}
