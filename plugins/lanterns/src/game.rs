//! The puzzle as Pegboard plays it.

use pegboard_sdk::prelude::*;
use pegboard_sdk::words::capitalised;

use crate::art;
use crate::grid::{Pattern, SIDES};
use crate::puzzle::Puzzle;

pub struct Lanterns {
    pub puzzle: Puzzle,
    /// The lantern that the keys or a hint point at.
    cursor: Option<usize>,
}

impl Game for Lanterns {
    fn about() -> About {
        let patterns = Pattern::ALL.map(|it| (it.name(), capitalised(it.name())));
        let sides = i64::from(*SIDES.start())..=i64::from(*SIDES.end());
        About::new()
            .intro("Light every lantern. Touching one flips it, and each that shares an edge with it.")
            .help("Order", "The order of touches does not matter, and touching a lantern twice undoes it.")
            .help("Par", "Par is the fewest touches that solve the deal. Scores count the touches beyond it.")
            .key("Arrows", "Choose a lantern")
            .key("Enter, Space", "Touch it")
            .setting(Field::choice("pattern", "Pattern", patterns, "squares").restarts())
            .setting(Field::integer("side", "Lanterns to a side", sides, 4).restarts())
            .metric(Metric::new("extra", "Over par").summaries([Summary::Best, Summary::Average]))
    }

    fn new(cx: &mut Context) -> Self {
        let pattern = Pattern::ALL
            .into_iter()
            .find(|it| it.name() == cx.settings().text("pattern"));
        let side = cx.settings().integer("side") as u8;
        Self {
            puzzle: Puzzle::deal(pattern.unwrap_or(Pattern::Squares), side, cx.rng()),
            cursor: None,
        }
    }

    fn draw(&self, scene: &mut Scene, _: &Context) {
        art::draw(scene, &self.puzzle.grid, self.puzzle.dark(), self.cursor);
    }

    fn controls(&self, _: &Context) -> Controls {
        let (dark, touches) = (
            self.puzzle.dark().count_ones(),
            self.puzzle.record.touches.len(),
        );
        let in_play = |id, label, icon, shortcut| {
            Command::new(id, label)
                .icon(icon)
                .shortcut(shortcut)
                .enabled(dark > 0, "Every lantern is lit.")
        };
        let message = match dark {
            0 => {
                Message::new(Tone::Success, format!("All lit, in {touches} touches.")).action("new")
            }
            _ => "Touch a lantern to flip it and its neighbours.".into(),
        };
        Controls::new()
            .title(self.board().label, "")
            .command(
                Command::new("new", "New game")
                    .icon(Icon::New)
                    .shortcut("Ctrl+N")
                    .leaves(),
            )
            .at_stake((touches > 0 && dark > 0).then_some("It will be lost, and not recorded."))
            .command(
                in_play("undo", "Undo", Icon::Undo, "Ctrl+Z")
                    .enabled(touches > 0, "There is nothing to undo."),
            )
            .command(in_play("hint", "Hint", Icon::Hint, "H"))
            .status_with_note("Touches", touches, format!("par {}", self.puzzle.par))
            .status("Dark", dark)
            .message(message)
            .board(self.board())
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Press(pointer) => {
                self.cursor = None;
                self.touch(self.puzzle.grid.cell_at(pointer.at), cx);
            }
            Input::Key(press) => self.key(press.key, cx),
            Input::Command { id } if id == "undo" => _ = self.puzzle.record.touches.pop(),
            Input::Command { id } if id == "hint" => {
                (self.cursor, self.puzzle.record.hinted) = (self.puzzle.hint(), true);
                cx.say("Touch the ringed lantern. This game now counts as assisted.");
            }
            Input::Command { id } if id == "new" => {
                *self = Self::new(cx);
                cx.new_game();
            }
            _ => {}
        }
    }

    fn save(&self) -> Result<String> {
        self.puzzle.save()
    }

    fn restore(text: &str, _: &mut Context) -> Result<Self> {
        Ok(Self {
            puzzle: Puzzle::restore(text)?,
            cursor: None,
        })
    }
}

impl Lanterns {
    fn key(&mut self, key: Key, cx: &mut Context) {
        let direction = match key {
            Key::Left => (-1.0, 0.0),
            Key::Right => (1.0, 0.0),
            Key::Up => (0.0, -1.0),
            Key::Down => (0.0, 1.0),
            Key::Enter | Key::Space if self.cursor.is_some() => return self.touch(self.cursor, cx),
            Key::Enter | Key::Space => (0.0, 0.0),
            _ => return,
        };
        self.cursor = Some(
            self.cursor
                .map_or(0, |from| self.puzzle.grid.step(from, direction.into())),
        );
    }

    fn touch(&mut self, cell: Option<usize>, cx: &mut Context) {
        let Some(cell) = cell.filter(|_| self.puzzle.dark() != 0) else {
            return;
        };
        self.puzzle.record.touches.push(cell as u8);
        if self.puzzle.dark() == 0 {
            let Puzzle { record, par, .. } = &self.puzzle;
            let extra = record.touches.len() as f64 - f64::from(*par);
            cx.finish(
                Score::won(self.board())
                    .metric("extra", extra)
                    .assisted(record.hinted),
            );
        }
    }

    fn board(&self) -> Board {
        let (pattern, side) = (self.puzzle.record.pattern.name(), self.puzzle.record.side);
        Board::new(
            format!("{pattern}-{side}"),
            format!("{side} {pattern} a side"),
        )
    }
}
