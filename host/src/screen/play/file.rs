//! The file that Save writes.

use std::path::PathBuf;

use pegboard_runtime::play::Order;
use pegboard_runtime::storage;

#[derive(Default)]
pub struct SaveFile {
    path: Option<PathBuf>,
    /// Whether a chooser is open for the game in play, and not for one that has been left since.
    pub is_being_chosen: bool,
}

impl SaveFile {
    /// The file of a game that has just begun.
    pub fn of(path: Option<PathBuf>) -> Self {
        Self {
            path,
            is_being_chosen: false,
        }
    }

    pub fn name(&self) -> Option<String> {
        self.path.as_deref().map(storage::file_name)
    }

    /// The order that Save gives.
    pub fn save(&self) -> Order {
        self.path.clone().map_or(Order::SaveAs, Order::Save)
    }

    pub fn chosen(&mut self, path: PathBuf) {
        if self.is_being_chosen {
            *self = Self::of(Some(path));
        }
    }
}
