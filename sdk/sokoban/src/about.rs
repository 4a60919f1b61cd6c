//! Help, settings and metrics.

use pegboard_sdk::prelude::*;
use pegboard_sokoban_generator::Difficulty;
use pegboard_sokoban_rules::{Scores, Variant};

use crate::{dealer, tools};

/// The keys of the settings.
pub mod setting {
    pub const ROUTES: &str = "routes";
    pub const SHOW_REACH: &str = "show_reach";
    pub const ANIMATE: &str = "animate";
    pub const SPEED: &str = "speed";
    pub const DIFFICULTY: &str = "difficulty";
    pub const WARNINGS: &str = "warnings";
    pub const DEAD_CELLS: &str = "dead_cells";
    pub const HINTS: &str = "hints";
    pub const SOLVER: &str = "solver";
    pub const MEETINGS: &str = "meetings";
    pub const THINK: &str = "think_seconds";
}

/// The key and the label of each metric, in the order of [`figures`].
pub fn metrics() -> [(&'static str, String); 4] {
    [
        ("moves", t!("moves")),
        ("pushes", t!("pushes")),
        ("runs", t!("runs")),
        ("focus", t!("focus")),
    ]
}

pub fn figures(scores: Scores) -> [u32; 4] {
    [scores.moves, scores.pushes, scores.runs, scores.focus]
}

fn help() -> Vec<(String, String)> {
    vec![
        (t!("help-goal-title"), t!("help-goal")),
        (t!("help-walking-title"), t!("help-walking")),
        (t!("help-pushing-title"), t!("help-pushing")),
        (t!("help-teams-title"), t!("help-teams")),
        (t!("help-back-title"), t!("help-back")),
        (t!("group-lines-and-solutions"), t!("help-lines")),
        (t!("help-improving-title"), t!("help-improving")),
        (t!("help-reverse-title"), t!("help-reverse")),
        (t!("help-stuck-title"), t!("help-stuck")),
        (t!("group-more-levels"), t!("help-levels")),
        (t!("help-editor-title"), t!("help-editor")),
    ]
}

fn terms() -> Vec<(String, String)> {
    vec![
        (t!("moves"), t!("term-moves")),
        (t!("pushes"), t!("term-pushes")),
        (t!("pulls"), t!("term-pulls")),
        (t!("runs"), t!("term-runs")),
        (t!("focus"), t!("term-focus")),
        (t!("par"), t!("term-par")),
        (t!("placed"), t!("term-placed")),
        (t!("group-lines-and-solutions"), t!("term-lines")),
        (t!("crates"), t!("term-crates")),
        (t!("command-reverse"), t!("term-reverse")),
        (t!("command-turn"), t!("term-turn")),
        (t!("command-mirror"), t!("term-mirror")),
        (t!("command-dead-cells"), t!("term-dead-cells")),
        (t!("command-optimize-pushes"), t!("term-optimize-pushes")),
        (t!("command-optimize-moves"), t!("term-optimize-moves")),
        (t!("command-play"), t!("term-play")),
        (t!("command-copy-moves"), t!("term-copy-moves")),
        (t!("command-lines"), t!("term-all-lines")),
        (t!("goals"), t!("term-goals")),
        (t!("number"), t!("term-number")),
    ]
}

pub fn about(variant: Variant) -> About {
    let intro = t!("intro");
    let own = variant.rules.map(|it| variant.translate(it.help()));
    let about = About::new()
        .needs("records")
        .intro(
            own.as_ref()
                .map_or(intro.clone(), |own| format!("{intro} {own}")),
        )
        .key(t!("keys-arrows"), t!("keys-arrows-do"))
        .key("Q W E / A D / Z X C", t!("keys-letters-do"))
        .keys_by_place("qweasdzxc")
        .key(t!("keys-escape"), t!("keys-escape-does"));
    let own = own.map(|text| (t!("help-rules-title"), text));
    let about =
        (own.into_iter().chain(help())).fold(about, |about, (title, text)| about.help(title, text));
    let about =
        (terms().into_iter()).fold(about, |about, (name, meaning)| about.term(name, meaning));
    let about = metrics().into_iter().fold(about, |about, (key, label)| {
        about.metric(Metric::new(key, label))
    });
    let about = settings(variant).into_iter().fold(about, About::setting);
    tools::declared(variant)
        .into_iter()
        .fold(about, About::tool)
}

fn settings(variant: Variant) -> Vec<Field> {
    let routes = [
        ("pushes", t!("fewest-pushes")),
        ("moves", t!("fewest-moves")),
    ];
    let grade = |grade: Difficulty| match grade {
        Difficulty::Easy => (grade.name(), t!("easy")),
        Difficulty::Medium => (grade.name(), t!("medium")),
        Difficulty::Hard => (grade.name(), t!("hard")),
    };
    let difficulty = Field::choice(
        setting::DIFFICULTY,
        t!("setting-difficulty"),
        Difficulty::ALL.map(grade),
        Difficulty::default().name(),
    );
    let dealing = dealer::can_deal(variant).then(|| difficulty.group(t!("group-levels")));
    let others = [
        Field::choice(setting::ROUTES, t!("setting-routes"), routes, "pushes")
            .help(t!("setting-routes-help"))
            .group(t!("group-moving")),
        Field::toggle(setting::SHOW_REACH, t!("setting-reach"), true).group(t!("group-moving")),
        Field::toggle(setting::ANIMATE, t!("command-animate"), false)
            .help(t!("setting-animate-help"))
            .group(t!("group-playback")),
        Field::integer(setting::SPEED, t!("setting-speed"), 1..=60, 10).group(t!("group-playback")),
        Field::toggle(setting::WARNINGS, t!("setting-warnings"), true).group(t!("group-help")),
        Field::toggle(setting::DEAD_CELLS, t!("command-dead-cells"), false)
            .help(t!("setting-dead-cells-help"))
            .group(t!("group-help")),
        Field::toggle(setting::MEETINGS, t!("setting-meetings"), true).group(t!("group-help")),
        Field::toggle(setting::HINTS, t!("setting-hints"), true).group(t!("group-help")),
        Field::toggle(setting::SOLVER, t!("setting-solver"), true).group(t!("group-help")),
        Field::integer(setting::THINK, t!("setting-think"), 1..=3600, 30).group(t!("group-help")),
    ];
    dealing.into_iter().chain(others).collect()
}
