//! A window, and the file dialog that it opens.

use std::path::PathBuf;
use std::ptr::null_mut;
use std::sync::{Mutex, PoisonError};
use std::thread::sleep;
use std::time::Duration;

use windows_sys::Win32::Foundation::{HWND, POINT, RECT};
use windows_sys::Win32::Graphics::Gdi::*;
use windows_sys::Win32::UI::WindowsAndMessaging::*;
use windows_sys::core::PCWSTR;
use windows_sys::w;

use super::input;
use crate::support::window::{HEIGHT, WIDTH};
use crate::support::{Window, wait_for, wait_until};

/// A window, as the system knows it.
#[derive(Clone)]
pub struct Frame {
    handle: usize,
    process: u32,
    /// The user's folder.
    folder: PathBuf,
}

impl Frame {
    /// The main window of `process`, which is moved to the corner so that all of it shows.
    pub fn of(process: u32, folder: PathBuf) -> Option<Self> {
        let handle = Self::search(process, w!("Window Class"))?;
        unsafe { SetWindowPos(handle as HWND, HWND_TOP, 0, 0, 0, 0, SWP_NOSIZE) };
        Some(Self {
            handle,
            process,
            folder,
        })
    }

    fn search(process: u32, class: PCWSTR) -> Option<usize> {
        let next = |after| Some(unsafe { FindWindowExW(null_mut(), after, class, null_mut()) });
        let windows = std::iter::successors(next(null_mut()), |&it| next(it));
        let found = windows.take_while(|it| !it.is_null()).find(|&window| {
            let mut owner = 0;
            unsafe { GetWindowThreadProcessId(window, &mut owner) };
            owner == process && unsafe { IsWindowVisible(window) } != 0
        });
        found.map(|it| it as usize)
    }

    fn handle(&self) -> HWND {
        self.handle as HWND
    }

    pub fn focus(&self) -> bool {
        unsafe {
            if GetForegroundWindow() != self.handle() {
                SetForegroundWindow(self.handle());
                sleep(Duration::from_millis(100));
            }
            GetForegroundWindow() == self.handle()
        }
    }

    /// Runs `act` with the focus, unless the window has gone. All windows share one keyboard.
    fn with_focus(&self, act: impl FnOnce()) {
        static KEYBOARD: Mutex<()> = Mutex::new(());
        let _turn = KEYBOARD.lock().unwrap_or_else(PoisonError::into_inner);
        let is_gone = || self.title().is_empty();
        wait_until("the focus", || is_gone() || self.focus());
        if !is_gone() {
            act();
        }
    }

    pub fn keys(&self, keys: &str, delay: u64) {
        self.with_focus(|| {
            for chord in keys.split_whitespace() {
                input::press(chord, Duration::from_millis(delay));
            }
        });
    }

    pub fn type_text(&self, text: &str) {
        self.with_focus(|| input::type_text(text));
    }

    pub fn click(&self, (x, y): (i32, i32)) {
        let corner = self.corner();
        self.with_focus(|| input::click(corner.x + x, corner.y + y));
    }

    pub fn point(&self, (x, y): (i32, i32)) {
        let corner = self.corner();
        self.with_focus(|| input::point(corner.x + x, corner.y + y));
    }

    pub fn wheel(&self, held: Option<&str>, notches: i32) {
        self.with_focus(|| input::wheel(held, notches));
    }

    pub fn size(&self) -> Option<(usize, usize)> {
        let mut inside = RECT::default();
        (unsafe { GetClientRect(self.handle(), &mut inside) } != 0)
            .then_some((inside.right as usize, inside.bottom as usize))
    }

    pub fn resize(&self, (width, height): (usize, usize)) {
        let (mut outside, now) = (RECT::default(), self.size().unwrap());
        unsafe { GetWindowRect(self.handle(), &mut outside) };
        let width = outside.right - outside.left + width as i32 - now.0 as i32;
        let height = outside.bottom - outside.top + height as i32 - now.1 as i32;
        unsafe { SetWindowPos(self.handle(), HWND_TOP, 0, 0, width, height, SWP_NOMOVE) };
    }

    /// Its title, which is empty once it has gone.
    pub fn title(&self) -> String {
        let mut text = [0; 1000];
        let length = unsafe { GetWindowTextW(self.handle(), text.as_mut_ptr(), text.len() as i32) };
        String::from_utf16_lossy(&text[..length as usize])
    }

    pub fn pixels(&self) -> Vec<u32> {
        self.with_focus(|| ());
        let (mut pixels, POINT { x, y }) = (vec![0; WIDTH * HEIGHT], self.corner());
        let (width, height) = (WIDTH as i32, HEIGHT as i32);
        let bmi_header = BITMAPINFOHEADER {
            biSize: size_of::<BITMAPINFOHEADER>() as u32,
            biWidth: width,
            // The top row first.
            biHeight: -height,
            biPlanes: 1,
            biBitCount: 32,
            ..Default::default()
        };
        let mut format = BITMAPINFO {
            bmiHeader: bmi_header,
            ..Default::default()
        };
        unsafe {
            let screen = GetDC(null_mut());
            let (memory, bitmap) = (
                CreateCompatibleDC(screen),
                CreateCompatibleBitmap(screen, width, height),
            );
            SelectObject(memory, bitmap);
            BitBlt(memory, 0, 0, width, height, screen, x, y, SRCCOPY);
            DeleteDC(memory);
            let into = pixels.as_mut_ptr().cast();
            GetDIBits(
                screen,
                bitmap,
                0,
                HEIGHT as u32,
                into,
                &mut format,
                DIB_RGB_COLORS,
            );
            DeleteObject(bitmap);
            ReleaseDC(null_mut(), screen);
        }
        pixels.into_iter().map(|it: u32| it & 0xFFFFFF).collect()
    }

    /// Where on the screen its inside begins.
    fn corner(&self) -> POINT {
        let mut corner = POINT::default();
        unsafe { ClientToScreen(self.handle(), &mut corner) };
        corner
    }
}

impl Window {
    /// Presses `keys`, and gives the file dialog that follows a path in the user's folder.
    pub fn give_path(&self, keys: &str, path: &str) {
        self.keys(keys);
        let frame = self.frame();
        let handle = wait_for("the file dialog", || {
            Frame::search(frame.process, w!("#32770"))
        });
        let dialog = Frame {
            handle,
            ..frame.clone()
        };
        // It shows before its field has the focus.
        sleep(Duration::from_millis(500));
        let path = std::path::absolute(frame.folder.join(path)).unwrap();
        dialog.keys("Home shift+End", 15);
        dialog.type_text(path.to_str().unwrap());
        // The first Enter on a folder only goes into it.
        wait_until("the file dialog to close", || {
            dialog.keys("Return", 15);
            (0..50).any(|_| {
                sleep(Duration::from_millis(20));
                dialog.title().is_empty()
            })
        });
    }
}
