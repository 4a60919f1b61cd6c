use std::fmt;
use std::path::Path;

use serde::{Deserialize, Serialize};

/// What this system keeps a plugin from doing. Its text is a sentence for the consent step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Confinement {
    /// Whether Landlock keeps it from opening the user's files.
    pub files: bool,
    /// Whether seccomp keeps it from sockets, programs, signals and changing files.
    pub calls: bool,
}

impl Confinement {
    /// Finds out by starting a runner, which tries.
    pub fn probe() -> Self {
        let output = super::command(super::Task::Probe).output();
        let report = output
            .ok()
            .and_then(|it| pegboard_sdk::protocol::decode(&it.stdout).ok());
        report.unwrap_or_default()
    }

    /// Whether everything is enforced.
    pub fn is_full(self) -> bool {
        self.files && self.calls
    }

    #[cfg(target_os = "linux")]
    pub(super) fn impose(library: Option<&Path>) -> Self {
        use super::sandbox;

        sandbox::limit_process();
        Self {
            files: sandbox::restrict_files(library),
            calls: sandbox::restrict_calls(),
        }
    }

    #[cfg(not(target_os = "linux"))]
    pub(super) fn impose(_library: Option<&Path>) -> Self {
        Self::default()
    }
}

impl fmt::Display for Confinement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match (self.files, self.calls) {
            (true, true) => {
                "It runs in a sandbox: it cannot read or write your files, use the network, \
                 start programs or signal other processes."
            }
            (false, true) => {
                "This system cannot keep it from READING YOUR FILES. It cannot write them, use \
                 the network or start programs. Agree only if you trust its author."
            }
            (_, false) => {
                "This system CANNOT CONFINE it: like any program, it may reach your files and \
                 the network. Agree only if you trust its author."
            }
        })
    }
}
