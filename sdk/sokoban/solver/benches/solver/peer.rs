//! Other solvers, one process a level. Their CPU time is read from Linux's `/proc`.

use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use pegboard_sokoban_rules::{Board, Path};

use crate::Result;

/// Given without its folder, since YASS takes a leading slash for an option.
const INPUT: &str = "level.sok";

pub enum Peer {
    Yass(PathBuf),
    Festival(PathBuf),
}

impl Peer {
    pub fn new(binary: &std::path::Path) -> Result<Self> {
        let name = binary
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        match binary.canonicalize()? {
            path if name.contains("yass") => Ok(Self::Yass(path)),
            path if name.contains("festival") => Ok(Self::Festival(path)),
            _ => Err(format!("{name} is neither YASS nor Festival").into()),
        }
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Yass(_) => "YASS",
            Self::Festival(_) => "Festival",
        }
    }

    /// Solves a level, or optimises the solution `before`. Returns the moves and the CPU time.
    pub fn run(
        &self,
        board: &Board,
        before: Option<&Path>,
        limit: Duration,
    ) -> Result<(Option<String>, Duration)> {
        let folder = tempfile::tempdir()?;
        let input = folder.path().join(INPUT);
        let solution = before
            .map(|path| format!("\nSolution\n{path}\n"))
            .unwrap_or_default();
        fs::write(&input, format!("Level\n\n{board}{solution}"))?;
        let seconds = limit.as_secs().max(1).to_string();
        let (binary, options, limit) = match (self, before) {
            (Self::Yass(binary), None) => (binary, vec!["-prompt", "no"], limit),
            // It writes its best only if it stops by itself, which it does by the wall clock.
            (Self::Yass(binary), Some(_)) => {
                let options = [
                    "-prompt",
                    "no",
                    "-search",
                    "optimize",
                    "-optimize",
                    "pushes",
                    "-maxtime",
                    &seconds,
                ];
                (binary, options.to_vec(), 10 * limit)
            }
            // It shares its own limit among eight strategies in whole seconds, so that is set long.
            (Self::Festival(binary), None) => (
                binary,
                vec!["-cores", "1", "-time", "600", "-out_dir", "."],
                limit,
            ),
            (Self::Festival(_), Some(_)) => return Err("Festival does not optimise".into()),
        };
        let mut command = Command::new(binary);
        command.arg(INPUT).args(options).current_dir(&folder);
        let child = command
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        let time = supervise(child, limit)?;
        fs::remove_file(input)?;
        let found = if time <= limit {
            solution_in(folder.path())?
        } else {
            None
        };
        Ok((found.or(before.map(Path::to_string)), time))
    }
}

/// Lets a process run until it ends or has had `limit`, and says how much CPU time it had.
fn supervise(mut child: Child, limit: Duration) -> Result<Duration> {
    let file = format!("/proc/{}/schedstat", child.id());
    let mut time = Duration::ZERO;
    while time <= limit {
        let nanoseconds = fs::read_to_string(&file)?
            .split(' ')
            .next()
            .unwrap_or("")
            .parse()?;
        time = Duration::from_nanos(nanoseconds);
        if child.try_wait()?.is_some() {
            return Ok(time);
        }
        thread::sleep(Duration::from_millis(2));
    }
    child.kill()?;
    child.wait()?;
    Ok(time)
}

/// The solution with the fewest pushes in the `.sok` files of a folder.
fn solution_in(folder: &std::path::Path) -> Result<Option<String>> {
    let is_moves = |line: &&str| !line.is_empty() && line.chars().all(|c| "lurdLURD".contains(c));
    let mut solutions = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "sok") {
            let text = String::from_utf8_lossy(&fs::read(path)?).into_owned();
            let lines: Vec<&str> = text.lines().map(str::trim).collect();
            let runs = lines
                .split(|line| !is_moves(line))
                .filter(|run| !run.is_empty());
            solutions.extend(runs.map(<[&str]>::concat));
        }
    }
    Ok(solutions
        .into_iter()
        .min_by_key(|moves| moves.matches(char::is_uppercase).count()))
}
