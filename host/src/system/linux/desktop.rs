//! The menu entry, icon and file types, as freedesktop.org specifies them.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result};
use pegboard_runtime::package::archive;
use pegboard_runtime::storage::{self, saved_game};

use crate::embedded;

const ENTRY: &str = "applications/pegboard.desktop";
const ICON: &str = "icons/hicolor/scalable/apps/pegboard.svg";
const TYPES: &str = "mime/packages/pegboard.xml";
const PUZZLES: &str = "application/x-pegboard-puzzles";
/// Below the usual 50, so that a program that is installed later wins any extension that it shares.
const WEIGHT: u8 = 10;

/// Adds Pegboard to the menu, and has it open those of `extensions` that have no type yet. Returns
/// where it wrote: in a package's `share` folder if one is given.
pub fn install(share: Option<&Path>, extensions: BTreeSet<&str>) -> Result<PathBuf> {
    if let Some(share) = share {
        return write(share, "pegboard", extensions).map(|()| share.into());
    }
    let (share, program) = (user_share()?, env::current_exe()?);
    let program = program.to_str().with_context(|| {
        format!(
            "A menu entry cannot run {}, as it is not UTF-8.",
            program.display()
        )
    })?;
    storage::folder::make(&share).with_context(|| format!("{} cannot be made", share.display()))?;
    write(&share, &command(program), extensions)?;
    refresh(&share);
    Ok(share)
}

/// Undoes [`install`].
pub fn remove() -> Result<()> {
    let share = user_share()?;
    let files = [ENTRY, ICON, TYPES].map(|file| share.join(file));
    for path in files.iter().filter(|it| it.exists()) {
        fs::remove_file(path).with_context(|| format!("{} cannot be removed", path.display()))?;
    }
    refresh(&share);
    Ok(())
}

fn user_share() -> Result<PathBuf> {
    let chosen = env::var_os("XDG_DATA_HOME")
        .map(PathBuf::from)
        .filter(|it| it.is_absolute());
    chosen
        .or_else(|| Some(env::home_dir()?.join(".local/share")))
        .context("There is no home folder.")
}

fn write(share: &Path, program: &str, mut extensions: BTreeSet<&str>) -> Result<()> {
    let taken = registered(share);
    extensions.retain(|it| !taken.contains(*it));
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
        (PUZZLES, "Puzzle collection", "text/plain", extensions),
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
         Icon=pegboard\nTerminal=false\nCategories=Game;LogicGame;\nKeywords=puzzle;sokoban;mastermind;nonogram;mines;\n\
         StartupWMClass=pegboard\nMimeType={};\n",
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

/// The extensions of other programs' types, in the databases under `share` and the system's folders.
fn registered(share: &Path) -> HashSet<String> {
    let chosen = env::var_os("XDG_DATA_DIRS").unwrap_or_default();
    let usual = [share, "/usr/local/share".as_ref(), "/usr/share".as_ref()];
    let folders = env::split_paths(&chosen).chain(usual.map(PathBuf::from));
    let lists = folders.filter_map(|folder| fs::read_to_string(folder.join("mime/globs2")).ok());

    // A line is `weight:type:pattern`, perhaps with flags after it.
    let extension = |line: &str| {
        let mut fields = line.split(':').skip(1);
        let (kind, pattern) = (fields.next()?, fields.next()?);
        let extension = pattern.strip_prefix("*.")?.rsplit('.').next()?;
        (kind != PUZZLES).then(|| extension.to_lowercase())
    };
    lists
        .flat_map(|list| list.lines().filter_map(extension).collect::<Vec<_>>())
        .collect()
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
