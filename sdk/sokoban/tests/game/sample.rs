//! A game on any tiling, addressed by the cells of its level's text.

use std::ops::{Deref, DerefMut};

use pegboard_sdk::prelude::*;
use pegboard_sdk::tool::Invocation;
use pegboard_sokoban::{Driver, Edition, Sokoban, Spot, Tiling};
use pegboard_sokoban_testing::TILINGS;

/// Three small levels for each tiling, of which the second cannot be played.
const LEVELS: [&str; 4] = {
    const PLAIN: &str = "Collection: Samples\nAuthor: Tester\n\nOne\n######\n#@$ .#\n######\nSolution\nRR\n\n\
        Broken\n#####\n#@$ #\n#####\n\nThree\n######\n#.$ @#\n######";
    const STAGGERED: &str = "Collection: Samples\nAuthor: Tester\n\nOne\n # # # # #\n# @ $   . #\n # # # # #\n\
        Solution\nRR\n\nBroken\n # # # #\n# @ $   #\n # # # #\n\nThree\n # # # # #\n# . $   @ #\n # # # # #";
    [PLAIN, STAGGERED, PLAIN, PLAIN]
};

/// The edition of the tiling at this place in [`TILINGS`].
pub struct Sample<const N: usize>;

impl<const N: usize> Edition for Sample<N> {
    const TILING: &dyn Tiling = TILINGS[N];
    const COLLECTIONS: &[&str] = &[LEVELS[N]];
}

pub const SQUARES: usize = 0;
pub const HEXAGONS: usize = 1;
pub const TRIANGLES: usize = 2;
pub const OCTAGONS: usize = 3;

/// Makes a test for each tiling out of a function that is generic over the tiling's place.
macro_rules! on_every_tiling {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            #[test]
            fn squares() { super::$test::<{ crate::sample::SQUARES }>() }
            #[test]
            fn hexagons() { super::$test::<{ crate::sample::HEXAGONS }>() }
            #[test]
            fn triangles() { super::$test::<{ crate::sample::TRIANGLES }>() }
            #[test]
            fn octagons() { super::$test::<{ crate::sample::OCTAGONS }>() }
        }
    )*};
}
pub(crate) use on_every_tiling;

/// A hall with the same pieces on every tiling: the player at 2,2, crates at 2,5 and 4,5 with
/// their goals at 2,8 and 4,8, and a closet at 2,12 that a placed crate shuts.
const HALL: &str = "\
#################
#         ##  ###
# @  $  . *  ####
#         #######
#    $  . #######
#         #######
#################";

pub struct SampleGame<const N: usize>(pub Driver<Sokoban<Sample<N>>>);

impl<const N: usize> SampleGame<N> {
    pub fn new() -> Self {
        Self(Driver::start())
    }

    /// A game on rows as they are written.
    pub fn on(rows: &str) -> Self {
        let mut game = Self::new();
        game.open(Some(File::new("test.txt", rows)), None).unwrap();
        game
    }

    pub fn hall() -> Self {
        Self::on(&Self::spread(HALL))
    }

    /// Rows of one character a cell, with the gaps that this tiling leaves.
    pub fn spread(rows: &str) -> String {
        let line = |(row, line): (usize, &str)| match N {
            HEXAGONS => {
                " ".repeat(row % 2) + &line.chars().flat_map(|it| [it, ' ']).collect::<String>()
            }
            _ => line.into(),
        };
        Vec::from_iter(rows.lines().enumerate().map(line)).join("\n")
    }

    /// The middle of a cell, counted as in [`Self::spread`].
    pub fn at(row: i32, cell: i32) -> Point {
        let column = if N == HEXAGONS {
            2 * cell + row % 2
        } else {
            cell
        };
        let corners = TILINGS[N].polygon(Spot::new(row, column));
        let sum = corners
            .iter()
            .fold(Point::ZERO, |sum, &[x, y]| sum + Point::new(x, y));
        sum * (1.0 / corners.len() as f32)
    }

    pub fn tap(&mut self, row: i32, cell: i32) {
        self.click(Self::at(row, cell));
    }

    /// The history as it is saved, with `*` at the current place unless that is the end.
    pub fn moves(&self) -> &str {
        let line = self
            .save()
            .lines()
            .find_map(|line| line.strip_prefix("moves = "));
        line.expect("a save has moves").trim_matches('"')
    }

    /// Whether the board, as last drawn, has a piece that glides on this cell.
    pub fn has_piece(&self, row: i32, cell: i32) -> bool {
        let mut pieces = self
            .items()
            .into_iter()
            .filter(|item| item.motion.millis > 0);
        pieces.any(|item| item.pose.at.distance(Self::at(row, cell)) < 0.01)
    }

    pub fn highlight(&self) -> Option<Point> {
        self.item("highlight").map(|item| item.pose.at)
    }

    pub fn figures(&self) -> [&str; 4] {
        ["Moves", "Pushes", "Runs", "Focus"].map(|label| self.status(label))
    }

    pub fn set(&mut self, key: &str, value: impl Into<pegboard_sdk::settings::Value>) {
        self.configure(Settings::new().with(key, value)).unwrap();
    }

    /// The drafts that editors have left.
    pub fn drafts(&self) -> Vec<String> {
        self.records("draft/").into_values().collect()
    }

    /// The rows of the side panel, each as its title and its note.
    pub fn rows(&self) -> Vec<String> {
        let rows = self.controls().rows.iter().flat_map(|it| &it.rows);
        rows.map(|it| format!("{}: {}", it.title, it.note))
            .collect()
    }

    /// The titles of the list's sections, with their notes.
    pub fn sections(&self) -> Vec<String> {
        let sections = self.list().unwrap().sections.iter();
        sections
            .map(|it| format!("{}: {}", it.title, it.note))
            .collect()
    }

    /// The lines of a tool that succeeds on this game's records.
    pub fn run(&self, invocation: Invocation) -> Vec<serde_json::Value> {
        let (printed, result) = self.tool_beside(invocation);
        result.unwrap();
        printed
            .lines()
            .map(|it| serde_json::from_str(it).unwrap())
            .collect()
    }

    pub fn import(&self, file: File) -> serde_json::Value {
        self.run(Invocation::new("import").file("path", file))
            .remove(0)
    }

    pub fn export(&self) -> String {
        self.tool_beside(Invocation::new("export")).0
    }

    pub fn second_window(&self) -> Self {
        Self(self.0.second_window())
    }

    pub fn paste(&mut self, text: &str) {
        self.set_clipboard(text);
        self.press("Ctrl+V");
    }
}

impl<const N: usize> Deref for SampleGame<N> {
    type Target = Driver<Sokoban<Sample<N>>>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<const N: usize> DerefMut for SampleGame<N> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}
