//! Whether the player has had help.

use pegboard_sokoban_rules::History;

/// The part that a hint, the solver or somebody else's solution has in a history.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Help {
    #[default]
    None,
    /// It was given at this place, and marks every line that goes through there.
    From(usize),
    /// The player has restarted since it was given. The moves up to this place have been made again
    /// without it, and redoing any later one brings it back.
    Beyond(usize),
}

impl Help {
    /// It is given at the current place. That counts from the last push, since the way that a hint
    /// shows may lead back along the walk.
    pub fn given(self, history: &History) -> Self {
        let mut made = history.moves().take(history.place());
        let place = made.rposition(|step| step.is_push()).map_or(0, |at| at + 1);
        match self {
            Self::From(earlier) => Self::From(earlier.min(place)),
            _ => Self::From(place),
        }
    }

    /// The line now differs from what it was, after `place` moves.
    pub fn parted(self, place: usize) -> Self {
        match self {
            Self::From(given) if place < given => Self::None,
            other => other,
        }
    }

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
            Self::From(_) => Self::Beyond(0).remade(0, history),
            other => other,
        }
    }

    /// The player has jumped to `place`.
    pub fn redone(self, place: usize) -> Self {
        match self {
            Self::Beyond(own) if place > own => Self::From(own),
            other => other,
        }
    }
}
