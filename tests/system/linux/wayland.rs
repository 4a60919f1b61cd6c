//! A real window under Wayland. Weston runs inside the test's X server, and shows it full screen.

use std::process::{Child, Command, Stdio};
use std::rc::Rc;

use crate::support::{Display, User, Window, assert_contains, wait_for, wait_until};

const SOCKET: &str = "wayland-test";
const ROW: &str = "######\n#@$ .#\n######";

struct Weston {
    process: Child,
    display: Rc<Display>,
    user: User,
}

impl Weston {
    /// A compositor that has `scale` pixels to a point.
    fn start(user: User, scale: u32) -> Self {
        let display = Display::start();
        let options = format!(
            "--backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --no-config \
             --socket={SOCKET} --scale={scale} --width={} --height={}",
            1024 / scale,
            768 / scale
        );
        let process = Command::new("weston")
            .args(options.split(' '))
            .env("DISPLAY", &display.name)
            .env("XDG_RUNTIME_DIR", user.path(""))
            .stderr(Stdio::null())
            .spawn()
            .expect("Weston is not installed; tests/run installs it");
        wait_until("Weston", || user.path(SOCKET).exists());
        Self {
            process,
            display,
            user,
        }
    }

    fn client(&self, mut command: Command) -> Command {
        command.env("WAYLAND_DISPLAY", self.user.path(SOCKET));
        command
    }

    /// Opens a window, whose log has every request that it makes of the compositor.
    fn open(&self, arguments: &[&str]) -> Window {
        let mut command = self.client(self.user.command(arguments));
        command.env("WAYLAND_DEBUG", "client");
        let window = Window::start(self.display.clone(), &self.user, command);
        wait_for_keyboard(&window, 1);
        window
    }
}

impl Drop for Weston {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// Waits until the window has been given the keyboard so many times.
#[track_caller]
fn wait_for_keyboard(window: &Window, times: usize) {
    wait_until("the keyboard", || {
        let is_entry = |it: &&str| it.contains("wl_keyboard@") && it.contains(".enter");
        window.log().lines().filter(is_entry).count() >= times
    });
}

#[test]
fn a_level_is_won_in_a_window_whose_id_leads_to_its_menu_entry_and_icon() {
    let weston = Weston::start(User::new(), 1);
    let user = &weston.user;
    user.write("row.xsb", ROW);
    let window = weston.open(&["row.xsb"]);
    window.keys("Right Right");
    assert_eq!(user.scores("sokoban", 1)[0]["outcome"], "won");
    window.picture("wayland");

    user.run(&["desktop", "install"]);
    let log = window.log();
    let id = log
        .split_once("set_app_id")
        .unwrap()
        .1
        .split('"')
        .nth(1)
        .unwrap();
    let entry = user.read(&format!("share/applications/{id}.desktop"));
    let icon = entry
        .lines()
        .find_map(|it| it.strip_prefix("Icon="))
        .unwrap();
    let icon = user.read(&format!("share/icons/hicolor/scalable/apps/{icon}.svg"));
    assert_contains(&icon, "<svg");
}

#[test]
fn at_twice_the_scale_it_draws_every_pixel_and_fits_the_screen() {
    let weston = Weston::start(User::with("unruly"), 2);
    let window = weston.open(&["play", "unruly"]);
    let green = wait_for("the whole board", || {
        let pixels = window.pixels();
        let green = Vec::from_iter((0..pixels.len()).filter(|&at| pixels[at] == 0x00FF00));
        (green.len() > 150_000 && pixels == window.pixels()).then_some(green)
    });
    window.picture("wayland-scaled");
    // Stretched from half the size, each row of the disc would have an even length.
    let rows = green.chunk_by(|a, b| a / 1024 == b / 1024);
    assert!(rows.filter(|row| row.len() % 2 == 1).count() > 10);
    // The toolbar is about as high as in the least window, were that stretched over the screen.
    let toolbar = (0..768)
        .take_while(|&y| window.pixel((2, y)) == 0xFFFFFF)
        .count();
    assert!((54..=62).contains(&toolbar), "{toolbar}");
    assert_contains(&window.log(), "1024, 768, 4096");
}

#[test]
fn the_clipboard_goes_to_and_from_other_programs() {
    let weston = Weston::start(User::new(), 1);
    let user = &weston.user;
    user.write("row.xsb", ROW);
    let window = weston.open(&["row.xsb"]);
    window.keys("ctrl+c");
    window.wait_for_log("set_selection");
    // Each of these takes the keyboard for a moment, as only the client that has it may do this.
    let pasted = weston.client(Command::new("wl-paste")).output().unwrap();
    assert_contains(&String::from_utf8_lossy(&pasted.stdout), ROW);
    wait_for_keyboard(&window, 2);

    let mut copy = weston.client(Command::new("wl-copy"));
    assert!(
        copy.arg("RR")
            .stderr(Stdio::null())
            .status()
            .unwrap()
            .success()
    );
    wait_for_keyboard(&window, 3);
    window.keys("ctrl+v");
    assert_eq!(user.scores("sokoban", 1)[0]["metrics"]["pushes"], 2);
}
