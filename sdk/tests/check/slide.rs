//! A sliding puzzle on plain [`Game`], without hints, and with one flaw.

use std::hash::{BuildHasher, RandomState};

use pegboard_sdk::prelude::*;
use serde::{Deserialize, Serialize};

use crate::*;

pub struct Slide<const FLAW: u8> {
    side: usize,
    tiles: Vec<usize>,
    moves: u32,
    /// Where the last tile slid to. It is marked, and rightly not saved.
    last_gap: Option<usize>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Saved {
    side: usize,
    tiles: Vec<usize>,
    letters: String,
    moves: u32,
    slides: u32,
}

impl<const FLAW: u8> Game for Slide<FLAW> {
    fn about() -> About {
        let mut side = Field::integer("side", "Side", 3..=6, 4);
        side.restarts = FLAW != DOES_NOT_RESTART;
        About::new()
            .setting(side)
            .metric(Metric::new(Self::METRIC, "Moves"))
    }

    fn new(cx: &mut Context) -> Self {
        let key = if FLAW == MISSPELLS_SETTING {
            "size"
        } else {
            "side"
        };
        let side = cx.settings().integer(key).max(3) as usize;
        let tiles = (1..side * side).chain([0]).collect();
        let mut game = Self {
            side,
            tiles,
            moves: 0,
            last_gap: None,
        };
        while game.moves < 500 || game.is_solved() {
            game.slide(match FLAW {
                IGNORES_SEED => RandomState::new().hash_one(0) as usize % (side * side),
                _ => cx.rng().random_range(0..side * side),
            });
        }
        Self {
            moves: 0,
            last_gap: None,
            ..game
        }
    }

    fn draw(&self, scene: &mut Scene, _: &Context) {
        let rows = self.side - usize::from(FLAW == OUT_OF_BOUNDS);
        scene.bounds(Rect::new(0.0, 0.0, self.side as f32, rows as f32));
        for (cell, &number) in self.tiles.iter().enumerate().filter(|it| *it.1 != 0) {
            let face = match FLAW {
                BLACK_TEXT => Role::Surface.into(),
                _ if number == cell + 1 && FLAW != ONE_COLOUR => Color::hex(0x8FD9AE),
                _ => Color::hex(0xF6C667),
            };
            let tile = scene.add([
                Shape::rect(Rect::around(Point::ZERO, 0.9, 0.9), 0.1).fill(face),
                Shape::text(number.to_string(), Point::ZERO, 0.4).fill(Color::BLACK),
            ]);
            tile.at((
                (cell % self.side) as f32 + 0.5,
                (cell / self.side) as f32 + 0.5,
            ));
            tile.key(match FLAW {
                SHARES_A_KEY => number.max(2),
                TRUSTS_ITS_TILES => cell,
                _ => number,
            });
        }
        if let Some(at) = self.last_gap {
            scene.layer(1);
            let at = ((at % self.side) as f32 + 0.2, (at / self.side) as f32 + 0.2);
            scene.add(Shape::circle(at, 0.05));
        }
        if FLAW == FORGETS_A_BAR {
            scene.layer(2);
            let length = 1.0 - 1.0 / (self.moves + 1) as f32;
            scene.add(Shape::rect(Rect::new(0.0, 0.0, length, 0.05), 0.0));
        }
    }

    fn controls(&self, _: &Context) -> Controls {
        let new = Command::new("new", "New").icon(Icon::New).shortcut("N");
        let moves = if FLAW == FORGETS_A_BAR { 0 } else { self.moves };
        Controls::new().command(new).status("Moves", moves)
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        let (gap, side) = (self.gap(), self.side);
        let cell = match input {
            Input::Command { .. } if FLAW != IDLE_COMMAND => return *self = Self::new(cx),
            Input::Press(pointer) => pointer.at.cell(side, side).map(|(x, y)| y * side + x),
            Input::Key(press) if FLAW != NO_KEYBOARD => match press.key {
                Key::Left => Some(gap + 1),
                Key::Right => gap.checked_sub(1),
                Key::Up if FLAW == PANICS_AT_THE_EDGE => self
                    .tiles
                    .get(gap + side)
                    .map(|_| gap + side)
                    .or_else(|| panic!("off the edge")),
                Key::Up => Some(gap + side),
                Key::Down => gap.checked_sub(side),
                _ => None,
            },
            _ => None,
        };
        let is_open = FLAW != NO_MOVE && (FLAW == PLAYS_ON || !self.is_solved());
        let has_slid = cell.is_some_and(|cell| is_open && self.slide(cell));
        if cell.is_some() && !has_slid {
            cx.refuse("That tile cannot slide.");
        }
        if self.is_solved() && (has_slid || FLAW == WINS_ON_EACH_INPUT) {
            assert!(FLAW != PANICS_ON_WINNING, "won");
            self.finish(cx);
            if FLAW == WINS_TWICE {
                self.finish(cx);
            }
        }
    }

    fn save(&self) -> Result<String> {
        let mut saved = Saved {
            side: self.side,
            tiles: self.tiles.clone(),
            ..Saved::default()
        };
        match FLAW {
            FORGETS_MOVES | FORGETS_A_BAR => {}
            RENAMES_MOVES => saved.slides = self.moves,
            _ => saved.moves = self.moves,
        }
        if FLAW == SAVES_LETTERS {
            saved.letters = saved
                .tiles
                .drain(..)
                .map(|it| char::from(b'A' + it as u8))
                .collect();
        }
        save::encode(if FLAW == DROPS_OLD_SAVES { 2 } else { 1 }, &saved)
    }

    fn restore(text: &str, cx: &mut Context) -> Result<Self> {
        if FLAW == DROPS_OLD_SAVES && save::version(text)? < 2 {
            return Err("It is too old.".into());
        }
        let Saved {
            side,
            mut tiles,
            letters,
            moves,
            slides,
        } = save::decode(2, text)?;
        tiles.extend(letters.bytes().map(|it| usize::from(it.wrapping_sub(b'A'))));
        let is_whole = (3..=6).contains(&side)
            && tiles.len() == side * side
            && (FLAW == TRUSTS_ITS_TILES || (0..side * side).all(|it| tiles.contains(&it)));
        if !is_whole && FLAW != VALIDATES_NOTHING {
            return Err("Some of its tiles are missing.".into());
        }
        let moves = if FLAW == RENAMES_MOVES { slides } else { moves };
        let game = Self {
            side,
            tiles,
            moves,
            last_gap: None,
        };
        if FLAW == WINS_ON_RESTORING && game.is_solved() {
            game.finish(cx);
        }
        Ok(game)
    }
}

impl<const FLAW: u8> Slide<FLAW> {
    const METRIC: &str = if FLAW == RENAMES_MOVES {
        "slides"
    } else {
        "moves"
    };

    fn gap(&self) -> usize {
        self.tiles.iter().position(|&it| it == 0).unwrap_or(0)
    }

    fn slide(&mut self, cell: usize) -> bool {
        let (gap, side) = (self.gap(), self.side);
        let distance = (cell / side).abs_diff(gap / side) + (cell % side).abs_diff(gap % side);
        let can_slide = distance == 1 && cell < self.tiles.len();
        if can_slide {
            self.tiles.swap(cell, gap);
            self.last_gap = Some(gap);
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

    fn finish(&self, cx: &mut Context) {
        let key = if FLAW == MISSPELLS_METRIC {
            "move"
        } else {
            Self::METRIC
        };
        cx.finish(Score::won("slide").metric(key, self.moves));
    }
}
