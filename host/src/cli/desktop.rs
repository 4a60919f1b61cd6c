//! `pegboard desktop`: the menu entry, icon and file types, as freedesktop.org specifies them.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};
use pegboard_runtime::package::archive;
use pegboard_runtime::storage::{self, saved_game};

use crate::console::say;
use crate::embedded;
use crate::world::World;

mod extensions;

const ENTRY: &str = "applications/pegboard.desktop";
const ICON: &str = "icons/hicolor/scalable/apps/pegboard.svg";
const TYPES: &str = "mime/packages/pegboard.xml";
const PUZZLES: &str = "application/x-pegboard-puzzles";
/// Below the usual 50, so that a program that is installed later wins any extension that it shares.
const WEIGHT: u8 = 10;

#[derive(clap::Subcommand)]
pub enum Desktop {
    /// Add Pegboard to the desktop's menu, and have it open its games' files
    Install {
        /// For packagers: write under this `share` folder, and run `pegboard` from the PATH
        #[arg(long, value_name = "DIR")]
        share: Option<PathBuf>,
    },
    /// Undo `install`
    Remove,
}

impl Desktop {
    pub fn run(self, world: &World) -> Result<()> {
        if cfg!(any(windows, target_os = "macos")) {
            bail!("This works only on desktops that follow freedesktop.org, as Linux's do.");
        }
        match self {
            Self::Install { share: Some(share) } => write(&share, "pegboard", world),
            Self::Install { share: None } => {
                let share = user_share()?;
                let program = std::env::current_exe()?;
                let program = program.to_str().with_context(|| {
                    format!(
                        "A menu entry cannot run {}, as it is not UTF-8.",
                        program.display()
                    )
                })?;
                storage::folder::make(&share)
                    .with_context(|| format!("{} cannot be made", share.display()))?;
                write(&share, &command(program), world)?;
                refresh(&share);
                Ok(say(format!(
                    "Added Pegboard to the menu, under {}.",
                    share.display()
                ))?)
            }
            Self::Remove => {
                let share = user_share()?;
                for path in [ENTRY, ICON, TYPES]
                    .map(|file| share.join(file))
                    .iter()
                    .filter(|it| it.exists())
                {
                    fs::remove_file(path)
                        .with_context(|| format!("{} cannot be removed", path.display()))?;
                }
                refresh(&share);
                Ok(say("Removed Pegboard from the menu.")?)
            }
        }
    }
}

fn user_share() -> Result<PathBuf> {
    let chosen = std::env::var_os("XDG_DATA_HOME")
        .map(PathBuf::from)
        .filter(|it| it.is_absolute());
    chosen
        .or_else(|| Some(std::env::home_dir()?.join(".local/share")))
        .context("There is no home folder.")
}

fn write(share: &Path, program: &str, world: &World) -> Result<()> {
    let types = [
        (
            "application/x-pegboard-plugin",
            "Pegboard plugin",
            "application/zip",
            [archive::EXTENSION].into(),
        ),
        (
            "application/x-pegboard-save",
            "Pegboard saved game",
            "text/plain",
            [saved_game::EXTENSION].into(),
        ),
        (
            PUZZLES,
            "Puzzle collection",
            "text/plain",
            extensions::unowned(&world.catalog, share),
        ),
    ];
    let describe = |(name, comment, parent, extensions): &(&str, &str, &str, BTreeSet<&str>)| {
        let globs: String = extensions
            .iter()
            .map(|it| format!("    <glob pattern=\"*.{it}\" weight=\"{WEIGHT}\"/>\n"))
            .collect();
        format!(
            "  <mime-type type=\"{name}\">\n    <comment>{comment}</comment>\n    \
             <sub-class-of type=\"{parent}\"/>\n    <icon name=\"pegboard\"/>\n{globs}  </mime-type>\n"
        )
    };
    let xml = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <mime-info xmlns=\"http://www.freedesktop.org/standards/shared-mime-info\">\n{}</mime-info>\n",
        types.iter().map(describe).collect::<String>()
    );
    let entry = format!(
        "[Desktop Entry]\nType=Application\nName=Pegboard\nComment=Play puzzles\nExec={program} %f\n\
         Icon=pegboard\nTerminal=false\nCategories=Game;LogicGame;\nStartupWMClass=pegboard\nMimeType={};\n",
        types.map(|(name, ..)| name).join(";")
    );
    for (file, bytes) in [
        (ENTRY, entry.as_bytes()),
        (ICON, embedded::LOGO),
        (TYPES, xml.as_bytes()),
    ] {
        storage::write(&share.join(file), bytes)?;
    }
    Ok(())
}

/// What `Exec` says to run `program`.
fn command(program: &str) -> String {
    // The specification forbids `=` in the first word, and GLib looks for that word with its `%`
    // still doubled. As a later word the path may have either.
    match program.contains(['%', '=']) {
        true => format!("sh -c {} {}", quoted(r#"exec "$0" "$@""#), quoted(program)),
        false => quoted(program),
    }
}

/// A path as one argument of `Exec`, whose escapes the file format itself escapes again.
fn quoted(path: &str) -> String {
    let escape = |c: char| match c {
        '"' | '`' | '$' => format!(r"\\{c}"),
        '\\' => r"\\\\".into(),
        '%' => "%%".into(),
        '\n' | '\r' | '\t' => c.escape_default().collect(),
        _ => c.into(),
    };
    format!("\"{}\"", path.chars().map(escape).collect::<String>())
}

/// Rebuilds the desktop's caches. Where these programs are missing, nothing reads the caches.
fn refresh(share: &Path) {
    for (program, folder) in [
        ("update-mime-database", "mime"),
        ("update-desktop-database", "applications"),
    ] {
        let _ = Command::new(program)
            .arg(share.join(folder))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status();
    }
}
