//! The checks behind `pegboard plugin check`.
//!
//! What is certainly a mistake fails a check. What only may be one is a
//! [warning](Subject::warnings). Each says what to change.

use super::plugin::Transport;

mod damage;
mod dealing;
mod declarations;
mod figure;
mod languages;
mod monkey;
mod picture;
mod playing;
mod restoring;
mod search;
mod sight;
mod subject;
mod twin;
mod winning;

pub use declarations::{is_well_formed, tools};
use monkey::Monkey;
pub use subject::{Load, Palette, Subject, Theme};

/// How a check came out, unless it failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The plugin does it.
    Passed,
    /// It could not be tried, for this reason.
    Untried(&'static str),
}

/// A check's verdict, or the mistake that it found.
pub type Finding = Result<Verdict, String>;

/// One thing that every plugin must do, in words that follow "The plugin", and the test of it.
pub type Check<T> = (&'static str, fn(&Subject<T>) -> Finding);

/// The checks for `subject`, in the order to run them.
pub fn all<T: Transport>(subject: &Subject<T>) -> Vec<Check<T>> {
    let mut checks: Vec<Check<T>> = vec![
        ("loads", loads),
        ("draws", draws),
        ("survives random input", playing::survives),
        ("deals the same game from the same seed", dealing::repeats),
        ("can be played, by keys too", playing::moves),
        ("acts on its commands", playing::commands),
        ("restores its own saves", restoring::own),
        ("refuses damaged saves", damage::is_refused),
        ("honours its settings", dealing::honours_settings),
        ("records a win once", winning::is_recorded_once),
        ("speaks its languages", languages::are_spoken),
    ];
    if subject.twin.is_some() {
        checks.push(("is the same game as the other library", twin::agrees));
    }
    if subject.older.is_some() {
        checks.push(("restores the older package's saves", restoring::older));
    }
    checks
}

fn loads<T: Transport>(subject: &Subject<T>) -> Finding {
    declarations::about((subject.load)().map_err(|it| it.to_string())?.about())?;
    Ok(Verdict::Passed)
}

fn draws<T: Transport>(subject: &Subject<T>) -> Finding {
    let monkey = Monkey::start(subject, subject.seed)?;
    let bounds = monkey.board.bounds;
    if bounds.width <= 0.0 || bounds.height <= 0.0 {
        return Err("Its scene has no bounds: call `scene.bounds`.".into());
    }
    if monkey.board.items.is_empty() {
        return Err("Its scene is empty: `scene.add` something in `draw`.".into());
    }
    monkey.look();
    Ok(Verdict::Passed)
}
