//! The cases, and their CPU times as Unix accounts them.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;

use clap::Parser;
use codebreaker_search::{Method, Repeats, Rules, strategy};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const OPTIMAL: Method = Method::Optimal { max_guesses: None };

#[derive(Parser)]
struct Peers {
    /// The `mmstrat` program of widmaN/mastermind-strategy.
    #[arg(long)]
    mmstrat: Option<PathBuf>,
    /// mikemag/Mastermind, built to play only 5x8 by Knuth's method, with its data files beside it.
    #[arg(long)]
    mikemag_knuth: Option<PathBuf>,
    /// The same, built for most parts.
    #[arg(long)]
    mikemag_parts: Option<PathBuf>,
    /// Passed by `cargo bench`.
    #[arg(long, hide = true)]
    bench: bool,
}

pub fn main() -> Result<()> {
    let peers = Peers::parse();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1);
    pool.use_current_thread().build_global()?;
    let mmstrat = |rules| {
        Some((
            peers.mmstrat.as_deref()?,
            vec!["-r", rules, "-s", "optimal", "-S"],
        ))
    };
    let knuth = peers.mikemag_knuth.as_deref().map(|path| (path, vec![]));
    let parts = peers.mikemag_parts.as_deref().map(|path| (path, vec![]));
    let within_five = Method::Optimal {
        max_guesses: Some(5),
    };
    let cases = [
        ("optimal", (4, 6, Repeats::Yes), OPTIMAL, mmstrat("p4c6r")),
        ("optimal", (4, 7, Repeats::Yes), OPTIMAL, mmstrat("p4c7r")),
        ("optimal", (4, 9, Repeats::No), OPTIMAL, mmstrat("p4c9n")),
        ("knuth", (5, 8, Repeats::Yes), Method::Knuth, knuth),
        ("parts", (5, 8, Repeats::Yes), Method::Parts, parts),
        ("within 5", (4, 6, Repeats::Yes), within_five, None),
        ("optimal", (4, 8, Repeats::Yes), OPTIMAL, None),
        ("optimal", (4, 10, Repeats::No), OPTIMAL, None),
    ];
    for (name, (pegs, colours, repeats), method, peer) in cases {
        let rules = Rules::new(pegs, colours, repeats)?;
        let (tree, ours) = timed(UsageWho::RUSAGE_SELF, || {
            Ok(strategy(rules, method, &|| false)?)
        })?;
        let total = tree.replay(rules)?.total();
        print!(
            "{name:8} {:8} total {total:6}  {ours:6.3} s",
            rules.to_string()
        );
        if let Some((program, arguments)) = peer {
            let ((), theirs) = timed(UsageWho::RUSAGE_CHILDREN, || run(program, &arguments))?;
            print!("  peer {theirs:6.3} s  ratio {:.3}", ours / theirs);
        }
        println!();
    }
    let peak = getrusage(UsageWho::RUSAGE_SELF)?.max_rss();
    println!("peak memory {} MB", peak / 1024);
    Ok(())
}

/// The result of `work`, and the least CPU time that `who` spent on it in a second of repeats.
fn timed<T>(who: UsageWho, work: impl Fn() -> Result<T>) -> Result<(T, f64)> {
    let spent = || getrusage(who).map(|usage| usage.user_time() + usage.system_time());
    let (mut least, mut total) = (f64::INFINITY, 0.0);
    loop {
        let before = spent()?;
        let result = work()?;
        let seconds = (spent()? - before).num_microseconds() as f64 / 1e6;
        (least, total) = (least.min(seconds), total + seconds);
        if total >= 1.0 {
            return Ok((result, least));
        }
    }
}

fn run(program: &Path, arguments: &[&str]) -> Result<()> {
    let program = program.canonicalize()?;
    let folder = program.parent().ok_or("the peer is not a file")?;
    let output = Command::new(&program)
        .args(arguments)
        .current_dir(folder)
        .output()?;
    if !output.status.success() {
        return Err(format!("{} failed: {}", program.display(), output.status).into());
    }
    Ok(())
}
