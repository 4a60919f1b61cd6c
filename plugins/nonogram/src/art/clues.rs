//! The numbers, and what the player's marks make of them.

use pegboard_puzzle::prelude::*;

use super::layout::Layout;
use crate::position::Nonogram;
use crate::sheet::Lane;

const INK: Color = Color::themed(0x141A2B, 0xF4F6FC);
const FADED: Color = Color::themed(0x5B6479, 0x9DA7C0);
/// The largest size at which two digits keep clear of the next column's.
const PAIR: f32 = 0.72;

/// Two items for each line: its numbers, and its warning if it cannot be met.
pub fn draw(scene: &mut Scene, layout: &Layout, game: &Nonogram) {
    for lane in game.sheet.lanes() {
        let line = game.line(lane);
        let fit = line.fit();
        let written = if line.clue.is_empty() {
            &[0]
        } else {
            line.clue
        };
        let numbers = written.iter().zip(layout.numbers(lane, written));
        let numbers = numbers.enumerate().map(|(index, (&run, at))| {
            let size = match (lane, run) {
                (Lane::Column(_), 10..) => layout.font.min(PAIR),
                _ => layout.font,
            };
            let number = Shape::text(run.to_string(), at, size);
            match &fit {
                None => number.bold().fill(Role::Danger),
                Some(fit) if run == 0 || line.finished(fit, index).is_some() => number.fill(FADED),
                Some(_) => number.bold().fill(INK),
            }
        });
        scene.add(Vec::from_iter(numbers)).key(("clue", lane));
        let warning = if fit.is_none() {
            warning(layout, lane)
        } else {
            Vec::new()
        };
        scene.add(warning).key(("warning", lane));
    }
}

fn warning(layout: &Layout, lane: Lane) -> Vec<Shape> {
    let at = layout.warning(lane);
    vec![
        Shape::rect(layout.clue(lane).expand(-0.03), 0.15).stroke(Role::Danger, layout.pen),
        Shape::circle(at, 0.48 * layout.font).fill(Role::Danger),
        Shape::text("!", at, 0.8 * layout.font)
            .bold()
            .fill(Role::Background),
    ]
}
