//! What a seed and the settings decide.

use std::thread;
use std::time::{Duration, Instant};

use super::monkey::{Monkey, PATIENCE, extremes};
use super::sight::picture;
use super::subject::{Doubt, Subject};
use super::{Finding, Verdict};
use crate::host::plugin::Transport;
use crate::input::Input;
use crate::protocol::Setup;
use crate::settings::{Field, Settings};

const INPUTS_PER_SETTING: usize = 15;
/// The time between two deals of one seed, so that the system's clock has another second to give.
const APART: Duration = Duration::from_secs(1);

pub fn repeats<T: Transport>(subject: &Subject<T>) -> Finding {
    const ADVICE: &str = "take all chance from the `rng` that you are given, and none from the \
                          system's clock or the order of a `HashMap`.";
    // The first is dealt as for `--seed`, which a game may treat in a way of its own.
    let deal = |seed| {
        let setup = Setup {
            seed,
            seed_chosen: seed == subject.seed,
            ..Setup::default()
        };
        Monkey::deal(subject, setup)?.map_err(|why| format!("It does not begin: {why}"))
    };
    let began = Instant::now();
    let firsts = subject.seeds().map(deal).collect::<Result<Vec<_>, _>>()?;
    thread::sleep(APART.saturating_sub(began.elapsed()));
    for (seed, first) in subject.seeds().zip(firsts) {
        let second = deal(seed)?;
        if first.session.is_busy() || second.session.is_busy() {
            return Ok(Verdict::Untried("its deal takes too long"));
        }
        if picture(&first.board) != picture(&second.board) {
            return Err(first.placed(format!("One seed gives different games: {ADVICE}")));
        }
        if first.save() != second.save() {
            first.warn(
                Doubt::Seed,
                format!("One seed gives different saves: {ADVICE}"),
            );
        }
    }
    Ok(Verdict::Passed)
}

pub fn honours_settings<T: Transport>(subject: &Subject<T>) -> Finding {
    let mut monkey = Monkey::start(subject, subject.seed)?;
    let (about, usual) = (monkey.about().clone(), monkey.save().to_owned());
    let defaults = Settings::new().completed(&about.settings);
    for preset in &about.presets {
        if let Some(reason) = play_under(&mut monkey, defaults.clone().merged(&preset.values))? {
            return Err(format!(
                "It refuses its own preset `{}`: {reason}",
                preset.label
            ));
        }
    }
    for field in &about.settings {
        for value in extremes(field) {
            let settings = defaults.clone().with(&field.key, value);
            if !field.restarts && settings != defaults {
                takes_effect(subject, field, &settings, &usual)?;
            }
            play_under(&mut monkey, settings)?;
            monkey.relaunch()?;
        }
    }
    Ok(Verdict::Passed)
}

/// Plays a little, or returns the plugin's reason for refusing `settings`.
fn play_under<T: Transport>(
    monkey: &mut Monkey<T>,
    settings: Settings,
) -> Result<Option<String>, String> {
    monkey.act([Input::Cancel])?;
    let refusal = monkey.configure(settings)?;
    monkey.look();
    monkey.play(INPUTS_PER_SETTING)?;
    Ok(refusal)
}

/// Warns if `settings` deal another game than the `usual` save, yet leave that game in play.
fn takes_effect<T: Transport>(
    subject: &Subject<T>,
    field: &Field,
    settings: &Settings,
    usual: &str,
) -> Result<(), String> {
    let dealt = Monkey::start_under(subject, subject.seed, settings.clone())?;
    let Some(dealt) = dealt.ok().filter(|it| it.save() != usual) else {
        return Ok(());
    };
    let mut changed = Monkey::start(subject, subject.seed)?;
    changed.configure(settings.clone())?;
    changed.settle(PATIENCE)?;
    let is_unmoved = changed.save() == usual;
    if is_unmoved || picture(&changed.board) != picture(&dealt.board) {
        let warning = format!(
            "The setting `{}` changes what is dealt, but changing it starts no new game: add `.restarts()` to its `Field`.",
            field.key
        );
        dealt.warn(Doubt::Setting(field.key.clone()), warning);
    }
    Ok(())
}
