//! Text that is kept, though the language may change.

use std::cell::RefCell;

use pegboard_sdk::language::Language;

/// Something that takes too long to word after every input, with the language that it is in.
pub struct Worded<T>(RefCell<(Language, T)>);

impl<T: Clone> Worded<T> {
    pub fn new(value: T) -> Self {
        Self(RefCell::new((Language::current(), value)))
    }

    /// It, worded `again` if the language has changed.
    pub fn get(&self, again: impl FnOnce() -> T) -> T {
        let (mut kept, language) = (self.0.borrow_mut(), Language::current());
        if kept.0 != language {
            *kept = (language, again());
        }
        kept.1.clone()
    }
}
