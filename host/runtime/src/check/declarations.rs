//! Mistakes in what a plugin declares, which the host would otherwise pass over in silence.

use std::collections::HashSet;

use pegboard_sdk::About;
use pegboard_sdk::controls::Controls;
use pegboard_sdk::key::KeyPress;
use pegboard_sdk::score::Score;

pub fn about(about: &About) -> Result<(), String> {
    distinct("settings", about.settings.iter().map(|field| &field.key))?;
    distinct("metrics", about.metrics.iter().map(|metric| &metric.key))?;
    distinct("tools", about.tools.iter().map(|tool| &tool.name))?;
    for field in &about.settings {
        let checked = field
            .default_value()
            .map_or(Ok(()), |value| field.check(&value));
        checked.map_err(|reason| format!("A default is out of bounds: {reason}"))?;
    }
    for preset in &about.presets {
        let allowed = preset.values.completed(&about.settings);
        if let Some((key, _)) = preset
            .values
            .iter()
            .find(|&(key, it)| allowed.get(key) != Some(it))
        {
            return Err(format!(
                "The preset `{}` sets `{key}` out of bounds.",
                preset.label
            ));
        }
    }
    Ok(())
}

pub fn controls(controls: &Controls) -> Result<(), String> {
    distinct(
        "commands",
        controls.commands.iter().map(|command| &command.id),
    )?;
    for shortcut in controls
        .commands
        .iter()
        .flat_map(|command| &command.shortcuts)
    {
        shortcut
            .parse::<KeyPress>()
            .map_err(|error| error.to_string())?;
    }
    Ok(())
}

pub fn score(score: &Score, about: &About) -> Result<(), String> {
    let declared = |key: &&String| about.metrics.iter().any(|metric| metric.key == **key);
    match score.metrics.keys().find(|key| !declared(key)) {
        Some(key) => Err(format!(
            "A result has the metric `{key}`, which `about` does not declare."
        )),
        None => Ok(()),
    }
}

fn distinct<'a>(what: &str, mut names: impl Iterator<Item = &'a String>) -> Result<(), String> {
    let mut seen = HashSet::new();
    match names.find(|&name| !seen.insert(name)) {
        Some(name) => Err(format!("Two {what} are both `{name}`.")),
        None => Ok(()),
    }
}
