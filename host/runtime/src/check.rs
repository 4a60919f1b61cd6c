//! The conformance checks behind `pegboard plugin check`.

use pegboard_sdk::protocol::Call;
use pegboard_sdk::settings::{Field, Kind, Settings, Value};

use crate::{Home, Package, Plugin};

mod declarations;
mod monkey;

pub use declarations::tools;
use monkey::Monkey;

const RANDOM_INPUTS: usize = 600;
const INPUTS_PER_SETTING: usize = 15;

/// One thing that every plugin must do.
pub struct Check {
    /// What it checks, to follow "The plugin".
    pub name: &'static str,
    run: fn(&Subject) -> Result<(), String>,
}

/// The checks, in the order to run them.
pub const CHECKS: [Check; 6] = [
    Check {
        name: "loads",
        run: loads,
    },
    Check {
        name: "draws",
        run: draws,
    },
    Check {
        name: "survives random input",
        run: survives,
    },
    Check {
        name: "restores its own saves",
        run: restores,
    },
    Check {
        name: "refuses damaged saves",
        run: refuses_damage,
    },
    Check {
        name: "honours its settings' bounds",
        run: honours_settings,
    },
];

/// What is checked. The same seed gives the same inputs.
pub struct Subject<'a> {
    /// The package.
    pub package: &'a Package,
    /// Where its log goes. Its data there is neither read nor changed.
    pub home: &'a Home,
    /// The seed of the game and of the inputs.
    pub seed: u64,
}

impl Check {
    /// Runs the check in a process of its own, and says what went wrong, if anything.
    pub fn run(&self, subject: &Subject) -> Result<(), String> {
        (self.run)(subject)
    }
}

fn loads(subject: &Subject) -> Result<(), String> {
    let plugin = Plugin::load(subject.package, subject.home).map_err(|it| it.to_string())?;
    declarations::about(plugin.about())
}

fn draws(subject: &Subject) -> Result<(), String> {
    let monkey = Monkey::start(subject)?;
    if monkey.bounds.width <= 0.0 || monkey.bounds.height <= 0.0 {
        return Err("Its scene has no bounds: call `scene.bounds`.".into());
    }
    if monkey.drawn {
        Ok(())
    } else {
        Err("Its scene is empty.".into())
    }
}

fn survives(subject: &Subject) -> Result<(), String> {
    Monkey::start(subject)?.play(RANDOM_INPUTS)
}

fn restores(subject: &Subject) -> Result<(), String> {
    let mut monkey = Monkey::start(subject)?;
    for _ in 0..12 {
        let restored = monkey.relaunch(subject)?;
        if restored.save != monkey.save {
            let (before, after) = (&monkey.save, &restored.save);
            return Err(format!(
                "It saved\n{before:.600}\nbut after restoring that, saved\n{after:.600}"
            ));
        }
        monkey.play(RANDOM_INPUTS / 24)?;
    }
    Ok(())
}

fn refuses_damage(subject: &Subject) -> Result<(), String> {
    let mut monkey = Monkey::start(subject)?;
    monkey.play(40)?;
    let save = monkey.save.clone();
    for rubbish in ["\0\0\0\0", "This is not a saved game."] {
        if monkey
            .try_call(Call::Begin {
                save: Some(rubbish.into()),
            })?
            .is_none()
        {
            return Err(format!("It took {rubbish:?} for a save."));
        }
    }
    // A small change may happen to leave a valid save, so these need only do no harm.
    for _ in 0..60 {
        let damaged = monkey.damage(&save);
        let context = |failure| format!("{failure}\nThe damaged save was:\n{damaged:.600}");
        let refusal = monkey
            .try_call(Call::Begin {
                save: Some(damaged.clone()),
            })
            .map_err(context)?;
        match refusal {
            Some(reason) if reason.trim().is_empty() => {
                return Err(context("It gave no reason.".into()));
            }
            Some(_) => {}
            None => monkey.play(5).map_err(context)?,
        }
    }
    Ok(())
}

fn honours_settings(subject: &Subject) -> Result<(), String> {
    let mut monkey = Monkey::start(subject)?;
    let about = monkey.about().clone();
    let defaults = Settings::new().completed(&about.settings);
    for preset in &about.presets {
        let settings = defaults.clone().merged(&preset.values);
        if let Some(reason) = monkey.configure(settings)? {
            return Err(format!(
                "It refuses its own preset `{}`: {reason}",
                preset.label
            ));
        }
        monkey.play(INPUTS_PER_SETTING)?;
    }
    for field in &about.settings {
        for value in extremes(field) {
            let context = |failure| format!("With {} = {value}: {failure}", field.key);
            let settings = defaults.clone().with(&field.key, value.clone());
            monkey.configure(settings).map_err(context)?;
            monkey.play(INPUTS_PER_SETTING).map_err(context)?;
            monkey.relaunch(subject).map_err(context)?;
        }
    }
    Ok(())
}

/// The values at the edges of what `field` allows.
fn extremes(field: &Field) -> Vec<Value> {
    match &field.kind {
        Kind::Toggle { .. } => vec![false.into(), true.into()],
        Kind::Integer { min, max, .. } => vec![(*min).into(), (*max).into()],
        Kind::Choice { alternatives, .. } => alternatives
            .iter()
            .map(|alternative| alternative.value.clone().into())
            .collect(),
        _ => vec!["".into(), "\"é\n<&>\\".repeat(50).into()],
    }
}
