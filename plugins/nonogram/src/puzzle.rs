//! The puzzle as the kit sees it.

use pegboard_puzzle::prelude::*;

use crate::brush::Brush;
use crate::deal::Deal;
use crate::line::LENGTHS;
use crate::position::Nonogram;
use crate::sheet::{Lane, Step};
use crate::{art, hint, speech};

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
            .intro(t!("intro"))
            .term(t!("filled"), t!("filled-meaning"))
            .help(t!("clues-title"), t!("clues-help"))
            .help(t!("marking-title"), t!("marking-help"))
            .help(t!("board-title"), t!("board-help"))
            .help(t!("start-title"), t!("start-help"))
            .key(t!("key-arrows"), t!("key-choose"))
            .key(t!("key-shift-arrows"), t!("key-choose-line"))
            .key("Enter", t!("key-fill"))
            .key("Space", t!("key-cross"))
            .key("Delete, Backspace", t!("key-clear"))
            .key("Escape", t!("key-drop"))
            .setting(Field::integer("width", t!("width"), sides.clone(), 10).restarts())
            .setting(Field::integer("height", t!("height"), sides, 10).restarts());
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
            return Err(t!("no-such-cell", cell = cell.to_string()).into());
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

    fn describe(&self, brush: &Brush) -> Description {
        speech::describe(self, brush.cell())
    }

    fn hint(&self) -> Option<Hint<Step>> {
        hint::correction(self).or_else(|| hint::deduction(self))
    }

    fn controls(&self, controls: Controls, _: &Brush) -> Controls {
        let broken = (self.sheet.lanes()).find(|&it| self.line(it).fit().is_none());
        let message = match broken.map(Lane::name) {
            Some((line, number)) => Message::new(Tone::Warning, t!("does-not-fit", line, number)),
            None => t!("prompt").into(),
        };
        let wanted = t!("of-cells", cells = self.solution.filled());
        controls
            .status_with_note(t!("filled"), self.sheet.filled(), wanted)
            .message(message)
    }
}
