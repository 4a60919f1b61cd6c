//! `pegboard desktop`: the menu entry, icon and file types, as freedesktop.org specifies them.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};
use pegboard_runtime::package::archive;
use pegboard_runtime::storage::{self, saved_game};

use super::say;
use crate::embedded;
use crate::world::World;

const ENTRY: &str = "applications/pegboard.desktop";
const ICON: &str = "icons/hicolor/scalable/apps/pegboard.svg";
const TYPES: &str = "mime/packages/pegboard.xml";
/// Games may read these, but they belong to other programs.
const COMMON_EXTENSIONS: [&str; 10] = [
    "csv", "htm", "html", "json", "md", "png", "toml", "txt", "xml", "zip",
];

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
                write(
                    &share,
                    &quoted(&std::env::current_exe()?.to_string_lossy()),
                    world,
                )?;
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
    let claimed = world
        .catalog
        .games()
        .flat_map(|game| &game.manifest.extensions)
        .map(String::as_str);
    let is_ours = |it: &&str| {
        !it.is_empty()
            && it.chars().all(|c| c.is_ascii_alphanumeric())
            && !COMMON_EXTENSIONS.contains(it)
    };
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
            "application/x-pegboard-puzzles",
            "Puzzle collection",
            "text/plain",
            claimed.filter(is_ours).collect(),
        ),
    ];
    let describe = |(name, comment, parent, extensions): &(&str, &str, &str, BTreeSet<&str>)| {
        let globs: String = extensions
            .iter()
            .map(|it| format!("    <glob pattern=\"*.{it}\"/>\n"))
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

/// A path as one argument of `Exec`, whose escapes the file format itself escapes again.
fn quoted(path: &str) -> String {
    let escape = |c: char| match c {
        '"' | '`' | '$' => format!(r"\\{c}"),
        '\\' => r"\\\\".into(),
        '%' => "%%".into(),
        '\n' => r"\n".into(),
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
