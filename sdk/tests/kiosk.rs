//! What a kiosk records of a game that is left.

use pegboard_sdk::Driver;
use pegboard_sdk::prelude::*;
use pegboard_sdk::protocol::Setup;

/// Right is a step. The second puts something at stake, and the third wins.
struct Walk {
    number: u32,
    steps: u32,
}

impl Walk {
    fn board(&self) -> Board {
        Board::from("path").numbered(Some(self.number))
    }
}

impl Game for Walk {
    fn new(_: &mut Context) -> Self {
        let (number, steps) = (1, 0);
        Self { number, steps }
    }

    fn draw(&self, scene: &mut Scene, _: &Context) {
        let width = 1 + self.number + 10 * self.steps;
        scene.bounds(Rect::new(0.0, 0.0, width as f32, 1.0));
    }

    fn controls(&self, _: &Context) -> Controls {
        Controls::new()
            .board(self.board())
            .command(Command::new("new", "New").shortcut("N").leaves())
            .at_stake((self.steps == 2).then_some("It will not be recorded."))
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Key(_) => {
                self.steps += 1;
                if self.steps == 3 {
                    cx.finish(Score::won(self.board()));
                }
            }
            Input::Command { .. } => {
                (self.number, self.steps) = (self.number + 1, 0);
                cx.new_game();
            }
            _ => {}
        }
    }

    fn save(&self) -> Result<String> {
        Ok(format!("{} {}", self.number, self.steps))
    }

    fn restore(text: &str, _: &mut Context) -> Result<Self> {
        let (number, steps) = text.split_once(' ').ok_or("It is cut short.")?;
        let (number, steps) = (number.parse()?, steps.parse()?);
        Ok(Self { number, steps })
    }
}

fn play(kiosk: bool, save: Option<&str>, keys: &str) -> Driver<Walk> {
    let mut setup = Setup::default();
    setup.kiosk = kiosk;
    let mut driver = Driver::launch(setup, save).unwrap();
    driver.press(keys);
    driver
}

fn results(driver: &Driver<Walk>) -> Vec<(Outcome, &str)> {
    let scores = driver.scores().iter();
    Vec::from_iter(scores.map(|it| (it.outcome, it.board.number.as_deref().unwrap())))
}

#[test]
fn only_a_game_that_was_begun_and_has_no_result_is_given_up() {
    let keys = "N N Right N Right Right Right Right N N";
    assert_eq!(
        results(&play(true, None, keys)),
        [(Outcome::GaveUp, "3"), (Outcome::Won, "4")]
    );
    assert_eq!(results(&play(false, None, keys)), [(Outcome::Won, "4")]);
}

#[test]
fn a_resumed_game_is_given_up_only_if_it_has_a_stake_and_the_question_says_so() {
    assert_eq!(results(&play(true, Some("7 3"), "Right N")), []);
    let mut driver = play(true, Some("7 2"), "N");
    assert!(driver.form().unwrap().text.contains("given up"));
    assert_eq!(results(&driver), []);
    driver.answer(Settings::new());
    assert_eq!(results(&driver), [(Outcome::GaveUp, "7")]);
}
