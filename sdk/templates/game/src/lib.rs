//! A sliding-tile puzzle. Change it into your own.

#![forbid(unsafe_code)]

use pegboard_puzzle::prelude::*;

const SIDES: std::ops::RangeInclusive<i64> = 3..=6;

#[derive(Clone)]
struct Slide {
    grid: Grid,
    /// The number on each cell, row by row. The gap is 0.
    tiles: Vec<usize>,
    gap: usize,
    moves: u32,
}

impl Puzzle for Slide {
    type Deal = Vec<usize>;
    /// The cell whose tile slides.
    type Move = usize;
    type Cursor = ();

    fn about() -> About {
        About::new()
            .intro("Put the tiles in order. Click one next to the gap, or use the arrow keys.")
            .key("Arrows", "Slide a tile")
            .setting(Field::integer("side", "Tiles across", SIDES, 4).restarts())
            .preset(Preset::new("Eight tiles").with("side", 3))
            .preset(Preset::new("Fifteen tiles").with("side", 4))
            .metric(Metric::new("moves", "Moves"))
    }

    fn deal(settings: &Settings, rng: &mut impl Rng) -> Option<Vec<usize>> {
        let side = settings.integer("side") as usize;
        let mut game = Self::start(&(1..side * side).chain([0]).collect()).ok()?;
        // Shuffling by legal moves keeps it solvable.
        for _ in 0..1000 {
            let cell = *game.grid.adjacent(game.gap).choose(rng)?;
            game.apply(&cell).ok()?;
        }
        Some(game.tiles)
    }

    fn start(tiles: &Vec<usize>) -> Result<Self> {
        let side = tiles.len().isqrt();
        let is_whole = SIDES.contains(&(side as i64))
            && tiles.len() == side * side
            && (0..tiles.len()).all(|number| tiles.contains(&number));
        let gap = tiles.iter().position(|&number| number == 0 && is_whole);
        Ok(Self {
            gap: gap.ok_or("Some of its tiles are missing or repeated.")?,
            grid: Grid::squares(side, side),
            tiles: tiles.clone(),
            moves: 0,
        })
    }

    fn interpret(&self, input: &Input, _: &mut (), _: &Settings) -> Option<usize> {
        match input {
            Input::Press(pointer) => self.grid.at(pointer.at),
            // The tile that the arrow pushes into the gap.
            Input::Key(press) => {
                (self.grid.cells()).find(|&cell| self.grid.step(cell, press.key) == Some(self.gap))
            }
            _ => None,
        }
    }

    fn apply(&mut self, &cell: &usize) -> Result {
        if !self.grid.adjacent(self.gap).contains(&cell) {
            return Err("Only a tile next to the gap can slide.".into());
        }
        self.tiles.swap(cell, self.gap);
        (self.gap, self.moves) = (cell, self.moves + 1);
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        let in_order = (1..self.tiles.len()).chain([0]);
        in_order
            .eq(self.tiles.iter().copied())
            .then_some(Outcome::Won)
    }

    fn draw(&self, scene: &mut Scene, _: &(), _: &Settings) {
        let tray = self.grid.bounds().expand(0.1);
        scene.bounds(tray);
        scene.add(Shape::rect(tray, 0.2).fill(Role::Sunken));
        for cell in self.grid.cells().filter(|&cell| cell != self.gap) {
            let number = self.tiles[cell];
            // The key tells the host which tile this is, so that it glides when it moves.
            let item = scene.add(tile(number, number == cell + 1)).key(number);
            item.at(self.grid.center(cell)).glide(110);
        }
    }

    /// For a screen reader. The kit adds the row and the column, and says what a move changes.
    fn describe(&self, _: &()) -> Description {
        Description::new(&self.grid, self.gap, |cell| match self.tiles[cell] {
            0 => "Gap".into(),
            number => format!("Tile {number}"),
        })
    }

    fn controls(&self, controls: Controls, _: &()) -> Controls {
        let controls = controls.status("Moves", self.moves);
        controls.message("Slide the tiles into order, with the gap last.")
    }

    fn score(&self, score: Score) -> Score {
        score.metric("moves", self.moves)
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

export!(Kit<Slide>);

#[test]
fn the_last_slide_wins() {
    let mut driver = Kit::<Slide>::driver(vec![1, 2, 3, 4, 5, 6, 7, 0, 8]);
    driver.click((0.5, 0.5));
    assert_eq!(driver.message(), "Only a tile next to the gap can slide.");
    driver.listen();
    driver.press("Left");
    assert_eq!(driver.heard(), "Tile 8, row 3, column 2.");
    assert_eq!(driver.scores()[0].metrics["moves"], 1.0);
}
