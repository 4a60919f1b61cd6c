//! Links, pipes, devices and names that are not UTF-8.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::symlink;
use std::process::{Command, Stdio};

use crate::folders::collector;
use crate::support::{User, assert_contains};

#[test]
fn a_file_opens_whatever_its_name_is_encoded_in() {
    let (user, name) = (User::new(), OsStr::from_bytes(b"caf\xe9.xsb"));
    fs::write(user.path("").join(name), "#####\n#@$.#\n#####\n").unwrap();
    let output = user.command(&[]).arg(name).output().unwrap();
    assert_contains(&String::from_utf8_lossy(&output.stderr), "no display");
}

#[test]
fn a_folder_that_the_preferences_could_not_name_is_refused() {
    let user = User::new();
    let folder = user.path("").join(OsStr::from_bytes(b"caf\xe9"));
    fs::create_dir(&folder).unwrap();
    let mut command = user.command(&["plugin", "folders", "--add"]);
    let output = command.arg(folder).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_contains(&String::from_utf8_lossy(&output.stderr), "not UTF-8");
}

#[test]
fn a_tool_gets_each_file_of_its_kinds_once_and_in_order() {
    let user = collector();
    for (target, link) in [
        ("..", "b/loop"),
        ("b", "link"),
        ("gone", "d.one"),
        ("gone", "e"),
    ] {
        symlink(target, user.path(&format!("shelf/{link}"))).unwrap();
    }
    let made = Command::new("mkfifo")
        .arg(user.path("shelf/pipe.one"))
        .status();
    assert!(made.unwrap().success());
    user.write("more/z.one", "");
    let printed = user.run(&["unruly", "files", "shelf/other.txt", "shelf", "more"]);
    let names: Vec<&str> = printed
        .lines()
        .flat_map(|it| it.split(' ').next())
        .collect();
    assert_eq!(
        names,
        ["other.txt", "a.two", "é.TWO", "c.one", "d.one", "z.one"]
    );
    assert_contains(&printed, "d.one cannot be read");
}

#[test]
fn a_source_is_the_same_by_any_path_and_a_pipe_has_none() {
    let user = collector();
    let source = |path| {
        let printed = user.run(&["unruly", "files", path]);
        printed.split([' ', '\n']).nth(1).unwrap().to_owned()
    };
    let first = source("shelf/a.two");
    user.write("shelf/a.two", "changed");
    symlink("shelf/a.two", user.path("link")).unwrap();
    assert_eq!(
        ["link", "shelf/b/../a.two", "shelf"].map(source),
        [&*first; 3]
    );
    assert_ne!(source("shelf/c.one"), first);

    let mut piped = user.command(&["unruly", "files", "/dev/stdin"]);
    assert_eq!(
        piped.stdin(Stdio::piped()).output().unwrap().stdout,
        b"stdin None\n"
    );
}

#[test]
fn an_output_is_judged_by_what_its_link_leads_to_and_may_be_a_device() {
    let (user, level) = (User::new(), "#####\n#@$.#\n#####\n");
    user.write("level.xsb", level);
    symlink("level.xsb", user.path("link.png")).unwrap();
    for (command, cause) in [
        ("render sokoban level.xsb --out link.png", "being read"),
        ("render sokoban --out link.png", ".png file"),
    ] {
        assert_contains(&user.fail(2, &Vec::from_iter(command.split(' '))), cause);
    }
    assert_eq!(user.read("level.xsb"), level);
    let piped = user.output(&["render", "sokoban", "--out", "/dev/stdout"]);
    assert!(piped.stdout.starts_with(b"\x89PNG"));
}

#[test]
fn a_package_with_a_link_is_refused() {
    let user = User::new();
    user.fixture("unruly", "new", "library");
    symlink("plugin.toml", user.path("new/icon.svg")).unwrap();
    let refusal = user.fail(1, &["plugin", "install", "new", "--yes"]);
    assert_contains(&refusal, "contains a link");
}
