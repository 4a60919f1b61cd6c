//! What the settings decide: the grid, its size and the number of mines.

use std::ops::RangeInclusive;

use pegboard_puzzle::prelude::*;
use serde::{Deserialize, Serialize};

pub const WIDTHS: RangeInclusive<usize> = 5..=60;
pub const HEIGHTS: RangeInclusive<usize> = 5..=40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tiling {
    Squares,
    Hexagons,
    Triangles,
}

impl Tiling {
    pub const ALL: [Self; 3] = [Self::Squares, Self::Hexagons, Self::Triangles];

    pub fn name(self) -> &'static str {
        match self {
            Self::Squares => "squares",
            Self::Hexagons => "hexagons",
            Self::Triangles => "triangles",
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::Squares => t!("squares"),
            Self::Hexagons => t!("hexagons"),
            Self::Triangles => t!("triangles"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Plan {
    #[serde(rename = "grid")]
    pub tiling: Tiling,
    pub width: usize,
    pub height: usize,
    pub mines: usize,
}

/// The most mines among so many cells. Denser fields take ever longer to rid of guesses.
pub fn most_mines(cells: usize) -> usize {
    cells * 3 / 10
}

impl Plan {
    pub fn of(settings: &Settings) -> Result<Self> {
        let name = settings.text("grid");
        let tiling = Tiling::ALL.into_iter().find(|it| it.name() == name);
        let size = |key| usize::try_from(settings.integer(key));
        let plan = Self {
            tiling: tiling.ok_or_else(|| t!("bad-grid", name))?,
            width: size("width")?,
            height: size("height")?,
            mines: size("mines")?,
        };
        plan.check().map(|()| plan)
    }

    /// Refuses a plan that cannot be laid from every start.
    pub fn check(self) -> Result {
        let Self {
            width,
            height,
            mines,
            ..
        } = self;
        if !WIDTHS.contains(&width) || !HEIGHTS.contains(&height) {
            return Err(t!("bad-size", width, height).into());
        }
        let most = most_mines(width * height);
        if mines == 0 {
            Err(t!("too-few-mines").into())
        } else if mines > most {
            Err(t!("too-many-mines", width, height, most, mines).into())
        } else {
            Ok(())
        }
    }

    /// The first cell that has the shape of `cell`, the same way up.
    pub fn first_alike(self, cell: usize) -> usize {
        match self.tiling {
            Tiling::Squares | Tiling::Hexagons => 0,
            Tiling::Triangles => (cell % self.width + cell / self.width) % 2,
        }
    }

    pub fn grid(self) -> Grid {
        match self.tiling {
            Tiling::Squares => Grid::squares(self.width, self.height),
            Tiling::Hexagons => Grid::hexagons(self.width, self.height),
            Tiling::Triangles => Grid::triangles(self.width, self.height),
        }
    }
}
