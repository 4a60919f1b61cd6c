use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail};
use pegboard_runtime::{Id, preferences, storage};
use pegboard_sdk::words::capitalised;

use crate::cli::Usage;
use crate::console::say;
use crate::embedded::{SDK, TEMPLATES};

#[derive(clap::Args)]
pub struct New {
    /// The folder to make; its name is the plugin's id
    dir: PathBuf,
    /// Start from a Sokoban tiling rather than from a game
    #[arg(long)]
    tiling: bool,
    /// Use the SDK in this checkout of Pegboard, instead of writing a copy beside the crate
    #[arg(long, value_name = "PATH")]
    sdk: Option<PathBuf>,
}

impl New {
    pub fn run(self) -> Result<()> {
        let dir = path::absolute(&self.dir)?;
        let id: Id = storage::file_name(&dir)
            .parse()
            .map_err(|why| Usage(format!("The folder's name is the plugin's id, but {why}.")))?;
        if dir.is_file() || fs::read_dir(&dir).is_ok_and(|mut entries| entries.next().is_some()) {
            bail!(
                "{} already exists, and is not an empty folder.",
                dir.display()
            );
        }
        let sdk = match &self.sdk {
            Some(checkout) => sdk_in(checkout)?,
            None => copy_sdk(&dir)?,
        };

        let (template, dependency, sdk) = match self.tiling {
            true => ("tiling/", "pegboard-sokoban", sdk.join("sokoban")),
            false => ("game/", "pegboard-puzzle", sdk.join("puzzle")),
        };
        for (name, bytes) in TEMPLATES.files {
            let Some(name) = name.strip_prefix(template) else {
                continue;
            };
            let text = String::from_utf8_lossy(bytes);
            let text = match name {
                "Cargo.toml" => cargo_toml(&text, &id, dependency, &sdk)?,
                "plugin.toml" => plugin_toml(&text, &id)?,
                _ => text.into(),
            };
            storage::write(&dir.join(name), text.as_bytes())?;
        }
        storage::write(&dir.join(".gitignore"), b"/target\n*.pegboard\n")?;
        // Starting from Pegboard's own lock file gives the versions that the SDK was tested with.
        let lock = SDK.files.iter().find(|(name, _)| *name == "Cargo.lock");
        lock.into_iter()
            .try_for_each(|(name, bytes)| storage::write(&dir.join(name), bytes))?;

        let dir = self.dir.display();
        Ok(say(format!(
            "Wrote {dir}. To play it:\n\n    cd {dir}\n    cargo build\n    pegboard --plugin-dir . play {id}"
        ))?)
    }
}

/// The SDK's folder, given either it or the checkout that it is in.
fn sdk_in(checkout: &Path) -> Result<PathBuf> {
    let mut folders = [checkout.join("sdk"), checkout.into()].into_iter();
    let sdk = folders.find(|folder| folder.join("abi/Cargo.toml").is_file());
    Ok(path::absolute(sdk.with_context(|| {
        format!("There is no Pegboard SDK in {}.", checkout.display())
    })?)?)
}

/// Writes the SDK beside `dir`, and returns the way to it from there.
fn copy_sdk(dir: &Path) -> Result<PathBuf> {
    let name = format!("pegboard-sdk-{}", env!("CARGO_PKG_VERSION"));
    for (file, bytes) in SDK.files {
        // An earlier copy may have been edited since.
        let path = dir.with_file_name(&name).join(file);
        if !path.exists() {
            storage::write(&path, bytes)?;
        }
    }
    Ok(Path::new("..").join(name).join("sdk"))
}

/// The template is a member of Pegboard's workspace. The new crate stands alone.
fn cargo_toml(template: &str, id: &Id, dependency: &str, sdk: &Path) -> Result<String> {
    let path = toml::Value::from(sdk.to_string_lossy().replace('\\', "/"));
    let (_, rest) = template
        .split_once("[lib]")
        .context("The template has no [lib].")?;
    let rest = rest.replace(
        &format!("{dependency}.workspace = true"),
        &format!("{dependency} = {{ path = {path} }}"),
    );
    Ok(format!(
        "[package]\nname = \"{id}-plugin\"\nversion = \"0.1.0\"\nedition = \"2024\"\n\n[lib]{rest}\n\
         [profile.release]\nstrip = true\n\n[workspace]\n"
    ))
}

fn plugin_toml(template: &str, id: &Id) -> Result<String> {
    let words = id.as_str().replace(['-', '_'], " ");
    let mut manifest: toml_edit::DocumentMut = template.parse()?;
    manifest["id"] = id.as_str().into();
    manifest["name"] = capitalised(&words).into();
    manifest["author"] = preferences::login_name().into();
    Ok(manifest.to_string())
}
