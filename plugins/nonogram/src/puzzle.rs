//! The puzzle as the kit sees it.

use pegboard_puzzle::prelude::*;

use crate::brush::Brush;
use crate::deal::Deal;
use crate::line::LENGTHS;
use crate::position::Nonogram;
use crate::sheet::Step;
use crate::{art, hint};

impl Puzzle for Nonogram {
    type Deal = Deal;
    type Move = Step;
    type Cursor = Brush;

    fn about() -> About {
        let sides = *LENGTHS.start() as i64..=*LENGTHS.end() as i64;
        let square = |side: i64| {
            let preset = Preset::new(format!("{side} × {side}"));
            preset.with("width", side).with("height", side)
        };
        let about = About::new()
            .intro("The numbers are the lengths of each line's runs of filled cells. Drag to fill; right-drag to cross out.")
            .term("Filled", "How many cells you have filled, of those that the clues ask for.")
            .help(
                "Clues",
                "A run is a stretch of filled cells. The numbers beside a row or above a column are the \
                 lengths of its runs, in order, with at least one empty cell between each two. Meet every \
                 clue to win. There is one solution, and it never needs a guess.",
            )
            .help(
                "Marking",
                "Click or drag to fill cells. Use the right button, or hold Shift, to cross out those that \
                 must stay empty; crosses are only notes. A drag goes in a straight line and leaves other \
                 marks alone, unless it starts on a mark: then it clears.",
            )
            .help(
                "What the board shows",
                "A number fades when its run is filled and your marks leave it no other place. A line whose \
                 clue can no longer be met gets a frame and an exclamation mark. Neither looks at the solution.",
            )
            .help(
                "Where to start",
                "Look for long runs. A run of 7 in 10 cells covers the middle 4 wherever it starts. Each \
                 cell that you mark then tells you something about the line that crosses it. A hint shows \
                 the easiest such step, and says why it holds.",
            )
            .key("Arrows", "Choose a cell")
            .key("Shift+Arrows", "Choose a line of cells")
            .key("Enter", "Fill, or clear a mark")
            .key("Space", "Cross out, or clear a mark")
            .key("Delete, Backspace", "Clear")
            .key("Escape", "Drop a drag or a choice of cells")
            .setting(Field::integer("width", "Width", sides.clone(), 10).restarts())
            .setting(Field::integer("height", "Height", sides, 10).restarts());
        let presets = [5, 10, 15, 20, 25, 30].map(square);
        presets.into_iter().fold(about, About::preset)
    }

    fn deal(settings: &Settings, rng: &mut impl Rng) -> Option<Deal> {
        let [width, height] = ["width", "height"].map(|key| settings.integer(key) as usize);
        Deal::attempt(width, height, rng)
    }

    fn start(deal: &Deal) -> Result<Self> {
        let (clues, solution) = deal.read()?;
        Ok(Self::new(clues, solution))
    }

    fn interpret(&self, input: &Input, brush: &mut Brush, _: &Settings) -> Option<Step> {
        brush.follow(input, &self.grid, &self.sheet)
    }

    fn apply(&mut self, step: &Step) -> Result {
        if let Some(cell) = (step.cells.iter()).find(|it| !self.sheet.cells().contains(it)) {
            return Err(format!("Its board has no cell {cell}.").into());
        }
        self.sheet.make(step);
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_solved().then_some(Outcome::Won)
    }

    fn draw(&self, scene: &mut Scene, brush: &Brush, _: &Settings) {
        art::draw(scene, self, brush);
    }

    fn hint(&self) -> Option<Hint<Step>> {
        hint::correction(self).or_else(|| hint::deduction(self))
    }

    fn controls(&self, controls: Controls, _: &Brush) -> Controls {
        let broken = (self.sheet.lanes()).find(|&it| self.line(it).fit().is_none());
        let message = match broken {
            Some(lane) => Message::new(
                Tone::Warning,
                format!("The marks in {lane} do not fit its clue."),
            ),
            None => "Drag to fill cells. Use the right button to cross them out.".into(),
        };
        let wanted = format!("of {}", self.solution.filled());
        controls
            .status_with_note("Filled", self.sheet.filled(), wanted)
            .message(message)
    }
}
