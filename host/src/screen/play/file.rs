//! The file that Save writes.

use std::path::{Path, PathBuf};

use pegboard_runtime::play::Order;
use pegboard_runtime::storage;

#[derive(Default)]
pub enum SaveFile {
    #[default]
    None,
    Named(PathBuf),
    /// A chooser is open for the game in play, which until then has this file, if any.
    Choosing(Option<PathBuf>),
}

impl SaveFile {
    /// The file of a game that has just begun.
    pub fn of(path: Option<PathBuf>) -> Self {
        path.map_or(Self::None, Self::Named)
    }

    fn path(&self) -> Option<&Path> {
        match self {
            Self::Named(path) | Self::Choosing(Some(path)) => Some(path),
            _ => None,
        }
    }

    pub fn name(&self) -> Option<String> {
        self.path().map(storage::file_name)
    }

    /// The order that Save gives.
    pub fn save(&self) -> Order {
        self.path()
            .map_or(Order::SaveAs, |it| Order::Save(it.into()))
    }

    pub fn choose(&mut self) {
        *self = Self::Choosing(self.path().map(Into::into));
    }

    /// Takes the path that was chosen, unless another game has begun since.
    pub fn chosen(&mut self, path: PathBuf) {
        if let Self::Choosing(_) = self {
            *self = Self::Named(path);
        }
    }
}
