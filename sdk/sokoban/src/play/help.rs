//! Whether the player has had help.

use pegboard_sokoban_rules::History;

/// The part that a hint, the solver or a stored solution has in a history.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Help {
    #[default]
    None,
    Given,
    /// The player has restarted since it was given. The moves up to this place have been made again
    /// without it, and redoing any later one brings it back.
    Beyond(usize),
}

impl Help {
    /// The player has made the moves up to `place`, or has restarted with those made.
    pub fn remade(self, place: usize, history: &History) -> Self {
        match self {
            Self::Beyond(_) if place == history.end() => Self::None,
            Self::Beyond(own) => Self::Beyond(own.max(place)),
            other => other,
        }
    }

    pub fn restarted(self, history: &History) -> Self {
        match self {
            Self::Given => Self::Beyond(0).remade(0, history),
            other => other,
        }
    }

    /// The player has jumped to `place`.
    pub fn redone(self, place: usize) -> Self {
        match self {
            Self::Beyond(own) if place > own => Self::Given,
            other => other,
        }
    }
}
