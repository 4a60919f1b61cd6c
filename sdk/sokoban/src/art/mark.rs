//! The things that can stand on a cell.

use pegboard_sokoban_rules::Content;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mark {
    Goal,
    Crate,
    /// A crate on a goal.
    Placed,
    /// Those three with a number.
    NumberedGoal(u32),
    NumberedCrate(u32),
    NumberedPlaced(u32),
    /// The number of a goal that something stands on, in a corner. 0 is a goal without one.
    Tag(u32),
    /// The lines of the ground with this symbol.
    Ground(char),
    /// A chevron beyond the edge that the direction with this letter wraps at.
    Gate(char),
    /// A crate outside the walls.
    Ornament,
    /// The player, facing the direction with this letter, or else the viewer.
    Player(Option<char>),
    PlayerOnGoal(Option<char>),
    /// Where the player must be able to end, in reverse play.
    Home,
    /// A player whose turn it is not.
    Idle,
    /// A frame round the crate that the player has taken up.
    Highlight,
    /// A tiny crate where that crate can go.
    Reachable,
    /// A crate's outline, where it is about to go.
    Ghost,
    /// A cross where no crate should go.
    Dead,
    /// A frame and a badge on a cell that is at fault.
    Fault,
    /// A ring of sparks for a win.
    Cheer,
}

impl Mark {
    pub fn of_goal(number: u32) -> Self {
        if number == 0 {
            Self::Goal
        } else {
            Self::NumberedGoal(number)
        }
    }

    pub fn of_crate(number: u32, is_placed: bool) -> Self {
        match (number, is_placed) {
            (0, false) => Self::Crate,
            (0, true) => Self::Placed,
            (_, false) => Self::NumberedCrate(number),
            (_, true) => Self::NumberedPlaced(number),
        }
    }

    /// How large it is drawn on a ground. A goal leaves room to see that.
    pub fn size_on(self, ground: Option<char>) -> f32 {
        match self {
            Self::Goal | Self::NumberedGoal(_) if ground.is_some() => 0.62,
            _ => 1.0,
        }
    }

    /// What shows the pieces on a cell, from the back.
    pub fn all_of(content: Content) -> impl Iterator<Item = Self> {
        let Content {
            tile,
            crate_number,
            goal_number,
            ..
        } = content;
        let is_placed = content.is_placed();
        let is_hidden = tile.has_crate() && !is_placed || tile.has_player() && goal_number > 0;
        let marks = [
            (tile.has_goal(), Self::of_goal(goal_number)),
            (tile.has_crate(), Self::of_crate(crate_number, is_placed)),
            (tile.has_player(), Self::Player(None)),
            (tile.has_goal() && is_hidden, Self::Tag(goal_number)),
        ];
        marks
            .into_iter()
            .filter_map(|(is_shown, mark)| is_shown.then_some(mark))
    }
}
