//! What a plugin cannot do. Every target is the test's own.

use std::net::TcpListener;
use std::os::unix::net::UnixListener;
use std::process::Command;

use crate::portable::packages::merged;
use crate::support::{User, assert_contains};

#[test]
fn every_forbidden_act_fails_in_a_plugin_and_works_outside() {
    let user = User::new();
    user.write("secret", "text");
    user.write("spare", "text");
    let _socket = UnixListener::bind(user.path("socket")).unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let mut victim = Command::new("sleep").arg("120").spawn().unwrap();
    user.fixture("trespasser", "package", &format!("{port}-{}", victim.id()));

    let confined = user.run(&["--plugin-dir", "package", "trespasser", "try"]);
    assert_eq!(victim.try_wait().unwrap(), None);

    // That the same acts work here shows that it is the sandbox that stops them.
    let free = fixture_trespasser::trespass(&user.path(""), port, victim.id() as i32);
    assert!(free.iter().all(|&(_, worked)| worked), "{free:?}");
    assert!(!victim.wait().unwrap().success());
    let all_failed: String = free
        .iter()
        .map(|(act, _)| format!("{act}: false\n"))
        .collect();
    assert_eq!(
        confined,
        all_failed.repeat(2),
        "from the constructor, then from a tool"
    );
}

#[test]
fn there_is_no_way_past_the_memory_limit_and_room_for_threads_below_it() {
    let free = fixture_trespasser::memory::hoard();
    assert!(free.iter().all(|&(_, worked)| worked), "{free:?}");
    let all_failed: String = free
        .iter()
        .map(|(way, _)| format!("{way}: false\n"))
        .collect();
    assert_eq!(
        User::with("trespasser").run(&["trespasser", "hoard"]),
        all_failed + "room: true\n"
    );
}

#[test]
fn the_consent_step_says_what_confines_a_plugin() {
    let user = User::new();
    user.fixture("unruly", "package", "library");
    let asked = user.fail(1, &["plugin", "install", "package"]);
    for fact in [
        "The Pegboard project",
        "1.0.0",
        "MIT OR Apache-2.0",
        "It runs in a sandbox",
        "It claims none",
        "Clipboard",
        "--yes",
    ] {
        assert_contains(&asked, fact);
    }
    assert_eq!(user.listing("unruly"), None);
}

#[test]
fn the_native_library_runs_only_where_it_is_confined() {
    let user = User::new();
    merged(&user);
    user.run(&["plugin", "install", "all.pegboard", "--yes"]);
    assert_eq!(user.listing("unruly").unwrap()["runs"], "native");

    // As on a kernel without Landlock.
    let unconfined = |arguments: &[&str]| {
        let options = ["-f", "-e", "inject=landlock_create_ruleset:error=ENOSYS"];
        let output = user.traced(&options, arguments);
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    let listed = unconfined(&["plugin", "list", "--json"]);
    let line = |id| listed.lines().find(|it| it.contains(id)).unwrap();
    assert_contains(line("unruly"), r#""runs":"portable","error":null"#);
    assert_contains(line("hexoban"), r#""runs":"native""#);
    assert!(!unconfined(&["plugin", "check", "unruly"]).contains("The native library"));
    let asked = |package| unconfined(&["plugin", "install", package]);
    assert_contains(&asked("all.pegboard"), "portable WebAssembly");
    assert_contains(&asked("native"), "READING YOUR FILES");
}

#[test]
fn a_plugin_whose_board_has_no_bounds_fails_its_check() {
    let user = User::with("trespasser");
    let report = user.fail(1, &["plugin", "check", "trespasser", "--seed", "7"]);
    assert_contains(&report, "no bounds");
    assert_contains(&report, "pegboard plugin check trespasser --seed 7");
}
