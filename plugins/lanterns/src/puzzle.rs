//! The rules.

use pegboard_puzzle::Saved;
use pegboard_puzzle::prelude::*;
use pegboard_puzzle::sdk::language::number;
use serde::{Deserialize, Serialize};

use crate::art;
use crate::pattern::{Cells, Pattern, SIDES, flips};
use crate::solve::solve;

#[derive(Serialize, Deserialize)]
pub struct Deal {
    pattern: Pattern,
    side: u8,
    /// The cells that are dark at the start.
    dark: Vec<usize>,
}

#[derive(Clone)]
pub struct Lanterns {
    grid: Grid,
    dark: Cells,
    touches: u32,
    /// The fewest touches that solve the deal.
    pub par: u32,
}

impl Puzzle for Lanterns {
    type Deal = Deal;
    type Move = usize;
    type Cursor = GridCursor;

    const VERSION: u32 = 2;

    fn about() -> About {
        let patterns = Pattern::ALL.map(|it| (it.name(), it.label()));
        let sides = i64::from(*SIDES.start())..=i64::from(*SIDES.end());
        About::new()
            .intro(t!("intro"))
            .help(t!("order-title"), t!("order-help"))
            .term(t!("touches"), t!("touches-meaning"))
            .term(t!("over-par"), t!("over-par-meaning"))
            .term(t!("dark"), t!("dark-meaning"))
            .key(t!("key-arrows"), t!("key-choose"))
            .key("Enter, Space", t!("key-touch"))
            .setting(Field::choice("pattern", t!("pattern"), patterns, "squares").restarts())
            .setting(Field::integer("side", t!("side"), sides, 4).restarts())
            .metric(
                Metric::new("extra", t!("over-par")).summaries([Summary::Best, Summary::Average]),
            )
    }

    fn deal(settings: &Settings, rng: &mut impl Rng) -> Option<Deal> {
        let pattern = Pattern::ALL
            .into_iter()
            .find(|it| it.name() == settings.text("pattern"))?;
        let side = settings.integer("side") as u8;
        let grid = pattern.grid(side);
        let touched = grid.cells().filter(|_| rng.random_ratio(1, 3));
        let dark = touched.fold(0, |dark, cell| dark ^ flips(&grid, cell));
        (solve(&grid, dark)?.count_ones() >= 3).then(|| Deal {
            pattern,
            side,
            dark: grid.cells().filter(|cell| dark >> cell & 1 == 1).collect(),
        })
    }

    fn start(
        Deal {
            pattern,
            side,
            dark,
        }: &Deal,
    ) -> Result<Self> {
        if !SIDES.contains(side) {
            return Err(t!("bad-side", side).into());
        }
        let grid = pattern.grid(*side);
        dark.iter().try_for_each(|&cell| check(&grid, cell))?;
        let dark = dark.iter().fold(0, |set, cell| set | 1 << cell);
        let par = solve(&grid, dark)
            .ok_or_else(|| t!("unsolvable"))?
            .count_ones();
        Ok(Self {
            grid,
            dark,
            touches: 0,
            par,
        })
    }

    fn interpret(&self, input: &Input, cursor: &mut GridCursor, _: &Settings) -> Option<usize> {
        cursor.gesture(input, &self.grid)?.click()
    }

    fn apply(&mut self, &cell: &usize) -> Result {
        check(&self.grid, cell)?;
        self.dark ^= flips(&self.grid, cell);
        self.touches += 1;
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.dark == 0).then_some(Outcome::Won)
    }

    fn draw(&self, scene: &mut Scene, cursor: &GridCursor, _: &Settings) {
        art::draw(scene, &self.grid, self.dark);
        cursor.draw(scene, &self.grid);
    }

    fn describe(&self, cursor: &GridCursor) -> Description {
        Description::new(&self.grid, cursor.cell(), |cell| {
            match self.dark >> cell & 1 {
                0 => t!("cell-lit"),
                _ => t!("cell-dark"),
            }
        })
    }

    fn hint(&self) -> Option<Hint<usize>> {
        let solution = solve(&self.grid, self.dark).filter(|&touches| touches != 0)?;
        let (cell, touches) = (solution.trailing_zeros() as usize, solution.count_ones());
        let reason = t!("hint", touches);
        Some(Hint::new(cell, reason).at(&self.grid, [cell]))
    }

    fn controls(&self, controls: Controls, _: &GridCursor) -> Controls {
        controls
            .status_with_note(
                t!("touches"),
                number(self.touches),
                t!("par", par = self.par),
            )
            .status(t!("dark"), self.dark.count_ones())
            .message(t!("prompt"))
    }

    fn score(&self, score: Score) -> Score {
        score.metric("extra", f64::from(self.touches) - f64::from(self.par))
    }

    fn upgrade(text: &str) -> Result<Saved<Deal, usize>> {
        #[derive(Deserialize)]
        struct First {
            #[serde(flatten)]
            deal: Deal,
            touches: Vec<usize>,
            hinted: bool,
        }
        let First {
            deal,
            touches,
            hinted,
        } = save::decode(1, text)?;
        let rules = Settings::new()
            .with("pattern", deal.pattern.name())
            .with("side", i64::from(deal.side));
        Ok(Saved::new(deal, touches, rules, hinted))
    }
}

fn check(grid: &Grid, cell: usize) -> Result {
    match grid.cells().contains(&cell) {
        true => Ok(()),
        false => Err(t!("no-such-lantern", cell = cell.to_string()).into()),
    }
}
