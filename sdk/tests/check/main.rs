//! `plugin check` finds the mistakes that authors make, and nothing in a game that has none.

use std::time::Duration;

use pegboard_puzzle::Kit;
use pegboard_sdk::__entry::Slot;
use pegboard_sdk::Game;
use pegboard_sdk::color::Role;
use pegboard_sdk::host::check::{self, Load, Subject, Theme, Verdict};
use pegboard_sdk::host::{Clock, Failure, Plugin, Transport};
use pegboard_sdk::language::Catalog;
use pegboard_sdk::protocol::{self, Call, Reply, Request};

mod lamps;
mod slide;
mod wordy;

use lamps::Lamps;
use slide::Slide;
use wordy::Wordy;

const SOUND: u8 = 0;
const FORGETS_MOVES: u8 = 1;
const VALIDATES_NOTHING: u8 = 2;
const PANICS_AT_THE_EDGE: u8 = 3;
const PANICS_ON_WINNING: u8 = 4;
const WINS_TWICE: u8 = 5;
const MISSPELLS_METRIC: u8 = 6;
const MISSPELLS_SETTING: u8 = 7;
const DOES_NOT_RESTART: u8 = 8;
const IDLE_COMMAND: u8 = 9;
const NO_MOVE: u8 = 10;
const NO_KEYBOARD: u8 = 11;
const OUT_OF_BOUNDS: u8 = 12;
const SHARES_A_KEY: u8 = 13;
const BLACK_TEXT: u8 = 14;
const IGNORES_SEED: u8 = 15;
const WINS_ON_EACH_INPUT: u8 = 16;
const WINS_ON_RESTORING: u8 = 17;
const PLAYS_ON: u8 = 18;
/// These are sound, but each leaves the search for a win only one of its two guesses.
const ONE_COLOUR: u8 = 19;
const SAVES_LETTERS: u8 = 20;
/// Later versions, which count the moves from another key and refuse an earlier save.
const RENAMES_MOVES: u8 = 21;
const DROPS_OLD_SAVES: u8 = 22;
/// It shows the moves, which it does not save, only as a bar on the board.
const FORGETS_A_BAR: u8 = 23;
/// It counts a save's tiles, so it does not panic, but never looks at them.
const TRUSTS_ITS_TILES: u8 = 24;
const TRANSLATES_ITS_SAVE: u8 = 25;
const CACHES_ITS_TITLE: u8 = 26;
const TRANSLATES_ITS_STORE: u8 = 27;
const TRANSLATES_A_RECORD: u8 = 28;
const TRANSLATES_A_RESULT: u8 = 29;
const PANICS_FOR_A_READER: u8 = 30;
const SAVES_CHANCE: u8 = 31;

/// Each language's tag and messages, English first.
type Files = &'static [(&'static str, &'static str)];

const ENGLISH: (&str, &str) = ("en", "count = Counting\nsteps = { $steps } steps\n");
static MESSAGES: Catalog = Catalog::new("planted", &[ENGLISH]);

/// A game, and the files that it proofreads. A plugin would proofread all that its process has
/// used, but these games share one.
struct Library(Slot, Files);

impl Transport for Library {
    fn exchange(&mut self, request: Vec<u8>, _: Duration) -> Result<Vec<u8>, Failure> {
        let reply = self.0.call(&request).map_err(Failure::Fault)?;
        if !protocol::decode::<Request>(&request).is_ok_and(|it| matches!(it.call, Call::Proofread))
        {
            return Ok(reply);
        }
        let mut reply: Reply = protocol::decode(&reply).unwrap();
        let proof = Catalog::new("planted", self.1).proofread();
        (reply.mistranslated, reply.untranslated) = (proof.mistakes, proof.gaps);
        Ok(protocol::encode(&reply))
    }
}

fn load<G: Game>() -> Result<Plugin<Library>, Failure> {
    load_with::<G>(&[ENGLISH])
}

fn load_with<G: Game>(files: Files) -> Result<Plugin<Library>, Failure> {
    let library = Library(Slot::new::<G>("id = 'planted'"), files);
    Plugin::greet(library, "planted", Clock::Still(0))
}

fn palette(theme: Theme, role: Role) -> [f32; 3] {
    let is_ground = matches!(role, Role::Background | Role::Surface | Role::Sunken);
    [if is_ground == (theme == Theme::Dark) {
        0.15
    } else {
        0.95
    }; 3]
}

/// A line for all that is not well, up to the first failure.
fn report(load: Load<Library>, older: Option<Load<Library>>) -> Vec<String> {
    let mut subject = Subject::new(load, 1, palette);
    subject.older = older;
    let mut lines = Vec::new();
    for (_, check) in check::all(&subject) {
        let finding = check(&subject);
        lines.extend(subject.warnings().iter().map(|it| format!("warning {it}")));
        match finding {
            Ok(Verdict::Passed) => {}
            Ok(Verdict::Untried(why)) => lines.push(format!("untried {why}")),
            Err(failure) => return [lines, vec![format!("FAILED {failure}")]].concat(),
        }
    }
    lines
}

#[track_caller]
fn assert_says(lines: &[String], start: &str, words: &str) {
    let says = |line: &String| line.starts_with(start) && line.contains(words);
    assert!(
        lines.iter().any(says),
        "no {start} with {words:?}: {lines:#?}"
    );
}

macro_rules! findings {
    ($($name:ident: $game:ty => $start:literal $words:literal;)*) => {$(
        #[test]
        fn $name() {
            assert_says(&report(&load::<$game>, None), $start, $words);
        }
    )*};
}

findings! {
    a_save_that_forgets_the_moves: Slide<FORGETS_MOVES> => "warning" "the figure `Moves` goes from";
    a_save_that_forgets_part_of_the_picture: Slide<FORGETS_A_BAR> => "warning" "the picture in layer 2";
    a_restore_that_validates_nothing: Slide<VALIDATES_NOTHING> => "FAILED" "this damaged save";
    a_restore_that_only_counts: Slide<TRUSTS_ITS_TILES> => "warning" "most of its numbers";
    a_panic_on_up_at_the_edge: Slide<PANICS_AT_THE_EDGE> => "FAILED" "key: Up";
    a_panic_on_winning: Slide<PANICS_ON_WINNING> => "FAILED" "panicked: won";
    a_win_recorded_twice: Slide<WINS_TWICE> => "FAILED" "one game twice";
    a_win_recorded_on_each_input: Slide<WINS_ON_EACH_INPUT> => "FAILED" "one game twice";
    a_win_recorded_on_restoring: Slide<WINS_ON_RESTORING> => "FAILED" "when its save is restored";
    a_won_game_that_is_won_again: Slide<PLAYS_ON> => "warning" "won again";
    a_misspelt_metric: Slide<MISSPELLS_METRIC> => "FAILED" "the metric `move`";
    a_misspelt_setting: Slide<MISSPELLS_SETTING> => "warning" "the setting `size`";
    a_size_that_does_not_restart: Slide<DOES_NOT_RESTART> => "warning" "add `.restarts()`";
    a_command_that_does_nothing: Slide<IDLE_COMMAND> => "warning" "the command `new`";
    no_move_that_works: Slide<NO_MOVE> => "warning" "No click, drag or key";
    no_keyboard_play: Slide<NO_KEYBOARD> => "warning" "from the keyboard";
    drawing_outside_the_bounds: Slide<OUT_OF_BOUNDS> => "warning" "outside its bounds";
    two_items_with_one_key: Slide<SHARES_A_KEY> => "FAILED" "the same key";
    black_text_in_the_dark: Slide<BLACK_TEXT> => "warning" "in the dark theme";
    one_seed_with_different_games: Slide<IGNORES_SEED> => "FAILED" "different games";

    a_translated_save: Wordy<TRANSLATES_ITS_SAVE> => "FAILED" "In English its save is";
    a_title_that_is_worded_once: Wordy<CACHES_ITS_TITLE> => "FAILED" "In English the title";
    a_translated_store: Wordy<TRANSLATES_ITS_STORE> => "FAILED" "note: Counting";
    a_translated_record: Wordy<TRANSLATES_A_RECORD> => "FAILED" "`language::english`";
    a_translated_result: Wordy<TRANSLATES_A_RESULT> => "FAILED" "In English its results are";
    a_panic_in_describing: Wordy<PANICS_FOR_A_READER> => "FAILED" "panicked: speechless";
    a_save_that_differs_from_itself: Wordy<SAVES_CHANCE> => "untried" "the same seed and inputs";

    a_puzzle_that_validates_nothing: Kit<Lamps<VALIDATES_NOTHING>> => "FAILED" "this damaged save";
    a_puzzle_that_panics_at_the_edge: Kit<Lamps<PANICS_AT_THE_EDGE>> => "FAILED" "key: Up";
    a_puzzle_that_panics_on_winning: Kit<Lamps<PANICS_ON_WINNING>> => "FAILED" "panicked: won";
    a_puzzle_that_misspells_a_metric: Kit<Lamps<MISSPELLS_METRIC>> => "FAILED" "the metric `move`";
    a_puzzle_that_misspells_a_setting: Kit<Lamps<MISSPELLS_SETTING>> => "warning" "the setting `size`";
    a_puzzle_whose_size_does_not_restart: Kit<Lamps<DOES_NOT_RESTART>> => "warning" "add `.restarts()`";
    a_puzzle_whose_command_does_nothing: Kit<Lamps<IDLE_COMMAND>> => "warning" "the command `flip`";
    a_puzzle_without_a_move: Kit<Lamps<NO_MOVE>> => "warning" "No click, drag or key";
    a_puzzle_without_keys: Kit<Lamps<NO_KEYBOARD>> => "warning" "from the keyboard";
    a_puzzle_that_ignores_its_seed: Kit<Lamps<IGNORES_SEED>> => "FAILED" "different games";
}

#[test]
fn a_sound_game_is_won_and_draws_no_warning() {
    let games: [Load<Library>; 5] = [
        &load::<Wordy<SOUND>>,
        &load::<Slide<SOUND>>,
        &load::<Slide<ONE_COLOUR>>,
        &load::<Slide<SAVES_LETTERS>>,
        &load::<Kit<Lamps<SOUND>>>,
    ];
    for game in games {
        assert_eq!(report(game, Some(game)), [""; 0]);
    }
}

#[test]
fn a_later_version_is_held_to_the_saves_of_an_earlier() {
    let against_first = |later| report(later, Some(&load::<Slide<SOUND>>));
    let lines = against_first(&load::<Slide<DROPS_OLD_SAVES>>);
    assert_says(&lines, "FAILED", "refuses an older save");
    let lines = against_first(&load::<Slide<RENAMES_MOVES>>);
    assert_says(&lines, "warning", "the figure `Moves` goes from");
    assert_says(&lines, "warning", "metric `moves` is gone");
}

#[test]
fn a_broken_translation_fails_and_gaps_draw_one_warning() {
    let with = |files| report(&|| load_with::<Wordy<SOUND>>(files), None);
    let lines = with(&[ENGLISH, ("de", "count = Zählen\nsteps = { $schritte }\n")]);
    assert_says(&lines, "FAILED", "locales/de.ftl of planted: `steps` fails");
    let lines = with(&[ENGLISH, ("de", "count = Zählen\n"), ("es", "")]);
    assert_says(
        &lines,
        "warning",
        "3 in all. locales/de.ftl of planted lacks `steps`",
    );
    assert_eq!(lines.len(), 1, "{lines:#?}");
}
