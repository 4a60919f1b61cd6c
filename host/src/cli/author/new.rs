use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail};
use pegboard_runtime::{Id, preferences, storage};
use pegboard_sdk::words::capitalised;
use toml_edit::DocumentMut;

use super::sdk;
use crate::cli::Usage;
use crate::console::say;
use crate::embedded::{SDK, TEMPLATES};

/// What the Sokoban templates call their games, and those games' files.
const GAMES: [(&str, &str); 2] = [("Kingoban", "\"ksb\""), ("Pitoban", "\"psb\"")];
/// GitHub's workflow for a plugin whose id is `my-game`.
const WORKFLOW: &str = include_str!("../../../assets/plugin-workflow.yml");

#[derive(clap::Args)]
pub struct New {
    /// The folder to make; its name is the plugin's id
    dir: PathBuf,
    /// Start from a Sokoban tiling rather than from a game
    #[arg(long)]
    tiling: bool,
    /// Start from Sokoban with rules of its own
    #[arg(long, conflicts_with = "tiling")]
    rules: bool,
    /// Use the SDK in this checkout of Pegboard, instead of writing a copy into the crate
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
        let checkout = self.sdk.as_deref().map(checkout).transpose()?;

        let template = match (self.tiling, self.rules) {
            (true, _) => "tiling/",
            (_, true) => "rules/",
            _ => "game/",
        };
        let own = format!("\"{}\"", id.as_str().replace(['-', '_'], ""));
        for (name, bytes) in TEMPLATES.files {
            let Some(name) = name.strip_prefix(template) else {
                continue;
            };
            let (game, extension) = GAMES[usize::from(self.rules)];
            let text = String::from_utf8_lossy(bytes)
                .replace(game, &title(&id))
                .replace(extension, &own);
            let text = match name {
                "Cargo.toml" => {
                    let mut manifest = cargo_toml(&text, &id)?;
                    match &checkout {
                        Some(checkout) => _ = sdk::point(&mut manifest, checkout),
                        None => sdk::copy(&dir, &mut manifest)?,
                    }
                    manifest.to_string()
                }
                "plugin.toml" => plugin_toml(&text, &id)?,
                _ => text,
            };
            storage::write(&dir.join(name), text.as_bytes())?;
        }
        storage::write(&dir.join(".gitignore"), b"/target\n*.pegboard\n")?;
        let workflow = WORKFLOW
            .replace("my_game_plugin", &format!("{id}-plugin").replace('-', "_"))
            .replace("my-game.pegboard", &format!("{id}.pegboard"));
        storage::write(&dir.join(".github/workflows/pack.yml"), workflow.as_bytes())?;
        // Starting from Pegboard's own lock file gives the versions that the SDK was tested with.
        let lock = SDK.files.iter().find(|(name, _)| *name == "Cargo.lock");
        lock.into_iter()
            .try_for_each(|(name, bytes)| storage::write(&dir.join(name), bytes))?;

        let dir = self.dir.display();
        say(format!(
            "Wrote {dir}. To play it:\n\n    cd {dir}\n    cargo build\n    pegboard --plugin-dir . play {id}"
        ))?;
        if checkout.is_some() {
            say(
                "\nIt builds only where that checkout is. Before you share it, run `pegboard plugin sdk .` in it.",
            )?;
        }
        Ok(())
    }
}

/// The checkout as Cargo.toml names it, given either it or its SDK's folder.
fn checkout(given: &Path) -> Result<String> {
    let absolute = path::absolute(given)?;
    let mut folders = absolute.ancestors().take(2);
    let root = folders.find(|folder| folder.join("sdk/abi/Cargo.toml").is_file());
    let root = root.with_context(|| format!("There is no Pegboard SDK in {}.", given.display()))?;
    Ok(root.to_string_lossy().replace('\\', "/"))
}

/// The template is a member of Pegboard's workspace. The new crate stands alone, and has yet to be
/// told where the SDK is.
fn cargo_toml(template: &str, id: &Id) -> Result<DocumentMut> {
    let (_, rest) = template
        .split_once("[lib]")
        .context("The template has no [lib].")?;
    let rest = rest.replace(".workspace = true", " = { path = \"\" }");
    let text = format!(
        "[package]\nname = \"{id}-plugin\"\nversion = \"0.1.0\"\nedition = \"2024\"\n\n[lib]{rest}\n\
         [profile.dev]\nopt-level = 1\n\n[profile.release]\nstrip = true\n\n[workspace]\n"
    );
    Ok(text.parse()?)
}

fn plugin_toml(template: &str, id: &Id) -> Result<String> {
    let mut manifest: DocumentMut = template.parse()?;
    manifest["id"] = id.as_str().into();
    manifest["name"] = title(id).into();
    manifest["author"] = preferences::login_name().into();
    Ok(manifest.to_string())
}

fn title(id: &Id) -> String {
    capitalised(id.as_str().replace(['-', '_'], " ").trim_end())
}
