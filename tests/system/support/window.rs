use std::fs;
use std::io::{BufRead, BufReader};
use std::ops::Range;
use std::process::{Child, Command, Stdio};
use std::rc::Rc;

use tempfile::{NamedTempFile, TempDir};

use super::{User, wait_for, wait_until};

/// The size of the screen, which is also that of a new window.
const WIDTH: usize = 1024;
const HEIGHT: usize = 768;
/// Colours of the light theme.
const TEXT: u32 = 0x1F2023;
pub const ACCENT: u32 = 0x1A5FC8;
const WARNING_TINT: u32 = 0xEFE8DE;

/// An X server of a test's own.
pub struct Display {
    server: Child,
    name: String,
    screen: TempDir,
}

impl Display {
    pub fn start() -> Rc<Self> {
        let screen = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-noreset",
                "-nolisten",
                "tcp",
                "-nocursor",
                "-screen",
                "0",
            ])
            .arg(format!("{WIDTH}x{HEIGHT}x24"))
            .arg("-fbdir")
            .arg(screen.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is not installed; tests/run installs it");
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
        display.ask(&["key", "Shift_L"]);
        let mut set = Command::new("setxkbmap");
        let status = set.args(["-display", &display.name, layout]).status();
        assert!(status.unwrap().success());
        display
    }

    pub fn xdotool(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new("xdotool");
        command
            .args(arguments)
            .env("DISPLAY", &self.name)
            .env("LC_ALL", "C.UTF-8")
            .stderr(Stdio::null());
        command
    }

    fn ask(&self, arguments: &[&str]) -> Option<String> {
        let output = self
            .xdotool(arguments)
            .output()
            .expect("xdotool is not installed");
        output
            .status
            .success()
            .then(|| String::from_utf8_lossy(&output.stdout).trim().into())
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

/// A running `pegboard` with the keyboard's focus. Dropping it kills it with SIGKILL.
pub struct Window {
    process: Child,
    id: String,
    log: NamedTempFile,
    pub display: Rc<Display>,
}

impl Window {
    pub fn open(user: &User, arguments: &[&str]) -> Self {
        Self::open_on(Display::start(), user, arguments)
    }

    pub fn open_on(display: Rc<Display>, user: &User, arguments: &[&str]) -> Self {
        Self::open_scaled(display, user, arguments, "1")
    }

    pub fn open_scaled(display: Rc<Display>, user: &User, arguments: &[&str], scale: &str) -> Self {
        let log = NamedTempFile::new().unwrap();
        let mut command = user.command(arguments);
        command
            .env("DISPLAY", &display.name)
            .env("WINIT_X11_SCALE_FACTOR", scale);
        // Unless the test puts a zenity there, the window asks for paths itself.
        let process = command
            .env("PATH", user.path("bin"))
            .stderr(log.reopen().unwrap())
            .spawn()
            .unwrap();
        let mut window = Self {
            process,
            id: String::new(),
            log,
            display,
        };
        window.id = wait_for("the window", || {
            assert!(window.is_running(), "pegboard ended: {}", window.log());
            window
                .display
                .ask(&["search", "--onlyvisible", "--name", "Pegboard"])
        });
        wait_for("the focus", || {
            window.display.ask(&["windowfocus", &window.id])
        });
        window
    }

    /// Presses keys, named as xdotool does with spaces between, 15 ms apart.
    pub fn keys(&self, keys: &str) {
        let arguments = ["key", "--delay", "15"]
            .into_iter()
            .chain(keys.split_whitespace());
        self.xdotool(&arguments.collect::<Vec<_>>());
    }

    pub fn type_text(&self, text: &str) {
        self.xdotool(&["type", "--delay", "5", "--", text]);
    }

    /// Presses `keys`, and waits for the dialog that dims the window.
    pub fn open_dialog(&self, keys: &str) {
        self.keys(keys);
        self.wait_for_dialog(true);
    }

    /// Presses `keys`, and answers the question about a path that follows.
    pub fn give_path(&self, keys: &str, path: &str) {
        self.open_dialog(keys);
        self.keys("ctrl+a");
        self.type_text(path);
        self.keys("Return");
    }

    #[track_caller]
    pub fn wait_for_dialog(&self, is_open: bool) {
        wait_until("a dialog", || match self.pixel((2, 2)) {
            // The window has not been painted yet.
            0x000000 => false,
            // The toolbar of either theme, not dimmed.
            0xFFFFFF | 0x2A2C31 => !is_open,
            _ => is_open,
        });
    }

    pub fn click(&self, (x, y): (i32, i32)) {
        self.xdotool(&[
            "mousemove",
            &x.to_string(),
            &y.to_string(),
            "sleep",
            "0.03",
            "click",
            "--delay",
            "15",
            "1",
        ]);
    }

    #[track_caller]
    pub fn xdotool(&self, arguments: &[&str]) {
        self.display.ask(arguments).expect("xdotool failed");
    }

    /// Its width and height in pixels.
    pub fn size(&self) -> Option<(usize, usize)> {
        let geometry = self.display.ask(&["getwindowgeometry", &self.id])?;
        let (width, height) = geometry.rsplit_once(' ')?.1.split_once('x')?;
        width.parse().ok().zip(height.parse().ok())
    }

    pub fn title(&self) -> String {
        self.display
            .ask(&["getwindowname", &self.id])
            .unwrap_or_default()
    }

    #[track_caller]
    pub fn wait_for_title(&self, part: &str) {
        wait_until(&format!("a title with `{part}`"), || {
            self.title().contains(part)
        });
    }

    /// The colour at a place, as `0xRRGGBB`.
    pub fn pixel(&self, (x, y): (usize, usize)) -> u32 {
        self.pixels()[y * WIDTH + x]
    }

    /// The whole screen, row by row.
    pub fn pixels(&self) -> Vec<u32> {
        let dump = fs::read(self.display.screen.path().join("Xvfb_screen0")).unwrap();
        let (pixels, _) = dump[dump.len() - 4 * WIDTH * HEIGHT..].as_chunks();
        pixels
            .iter()
            .map(|&pixel| u32::from_le_bytes(pixel) & 0xFFFFFF)
            .collect()
    }

    /// What it has written to standard error, which includes each notice that it shows.
    pub fn log(&self) -> String {
        fs::read_to_string(self.log.path()).unwrap()
    }

    #[track_caller]
    pub fn wait_for_log(&self, part: &str) {
        wait_until(&format!("a line with `{part}`"), || {
            self.log().contains(part)
        });
    }

    /// Waits until a notice with `part` has been given, and its card is drawn with text on it.
    #[track_caller]
    pub fn wait_for_notice(&self, part: &str) {
        self.wait_for_log(part);
        wait_until("the notice's card", || {
            let count = |color| self.count(color, 640..980, 680..756);
            count(WARNING_TINT) > 5000 && count(TEXT) > 20
        });
    }

    /// Waits until the game has failed with `part`, and the window explains it and offers a restart.
    #[track_caller]
    pub fn wait_for_failure(&self, part: &str) {
        self.wait_for_log(part);
        wait_until("the explanation", || {
            let count = |color| self.count(color, 230..790, 300..520);
            count(ACCENT) > 2000 && count(TEXT) > 100
        });
    }

    /// How many pixels in an area have `color`.
    fn count(&self, color: u32, across: Range<usize>, down: Range<usize>) -> usize {
        let pixels = self.pixels();
        let area = down.flat_map(|y| &pixels[y * WIDTH..][across.clone()]);
        area.filter(|&&pixel| pixel == color).count()
    }

    pub fn is_running(&mut self) -> bool {
        self.process.try_wait().unwrap().is_none()
    }

    /// The id of the process that the game runs in.
    pub fn runner(&self) -> String {
        wait_for("the runner", || {
            let threads = fs::read_dir(format!("/proc/{}/task", self.process.id()))
                .ok()?
                .flatten();
            let children = threads
                .filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok());
            children
                .collect::<String>()
                .split_whitespace()
                .next()
                .map(Into::into)
        })
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
        wait_until("the window to go", || {
            self.id.is_empty() || self.title().is_empty()
        });
        if std::thread::panicking() {
            eprintln!("pegboard said: {}", self.log());
        }
    }
}
