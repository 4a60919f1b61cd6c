//! A plugin's words stay text in scripts and terminals.

use std::process::Command;

use crate::support::{User, assert_contains};

/// What `pegboard ARGUMENTS` shows on a terminal.
fn on_terminal(user: &User, arguments: &str) -> String {
    let line = format!("'{}' {arguments}", env!("CARGO_BIN_EXE_pegboard"));
    let mut script = Command::new("script");
    script.args(["-qc", &line, "/dev/null"]);
    String::from_utf8(user.adopt(&mut script).output().unwrap().stdout).unwrap()
}

#[test]
fn completions_carry_nothing_that_a_shell_would_run() {
    let user = User::with("trespasser");
    user.edit(
        "home/plugins/trespasser/plugin.toml",
        "Tries",
        "$(touch marker) ‘",
    );
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = user.run(&["completions", shell]);
        assert_contains(&script, "voice");
        for danger in ["(touch", "`touch", ";touch", "|touch", "‘", "\x1b"] {
            assert!(!script.contains(danger), "{shell} has {danger:?}");
        }
    }

    user.write("script", user.run(&["completions", "bash"]));
    let tab = "source ./script; COMP_WORDS=(pegboard trespasser shout --voice ''); COMP_CWORD=4; \
               _pegboard pegboard '' --voice; echo ${COMPREPLY[@]}";
    let offered = user.adopt(Command::new("bash").args(["-c", tab])).output();
    assert_eq!(offered.unwrap().stdout, b"plain\n");
    assert!(!user.path("marker").exists());
}

#[test]
fn nothing_from_a_plugin_gives_a_terminal_orders() {
    let user = User::with("trespasser");
    let orders = r"said\u001b]0;title\u0007\u009b2J\u202e";
    user.edit("home/plugins/trespasser/plugin.toml", "Tries", orders);
    user.edit("home/plugins/trespasser/plugin.toml", "Trespasser", orders);
    user.write("home/plugins/said\x1b]0;title\x07/plugin.toml", "");
    let result = format!(
        r#"{{"format":1,"board":"b","player":"{orders}","outcome":"won","assisted":false,"metrics":{{}},"time":0}}"#
    );
    user.write("home/games/trespasser/results.jsonl", result);
    for command in [
        "trespasser --help",
        "trespasser shout --help",
        "trespasser shout --voice wrong",
        "trespasser shout",
        "trespasser shout --json",
        "plugin list",
        "plugin list --json",
        "plugin install home/plugins/trespasser --yes",
        "--plugin-dir home/plugins/trespasser render trespasser --out x.png",
        "scores trespasser",
        "scores trespasser --csv",
        "scores trespasser --json",
    ] {
        let shown = on_terminal(&user, command);
        assert_contains(&shown, "said");
        let is_order = shown.contains("\x1b]") || shown.contains(['\x07', '\u{9b}', '\u{202e}']);
        assert!(!is_order, "{command}: {shown:?}");
    }
}
