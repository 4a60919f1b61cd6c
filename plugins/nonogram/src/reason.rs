//! Why some cells of a line are certain, in plain words.

use pegboard_puzzle::sdk::words::{capitalised, count};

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
        let (these, them) = match cells {
            1 => ("this cell".into(), "it"),
            _ => (format!("these {cells}"), "them"),
        };
        capitalised(&match self {
            Self::Finished => format!("{lane} has all that its clue asks for. Cross out the rest."),
            Self::Packed => {
                format!("{lane} is just long enough for its clue, so there is one way to fill it.")
            }
            Self::Middle { run, length } => format!(
                "{lane} has a run of {run} in {length} cells. Wherever it starts, it covers {these}."
            ),
            Self::Enough { needed } => format!(
                "{lane} needs {}, and has only {needed} without a cross.",
                count(needed, "filled cell")
            ),
            Self::Overlap { run, spare } => format!(
                "The runs of {lane} can slide {} at most. Wherever the {run} starts, it covers {these}.",
                count(spare, "cell")
            ),
            Self::Longest { run } => format!(
                "No run in {lane} is longer than {run}, so the tinted one is complete. Cross out {these}."
            ),
            Self::Edge { run, end, is_first } => format!(
                "From the {}, the {} run of {lane} is {run} long. It holds the tinted cell, so it must reach {these}.",
                end.name(lane),
                if is_first { "first" } else { "next" }
            ),
            Self::Gap { shortest } => format!(
                "The shortest run left in {lane} is {shortest} long. This gap is too small for it, so cross it out."
            ),
            Self::Reach { run } => format!(
                "The only run left in {lane} is {run} long. It includes what is tinted, so it cannot reach {these}."
            ),
            Self::Join { joined, longest } => format!(
                "Filling this cell would make a run of {joined}, but {lane} has none longer than {longest}. Cross it out."
            ),
            Self::Complete { run } => format!(
                "No run of {lane} longer than {run} can lie on the tinted one, so it is complete. Cross out {these}."
            ),
            Self::Placed { run } => format!(
                "With its other runs and its marks, {lane} has only one place for this run of {run}."
            ),
            Self::Confined { run } => format!(
                "A run of {run} in {lane} has room only in the tinted cells. Wherever it starts, it covers {these}."
            ),
            Self::Always => format!(
                "However the runs of {lane} are laid round its marks, they cover {these}. Fill {them}."
            ),
            Self::Never => format!(
                "However the runs of {lane} are laid round its marks, none covers {these}. Cross {them} out."
            ),
        })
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
