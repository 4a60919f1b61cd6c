//! Undo and redo, for the row being put together. A marked row is never taken back.

use std::mem;

use crate::draft::Draft;

pub struct History {
    /// What undo brings back, the next at the end.
    pub past: Vec<Draft>,
    present: Draft,
    /// The same for redo.
    pub future: Vec<Draft>,
}

impl History {
    /// A history that goes back no further than `draft`.
    pub fn new(draft: &Draft) -> Self {
        Self {
            past: Vec::new(),
            present: draft.clone(),
            future: Vec::new(),
        }
    }

    /// Follows the draft. A change to its holes is one step, however it was made.
    pub fn note(&mut self, draft: &Draft) {
        let before = mem::replace(&mut self.present, draft.clone());
        if before.holes != draft.holes {
            self.past.push(before);
            self.future.clear();
        }
    }

    pub fn undo(&mut self, draft: &mut Draft) {
        if let Some(earlier) = self.past.pop() {
            self.future.push(mem::replace(&mut self.present, earlier));
            draft.clone_from(&self.present);
        }
    }

    pub fn redo(&mut self, draft: &mut Draft) {
        if let Some(later) = self.future.pop() {
            self.past.push(mem::replace(&mut self.present, later));
            draft.clone_from(&self.present);
        }
    }
}
