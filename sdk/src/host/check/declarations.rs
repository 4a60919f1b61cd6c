//! Mistakes in what a plugin declares, which the host would otherwise pass over in silence.

use std::collections::HashSet;

use crate::About;
use crate::controls::Controls;
use crate::key::KeyPress;
use crate::score::Score;
use crate::tool::{Style, Tool};

/// The arguments that the command line gives every tool.
const COMMON_ARGUMENTS: [&str; 3] = ["help", "json", "plugin-dir"];

pub fn about(about: &About) -> Result<(), String> {
    distinct("settings", about.settings.iter().map(|field| &field.key))?;
    distinct("metrics", about.metrics.iter().map(|metric| &metric.key))?;
    tools(&about.tools)?;
    for field in &about.settings {
        let checked = field
            .default_value()
            .map_or(Ok(()), |value| field.check(&value));
        checked.map_err(|reason| format!("A default is out of bounds: {reason}"))?;
        if let Some((key, values)) = &field.when {
            let other = about
                .settings
                .iter()
                .find(|it| it.key == *key && it.key != field.key);
            if other.is_none_or(|other| values.iter().any(|it| other.check(it).is_err())) {
                return Err(format!(
                    "`{}` would never be shown: its `when` must name another setting than `{key}`, or a value that that can have.",
                    field.key
                ));
            }
        }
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

/// Finds the mistakes in tools that no command line could be built from.
pub fn tools(tools: &[Tool]) -> Result<(), String> {
    distinct("tools", tools.iter().map(|tool| &tool.name))?;
    for Tool {
        name, arguments, ..
    } in tools
    {
        usable(name, &["help"])?;
        distinct("arguments", arguments.iter().map(|it| &it.name))?;
        arguments
            .iter()
            .try_for_each(|it| usable(&it.name, &COMMON_ARGUMENTS))?;
        let positionals = arguments.iter().filter(|it| it.style == Style::Positional);
        if positionals.rev().skip(1).any(|it| it.many || !it.required) {
            return Err(format!(
                "Only the last positional argument of `{name}` may be optional or repeated."
            ));
        }
    }
    Ok(())
}

/// Whether `name` is safe as a command and as a folder's name, as an id must be.
pub fn is_well_formed(name: &str) -> bool {
    let allowed = |c| matches!(c, 'a'..='z' | '0'..='9' | '-' | '_');
    name.len() <= 64 && name.starts_with(char::is_lowercase) && name.chars().all(allowed)
}

fn usable(name: &str, taken: &[&str]) -> Result<(), String> {
    if taken.contains(&name) {
        Err(format!("The name `{name}` is taken."))
    } else if !is_well_formed(name) {
        Err(format!(
            "The name `{name}` may have only a-z, 0-9, - and _, a letter first."
        ))
    } else {
        Ok(())
    }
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
        let press: KeyPress = shortcut.parse().map_err(|error| format!("{error}"))?;
        if press.is_reserved() {
            return Err(format!("The shortcut `{shortcut}` is the host's own."));
        }
    }
    Ok(())
}

pub fn score(score: &Score, about: &About) -> Result<(), String> {
    let declared = |key: &&String| about.metrics.iter().any(|metric| metric.key == **key);
    match score.metrics.keys().find(|key| !declared(key)) {
        Some(key) => Err(format!(
            "A result has the metric `{key}`, which `about` does not declare: spell it the same in `Score::metric` and `Metric::new`."
        )),
        None => Ok(()),
    }
}

/// What to say of a game that asked for the setting `key` and did not get it.
pub fn misread(key: &str, about: &About) -> String {
    let keys = Vec::from_iter(about.settings.iter().map(|it| format!("`{}`", it.key)));
    match about.settings.iter().find(|field| field.key == key) {
        None => format!(
            "It uses the setting `{key:.60}`, which is not declared: spell it as its `Field` does. `about` has [{}].",
            keys.join(", ")
        ),
        Some(field) if field.restarts => format!(
            "It reads the setting `{key}` as another kind than it is: use the method of `Settings` for its `Field`."
        ),
        Some(_) => format!(
            "It reads the setting `{key}` and gets nothing. If the deal depends on it, add `.restarts()` to its `Field`; \
             if not, read it as the kind that it is."
        ),
    }
}

fn distinct<'a>(what: &str, mut names: impl Iterator<Item = &'a String>) -> Result<(), String> {
    let mut seen = HashSet::new();
    match names.find(|&name| !seen.insert(name)) {
        Some(name) => Err(format!("Two {what} are both `{name}`.")),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use crate::command::Command;
    use crate::tool::Argument;

    use super::*;

    #[test]
    fn a_tool_that_could_not_be_typed_is_a_mistake() {
        let with = |name| tools(&[Tool::new("solve", "").argument(Argument::flag(name, ""))]);
        assert_eq!(with("max-guesses"), Ok(()));
        assert!(with("maxGuesses").unwrap_err().contains("only a-z"));
        assert!(with("json").unwrap_err().contains("taken"));
    }

    #[test]
    fn a_shortcut_that_could_never_fire_is_a_mistake() {
        let with = |key| controls(&Controls::new().command(Command::new("a", "A").shortcut(key)));
        assert_eq!(with("Ctrl+E"), Ok(()));
        assert!(with("Ctrl+S").unwrap_err().contains("host's own"));
    }
}
