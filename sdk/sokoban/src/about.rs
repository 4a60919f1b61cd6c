//! Help, settings and metrics.

use pegboard_sdk::prelude::*;
use pegboard_sokoban_generator::Difficulty;
use pegboard_sokoban_rules::{Rules, Scores, Variant};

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
pub const METRICS: [(&str, &str); 4] = [
    ("moves", "Moves"),
    ("pushes", "Pushes"),
    ("runs", "Runs"),
    ("focus", "Focus"),
];

pub fn figures(scores: Scores) -> [u32; 4] {
    [scores.moves, scores.pushes, scores.runs, scores.focus]
}

const HELP: &[(&str, &str)] = &[
    (
        "The goal",
        "Push every crate onto a blue goal. You can push one crate at a time and never pull, so a \
         crate in a corner stays there. Undo is unlimited.",
    ),
    (
        "Walking",
        "Use the arrow keys, the keypad or the buttons under the board. Click a tile to walk there \
         by the shortest way, or drag the player. Where the floor has no straight way up or down, \
         those keys lean the way you last went sideways. Stepping back along your last walk \
         takes those moves back.",
    ),
    (
        "Pushing",
        "Walk into a crate to push it. Or click a crate and then a tile, or drag it there: dots \
         show where it can go. To push in a straight line, line up behind the crate and click \
         the tile with the other button, or with Shift, Ctrl or Alt held.",
    ),
    (
        "Numbers and teams",
        "Where crates have numbers, each goal needs a crate of its own number. Ignore the numbers, \
         in the menu, plays the plain level instead. Where there are several players, one moves at \
         a time and the others are in the way: click one, or press O, to change.",
    ),
    (
        "Going back",
        "Undo takes back one key or one action of the mouse, and comma one move. Undo push takes back a whole straight run of pushes, or a whole walk. The slider goes to \
         any move, step by step if Animate is on. Undone moves can be redone until you make a \
         different one, and then they are kept as a line.",
    ),
    (
        "Lines and solutions",
        "The side panel lists what is kept of this level: every solution, your snapshots, and \
         the lines that you turned away from. Click one to load it. Only the last kind is ever \
         tidied away, the furthest never. Name a line, and it stays.",
    ),
    (
        "Improving a solution",
        "Load a solution, go back, and try another way. When you meet one of its positions again you \
         are told what you have saved or lost, and J takes the rest of it.",
    ),
    (
        "In reverse",
        "V starts with the crates on the goals, to be pulled back to where they begin. A step away \
         from a crate pulls it, unless you hold Shift; or click the crate and then a tile. Until the \
         first pull you may jump anywhere. You win when you can also walk to the ring, or as soon as \
         you meet a position that you reached forwards.",
    ),
    (
        "When you are stuck",
        "A warning marks the crates that have lost the game, and is never wrong; no warning does \
         not mean that all is well. Hint shows which crate to move where, and plays it if you ask \
         again. Solve puts a whole solution on the slider. A win with either counts as assisted \
         and sets no best. That marks only the line that had the help, and a restart lifts it.",
    ),
    (
        "More levels",
        "Open or drop a level file or a folder, or paste a level. It joins the library under Levels, \
         where you can search by typing. A file's solutions can be taken as your own. Pasting \
         move letters plays them from where you are. Random levels are as hard as the settings \
         say, and the level of the day is the same for everyone.",
    ),
    (
        "The editor",
        "Choose what to paint, then click or drag; the other button erases. With the keyboard, \
         the direction keys move the frame, Space paints there, and Shift with a direction paints \
         as it goes. Floor builds its own walls. Type a digit to number the crates and goals that \
         you then paint, or 0 for none. Lines and Rectangles paint from press to release. \
         A selected block can be dragged, cut, copied, turned and mirrored. Your draft is kept at every stroke.",
    ),
];

const TERMS: &[(&str, &str)] = &[
    (
        "Moves",
        "Every step that you take, pushes included. Less is better in each score.",
    ),
    ("Pushes", "The steps that move a crate."),
    ("Pulls", "The steps that move a crate, in reverse play."),
    (
        "Runs",
        "Straight lines of pushes. A new one starts when the crate or the direction changes.",
    ),
    (
        "Focus",
        "How often you turn to another crate than the one that you last pushed.",
    ),
    (
        "Par",
        "The moves, and then the pushes, of the best solution that comes with the level.",
    ),
    ("Placed", "How many goals have their crate."),
    (
        "Lines and solutions",
        "A line is a series of moves from the start. Those that you win with or turn away from are kept.",
    ),
    (
        "Crates",
        "How many crates the level has. It needs as many goals.",
    ),
    (
        "Play in reverse",
        "Play backwards: the crates start on the goals, and you pull them.",
    ),
    (
        "Turn the board",
        "Rotate the view. The keys follow the screen, and the level stays the same.",
    ),
    ("Mirror the board", "Flip the view from left to right."),
    (
        "Show dead cells",
        "Cross out the cells where any crate is in deadlock: it can reach no goal.",
    ),
    (
        "Optimise for pushes",
        "Have the optimizer look near your solution for one with fewer pushes.",
    ),
    (
        "Optimise for moves",
        "Have the optimizer look near your solution for one with fewer moves.",
    ),
    ("Play the moves", "Replay the moves on the slider."),
    (
        "Copy moves",
        "Copy them as LURD text: a letter for each step, and a capital for a push.",
    ),
    (
        "All lines of this level…",
        "Load a solution, a snapshot or a line that you turned away from.",
    ),
    ("Goals", "How many goals the level has."),
    (
        "Number",
        "The number that crates and goals get as you paint them. Press 0 for none.",
    ),
];

pub fn about(variant: Variant) -> About {
    let intro = "Push every crate onto a blue goal. Walk with the arrow keys, or click a crate and \
                 then where it should go.";
    let own = variant.rules.map(Rules::help);
    let about = About::new()
        .needs("records")
        .intro(own.map_or(intro.into(), |own| format!("{intro} {own}")))
        .key("Arrows, keypad 1 to 9", "Walk and push")
        .key("Q W E / A D / Z X C", "The same eight directions")
        .keys_by_place("qweasdzxc")
        .key("Escape", "Stop, or let go of the crate");
    let about = (own.map(|text| (variant.name(), text)).iter())
        .chain(HELP)
        .fold(about, |about, &(title, text)| about.help(title, text));
    let about = TERMS
        .iter()
        .fold(about, |about, &(name, meaning)| about.term(name, meaning));
    let about = METRICS.iter().fold(about, |about, &(key, label)| {
        about.metric(Metric::new(key, label))
    });
    let about = settings(variant).into_iter().fold(about, About::setting);
    tools::declared(variant)
        .into_iter()
        .fold(about, About::tool)
}

fn settings(variant: Variant) -> Vec<Field> {
    let routes = [("pushes", "Fewest pushes"), ("moves", "Fewest moves")];
    let grade = |grade: Difficulty| match grade {
        Difficulty::Easy => (grade.name(), "Easy"),
        Difficulty::Medium => (grade.name(), "Medium"),
        Difficulty::Hard => (grade.name(), "Hard"),
    };
    let difficulty = Field::choice(
        setting::DIFFICULTY,
        "Random levels",
        Difficulty::ALL.map(grade),
        Difficulty::default().name(),
    );
    let dealing = dealer::can_deal(variant).then(|| difficulty.group("Levels"));
    let others = [
        Field::choice(setting::ROUTES, "Send a crate by", routes, "pushes")
            .help("When you click or drag a crate. The other score breaks ties.")
            .group("Moving"),
        Field::toggle(setting::SHOW_REACH, "Show where a crate can go", true).group("Moving"),
        Field::toggle(setting::ANIMATE, "Animate the slider", false)
            .help("Play each move on the way, instead of jumping.")
            .group("Playback"),
        Field::integer(setting::SPEED, "Moves a second", 1..=60, 10).group("Playback"),
        Field::toggle(setting::WARNINGS, "Warn when a position is lost", true).group("Help"),
        Field::toggle(setting::DEAD_CELLS, "Show dead cells", false)
            .help("Crosses mark the cells from which no crate can reach a goal.")
            .group("Help"),
        Field::toggle(
            setting::MEETINGS,
            "Say when a detour meets a solution",
            true,
        )
        .group("Help"),
        Field::toggle(setting::HINTS, "Offer hints", true).group("Help"),
        Field::toggle(setting::SOLVER, "Offer the solver and the optimiser", true).group("Help"),
        Field::integer(setting::THINK, "Seconds for a search", 1..=3600, 30).group("Help"),
    ];
    dealing.into_iter().chain(others).collect()
}
