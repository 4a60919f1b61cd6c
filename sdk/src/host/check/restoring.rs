//! Whether a game comes back from its save as it was.

use std::collections::{BTreeMap, BTreeSet};

use super::monkey::{Hand, MOMENT, Monkey, extremes};
use super::sight::{Part, Sight};
use super::subject::{Doubt, Subject};
use super::{Finding, Verdict};
use crate::About;
use crate::host::plugin::Transport;
use crate::input::Input;
use crate::settings::Settings;

/// How many saves of each game are restored, and how much play lies between two.
const SAVES: usize = 4;
const BETWEEN: usize = 25;

pub fn own<T: Transport>(subject: &Subject<T>) -> Finding {
    let mut comparison = Comparison::default();
    for seed in subject.seeds() {
        let mut monkey = Monkey::start(subject, seed)?;
        for _ in 0..SAVES {
            comparison.watch(&mut monkey)?;
            comparison.compare(&mut monkey)?;
        }
        for _ in 0..SAVES {
            monkey.play(BETWEEN)?;
            restored(&monkey)?;
        }
    }
    if let Some(warning) = comparison.loss() {
        subject.warn(Doubt::Restoring, warning);
    }
    Ok(Verdict::Passed)
}

/// The game as a new process restores it, which must save the same text.
pub fn restored<'a, T: Transport>(monkey: &Monkey<'a, T>) -> Result<Monkey<'a, T>, String> {
    let restored = monkey.relaunch()?;
    let (before, after) = (monkey.save(), restored.save());
    // A game that is still being dealt has nothing to come back to.
    if before != after && !(monkey.session.is_busy() && restored.deals > 0) {
        return Err(monkey.placed(format!(
            "It saved\n{before:.600}\nbut after restoring that, saved\n{after:.600}\n\
             `restore` must keep all that `save` writes."
        )));
    }
    Ok(restored)
}

/// Compares what is shown before and after a restore.
///
/// The clock stands still meanwhile. A cursor, a selection or a hint is rightly not saved, and is
/// known by this: it can change while the save does not.
#[derive(Default)]
struct Comparison {
    fleeting: BTreeSet<Part>,
    /// How often each part has differed, and the warning for the first time.
    differences: BTreeMap<Part, (usize, String)>,
    count: usize,
}

impl Comparison {
    /// Makes some moves, and learns what is fleeting.
    fn watch<T: Transport>(&mut self, monkey: &mut Monkey<T>) -> Result<(), String> {
        let mut seen = (Sight::of(monkey), monkey.save().to_owned());
        for _ in 0..BETWEEN {
            for input in monkey.some_move(Hand::Either) {
                monkey.act([input])?;
                let now = (Sight::of(monkey), monkey.save().to_owned());
                if now.1 == seen.1 {
                    self.fleeting.extend(seen.0.changes(&now.0));
                }
                seen = now;
            }
        }
        monkey.act([Input::Cancel])
    }

    fn compare<T: Transport>(&mut self, monkey: &mut Monkey<T>) -> Result<(), String> {
        let is_settled = monkey.settle(MOMENT)?;
        monkey.look();
        let mut restored = restored(monkey)?;
        if !is_settled || !restored.settle(MOMENT)? {
            return Ok(());
        }
        self.count += 1;
        let (before, after) = (Sight::of(monkey), Sight::of(&restored));
        let mut changes = before.changes(&after);
        if changes.iter().any(Part::is_picture) {
            let lasting = after_a_move(monkey, &mut restored)?;
            changes.retain(|part| !part.is_picture() || lasting.contains(part));
        }
        for part in changes {
            let warning = monkey.placed(format!(
                "When it is saved and restored after some moves, {}: save what that comes from.",
                before.change(&part, &after)
            ));
            self.differences.entry(part).or_insert((0, warning)).0 += 1;
        }
        Ok(())
    }

    /// What is lost differs often, where a hint that happened to be on show differs once.
    fn loss(self) -> Option<String> {
        let mut differences = self.differences.into_iter();
        let is_lost = |part: &Part, times| !self.fleeting.contains(part) && 3 * times >= self.count;
        differences.find_map(|(part, (times, warning))| is_lost(&part, times).then_some(warning))
    }
}

/// What still differs once both have made one more move. The way that a piece faces, or a mark on
/// the last move, does not.
fn after_a_move<T: Transport>(
    one: &mut Monkey<T>,
    other: &mut Monkey<T>,
) -> Result<Vec<Part>, String> {
    let save = one.save().to_owned();
    for _ in 0..BETWEEN {
        let inputs = [one.some_move(Hand::Either), vec![Input::Cancel]].concat();
        one.act(inputs.clone())?;
        other.act(inputs)?;
        if one.save() != other.save() {
            break;
        }
        if one.save() != save {
            return Ok(Sight::of(one).changes(&Sight::of(other)));
        }
    }
    Ok(Vec::new())
}

pub fn older<T: Transport>(subject: &Subject<T>) -> Finding {
    let Some(load) = subject.older else {
        return Ok(Verdict::Untried("there is none"));
    };
    let older = Subject::new(load, subject.seed, subject.palette);
    let unplayable = |why| format!("The older package cannot be played. {why}");
    let about = Monkey::start(&older, older.seed)
        .map_err(unplayable)?
        .about()
        .clone();
    keeps_keys(
        subject,
        &about,
        Monkey::start(subject, subject.seed)?.about(),
    );

    let usual = older.seeds().map(|seed| (seed, Settings::new()));
    let presets = about.presets.iter().map(|it| it.values.clone());
    let edges = about
        .settings
        .iter()
        .filter(|it| it.restarts)
        .flat_map(|field| {
            let values = extremes(field).into_iter();
            values.map(|value| Settings::new().with(&field.key, value))
        });
    let unusual = presets.chain(edges).map(|settings| (older.seed, settings));
    for (seed, settings) in usual.chain(unusual) {
        let saves = if settings == Settings::new() {
            SAVES
        } else {
            1
        };
        // The older package's own faults are past mending, and only end its run.
        let Ok(Ok(mut old)) = Monkey::start_under(&older, seed, settings) else {
            continue;
        };
        takes_over(subject, &old)?;
        for round in 0..saves {
            let played = if round < 2 {
                old.try_moves(BETWEEN)
            } else {
                old.play(BETWEEN)
            };
            if played.is_err() {
                break;
            }
            takes_over(subject, &old)?;
        }
    }
    Ok(Verdict::Passed)
}

/// Has `subject` go on from the save, settings and records of `old`.
fn takes_over<T: Transport>(subject: &Subject<T>, old: &Monkey<T>) -> Result<(), String> {
    let Ok(again) = old.relaunch() else {
        return Ok(());
    };
    let context = |failure| format!("{failure}\nThe older package saved:\n{:.600}", old.save());
    let launched = Monkey::launch(subject, old.session.store.apart()).map_err(context)?;
    let mut new = launched.map_err(|why| {
        context(old.placed(format!(
            "It refuses an older save: {why}\nRaise the save's version, and read the old one in `upgrade` or `restore`."
        )))
    })?;
    let (before, after) = (Sight::of(&again), Sight::of(&new));
    let is_kept =
        |part: &Part| matches!(part, Part::Status(_)) && before.has(part) && after.has(part);
    let is_settled = !again.session.is_busy() && !new.session.is_busy();
    if let Some(part) = before
        .changes(&after)
        .into_iter()
        .find(is_kept)
        .filter(|_| is_settled)
    {
        let change = before.change(&part, &after);
        let warning =
            format!("In a save of the older package, {change}: read all that the old save holds.");
        new.warn(Doubt::Upgrade, warning);
    }
    new.try_moves(BETWEEN / 5).map_err(context)?;
    new.relaunch().map(drop).map_err(context)
}

fn keeps_keys<T>(subject: &Subject<T>, old: &About, new: &About) {
    let warning = |kind, key| {
        format!(
            "The older package's {kind} `{key}` is gone, and what players have under it is unused: keep its key."
        )
    };
    for key in old.settings.iter().map(|it| &it.key) {
        if new.settings.iter().all(|it| it.key != *key) {
            subject.warn(Doubt::Setting(key.clone()), warning("setting", key));
        }
    }
    for key in old.metrics.iter().map(|it| &it.key) {
        if new.metrics.iter().all(|it| it.key != *key) {
            subject.warn(Doubt::Metric(key.clone()), warning("metric", key));
        }
    }
}
