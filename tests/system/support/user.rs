use std::env::consts::{ARCH, DLL_PREFIX, DLL_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

use serde_json::Value;
use tempfile::TempDir;

use super::project;

/// The library of the fixture that is built on the first release's ABI crate, outside the workspace.
static FROZEN: LazyLock<PathBuf> = LazyLock::new(|| {
    let built = Command::new(env!("CARGO"))
        .args(["build", "--release", "--locked"])
        .current_dir(project("tests/fixtures/frozen"))
        .env("CARGO_TARGET_DIR", plugin_target())
        .output()
        .unwrap();
    let log = String::from_utf8_lossy(&built.stderr);
    assert!(built.status.success(), "{log}");
    plugin_target().join(format!("release/{DLL_PREFIX}fixture_frozen{DLL_SUFFIX}"))
});

/// Plugins that the tests build share their dependencies here.
fn plugin_target() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("bundle")
}

/// An empty folder to work in, with a `PEGBOARD_HOME` at `home` inside it.
pub struct User {
    folder: TempDir,
}

impl User {
    pub fn new() -> Self {
        Self {
            folder: tempfile::Builder::new()
                .prefix("pegboard é ")
                .tempdir()
                .unwrap(),
        }
    }

    /// A user who has installed one of the fixtures.
    pub fn with(fixture: &str) -> Self {
        let user = Self::new();
        user.fixture(fixture, &format!("home/plugins/{fixture}"), "library");
        user
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The text of a file, which is empty if the file is missing.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// Replaces some text in a file.
    pub fn edit(&self, name: &str, from: &str, to: &str) {
        assert!(self.read(name).contains(from), "{name} has no `{from}`");
        self.write(name, self.read(name).replace(from, to));
    }

    /// Makes `folder` a package of a fixture, and returns its library's relative path.
    pub fn fixture(&self, fixture: &str, folder: &str, library_name: &str) -> String {
        let built = match fixture {
            "frozen" => FROZEN.clone(),
            _ => std::env::current_exe()
                .unwrap()
                .with_file_name(format!("{DLL_PREFIX}fixture_{fixture}{DLL_SUFFIX}")),
        };
        let library = format!("{folder}/lib/{OS}-{ARCH}/{library_name}{DLL_SUFFIX}");
        self.write(&library, fs::read(built).unwrap());
        let manifest = project(&format!("tests/fixtures/{fixture}/plugin.toml"));
        self.write(
            &format!("{folder}/plugin.toml"),
            fs::read(manifest).unwrap(),
        );
        library
    }

    /// `pegboard` with these arguments, no display and no desktop services.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pegboard"));
        self.adopt(command.args(arguments));
        command
    }

    /// Has `command` run as this user.
    pub fn adopt<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.current_dir(self.folder.path());
        command
            .env("PEGBOARD_HOME", self.path("home"))
            .env("XDG_DATA_HOME", self.path("share"));
        command.env(
            "DBUS_SESSION_BUS_ADDRESS",
            format!("unix:path={}", self.path("no-bus").display()),
        );
        command.env("CARGO_TARGET_DIR", plugin_target());
        command
            .env("NO_PROXY", "127.0.0.1")
            .env("USER", "tester")
            .env("LANGUAGE", "en")
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
    }

    pub fn output(&self, arguments: &[&str]) -> Output {
        self.command(arguments).output().unwrap()
    }

    /// What a command that must succeed prints.
    #[track_caller]
    pub fn run(&self, arguments: &[&str]) -> String {
        let output = self.output(arguments);
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        assert!(
            output.status.success(),
            "{arguments:?} failed:\n{stdout}{stderr}"
        );
        stdout
    }

    /// What a command that must end with `status` says on standard error.
    #[track_caller]
    pub fn fail(&self, status: i32, arguments: &[&str]) -> String {
        let output = self.output(arguments);
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert_eq!(
            output.status.code(),
            Some(status),
            "{arguments:?}: {stderr}"
        );
        stderr
    }

    /// The objects that a command prints with `--json`.
    #[track_caller]
    pub fn json(&self, arguments: &[&str]) -> Vec<Value> {
        let printed = self.run(&[arguments, &["--json"]].concat());
        printed
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// Waits until `game` has at least `count` results, and returns all of them.
    #[track_caller]
    pub fn scores(&self, game: &str, count: usize) -> Vec<Value> {
        super::wait_for("results", || {
            Some(self.json(&["scores", game])).filter(|it| it.len() >= count)
        })
    }

    /// The text of the autosave, which is empty if there is none.
    pub fn autosave(&self, game: &str) -> String {
        self.read(&format!("home/games/{game}/autosave.pegsave"))
    }

    /// What `plugin list --json` says of `id`.
    #[track_caller]
    pub fn listing(&self, id: &str) -> Option<Value> {
        self.json(&["plugin", "list"])
            .into_iter()
            .find(|listing| listing["id"] == id)
    }
}
