//! Reaches a win, since what a game does then is what its author has tried least.

use std::time::{Duration, Instant};

use super::monkey::{ARROWS, Monkey, PATIENCE, click, press};
use super::subject::{Doubt, Subject};
use super::{Finding, Verdict, restoring, search};
use crate::About;
use crate::command::{Command, Icon};
use crate::host::plugin::Transport;
use crate::input::Input;
use crate::key::Key;
use crate::score::Outcome;
use crate::settings::{Kind, Settings};

/// When hints or a search are given up. Only a very slow game, or hints that go round, get there.
pub const LONGEST: Duration = Duration::from_secs(60);
/// How long a solution is left to play itself, in milliseconds of the game's clock.
const PLAYBACK: u64 = 30_000;
/// How many hints in a row may change nothing.
const STALLED: usize = 6;

pub fn is_recorded_once<T: Transport>(subject: &Subject<T>) -> Finding {
    let mut easiest = easiest(Monkey::start(subject, subject.seed)?.about());
    easiest.dedup();
    let mut allowed = Vec::new();
    for settings in easiest {
        let Ok(mut monkey) = Monkey::start_under(subject, subject.seed, settings.clone())? else {
            continue;
        };
        solve(&mut monkey)?;
        follow_hints(&mut monkey)?;
        if has_won(&monkey) {
            return stays_won(monkey);
        }
        allowed.push(settings);
    }
    if let Some(settings) = allowed.into_iter().next()
        && let Ok(mut monkey) = Monkey::start_under(subject, subject.seed, settings)?
        && search::wins(&mut monkey)?
    {
        return stays_won(monkey);
    }
    Ok(Verdict::Untried(
        "neither hints nor a search led to a win, so test one with `Driver`",
    ))
}

pub fn has_won<T>(monkey: &Monkey<T>) -> bool {
    (monkey.results.last()).is_some_and(|it| it.outcome == Outcome::Won)
}

/// Settings to try for a win, from the smallest game to the usual one.
pub fn easiest(about: &About) -> Vec<Settings> {
    let defaults = Settings::new().completed(&about.settings);
    let mut smallest = defaults.clone();
    for field in about.settings.iter().filter(|field| field.restarts) {
        if let Kind::Integer { min, .. } = field.kind {
            smallest.set(&field.key, min);
        }
    }
    let preset = about
        .presets
        .first()
        .map(|it| defaults.clone().merged(&it.values));
    [smallest]
        .into_iter()
        .chain(preset)
        .chain([defaults])
        .collect()
}

/// The enabled command that has `icon`, or `id`.
fn offered<T: Transport>(monkey: &Monkey<T>, icon: Icon, id: &str) -> Option<Input> {
    let helps = |it: &&Command| it.disabled.is_none() && (it.icon == Some(icon) || it.id == id);
    let command = monkey.session.controls().commands.iter().find(helps)?;
    Some(Input::command(&command.id))
}

/// What the message suggests, or else Enter.
fn go_ahead<T: Transport>(monkey: &Monkey<T>) -> Input {
    let message = monkey.session.controls().message.as_ref();
    let action = message.and_then(|it| it.actions.first());
    action.map_or(press(Key::Enter), Input::command)
}

fn solve<T: Transport>(monkey: &mut Monkey<T>) -> Result<(), String> {
    let Some(solve) = offered(monkey, Icon::Solve, "solve") else {
        return Ok(());
    };
    monkey.act([solve])?;
    monkey.settle(PATIENCE)?;
    monkey.wait(PLAYBACK)?;
    if monkey.results.is_empty() {
        monkey.act([go_ahead(monkey)])?;
        monkey.wait(PLAYBACK)?;
    }
    Ok(())
}

/// A hint may be played at once, when it is asked for again, or when it is agreed to.
fn follow_hints<T: Transport>(monkey: &mut Monkey<T>) -> Result<(), String> {
    let (began, mut stalled) = (Instant::now(), 0);
    while monkey.results.is_empty() && stalled < STALLED && began.elapsed() < LONGEST {
        let Some(hint) = offered(monkey, Icon::Hint, "hint") else {
            break;
        };
        let before = monkey.save().to_owned();
        monkey.act([match stalled {
            2 => go_ahead(monkey),
            4 => press(Key::Enter),
            _ => hint,
        }])?;
        monkey.settle(PATIENCE)?;
        if monkey.save() == before {
            stalled += 1;
        } else {
            stalled = 0;
            monkey.look();
        }
    }
    Ok(())
}

/// Goes on from a win in each way that might record it again.
fn stays_won<T: Transport>(mut monkey: Monkey<T>) -> Finding {
    monkey.look();
    if !restoring::restored(&monkey)?.results.is_empty() {
        let finding = "It records a win again when its save is restored: call `cx.finish` only on the move that ends the game.";
        return Err(monkey.placed(finding.into()));
    }
    let (results, deals) = (monkey.results.len(), monkey.deals);
    monkey.act([Input::Tick, Input::FocusLost, Input::FocusGained])?;
    monkey.wait(2000)?;
    let won = monkey.save().to_owned();
    let there_and_back =
        (0..ARROWS.len()).map(|it| [it, it + 2].map(|it| press(ARROWS[it % 4])).into());
    let twice = monkey
        .targets()
        .into_iter()
        .take(20)
        .map(|at| [click(at), click(at)].concat());
    for inputs in there_and_back.chain(twice) {
        if monkey.save() != won {
            monkey.restore(&won)?;
        }
        monkey.act(inputs)?;
    }
    if monkey.results.len() > results && monkey.deals == deals {
        let warning = "It lets a won game be played on and won again, and records both: take no move after the end, or \
                       remember that it is recorded.";
        monkey.warn(Doubt::SecondWin, warning.into());
    }
    monkey.play(40)?;
    Ok(Verdict::Passed)
}
