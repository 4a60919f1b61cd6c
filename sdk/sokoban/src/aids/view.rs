//! The aids on the board.

use pegboard_sdk::prelude::{Context, Point, Scene};
use pegboard_sokoban_solver::Hint;

use super::Aids;
use crate::about::setting;
use crate::art::{self, Mark, layer};
use crate::play::Play;

impl Aids {
    pub fn draw(&self, play: &Play, scene: &mut Scene, cx: &Context) {
        if cx.settings().flag(setting::DEAD_CELLS) {
            scene.cached(layer::DEAD_CELLS, play.puzzle.look, |scene| {
                let cells = play.graph().cells();
                play.put_all(
                    scene,
                    Mark::Dead,
                    cells.filter(|&cell| self.warnings.is_dead_cell(&play.history, cell)),
                );
            });
        }
        let culprits = self.warnings.culprits();
        scene.cached(layer::CULPRITS, (play.puzzle.look, culprits), |scene| {
            play.put_all(scene, Mark::Fault, culprits.iter().copied());
        });
        if let Some(hint) = &self.hint {
            scene.layer(layer::OVER);
            scene.follow(play.middle(hint.from));
            play.put(scene, Mark::Highlight, hint.from).key("hint-from");
            play.put(scene, Mark::Ghost, hint.to).key("hint-to");
            scene.add(art::arrow(&course(play, hint)));
        }
    }
}

/// The middles of the cells that a hint's crate passes through.
fn course(play: &Play, hint: &Hint) -> Vec<Point> {
    let mut position = play.position().clone();
    let pushes = hint
        .path
        .iter()
        .filter_map(|step| position.step(play.graph(), step.letter()).ok()?);
    let cells = [hint.from].into_iter().chain(pushes.map(|push| push.to));
    cells.map(|cell| play.middle(cell)).collect()
}
