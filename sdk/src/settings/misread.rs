//! Notes a setting that a game asked for and did not get, so that `plugin check` can name it.

use std::cell::RefCell;
use std::sync::{Arc, Mutex, PoisonError};

thread_local! {
    static CURRENT: RefCell<Misread> = RefCell::default();
}

/// The first such key since it was last taken. A game's thread shares one with its jobs.
#[derive(Clone, Default)]
pub(crate) struct Misread(Arc<Mutex<Option<String>>>);

impl Misread {
    /// This thread's.
    pub fn current() -> Self {
        CURRENT.with_borrow(Self::clone)
    }

    /// Makes it this thread's too.
    #[cfg(not(target_family = "wasm"))]
    pub fn adopt(self) {
        CURRENT.set(self);
    }

    /// Notes `key`, and returns what a missing value reads as.
    pub fn note<T: Default>(key: &str) -> T {
        let Self(noted) = Self::current();
        let mut noted = noted.lock().unwrap_or_else(PoisonError::into_inner);
        noted.get_or_insert_with(|| key.into());
        T::default()
    }

    pub fn take() -> Option<String> {
        let Self(noted) = Self::current();
        noted.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}
