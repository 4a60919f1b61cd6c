//! The chores that the kit does, on the smallest of puzzles.

use std::time::Duration;

use pegboard_puzzle::prelude::*;
use pegboard_puzzle::sdk::tool::{Invocation, Usage};

/// Count up to the target by adding cells' numbers. Going past it loses.
#[derive(Clone)]
struct Count {
    grid: Grid,
    left: i64,
}

impl Puzzle for Count {
    type Deal = i64;
    type Move = i64;
    type Cursor = GridCursor;

    fn about() -> About {
        let paces = ["at-once", "slow", "never"].map(|it| (it, it));
        About::new()
            .setting(Field::integer("least", "Least", -5..=500, 10).restarts())
            .setting(Field::choice("pace", "Pace", paces, "at-once").restarts())
            .preset(Preset::new("Usual").with("least", 10))
    }

    fn deal(settings: &Settings, rng: &mut impl Rng) -> Option<i64> {
        if settings.text("pace") == "slow" {
            std::thread::sleep(Duration::from_millis(1500));
        }
        (settings.text("pace") != "never")
            .then(|| settings.integer("least") + rng.random_range(0..1000))
    }

    fn start(&left: &i64) -> Result<Self> {
        let grid = Grid::squares(3, 2);
        (left < 9999)
            .then_some(Self { grid, left })
            .ok_or("Its target is too high.".into())
    }

    fn interpret(&self, input: &Input, cursor: &mut GridCursor, _: &Settings) -> Option<i64> {
        let Gesture::Stroke(stroke) = cursor.gesture(input, &self.grid)? else {
            return None;
        };
        let sum = stroke.cells.iter().sum::<usize>() as i64;
        Some(if stroke.button == Button::Secondary {
            10 * sum
        } else {
            sum
        })
    }

    fn apply(&mut self, &step: &i64) -> Result {
        self.left -= step;
        (step > 0)
            .then_some(())
            .ok_or("Nothing adds nothing.".into())
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.left <= 0).then_some(if self.left == 0 {
            Outcome::Won
        } else {
            Outcome::Lost
        })
    }

    fn draw(&self, scene: &mut Scene, cursor: &GridCursor, _: &Settings) {
        scene.bounds(self.grid.bounds());
        cursor.draw(scene, &self.grid);
    }

    fn hint(&self) -> Option<Hint<i64>> {
        Some(Hint::new(self.left, format!("{} are left.", self.left)).at(&self.grid, [0]))
    }
}

type Game = Driver<Kit<Count>>;

const ONE: (f32, f32) = (1.5, 0.5);
const TWO: (f32, f32) = (2.5, 0.5);

fn left(game: &Game) -> i64 {
    game.game().position().left
}

fn enter(game: &mut Game, number: &str) {
    game.press("Ctrl+G");
    game.answer(Settings::new().with("number", number));
}

#[test]
fn undo_redo_restart_and_the_timeline_outlast_a_save() {
    let mut game = Kit::<Count>::driver(500);
    (0..200).for_each(|_| game.click(ONE));
    game.press("Ctrl+Z Ctrl+Z Ctrl+Y");
    let mut game = game.relaunch();
    assert_eq!(left(&game), 301);
    for step in [0, 63, 64, 200, 129] {
        game.input(Input::Seek { step });
        assert_eq!(left(&game), 500 - step as i64);
    }
    game.click(TWO);
    game.press("Ctrl+R");
    game.input(Input::Seek { step: 999 });
    assert_eq!(left(&game), 369);
}

#[test]
fn a_refused_move_changes_nothing_and_says_why() {
    let mut game = Kit::<Count>::driver(5);
    let before = game.save().to_owned();
    game.click((0.5, 0.5));
    assert_eq!(
        (game.message(), game.save()),
        ("Nothing adds nothing.", &*before)
    );
}

#[test]
fn a_game_has_one_result_however_often_it_ends() {
    let mut game = Kit::<Count>::driver(1);
    game.click(TWO);
    assert_eq!(game.scores()[0].outcome, Outcome::Lost);
    game.press("Ctrl+Z");
    let mut again = game.relaunch();
    again.click(ONE);
    assert!(again.scores().is_empty() && again.message().contains("counts as lost"));
}

#[test]
fn the_clock_runs_only_while_the_player_is_at_the_board() {
    let mut game = Kit::<Count>::driver(2);
    let minute = Duration::from_secs(60);
    game.wait(minute);
    assert!(!game.is_awake());
    game.click(ONE);
    game.wait(minute);
    game.input(Input::FocusLost);
    game.wait(minute);
    assert_eq!(
        (game.status("Time"), game.texts()),
        ("1:00", vec!["Paused"])
    );
    let mut game = game.relaunch();
    game.press("Right");
    game.wait(minute);
    game.click(ONE);
    game.wait(minute);
    assert_eq!(
        (game.scores()[0].metrics["seconds"], game.message()),
        (120.0, "Solved in 2:00.")
    );
}

#[test]
fn a_hint_gives_its_reason_first_and_marks_the_game_even_through_an_earlier_save() {
    let mut game = Game::start();
    let (earlier, target) = (game.save().to_owned(), left(&game));
    game.press("H");
    assert_eq!(
        (game.message(), left(&game)),
        (&*format!("{target} are left."), target)
    );
    game.restore(&earlier).unwrap();
    assert!(game.save().contains("assisted = true"));
    game.press("H Enter");
    assert!(game.scores()[0].assisted && game.scores()[0].outcome == Outcome::Won);
}

#[test]
fn at_a_kiosk_a_game_that_was_begun_is_assisted_when_it_is_dealt_again() {
    let mut setup = pegboard_puzzle::sdk::protocol::Setup::default();
    setup.kiosk = true;
    let mut game = Game::launch(setup, None).unwrap();
    game.command("daily");
    game.click(ONE);
    let mut game = game.relaunch();
    assert!(!game.save().contains("assisted = true"));
    game.command("daily");
    game.answer(Settings::new());
    assert!(game.save().contains("assisted = true"));
}

#[test]
fn a_number_gives_the_same_game_everywhere_however_it_is_typed() {
    let mut game = Game::with(Settings::new().with("least", -3), 77).unwrap();
    game.press("Ctrl+C");
    assert_eq!(game.clipboard(), "-3-at-once-77");
    for typed in [game.clipboard(), " #−3–AT-ONCE - 77\u{a0}"] {
        let mut other = Game::start();
        enter(&mut other, typed);
        assert_eq!(
            (left(&other), other.setup().settings.integer("least")),
            (left(&game), -3)
        );
        assert_eq!(other.controls().title, "Least -3 · at-once");
    }
    let generate = Invocation::new("generate")
        .value("seed", 76)
        .value("count", 2);
    let (printed, _) = Game::tool(generate.value("set", "least=-3"));
    let last = format!(r#"{{"id":"-3-at-once-77","puzzle":{}}}"#, left(&game));
    assert_eq!(printed.lines().last(), Some(&*last));
}

#[test]
fn the_puzzle_of_the_day_is_the_same_all_day() {
    let [mut one, mut other] = [1, 2].map(|seed| Game::with(Settings::new(), seed).unwrap());
    one.press("Ctrl+D");
    other.press("Ctrl+D");
    assert_eq!(
        (one.save(), &*one.controls().title),
        (other.save(), "Usual")
    );
    other.wait(Duration::from_secs(24 * 60 * 60));
    other.press("Ctrl+D");
    assert_ne!(one.save(), other.save());
}

#[test]
fn a_wrong_number_or_save_is_refused_with_the_cause() {
    let mut game = Kit::<Count>::driver(5);
    game.click(ONE);
    let save = game.save().to_owned();
    for (typed, cause) in [
        ("", "ends in a whole number"),
        ("10-7", "no `pace`"),
        ("999-slow-7", "from -5 to 500"),
        ("1-slow-2-7", "too many parts"),
    ] {
        enter(&mut game, typed);
        assert!(game.message().contains(cause), "{}", game.message());
    }
    for (from, to, cause) in [
        ("[1]", "[1,0]", "move 2 cannot be made"),
        ("[1]", "[5,1]", "The game is over"),
        ("\"5\"", "\"99999\"", "too high"),
        ("\"5\"", "\"x\"", "puzzle is damaged"),
        ("\"5\"", "\"6\"", "have been changed"),
        ("least = 10", "least = 20", "have been changed"),
        ("undone = 0", "undone = 2", "undone more"),
    ] {
        let refusal = game.restore(&save.replace(from, to)).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}");
    }
    assert_eq!(game.save(), save);
}

#[test]
fn a_slow_deal_shows_its_progress_and_a_hopeless_one_ends() {
    let mut game = Kit::<Count>::driver(5);
    enter(&mut game, "10-slow-1");
    assert!(game.controls().progress.is_some());
    game.press("Escape");
    game.finish_jobs();
    assert_eq!(left(&game), 5);
    enter(&mut game, "10-never-1");
    game.finish_jobs();
    assert!(game.message().starts_with("No puzzle was found") && left(&game) == 5);
    enter(&mut game, "10-slow-1");
    game.finish_jobs();
    assert!(left(&game) >= 10);
    let (_, ended) = Game::tool(Invocation::new("generate").value("set", "lest=1"));
    assert!(ended.unwrap_err().is::<Usage>());
}

#[test]
fn keys_and_the_pointer_make_the_same_strokes() {
    let (mut keys, mut pointer) = (Kit::<Count>::driver(500), Kit::<Count>::driver(500));
    keys.press("Right Right Shift+Right Shift+Down Enter Left Space");
    pointer.drag([ONE, TWO, (2.5, 1.5)]);
    pointer.click_with((1.5, 1.5), Button::Secondary, Modifiers::NONE);
    assert_eq!([left(&keys), left(&pointer)], [452; 2]);
}

#[test]
fn each_grid_knows_its_neighbours_and_its_cells() {
    for (grid, edges, corners) in [
        (Grid::squares(9, 9), 4, 8),
        (Grid::hexagons(9, 9), 6, 6),
        (Grid::triangles(9, 9), 3, 12),
    ] {
        assert_eq!(
            (grid.adjacent(40).len(), grid.touching(40).len()),
            (edges, corners)
        );
        for cell in grid.cells() {
            assert_eq!(grid.outline(cell, 0.9), grid.outline(cell % 2, 0.9));
            assert_eq!(grid.at(grid.center(cell)), Some(cell));
            let distance = |&other: &usize| grid.center(cell).distance(grid.center(other));
            assert!(
                grid.adjacent(cell)
                    .iter()
                    .all(|it| (distance(it) - 1.0).abs() < 0.001)
            );
        }
    }
}

#[test]
fn each_of_the_kit_s_figures_has_a_meaning() {
    let about = <Kit<Count> as pegboard_sdk::Game>::about();
    let game = Kit::<Count>::driver(5);
    let figures = game.controls().status.iter().map(|it| &it.label);
    let names = Vec::from_iter(figures.chain(about.metrics.iter().map(|it| &it.label)));
    assert_eq!(names, ["Time", "Time"]);
    assert!(about.terms.iter().any(|term| term.title == "Time"));
}
