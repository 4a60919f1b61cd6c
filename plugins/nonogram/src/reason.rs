//! Why some cells of a line are certain, in plain words.

use pegboard_puzzle::sdk::t;

use crate::line::Mark;
use crate::sheet::Lane;

/// An end of a line: the left or top, or the right or bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Near,
    Far,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The line has every run.
    Finished,
    /// The runs and their gaps take up the whole line.
    Packed,
    /// The only run is longer than half the line.
    Middle { run: usize, length: usize },
    /// The cells that are not crossed are just enough.
    Enough { needed: usize },
    /// A run is longer than the number of cells that the line has to spare.
    Overlap { run: usize, spare: usize },
    /// A block is as long as the longest run.
    Longest { run: usize },
    /// A filled cell is so near an end, or what is settled there, that its run goes past it.
    Edge {
        run: usize,
        end: End,
        is_first: bool,
    },
    /// A gap is shorter than every unfinished run.
    Gap { shortest: usize },
    /// The only unfinished run is tied to filled cells.
    Reach { run: usize },
    /// A cell would make one block of two, longer than any run.
    Join { joined: usize, longest: usize },
    /// A block is no part of any longer run.
    Complete { run: usize },
    /// A run has one place left.
    Placed { run: usize },
    /// A run has less than twice its length to lie in.
    Confined { run: usize },
    /// Every way to lay the runs has the cells filled.
    Always,
    /// No way has.
    Never,
}

impl Reason {
    /// What the cells are to be given.
    pub fn mark(self) -> Mark {
        use Reason::*;
        match self {
            Packed | Middle { .. } | Enough { .. } | Overlap { .. } | Edge { .. } => Mark::Filled,
            Placed { .. } | Confined { .. } | Always => Mark::Filled,
            Finished | Longest { .. } | Gap { .. } | Reach { .. } | Join { .. } => Mark::Crossed,
            Complete { .. } | Never => Mark::Crossed,
        }
    }

    /// How hard it is to see.
    pub fn difficulty(self) -> u8 {
        use Reason::*;
        match self {
            Finished => 0,
            Packed | Middle { .. } | Enough { .. } => 1,
            Overlap { .. } => 2,
            Longest { .. } | Edge { .. } => 3,
            Gap { .. } | Reach { .. } | Join { .. } => 4,
            Complete { .. } | Placed { .. } => 5,
            Confined { .. } => 6,
            Always | Never => 7,
        }
    }

    /// The reason for marking a number of `cells` in `lane`.
    pub fn words(self, lane: Lane, cells: usize) -> String {
        let (line, number) = lane.name();
        match self {
            Self::Finished => t!("hint-finished", line, number),
            Self::Packed => t!("hint-packed", line, number),
            Self::Middle { run, length } => t!("hint-middle", line, number, run, length, cells),
            Self::Enough { needed } => t!("hint-enough", line, number, needed),
            Self::Overlap { run, spare } => t!("hint-overlap", line, number, run, spare, cells),
            Self::Longest { run } => t!("hint-longest", line, number, run, cells),
            Self::Edge { run, end, is_first } => {
                let (end, which) = (end.name(lane), if is_first { "first" } else { "next" });
                t!("hint-edge", line, number, run, end, which, cells)
            }
            Self::Gap { shortest } => t!("hint-gap", line, number, shortest),
            Self::Reach { run } => t!("hint-reach", line, number, run, cells),
            Self::Join { joined, longest } => t!("hint-join", line, number, joined, longest),
            Self::Complete { run } => t!("hint-complete", line, number, run, cells),
            Self::Placed { run } => t!("hint-placed", line, number, run),
            Self::Confined { run } => t!("hint-confined", line, number, run, cells),
            Self::Always => t!("hint-always", line, number, cells),
            Self::Never => t!("hint-never", line, number, cells),
        }
    }
}

impl End {
    fn name(self, lane: Lane) -> &'static str {
        match (lane, self) {
            (Lane::Row(_), Self::Near) => "left",
            (Lane::Row(_), Self::Far) => "right",
            (Lane::Column(_), Self::Near) => "top",
            (Lane::Column(_), Self::Far) => "bottom",
        }
    }
}
