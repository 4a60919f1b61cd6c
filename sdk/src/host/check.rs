//! The conformance checks behind `pegboard plugin check`.

use super::plugin::Transport;
use crate::settings::Settings;

mod declarations;
mod monkey;

pub use declarations::{is_well_formed, tools};
pub use monkey::Subject;
use monkey::{Monkey, extremes};

const RANDOM_INPUTS: usize = 600;
const INPUTS_PER_SETTING: usize = 15;

/// One thing that every plugin must do, in words that follow "The plugin", and the test of it.
pub type Check<T> = (&'static str, fn(&Subject<T>) -> Result<(), String>);

/// The checks, in the order to run them.
pub fn all<T: Transport>() -> [Check<T>; 6] {
    [
        ("loads", loads),
        ("draws", draws),
        ("survives random input", survives),
        ("restores its own saves", restores),
        ("refuses damaged saves", refuses_damage),
        ("honours its settings' bounds", honours_settings),
    ]
}

fn loads<T: Transport>(subject: &Subject<T>) -> Result<(), String> {
    declarations::about((subject.load)().map_err(|it| it.to_string())?.about())
}

fn draws<T: Transport>(subject: &Subject<T>) -> Result<(), String> {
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

fn survives<T: Transport>(subject: &Subject<T>) -> Result<(), String> {
    Monkey::start(subject)?.play(RANDOM_INPUTS)
}

fn restores<T: Transport>(subject: &Subject<T>) -> Result<(), String> {
    let mut monkey = Monkey::start(subject)?;
    for _ in 0..12 {
        let restored = monkey.relaunch(subject)?;
        if restored.save() != monkey.save() {
            let (before, after) = (monkey.save(), restored.save());
            return Err(format!(
                "It saved\n{before:.600}\nbut after restoring that, saved\n{after:.600}"
            ));
        }
        monkey.play(RANDOM_INPUTS / 24)?;
    }
    Ok(())
}

fn refuses_damage<T: Transport>(subject: &Subject<T>) -> Result<(), String> {
    let mut monkey = Monkey::start(subject)?;
    monkey.play(40)?;
    let save = monkey.save().to_owned();
    for rubbish in ["\0\0\0\0", "This is not a saved game."] {
        if monkey.restore(rubbish)?.is_none() {
            return Err(format!("It took {rubbish:?} for a save."));
        }
    }
    // A small change may happen to leave a valid save, so these need only do no harm.
    for _ in 0..60 {
        let damaged = monkey.damage(&save);
        let context = |failure| format!("{failure}\nThe damaged save was:\n{damaged:.600}");
        match monkey.restore(&damaged).map_err(context)? {
            Some(reason) if reason.trim().is_empty() => {
                return Err(context("It gave no reason.".into()));
            }
            Some(_) => {}
            None => monkey.play(5).map_err(context)?,
        }
    }
    Ok(())
}

fn honours_settings<T: Transport>(subject: &Subject<T>) -> Result<(), String> {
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
