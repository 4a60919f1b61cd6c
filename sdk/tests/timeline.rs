//! Steps of the wheel add up, however slowly a game follows them.

use std::time::Duration;

use pegboard_sdk::Driver;
use pegboard_sdk::prelude::*;

const PACE: Duration = Duration::from_millis(100);

/// Takes a step at each tick towards where it was sent. A key stops it.
#[derive(Default)]
struct Walker {
    step: usize,
    aim: usize,
}

impl Game for Walker {
    fn new(_: &mut Context) -> Self {
        Self::default()
    }

    fn draw(&self, _: &mut Scene, _: &Context) {}

    fn controls(&self, _: &Context) -> Controls {
        Controls::new().timeline(self.step, 10)
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Seek { step } => self.aim = step,
            Input::Key(_) => self.aim = self.step,
            Input::Tick => self.step = self.aim.clamp(self.step.saturating_sub(1), self.step + 1),
            _ => {}
        }
        if self.step != self.aim {
            cx.wake_in(PACE);
        }
    }

    fn save(&self) -> Result<String> {
        save::encode(1, &self.step)
    }

    fn restore(_: &str, cx: &mut Context) -> Result<Self> {
        Ok(Self::new(cx))
    }
}

fn turn(driver: &mut Driver<Walker>, turns: &[isize]) -> usize {
    turns.iter().for_each(|&steps| driver.wheel(steps));
    driver.wait(20 * PACE);
    driver.game().step
}

#[test]
fn quick_steps_add_up_and_stop_at_either_end() {
    let mut driver = Driver::start();
    assert_eq!(turn(&mut driver, &[1, 1, 1, 2, -1]), 4);
    assert_eq!(turn(&mut driver, &[isize::MAX, -1]), 9);
    assert_eq!(turn(&mut driver, &[isize::MIN, 1]), 1);
}

#[test]
fn after_other_input_they_count_from_where_the_game_is() {
    let mut driver = Driver::start();
    driver.wheel(8);
    driver.wait(2 * PACE);
    driver.press("Escape");
    assert_eq!(turn(&mut driver, &[1]), 3);
}
