//! Real touches. Xvfb has no touch device, so this is Xorg with no hardware: its `dummy` driver is
//! the screen, and its `inputtest` driver takes events from a socket.

use std::fs;
use std::io::{Read, Write};
use std::os::unix::net::UnixStream;
use std::process::{Command, Stdio};
use std::rc::Rc;

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

use super::{Display, HEIGHT, WIDTH};
use crate::support::wait_for;

const CONFIG: &str = r#"
Section "ServerFlags"
    Option "AutoAddDevices" "off"
    Option "AutoAddGPU" "off"
EndSection
Section "Device"
    Identifier "card"
    Driver "dummy"
    VideoRam 16384
EndSection
Section "Monitor"
    Identifier "monitor"
    HorizSync 30-100
    VertRefresh 50-100
EndSection
Section "Screen"
    Identifier "screen"
    Device "card"
    Monitor "monitor"
    DefaultDepth 24
    SubSection "Display"
        Depth 24
        Modes "SIZE"
    EndSubSection
EndSection
Section "InputDevice"
    Identifier "fingers"
    Driver "inputtest"
    Option "DeviceType" "Touch"
    Option "SocketPath" "SOCKET"
EndSection
Section "ServerLayout"
    Identifier "layout"
    Screen "screen"
    InputDevice "fingers" "CorePointer"
EndSection
"#;

/// The driver's kinds of message, and XInput's phases of a touch.
const VERSION: u32 = 0;
const SYNC: u32 = 1;
const TOUCH: u32 = 6;
const BEGIN: u32 = 18;
const UPDATE: u32 = 19;
const END: u32 = 20;
/// How many steps each axis has.
const AXIS: f64 = 65_536.0;

type Place = (i32, i32);

pub struct Touchscreen {
    pub display: Rc<Display>,
    socket: UnixStream,
}

impl Touchscreen {
    pub fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        let config = CONFIG.replace("SIZE", &format!("{WIDTH}x{HEIGHT}"));
        let config = config.replace("SOCKET", path("socket").to_str().unwrap());
        fs::write(path("xorg.conf"), config).unwrap();
        let server = Command::new("Xorg")
            .args("-displayfd 1 -noreset -nolisten tcp -nocursor -novtswitch -sharevts".split(' '))
            .args("-config xorg.conf -configdir . -logfile log".split(' '))
            .current_dir(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect(
                "Xorg is not installed; it is in xserver-xorg-core and xserver-xorg-video-dummy",
            );
        let socket = wait_for("the touch device", || {
            UnixStream::connect(path("socket")).ok()
        });
        send(&socket, VERSION, &[1_u16, 1].map(u16::to_ne_bytes).concat());
        (&socket).read_exact(&mut [0; 12]).unwrap();
        let display = Display::of(server, folder);
        Self { display, socket }
    }

    pub fn press(&self, finger: u32, at: Place) {
        self.touch(finger, BEGIN, at);
    }

    pub fn slide(&self, finger: u32, to: Place) {
        self.touch(finger, UPDATE, to);
    }

    pub fn lift(&self, finger: u32, at: Place) {
        self.touch(finger, END, at);
    }

    pub fn tap(&self, at: Place) {
        self.press(1, at);
        self.lift(1, at);
    }

    /// Takes a finger along each line, all at once.
    pub fn drag<const N: usize>(&self, lines: [(Place, Place); N]) {
        let fingers = || (1..).zip(lines);
        fingers().for_each(|(finger, (from, _))| self.press(finger, from));
        for tenth in 1..=10 {
            let part = |from: i32, to: i32| from + (to - from) * tenth / 10;
            for (finger, (from, to)) in fingers() {
                self.slide(finger, (part(from.0, to.0), part(from.1, to.1)));
            }
        }
        fingers().for_each(|(finger, (_, to))| self.lift(finger, to));
    }

    fn touch(&self, finger: u32, phase: u32, (x, y): Place) {
        // After the two words: no unaccelerated values, a mask of the first two axes, and padding.
        let mut body = [finger, phase, 0].map(u32::to_ne_bytes).concat();
        body.extend([0b11, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
        let mut axes = [0.0; 128];
        axes[0] = f64::from(x) * AXIS / WIDTH as f64;
        axes[1] = f64::from(y) * AXIS / HEIGHT as f64;
        body.extend(axes.into_iter().flat_map(f64::to_ne_bytes));
        send(&self.socket, TOUCH, &body);
        send(&self.socket, SYNC, &[]);
        (&self.socket).read_exact(&mut [0; 8]).unwrap();
    }
}

fn send(mut socket: &UnixStream, kind: u32, body: &[u8]) {
    let header = [8 + body.len() as u32, kind].map(u32::to_ne_bytes).concat();
    socket.write_all(&[&header[..], body].concat()).unwrap();
}

/// The whole screen, at four bytes a pixel.
pub fn pixels(display: &str) -> Vec<u8> {
    let (x, screen) = x11rb::connect(Some(display)).unwrap();
    let root = x.setup().roots[screen].root;
    let image = x.get_image(
        ImageFormat::Z_PIXMAP,
        root,
        0,
        0,
        WIDTH as u16,
        HEIGHT as u16,
        !0,
    );
    image.unwrap().reply().unwrap().data
}
