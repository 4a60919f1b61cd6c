//! Linux: an X server for each test, which xdotool drives.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};
use std::rc::Rc;

use tempfile::TempDir;

use super::window::{HEIGHT, WIDTH};
use super::{User, Window};

#[path = "linux/reader.rs"]
mod reader;
#[path = "linux/touchscreen.rs"]
mod touchscreen;

pub use reader::{Control, Reader};
pub use touchscreen::Touchscreen;

/// How a process that has aborted is said to have ended.
pub const ABORTED: &str = "signal: 6";

/// An X server of a test's own, whose screen is as large as a new window.
pub struct Display {
    server: Child,
    pub name: String,
    screen: TempDir,
}

impl Display {
    pub fn start() -> Rc<Self> {
        let screen = tempfile::tempdir().unwrap();
        let server = Command::new("Xvfb")
            .args("-displayfd 1 -noreset -nolisten tcp -nocursor -screen 0".split(' '))
            .arg(format!("{WIDTH}x{HEIGHT}x24"))
            .arg("-fbdir")
            .arg(screen.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is not installed; tests/run installs it");
        Self::of(server, screen)
    }

    /// Waits until `server` has printed its display's number.
    fn of(mut server: Child, screen: TempDir) -> Rc<Self> {
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap())
            .read_line(&mut number)
            .unwrap();
        Rc::new(Self {
            server,
            name: format!(":{}", number.trim()),
            screen,
        })
    }

    /// A display whose keyboard has one of X's layouts, such as `fr`.
    pub fn with_layout(layout: &str) -> Rc<Self> {
        let display = Self::start();
        // The server makes xdotool's keyboard, with a layout of its own, at its first key.
        xdotool(&display.name, &["key", "Shift_L"]);
        let mut set = Command::new("setxkbmap");
        let status = set.args(["-display", &display.name, layout]).status();
        assert!(status.unwrap().success());
        display
    }

    /// Has `command` open its window here, unless it is to use a Wayland compositor that is here.
    pub fn admit(&self, command: &mut Command, user: &User) {
        let has = |name| command.get_envs().any(|it| it.0 == name && it.1.is_some());
        let (is_scaled, is_nested) = (has("WINIT_X11_SCALE_FACTOR"), has("WAYLAND_DISPLAY"));
        command.envs((!is_scaled).then_some(("WINIT_X11_SCALE_FACTOR", "1")));
        command.envs((!is_nested).then_some(("DISPLAY", &self.name)));
        // Unless the test puts a zenity there, the window asks for paths itself.
        command.env("PATH", user.path("bin"));
    }

    /// The one window here, which is Pegboard's or a compositor's.
    pub fn find(&self, _process: u32, _user: &User) -> Option<Frame> {
        let search = ["search", "--onlyvisible", "--class", "pegboard|weston"];
        Some(Frame {
            id: xdotool(&self.name, &search)?,
            display: self.name.clone(),
            screen: self.screen.path().join("Xvfb_screen0"),
        })
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        // Asked politely, it removes its socket.
        let _ = Command::new("kill")
            .arg(self.server.id().to_string())
            .status();
        let _ = self.server.wait();
    }
}

/// A window, as the system knows it.
#[derive(Clone)]
pub struct Frame {
    id: String,
    display: String,
    screen: PathBuf,
}

impl Frame {
    pub fn focus(&self) -> bool {
        xdotool(&self.display, &["windowfocus", &self.id]).is_some()
    }

    pub fn keys(&self, keys: &str, delay: u64) {
        self.act(&format!("key --delay {delay} {keys}"));
    }

    pub fn type_text(&self, text: &str) {
        xdotool(&self.display, &["type", "--delay", "5", "--", text]).unwrap();
    }

    pub fn click(&self, (x, y): (i32, i32)) {
        self.act(&format!("mousemove {x} {y} sleep 0.03 click --delay 15 1"));
    }

    pub fn point(&self, (x, y): (i32, i32)) {
        self.act(&format!("mousemove {x} {y} sleep 0.03"));
    }

    pub fn wheel(&self, held: Option<&str>, notches: i32) {
        // winit takes both the press and the release of one of X's wheel buttons for a notch.
        assert_eq!(notches % 2, 0);
        let (count, button) = (notches.abs() / 2, if notches < 0 { 4 } else { 5 });
        held.inspect(|key| self.act(&format!("keydown {key}")));
        self.act(&format!("click --repeat {count} --delay 0 {button}"));
        held.inspect(|key| self.act(&format!("keyup {key}")));
    }

    pub fn size(&self) -> Option<(usize, usize)> {
        let geometry = xdotool(&self.display, &["getwindowgeometry", &self.id])?;
        let (width, height) = geometry.rsplit_once(' ')?.1.split_once('x')?;
        width.parse().ok().zip(height.parse().ok())
    }

    pub fn resize(&self, (width, height): (usize, usize)) {
        self.act(&format!("windowsize {} {width} {height}", self.id));
    }

    /// Its title, which is empty once it has gone.
    pub fn title(&self) -> String {
        xdotool(&self.display, &["getwindowname", &self.id]).unwrap_or_default()
    }

    pub fn pixels(&self) -> Vec<u32> {
        // Only Xvfb keeps its screen in a file.
        let dump = fs::read(&self.screen).unwrap_or_else(|_| touchscreen::pixels(&self.display));
        let (pixels, _) = dump[dump.len() - 4 * WIDTH * HEIGHT..].as_chunks();
        pixels
            .iter()
            .map(|&pixel| u32::from_le_bytes(pixel) & 0xFFFFFF)
            .collect()
    }

    #[track_caller]
    fn act(&self, words: &str) {
        xdotool(&self.display, &Vec::from_iter(words.split_whitespace())).expect("xdotool failed");
    }
}

/// What xdotool prints, if it succeeds.
fn xdotool(display: &str, arguments: &[&str]) -> Option<String> {
    let mut command = Command::new("xdotool");
    command
        .args(arguments)
        .envs([("DISPLAY", display), ("LC_ALL", "C.UTF-8")]);
    let output = command.output().expect("xdotool is not installed");
    (output.status.success()).then(|| String::from_utf8_lossy(&output.stdout).trim().into())
}

impl Window {
    /// Presses `keys`, and answers the question that follows with a path in the user's folder.
    pub fn give_path(&self, keys: &str, path: &str) {
        self.open_dialog(keys);
        self.keys("ctrl+a");
        self.type_text(path);
        self.keys("Return");
    }
}

impl User {
    /// Runs a command under strace with `options`. The trace is left in the file `trace`.
    pub fn traced(&self, options: &[&str], arguments: &[&str]) -> Output {
        let mut strace = Command::new("strace");
        strace.args(["-y", "-o", "trace"]).args(options);
        strace.arg(env!("CARGO_BIN_EXE_pegboard")).args(arguments);
        let output = self.adopt(&mut strace).output();
        output.expect("strace is not installed")
    }
}

pub fn child_of(process: u32) -> Option<u32> {
    let threads = fs::read_dir(format!("/proc/{process}/task"))
        .ok()?
        .flatten();
    let children = threads.filter_map(|it| fs::read_to_string(it.path().join("children")).ok());
    String::from_iter(children).split(' ').next()?.parse().ok()
}

/// Ends a process as a crash would.
pub fn kill(process: u32) {
    let status = Command::new("kill")
        .args(["-KILL", &process.to_string()])
        .status();
    assert!(status.unwrap().success());
}

/// A test of whether a process has ended.
pub fn end_of(process: u32) -> impl Fn() -> bool {
    move || {
        !fs::read_to_string(format!("/proc/{process}/stat")).is_ok_and(|it| !it.contains(") Z "))
    }
}

/// A library of the system's, which is no plugin.
pub fn other_library() -> PathBuf {
    let maps = fs::read_to_string("/proc/self/maps").unwrap();
    let mut words = maps.split_whitespace();
    words.find(|it| it.contains("libgcc_s")).unwrap().into()
}
