//! The command-line tools: `mark`, `strategy` and `next`.

use std::collections::BTreeMap;
use std::fmt::{Display, Write};
use std::num::NonZeroUsize;

use codebreaker_search::{
    Basis, Clue, Code, Field, Mark, Method, Repeats, Rules, Tree, advise, conflict, strategy,
};
use pegboard_sdk::job::Stopwatch;
use pegboard_sdk::prelude::*;
use pegboard_sdk::tool::Usage;
use serde::Serialize;

use crate::words::{self, sentence};

/// More threads than this would only take memory.
const MAX_THREADS: usize = 256;

pub fn declared() -> [Tool; 3] {
    let with_rules = |tool: Tool| {
        let repeats = Argument::option("repeats", "RULE", "Where a colour may be used twice");
        tool.argument(Argument::option("pegs", "N", "Pegs in a code, 2 to 8").default_value(4))
            .argument(Argument::option("colours", "N", "Colours, 2 to 10").default_value(6))
            .argument(
                repeats
                    .choices(Repeats::ALL.map(Repeats::name))
                    .default_value("yes"),
            )
    };
    let method = Argument::option("method", "METHOD", "How each guess is chosen");
    [
        Tool::new("mark", "Mark a guess against a secret")
            .argument(Argument::positional(
                "secret",
                "One digit a peg: 1 to 9, then 0",
            ))
            .argument(Argument::positional("guess", "As many pegs as the secret")),
        with_rules(Tool::new(
            "strategy",
            "Search for a strategy and play it against every secret",
        ))
        .argument(method.choices(["optimal", "knuth", "parts"]).required(true))
        .argument(Argument::option(
            "max-guesses",
            "N",
            "The most guesses for any secret",
        ))
        .argument(Argument::option(
            "threads",
            "N",
            "Threads to use, instead of every core",
        ))
        .argument(Argument::flag("tree", "Print the whole strategy")),
        with_rules(Tool::new(
            "next",
            "Suggest the next guess for a game on a real board",
        ))
        .argument(Argument::positional("row", "A guess and its marks: GUESS=EXACT,NEAR").many()),
    ]
}

pub fn run(call: &ToolCall) -> Result {
    match call.name() {
        "mark" => mark(call),
        "strategy" => plan(call),
        "next" => next(call),
        other => Err(misuse(format!("there is no tool `{other}`"))),
    }
}

fn mark(call: &ToolCall) -> Result {
    #[derive(Serialize)]
    struct Record {
        exact: u8,
        near: u8,
    }
    let (secret, guess): (Code, Code) = (call.value("secret")?, call.value("guess")?);
    let (hidden, tried) = (secret.pegs().len(), guess.pegs().len());
    if hidden != tried {
        return Err(misuse(format!(
            "the secret has {hidden} pegs, but the guess has {tried}"
        )));
    }
    let Mark { exact, near } = Mark::of(secret, guess);
    let text = format!("{exact} in the right place and {near} in the wrong place");
    call.emit(&Record { exact, near }, text)
}

fn plan(call: &ToolCall) -> Result {
    #[derive(Serialize)]
    struct Record {
        total: usize,
        worst: usize,
        seconds: f64,
        solved_in: Vec<usize>,
        #[serde(skip_serializing_if = "Option::is_none")]
        tree: Option<Node>,
    }
    let (rules, max_guesses) = (rules(call)?, call.optional("max-guesses")?);
    let method = match call.value::<String>("method")?.as_str() {
        "optimal" => Method::Optimal { max_guesses },
        "knuth" => Method::Knuth,
        "parts" => Method::Parts,
        other => {
            return Err(misuse(format!(
                "the method is optimal, knuth or parts, not `{other}`"
            )));
        }
    };
    let threads = call
        .optional::<NonZeroUsize>("threads")
        .map_err(|_| misuse("`--threads` takes a whole number from 1 up"))?
        .map_or(0, NonZeroUsize::get);
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads.min(MAX_THREADS))
        .build();
    let (start, search) = (Stopwatch::start(), || strategy(rules, method, &|| false));
    // Where there are no threads to be had, the search does without.
    let tree = pool.map_or_else(|_| search(), |pool| pool.install(search));
    let tree = tree.map_err(sentence)?;
    let seconds = start.elapsed().as_secs_f64();
    let tally = tree.replay(rules).map_err(sentence)?;
    let (total, worst) = (tally.total(), tally.worst());
    if let Some(limit) = max_guesses.filter(|&limit| worst > limit) {
        return Err(format!("This method needs up to {worst} guesses, more than {limit}.").into());
    }
    let secrets = rules.secrets().count();
    let mut text = format!(
        "{total} guesses for {secrets} secrets: {:.4} on average, {worst} at worst. Found in {seconds:.3} s.",
        total as f64 / secrets as f64
    );
    let tree = call.flag("tree").then_some(&tree);
    if let Some(tree) = tree {
        write!(text, "\n{}", tree.guess)?;
        outline(tree, 1, &mut text)?;
    }
    let (solved_in, tree) = (tally.solved_in, tree.map(Node::from));
    call.emit(
        &Record {
            total,
            worst,
            seconds,
            solved_in,
            tree,
        },
        text,
    )
}

fn next(call: &ToolCall) -> Result {
    #[derive(Serialize)]
    struct Record {
        guess: String,
        remaining: usize,
        method: String,
    }
    let rules = rules(call)?;
    let clues = call.values("row").iter().map(|row| {
        let clue: Clue = row
            .parse()
            .map_err(|error| misuse(format!("in `{row}`, {error}")))?;
        rules.guesses().check(clue.guess).map_err(misuse)?;
        Ok(clue)
    });
    let clues = clues.collect::<Result<Vec<_>>>()?;
    if clues.len() > Field::MAX_CLUES {
        return Err(misuse(format!(
            "at most {} rows can be given",
            Field::MAX_CLUES
        )));
    }
    if let Some(rows) = conflict(rules, &clues) {
        return Err(words::conflict(&rows).into());
    }
    let limit = (rules == Rules::CLASSIC).then_some(5);
    let advice = advise(rules, &clues, limit, &|| false).map_err(sentence)?;
    let method = match advice.basis {
        Basis::Optimal => "optimal".into(),
        Basis::OptimalWithin(limit) => format!("optimal within {limit}"),
        Basis::Entropy => "entropy".into(),
        Basis::Sampled => "entropy sampled".into(),
    };
    let record = Record {
        guess: advice.best.guess.to_string(),
        remaining: advice.remaining,
        method,
    };
    let text = format!(
        "{} ({})\n{}",
        record.guess,
        record.method,
        words::guess(&advice, clues.len())
    );
    call.emit(&record, text)
}

fn rules(call: &ToolCall) -> Result<Rules> {
    Rules::new(
        call.value("pegs")?,
        call.value("colours")?,
        call.value("repeats")?,
    )
    .map_err(misuse)
}

fn misuse(reason: impl Display) -> pegboard_sdk::Error {
    Usage(sentence(reason)).into()
}

/// A [`Tree`] as JSON has it.
#[derive(Serialize)]
struct Node {
    guess: String,
    next: BTreeMap<String, Node>,
}

impl From<&Tree> for Node {
    fn from(tree: &Tree) -> Self {
        let next = tree
            .next
            .iter()
            .map(|(mark, tree)| (mark.to_string(), tree.into()));
        Self {
            guess: tree.guess.to_string(),
            next: next.collect(),
        }
    }
}

/// Writes what follows the first guess of `tree`, a line a guess.
fn outline(tree: &Tree, depth: usize, text: &mut String) -> std::fmt::Result {
    tree.next.iter().try_for_each(|(mark, next)| {
        write!(text, "\n{}{mark} {}", "  ".repeat(depth), next.guess)?;
        outline(next, depth + 1, text)
    })
}
