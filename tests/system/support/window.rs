use std::fs;
use std::ops::Range;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::rc::Rc;

use resvg::tiny_skia::{IntSize, Pixmap};
use tempfile::NamedTempFile;

use super::system::{self, Display, Frame};
use super::{User, wait_for, wait_until};

/// The size of a new window.
pub const WIDTH: usize = 1024;
pub const HEIGHT: usize = 768;
/// Colours of the light theme.
const TEXT: u32 = 0x1F2023;
pub const ACCENT: u32 = 0x1A5FC8;
const WARNING_TINT: u32 = 0xEFE8DE;

/// A running `pegboard` with the keyboard's focus. Dropping it kills it without warning.
pub struct Window {
    process: Child,
    frame: Option<Frame>,
    log: NamedTempFile,
    _display: Rc<Display>,
}

impl Window {
    pub fn open(user: &User, arguments: &[&str]) -> Self {
        Self::open_on(Display::start(), user, arguments)
    }

    pub fn open_on(display: Rc<Display>, user: &User, arguments: &[&str]) -> Self {
        Self::start(display, user, user.command(arguments))
    }

    pub fn start(display: Rc<Display>, user: &User, mut command: Command) -> Self {
        let log = NamedTempFile::new().unwrap();
        display.admit(&mut command, user);
        let mut window = Self {
            process: command.stderr(log.reopen().unwrap()).spawn().unwrap(),
            frame: None,
            log,
            _display: display.clone(),
        };
        window.frame = Some(wait_for("the window", || {
            assert!(window.is_running(), "pegboard ended: {}", window.log());
            display.find(window.process.id(), user)
        }));
        wait_until("the focus", || window.frame().focus());
        window
    }

    pub(super) fn frame(&self) -> &Frame {
        self.frame.as_ref().unwrap()
    }

    /// Presses keys, named as xdotool does with spaces between, 15 ms apart.
    pub fn keys(&self, keys: &str) {
        self.frame().keys(keys, 15);
    }

    /// Like [`keys`](Self::keys), for any thread, with `delay` ms between them.
    pub fn typist(&self, delay: u64) -> impl Fn(&str) + Send + use<> {
        let frame = self.frame().clone();
        move |keys| frame.keys(keys, delay)
    }

    pub fn type_text(&self, text: &str) {
        self.frame().type_text(text);
    }

    /// Presses `keys`, and waits for the dialog that dims the window.
    pub fn open_dialog(&self, keys: &str) {
        self.keys(keys);
        self.wait_for_dialog(true);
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

    pub fn click(&self, place: (i32, i32)) {
        self.frame().click(place);
    }

    /// Moves the pointer.
    pub fn point(&self, place: (i32, i32)) {
        self.frame().point(place);
    }

    /// Turns the wheel down, or up if `notches` is negative, as fast as can be and with a key `held`.
    pub fn wheel(&self, held: Option<&str>, notches: i32) {
        self.frame().wheel(held, notches);
    }

    /// Its width and height in pixels.
    pub fn size(&self) -> Option<(usize, usize)> {
        self.frame().size()
    }

    pub fn resize(&self, size: (usize, usize)) {
        self.frame().resize(size);
    }

    pub fn title(&self) -> String {
        self.frame().title()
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

    /// The area of a new window, row by row.
    pub fn pixels(&self) -> Vec<u32> {
        self.frame().pixels()
    }

    /// Saves a picture of it as `name`, if `PEGBOARD_PICTURES` names a folder for those.
    pub fn picture(&self, name: &str) {
        let Some(folder) = std::env::var_os("PEGBOARD_PICTURES") else {
            return;
        };
        // Long enough for an animation to end.
        std::thread::sleep(std::time::Duration::from_secs(1));
        let opaque = |pixel: u32| (pixel << 8 | 0xFF).to_be_bytes();
        let bytes = self.pixels().into_iter().flat_map(opaque).collect();
        let size = IntSize::from_wh(WIDTH as u32, HEIGHT as u32).unwrap();
        let file = PathBuf::from(folder).join(format!("{name}.png"));
        Pixmap::from_vec(bytes, size)
            .unwrap()
            .save_png(file)
            .unwrap();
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

    pub fn has_warning(&self, across: Range<usize>, down: Range<usize>) -> bool {
        self.count(WARNING_TINT, across, down) > 5000
    }

    pub fn has_tooltip(&self, across: Range<usize>, down: Range<usize>) -> bool {
        self.count(TEXT, across, down) > 2000
    }

    /// How many pixels in an area have `color`.
    pub fn count(&self, color: u32, across: Range<usize>, down: Range<usize>) -> usize {
        let pixels = self.pixels();
        let area = down.flat_map(|y| &pixels[y * WIDTH..][across.clone()]);
        area.filter(|&&pixel| pixel == color).count()
    }

    pub fn is_running(&mut self) -> bool {
        self.process.try_wait().unwrap().is_none()
    }

    /// The id of the process that the game runs in.
    pub fn runner(&self) -> u32 {
        wait_for("the runner", || system::child_of(self.process.id()))
    }

    pub fn kill_runner(&self) {
        system::kill(self.runner());
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
        wait_until("the window to go", || {
            self.frame.is_none() || !self.title().contains("Pegboard")
        });
        if std::thread::panicking() {
            eprintln!("pegboard said: {}", self.log());
        }
    }
}
