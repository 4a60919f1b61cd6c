//! The Start menu's entry, and file types in the user's own part of the registry.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use pegboard_runtime::package::archive;
use pegboard_runtime::storage::saved_game;
use windows_registry::{CLASSES_ROOT, CURRENT_USER, Key};

use super::shell;

const ENTRY: &str = "Pegboard.lnk";
const CLASSES: &str = r"Software\Classes";
/// The key, under an extension's, that lists the types which "Open with" offers.
const OFFERED: &str = "OpenWithProgids";
/// Each type's name in the registry, and in Explorer.
const TYPES: [(&str, &str); 3] = [
    ("Pegboard.Plugin", "Pegboard plugin"),
    ("Pegboard.Save", "Pegboard saved game"),
    ("Pegboard.Puzzles", "Puzzle collection"),
];

/// An extension that another program has keeps it, and gains Pegboard under "Open with".
pub fn install(share: Option<&Path>, puzzles: BTreeSet<&str>) -> Result<PathBuf> {
    ensure!(share.is_none(), "--share is for Linux's packages.");
    let (menu, program) = (shell::start_menu()?, env::current_exe()?);
    shell::link(&menu.join(ENTRY), &program, "Play puzzles")
        .with_context(|| format!("{} cannot be written", menu.join(ENTRY).display()))?;
    let extensions = [
        [archive::EXTENSION].into(),
        [saved_game::EXTENSION].into(),
        puzzles,
    ];
    (unregister().and_then(|()| register(&program, extensions)))
        .context("The file types cannot be registered")?;
    shell::refresh();
    Ok(menu)
}

pub fn remove() -> Result<()> {
    let entry = shell::start_menu()?.join(ENTRY);
    if entry.exists() {
        fs::remove_file(&entry)
            .with_context(|| format!("{} cannot be removed", entry.display()))?;
    }
    unregister().context("The file types cannot be removed")?;
    shell::refresh();
    Ok(())
}

fn register(program: &Path, extensions: [BTreeSet<&str>; 3]) -> windows_registry::Result<()> {
    let (classes, program) = (CURRENT_USER.create(CLASSES)?, program.display());
    for ((name, title), extensions) in TYPES.into_iter().zip(extensions) {
        let kind = classes.create(name)?;
        kind.set_string("", title)?;
        (kind.create("DefaultIcon")?).set_string("", format!("{program},0"))?;
        (kind.create(r"shell\open\command")?).set_string("", format!("\"{program}\" \"%1\""))?;
        for extension in extensions.iter().map(|it| format!(".{it}")) {
            let is_owned = |it: Key| it.get_string("").is_ok_and(|owner| !owner.is_empty());
            let key = classes.create(&extension)?;
            key.create(OFFERED)?.set_string(name, "")?;
            if ![&classes, CLASSES_ROOT]
                .iter()
                .any(|it| it.open(&extension).is_ok_and(is_owned))
            {
                key.set_string("", name)?;
            }
        }
    }
    Ok(())
}

/// Every extension is looked at, since the game that claimed one may have gone.
fn unregister() -> windows_registry::Result<()> {
    let classes = CURRENT_USER.create(CLASSES)?;
    let change = |path: &str| classes.options().read().write().open(path);
    let names = Vec::from_iter(classes.keys()?);
    for (name, _) in TYPES {
        for extension in names.iter().filter(|it| it.starts_with('.')) {
            let offered = change(&format!(r"{extension}\{OFFERED}"));
            if offered.is_ok_and(|it| it.remove_value(name).is_ok()) {
                let key = change(extension)?;
                if key.get_string("").is_ok_and(|owner| owner == name) {
                    key.remove_value("")?;
                }
            }
        }
        if classes.open(name).is_ok() {
            classes.remove_tree(name)?;
        }
    }
    Ok(())
}
