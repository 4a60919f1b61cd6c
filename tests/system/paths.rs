//! Paths with spaces, accents and, on Windows, drive letters, far past 260 characters.

use crate::support::{Display, User, Window, wait_until};

#[test]
fn everything_works_at_the_end_of_a_long_path() {
    let user = User::new();
    let deep = ["a rather long folder, déjà vu 日本"; 10].join("/");
    let far = |name: &str| user.path(&format!("{deep}/{name}")).display().to_string();
    let command = |arguments: &[&str]| {
        let mut command = user.command(arguments);
        command.env("PEGBOARD_HOME", far("home"));
        command
    };
    let run = |arguments: &[&str]| {
        let output = command(arguments).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{arguments:?}");
        String::from_utf8(output.stdout).unwrap()
    };

    user.fixture("unruly", &format!("{deep}/package"), "library");
    let installed = command(&["plugin", "install", &far("package"), "--yes"]).output();
    assert!(installed.unwrap().status.success());
    assert_eq!(run(&["unruly", "add", "1"]), run(&["unruly", "keys"]));

    let key = command(&["index", "key", &far("key")])
        .output()
        .unwrap()
        .stdout;
    user.write(&format!("{deep}/site/readme"), "");
    run(&["index", "build", &far("site"), "--key", &far("key")]);
    run(&["index", "add", &far("site"), str::from_utf8(&key).unwrap()]);

    user.write(&format!("{deep}/é.xsb"), "######\n#@$ .#\n######");
    run(&["render", "sokoban", &far("é.xsb"), "--out", &far("é.png")]);
    assert!(user.path(&far("é.png")).exists());
    let window = Window::start(Display::start(), &user, command(&[&far("é.xsb")]));
    window.wait_for_title("Sokoban");
    window.keys("Right Right");
    wait_until("the win", || run(&["sokoban", "export"]).contains("RR"));
    assert!(run(&["scores", "sokoban", "--json"]).contains("won"));
    assert_eq!(window.log(), "");
}
