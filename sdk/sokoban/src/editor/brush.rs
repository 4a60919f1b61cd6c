//! What the editor paints with.

use pegboard_sokoban_rules::{Content, Tile, Variant};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Brush {
    /// Clears a cell, and builds walls round it where it would be open to the outside.
    Floor,
    Wall,
    /// With its number, or 0.
    Goal(u32),
    Crate(u32),
    /// Moves the player, unless there are several.
    Player,
    Teammate,
    /// The ground with this symbol.
    Ground(char),
    Erase,
}

impl Brush {
    /// What it makes of a cell. What cannot be written together with the paint gives way to it.
    pub fn over(self, old: Content, variant: Variant) -> Content {
        let standing = |piece: Tile, crate_number| Content {
            tile: if old.tile.has_goal() {
                piece.on_goal()
            } else {
                piece
            },
            crate_number,
            ..old
        };
        let new = match self {
            Self::Floor | Self::Erase => Content::default(),
            Self::Wall => Tile::Wall.into(),
            Self::Goal(goal_number) => Content {
                tile: old.tile.on_goal(),
                goal_number,
                ..old
            },
            Self::Crate(number) => standing(Tile::Crate, number),
            Self::Player | Self::Teammate => standing(Tile::Player, 0),
            Self::Ground(symbol) => Content {
                ground: Some(symbol),
                ..old
            },
        };
        match self {
            _ if can_write(new, variant) => new,
            Self::Ground(_) => self.over(Content::default(), variant),
            _ => Content {
                ground: None,
                ..new
            },
        }
    }

    /// The same brush, painting this number if it paints any.
    pub fn numbered(self, number: u32) -> Self {
        match self {
            Self::Goal(_) => Self::Goal(number),
            Self::Crate(_) => Self::Crate(number),
            other => other,
        }
    }
}

/// A cell that its player has left.
pub fn vacated(old: Content, variant: Variant) -> Content {
    let tile = if old.tile.has_goal() {
        Tile::Goal
    } else {
        Tile::Floor
    };
    let new = Content { tile, ..old };
    Content {
        ground: new.ground.filter(|_| can_write(new, variant)),
        ..new
    }
}

fn can_write(content: Content, variant: Variant) -> bool {
    let ground = content.ground.and_then(|symbol| variant.ground(symbol));
    ground.is_none_or(|it| it.symbol_under(content.tile).is_some())
}
