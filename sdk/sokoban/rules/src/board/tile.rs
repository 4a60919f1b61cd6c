//! What a cell of a board has on it.

/// What one character of a level's text stands for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Tile {
    /// A space, inside the walls or outside.
    #[default]
    Floor,
    /// `#`
    Wall,
    /// `.`
    Goal,
    /// `$`
    Crate,
    /// `*`
    CrateOnGoal,
    /// `@`
    Player,
    /// `+`
    PlayerOnGoal,
}

impl Tile {
    /// Every tile.
    pub const ALL: [Self; 7] = [
        Self::Floor,
        Self::Wall,
        Self::Goal,
        Self::Crate,
        Self::CrateOnGoal,
        Self::Player,
        Self::PlayerOnGoal,
    ];

    /// The tile that a character stands for, in any of the spellings in use.
    pub const fn from_symbol(symbol: char) -> Option<Self> {
        Some(match symbol {
            ' ' | '-' | '_' => Self::Floor,
            '#' | 'W' => Self::Wall,
            '.' => Self::Goal,
            '$' | 'b' => Self::Crate,
            '*' | 'B' => Self::CrateOnGoal,
            '@' | 'p' => Self::Player,
            '+' | 'P' | '^' => Self::PlayerOnGoal,
            _ => return None,
        })
    }

    /// The usual character for this tile.
    pub const fn symbol(self) -> char {
        match self {
            Self::Floor => ' ',
            Self::Wall => '#',
            Self::Goal => '.',
            Self::Crate => '$',
            Self::CrateOnGoal => '*',
            Self::Player => '@',
            Self::PlayerOnGoal => '+',
        }
    }

    /// Whether there is a goal here, covered or not.
    pub const fn has_goal(self) -> bool {
        matches!(self, Self::Goal | Self::CrateOnGoal | Self::PlayerOnGoal)
    }

    /// Whether a crate stands here.
    pub const fn has_crate(self) -> bool {
        matches!(self, Self::Crate | Self::CrateOnGoal)
    }

    /// Whether the player stands here.
    pub const fn has_player(self) -> bool {
        matches!(self, Self::Player | Self::PlayerOnGoal)
    }

    /// This tile with a goal under it. A wall gives way to the goal.
    #[must_use]
    pub const fn on_goal(self) -> Self {
        match self {
            Self::Floor | Self::Wall | Self::Goal => Self::Goal,
            Self::Crate | Self::CrateOnGoal => Self::CrateOnGoal,
            Self::Player | Self::PlayerOnGoal => Self::PlayerOnGoal,
        }
    }
}

/// All that a board says of one cell.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Content {
    /// What is on it.
    pub tile: Tile,
    /// The symbol of its [`Ground`](crate::Ground), unless it is plain floor.
    pub ground: Option<char>,
    /// The number of its crate, or 0.
    pub crate_number: u32,
    /// The number of its goal, or 0.
    pub goal_number: u32,
}

impl Content {
    /// Whether it is a goal with a crate of its own number.
    pub fn is_placed(self) -> bool {
        self.tile == Tile::CrateOnGoal && self.crate_number == self.goal_number
    }
}

impl From<Tile> for Content {
    fn from(tile: Tile) -> Self {
        Self {
            tile,
            ..Self::default()
        }
    }
}
