//! A sliding-tile puzzle. Change it into your own game.

#![forbid(unsafe_code)]

use pegboard_sdk::prelude::*;
use serde::{Deserialize, Serialize};

const SAVE_VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Slide {
    side: usize,
    /// The number on each cell, row by row. The gap is 0.
    tiles: Vec<usize>,
    moves: u32,
}

impl Game for Slide {
    fn about() -> About {
        About::new()
            .intro("Put the tiles in order. Click one next to the gap, or use the arrow keys.")
            .key("Arrows", "Slide a tile")
            .setting(Field::integer("side", "Tiles across", 3..=6, 4).restarts())
            .metric(Metric::new("moves", "Moves"))
    }

    fn new(cx: &mut Context) -> Self {
        let side = cx.settings().integer("side") as usize;
        let tiles = (1..side * side).chain([0]).collect();
        let mut game = Self {
            side,
            tiles,
            moves: 0,
        };
        // Shuffling by legal moves keeps it solvable.
        while game.moves < 500 || game.is_solved() {
            game.slide(cx.rng().random_range(0..side * side));
        }
        Self { moves: 0, ..game }
    }

    fn draw(&self, scene: &mut Scene, _: &Context) {
        let tray = Rect::new(0.0, 0.0, self.side as f32, self.side as f32).expand(0.1);
        scene.bounds(tray);
        scene.add(Shape::rect(tray, 0.2).fill(Role::Sunken));
        for (cell, &number) in self
            .tiles
            .iter()
            .enumerate()
            .filter(|(_, number)| **number != 0)
        {
            let center = (
                (cell % self.side) as f32 + 0.5,
                (cell / self.side) as f32 + 0.5,
            );
            // The key tells the host which tile this is, so that it glides when it moves.
            scene
                .add(tile(number, number == cell + 1))
                .at(center)
                .key(number)
                .glide(110);
        }
    }

    fn controls(&self, _: &Context) -> Controls {
        let message = match self.is_solved() {
            true => Message::new(Tone::Success, "All in order!").action("new"),
            false => "Slide the tiles into order, with the gap last.".into(),
        };
        Controls::new()
            .command(
                Command::new("new", "New game")
                    .icon(Icon::New)
                    .shortcut("Ctrl+N"),
            )
            .status("Moves", self.moves)
            .message(message)
            .board(self.board())
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        let cell = match input {
            Input::Command { id } if id == "new" => {
                *self = Self::new(cx);
                return cx.new_game();
            }
            Input::Press(pointer) => pointer
                .at
                .cell(self.side, self.side)
                .map(|(x, y)| y * self.side + x),
            Input::Key(press) => self.pushed_by(press.key),
            _ => None,
        };
        let Some(cell) = cell.filter(|_| !self.is_solved()) else {
            return;
        };
        if !self.slide(cell) {
            cx.refuse("Only a tile next to the gap can slide.");
        } else if self.is_solved() {
            cx.finish(Score::won(self.board()).metric("moves", self.moves));
        }
    }

    fn save(&self) -> Result<String> {
        save::encode(SAVE_VERSION, self)
    }

    fn restore(text: &str, _: &mut Context) -> Result<Self> {
        let game: Self = save::decode(SAVE_VERSION, text)?;
        let mut numbers = game.tiles.clone();
        numbers.sort();
        if (3..=6).contains(&game.side) && numbers.into_iter().eq(0..game.side * game.side) {
            Ok(game)
        } else {
            Err("Some of its tiles are missing or repeated.".into())
        }
    }
}

impl Slide {
    fn gap(&self) -> usize {
        self.tiles
            .iter()
            .position(|&number| number == 0)
            .unwrap_or(0)
    }

    /// The cell whose tile an arrow key would push into the gap.
    fn pushed_by(&self, key: Key) -> Option<usize> {
        match key {
            Key::Left => self.gap().checked_add(1),
            Key::Right => self.gap().checked_sub(1),
            Key::Up => self.gap().checked_add(self.side),
            Key::Down => self.gap().checked_sub(self.side),
            _ => None,
        }
    }

    /// Slides the tile on `cell` into the gap, if it is next to it.
    fn slide(&mut self, cell: usize) -> bool {
        let (gap, side) = (self.gap(), self.side);
        let distance = (cell / side).abs_diff(gap / side) + (cell % side).abs_diff(gap % side);
        let can_slide = distance == 1 && cell < self.tiles.len();
        if can_slide {
            self.tiles.swap(cell, gap);
            self.moves = self.moves.saturating_add(1);
        }
        can_slide
    }

    fn is_solved(&self) -> bool {
        self.tiles
            .iter()
            .copied()
            .eq((1..self.tiles.len()).chain([0]))
    }

    /// Results are compared only within one size.
    fn board(&self) -> String {
        format!("{0}x{0}", self.side)
    }
}

fn tile(number: usize, is_home: bool) -> [Shape; 3] {
    let face = Color::hex(if is_home { 0x8FD9AE } else { 0xF6C667 });
    let shine = [(0.0, face.mix(Color::WHITE, 0.3)), (1.0, face)];
    [
        Shape::rect(Rect::around((0.0, 0.03), 0.92, 0.88), 0.12).fill(face.mix(Color::BLACK, 0.3)),
        Shape::rect(Rect::around((0.0, -0.03), 0.92, 0.86), 0.12).fill(Paint::linear(
            (0.0, -0.5),
            (0.0, 0.4),
            shine,
        )),
        Shape::text(number.to_string(), (0.0, -0.03), 0.4)
            .bold()
            .fill(Color::hex(0x2B2416)),
    ]
}

export!(Slide);

#[test]
fn the_last_slide_wins() {
    let mut driver = pegboard_sdk::Driver::<Slide>::start();
    let nearly = Slide {
        side: 3,
        tiles: vec![1, 2, 3, 4, 5, 6, 7, 0, 8],
        moves: 20,
    };
    driver.restore(&nearly.save().unwrap()).unwrap();
    driver.click((0.5, 0.5));
    assert_eq!(driver.message(), "Only a tile next to the gap can slide.");
    driver.press("Left");
    assert_eq!(driver.scores()[0].metrics["moves"], 21.0);
}
