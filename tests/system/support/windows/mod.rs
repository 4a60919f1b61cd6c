//! Windows: the real desktop, which the tests take turns at.

#![allow(unsafe_code, reason = "Windows' calls have no safe interface")]
#![allow(
    clippy::undocumented_unsafe_blocks,
    reason = "each pointer is to a local of the size given, and a stale handle is only an error"
)]

use std::cell::RefCell;
use std::path::PathBuf;
use std::process::Command;
use std::rc::{Rc, Weak};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::User;

mod frame;
mod input;
mod process;

pub use frame::Frame;
pub use process::{child_of, end_of, is_in_job, kill};

/// How a process that has aborted is said to have ended.
pub const ABORTED: &str = "exit code: 0xc0000409";

/// A test's turn at the desktop, which must have room for a new window.
pub struct Display {
    _turn: MutexGuard<'static, ()>,
}

impl Display {
    pub fn start() -> Rc<Self> {
        static DESKTOP: Mutex<()> = Mutex::new(());
        thread_local!(static HELD: RefCell<Weak<Display>> = RefCell::default());
        HELD.with_borrow(Weak::upgrade).unwrap_or_else(|| {
            let _turn = DESKTOP.lock().unwrap_or_else(PoisonError::into_inner);
            let display = Rc::new(Self { _turn });
            HELD.set(Rc::downgrade(&display));
            display
        })
    }

    pub fn admit(&self, _command: &mut Command, _user: &User) {}

    pub fn find(&self, process: u32, user: &User) -> Option<Frame> {
        Frame::of(process, user.path(""))
    }
}

/// A library of the system's, which is no plugin.
pub fn other_library() -> PathBuf {
    PathBuf::from(std::env::var_os("SystemRoot").unwrap()).join("System32/version.dll")
}
