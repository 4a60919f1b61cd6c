//! The source that a plugin author needs, for as long as the SDK is on no registry.

use std::fs;
use std::path::Path;

use toml::{Table, Value};

use crate::{Files, Result, list, read_toml};

/// The SDK's published crates, as a workspace of their own and without their tests.
pub fn source(root: &Path) -> Result<Files> {
    let mut workspace = read_toml(&root.join("Cargo.toml"))?["workspace"].clone();
    let workspace = workspace.as_table_mut().ok_or("no workspace")?;
    let listed = workspace["members"]
        .as_array()
        .into_iter()
        .flatten()
        .filter_map(Value::as_str);

    let (mut files, mut members) = (Files::new(), Vec::new());
    for member in listed.filter(|member| member.starts_with("sdk") && !member.contains("templates"))
    {
        let mut manifest = read_toml(&root.join(member).join("Cargo.toml"))?;
        if manifest["package"].get("publish") == Some(&false.into()) {
            continue;
        }
        manifest.retain(|key, _| !["dev-dependencies", "bench", "example", "test"].contains(&key));
        files.push((format!("{member}/Cargo.toml"), manifest.to_string().into()));
        for folder in ["locales", "src"] {
            gather(root, &root.join(member).join(folder), &mut files)?;
        }
        members.push(member.to_owned());
    }

    workspace.remove("default-members");
    workspace.insert("members".into(), members.into());
    let manifest = Table::from_iter([("workspace".into(), workspace.clone().into())]);
    files.push(("Cargo.toml".into(), manifest.to_string().into()));
    for file in ["Cargo.lock", "LICENSE-APACHE", "LICENSE-MIT"] {
        gather(root, &root.join(file), &mut files)?;
    }
    Ok(files)
}

/// The crates that `pegboard plugin new` copies.
pub fn templates(root: &Path) -> Result<Files> {
    let (folder, mut files) = (root.join("sdk/templates"), Files::new());
    gather(&folder, &folder, &mut files)?;
    Ok(files)
}

fn gather(base: &Path, path: &Path, files: &mut Files) -> Result<()> {
    if path.is_file() {
        let name = path
            .strip_prefix(base)?
            .to_string_lossy()
            .replace('\\', "/");
        files.push((name, fs::read(path)?));
    }
    list(path)
        .iter()
        .try_for_each(|inner| gather(base, inner, files))
}
