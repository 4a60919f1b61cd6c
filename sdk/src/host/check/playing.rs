//! Whether a game stands up to input, and does anything with it.

use std::collections::BTreeMap;
use std::iter::repeat_n;

use super::monkey::{ARROWS, Asked, Hand, KEYS, MOMENT, Monkey, press};
use super::sight;
use super::subject::{Doubt, Subject};
use super::{Finding, Verdict};
use crate::controls::LEAVING;
use crate::host::plugin::Transport;
use crate::input::Input;
use crate::settings::Settings;

const RANDOM_INPUTS: usize = 200;
/// Presses of an arrow that cross a large board, and of any other key.
const LONG_RUN: usize = 32;
const SHORT_RUN: usize = 4;
const TRIES_AT_A_MOVE: usize = 400;
/// In how many positions of each game the commands are tried, and in how many one must do nothing.
const POSITIONS: usize = 15;
const IN_VAIN: usize = 12;

pub fn survives<T: Transport>(subject: &Subject<T>) -> Finding {
    for (turn, seed) in subject.seeds().enumerate() {
        let mut monkey = Monkey::start(subject, seed)?;
        if turn % 2 == 1 {
            monkey.listen()?;
        }
        monkey.play(RANDOM_INPUTS)?;
        // Round the rim, one way or the other, with the other keys tried where that ends.
        let mut monkey = Monkey::start(subject, seed)?;
        let mut arrows = ARROWS;
        arrows.rotate_left(turn % ARROWS.len());
        if turn % 2 == 1 {
            arrows.reverse();
        }
        let runs = arrows.map(|key| (key, LONG_RUN)).into_iter();
        for (key, length) in runs.chain(KEYS.map(|key| (key, SHORT_RUN))) {
            monkey.act(repeat_n(press(key), length))?;
        }
    }
    Ok(Verdict::Passed)
}

pub fn moves<T: Transport>(subject: &Subject<T>) -> Finding {
    let warning = match (
        can_move(subject, Hand::Keys)?,
        can_move(subject, Hand::Either)?,
    ) {
        (true, _) => return Ok(Verdict::Passed),
        (false, true) => {
            "It cannot be played from the keyboard: no arrow, letter, digit, Enter or Space made a move. \
             Handle `Input::Key`, as a `GridCursor` does."
        }
        (false, false) => {
            "No click, drag or key made a move: none changed the save. See that input leads to a legal move, \
             and that the move is saved."
        }
    };
    subject.warn(Doubt::Moves, warning.into());
    Ok(Verdict::Passed)
}

/// While the clock stands still, a move is whatever changes the save without dealing.
fn can_move<T: Transport>(subject: &Subject<T>, hand: Hand) -> Result<bool, String> {
    for seed in subject.seeds() {
        let mut monkey = Monkey::start(subject, seed)?;
        for _ in 0..TRIES_AT_A_MOVE {
            let (save, deals) = (monkey.save().to_owned(), monkey.deals);
            let inputs = monkey.some_move(hand);
            monkey.act(inputs)?;
            if monkey.save() != save && monkey.deals == deals {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

pub fn commands<T: Transport>(subject: &Subject<T>) -> Finding {
    // How often each has done nothing, or `None` once it has done something.
    let mut in_vain: BTreeMap<String, Option<usize>> = BTreeMap::new();
    for seed in subject.seeds() {
        let mut monkey = Monkey::start(subject, seed)?;
        for _ in 0..POSITIONS {
            monkey.try_moves(4)?;
            for command in monkey.session.controls().commands.clone() {
                let tally = in_vain.entry(command.id.clone()).or_insert(Some(0));
                if let Some(count) = *tally
                    && let Some(acts) = acts(&mut monkey, &command.id)?
                {
                    *tally = (!acts).then_some(count + 1);
                }
            }
        }
    }
    in_vain.retain(|_, count| *count >= Some(IN_VAIN));
    if !in_vain.is_empty() {
        let ids = Vec::from_iter(in_vain.into_keys()).join("`, `");
        let warning = format!(
            "Nothing ever came of the command `{ids}`: handle `Input::Command` with just that id, or disable it \
             while it has nothing to do."
        );
        subject.warn(Doubt::Commands, warning);
    }
    Ok(Verdict::Passed)
}

/// Whether anything comes of the command `id`, if it can be told here.
fn acts<T: Transport>(monkey: &mut Monkey<T>, id: &str) -> Result<Option<bool>, String> {
    // A command that is not on offer reaches no game, but clears any notice.
    monkey.act([Input::command("")])?;
    let command = monkey.session.controls().find(id);
    if command.is_none_or(|it| it.disabled.is_some() || it.checked == Some(true)) {
        return Ok(None);
    }
    let state = |it: &Monkey<T>| {
        let shown = (sight::picture(&it.board), it.session.controls().clone());
        (shown, it.save().to_owned(), it.session.is_busy())
    };
    let (before, mut effects) = (state(monkey), monkey.effects);
    monkey.act([Input::command(id)])?;
    if let Some(Asked::Form(form)) = &monkey.asked
        && form.id == LEAVING
    {
        effects = monkey.effects;
        monkey.act([Input::Answer(form.answer(Settings::new()))])?;
    }
    if state(monkey) != before || monkey.effects > effects {
        monkey.settle(MOMENT)?;
        return Ok(Some(true));
    }
    // A game at work on something else may rightly ignore it.
    Ok((!monkey.session.is_busy()).then_some(false))
}
