//! Whether a game's translations are sound, and what it stores is the same in every language.

use super::monkey::{Asked, Hand, MOMENT, Monkey};
use super::subject::{Doubt, Subject};
use super::{Finding, Verdict, winning};
use crate::host::plugin::Transport;
use crate::language::Language;
use crate::protocol::{Call, Owner};
use crate::rand::RngExt;
use crate::score::Score;
use crate::settings::Settings;

/// How many things are done before proofreading, and in each game that is compared.
const WARM_UP: usize = 20;
const ACTS: usize = 60;
/// How many mistakes are named.
const MAX_NAMED: usize = 10;
const ADVICE: &str = "What is stored must not change with the language: store a kind and word it \
                      when it is shown, or word it inside `language::english`.";

/// How a game in the pseudo-language compares with the same game in English.
#[derive(PartialEq)]
enum Comparison {
    Same,
    /// It stores something else, as this says.
    Different(String),
    /// It differs from itself even in English, or was not dealt.
    Unclear,
}

pub fn are_spoken<T: Transport>(subject: &Subject<T>) -> Finding {
    let mut monkey = Monkey::start(subject, subject.seed)?;
    // It is in English whatever the player's language.
    if !monkey.session.plugin.knows("languages") {
        return Ok(Verdict::Passed);
    }
    proofread(subject, &mut monkey)?;

    let load = || Language::pseudo().speak(subject.load);
    let pseudo = Subject::new(&load, subject.seed, subject.palette);
    let mut verdict = Verdict::Untried("the same seed and inputs do not give it the same game");
    // In the smallest game, even random play may come to a result.
    let rules = winning::easiest(monkey.about());
    for (seed, settings) in subject.seeds().zip(rules.iter().cycle()) {
        let compare = || compare([subject, subject, &pseudo], seed, settings);
        let comparison = compare()?;
        match &comparison {
            Comparison::Same => verdict = Verdict::Passed,
            // A job that wins a race only once does not count.
            Comparison::Different(how) if compare()? == comparison => return Err(how.clone()),
            _ => {}
        }
    }
    Ok(verdict)
}

/// A plugin knows of a crate's messages, and of one that is missing, only once it has asked for it.
fn proofread<T: Transport>(subject: &Subject<T>, monkey: &mut Monkey<T>) -> Result<(), String> {
    monkey.listen()?;
    monkey.play(WARM_UP)?;
    let reply = (monkey.session.plugin.call(Call::Proofread)).map_err(|it| it.to_string())?;
    if let [first, rest @ ..] = &reply.untranslated[..] {
        let warning = format!(
            "Messages that are not translated come in English: {} in all. {first:.300}",
            rest.len() + 1
        );
        subject.warn(Doubt::Translation, warning);
    }
    let named = reply.mistranslated.iter().take(MAX_NAMED);
    match Vec::from_iter(named.map(|it| format!("{it:.300}"))).join("\n") {
        none if none.is_empty() => Ok(()),
        named => Err(format!(
            "Its messages have mistakes, {} in all:\n{named}",
            reply.mistranslated.len()
        )),
    }
}

/// Plays one game in English, in English again and in the pseudo-language, in step.
fn compare<T: Transport>(
    subjects: [&Subject<T>; 3],
    seed: u64,
    settings: &Settings,
) -> Result<Comparison, String> {
    let [one, again, other] = subjects.map(|it| Monkey::start_under(it, seed, settings.clone()));
    let (Ok(one), Ok(again), Ok(other)) = (one?, again?, other?) else {
        return Ok(Comparison::Unclear);
    };
    let mut monkeys = [one, again, other];
    for turn in 0..=ACTS {
        if turn > 0 && !act(&mut monkeys)? {
            break;
        }
        let [one, again, other] = monkeys.each_ref().map(stored);
        if one != again || monkeys.iter().any(|it| it.session.is_busy()) {
            return Ok(Comparison::Unclear);
        }
        if let Some(((what, english), (_, other))) = one.iter().zip(&other).find(|(a, b)| a != b) {
            let (english, other) = excerpts(english, other);
            return Ok(Comparison::Different(monkeys[0].placed(format!(
                "In English {what}\n{english}\nbut in another language\n{other}\n{ADVICE}"
            ))));
        }
    }
    Ok(Comparison::Same)
}

/// Has all of them do what the first chooses to, and says whether they are still in step.
fn act<T: Transport>(monkeys: &mut [Monkey<T>; 3]) -> Result<bool, String> {
    // Longer words may take a larger board, on which a click means something else.
    if monkeys[0].board.bounds != monkeys[2].board.bounds {
        return Ok(false);
    }
    let leader = &mut monkeys[0];
    // What a search finds, and in what order, rightly depends on the language.
    leader.asked.take_if(|it| matches!(it, Asked::List(_)));
    let millis = leader.rng.random_range(0..400);
    let inputs = match leader.asked.is_none() && leader.rng.random() {
        true => leader.some_move(Hand::Either),
        false => leader.next_act()?,
    };
    for monkey in monkeys {
        for input in &inputs {
            monkey.act([input.clone()])?;
            if !monkey.settle(MOMENT)? {
                return Ok(false);
            }
        }
        monkey.wait(millis)?;
        if !monkey.settle(MOMENT)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// All that the game has had kept, each part with the words that introduce it.
fn stored<T: Transport>(monkey: &Monkey<T>) -> [(&'static str, String); 4] {
    let memory = &monkey.session.store;
    let title = memory.game.as_ref().map(|it| it.title.clone());
    let records = [Owner::Player, Owner::Everyone].map(|owner| memory.under(owner, ""));
    let records = records.iter().flatten();
    let result = |it: &Score| {
        let mut score = it.clone();
        // These are only shown.
        score.board.references.clear();
        format!("{score:?}\n")
    };
    [
        ("its save is", monkey.save().into()),
        (
            "the title that is stored with its save is",
            title.unwrap_or_default(),
        ),
        (
            "its store and records are",
            records
                .map(|(key, text)| format!("{key}: {text}\n"))
                .collect(),
        ),
        (
            "its results are",
            monkey.results.iter().map(result).collect(),
        ),
    ]
}

/// A little of each of two texts, from just before they part.
fn excerpts(one: &str, other: &str) -> (String, String) {
    let shared = one.chars().zip(other.chars()).take_while(|(a, b)| a == b);
    let from = shared.count().saturating_sub(60);
    let excerpt = |text: &str| {
        String::from_iter(text.chars().skip(from).take(200))
            .trim_end()
            .into()
    };
    (excerpt(one), excerpt(other))
}
