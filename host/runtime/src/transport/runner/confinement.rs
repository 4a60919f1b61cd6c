use std::fmt;
use std::sync::OnceLock;

use pegboard_sdk::t;
use serde::{Deserialize, Serialize};

use crate::package::Runs;

/// What this system keeps a native plugin from doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Confinement {
    /// Whether Landlock keeps it from opening the user's files.
    pub files: bool,
    /// Whether seccomp keeps it from sockets, programs, signals and changing files.
    pub calls: bool,
}

impl Confinement {
    /// This system's. The first call finds out by starting a runner, which tries.
    pub fn here() -> Self {
        static FOUND: OnceLock<Confinement> = OnceLock::new();
        *FOUND.get_or_init(|| {
            let output = super::command(super::Task::Probe).output().ok();
            let report = output.and_then(|it| pegboard_sdk::protocol::decode(&it.stdout).ok());
            report.unwrap_or_default()
        })
    }

    /// Whether everything is enforced.
    pub fn is_full(self) -> bool {
        self.files && self.calls
    }
}

/// Which of a package's libraries runs, and what confines it. Its text is for the consent step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guard {
    /// The portable one, which the engine confines on every system.
    Engine,
    /// The native one, in the system's sandbox.
    Sandbox,
    /// The native one, which may read files.
    SandboxWithFiles,
    /// The native one, as any program runs.
    Nothing,
}

impl Guard {
    /// What confines a library that runs so on this system.
    pub fn of(runs: Runs) -> Self {
        if runs == Runs::Portable {
            return Self::Engine;
        }
        let Confinement { files, calls } = Confinement::here();
        match (files, calls) {
            (true, true) => Self::Sandbox,
            (false, true) => Self::SandboxWithFiles,
            (_, false) => Self::Nothing,
        }
    }

    /// Whether the plugin can reach nothing of the player's.
    pub fn is_full(self) -> bool {
        matches!(self, Self::Engine | Self::Sandbox)
    }

    /// The gist, in one line.
    pub fn brief(self) -> String {
        match self {
            Self::Engine => t!("guard-engine-brief"),
            Self::Sandbox => t!("guard-sandbox-brief"),
            Self::SandboxWithFiles => t!("guard-files-brief"),
            Self::Nothing => t!("guard-nothing-brief"),
        }
    }
}

impl fmt::Display for Guard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Engine => t!("guard-engine"),
            Self::Sandbox => t!("guard-sandbox"),
            Self::SandboxWithFiles => t!("guard-files"),
            Self::Nothing => t!("guard-nothing"),
        })
    }
}
