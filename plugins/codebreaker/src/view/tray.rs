//! What stands beside the case: the tray of pegs, and the keypad of marks.

use pegboard_sdk::prelude::*;
use pegboard_sdk::scene::{Drawing, Item};

use super::art::{self, CYAN, GOLD, INK, MUTED, TEXT, label};
use super::{CASE, GLIDE, HIGHLIGHTS, PIECES, View};
use crate::layout::CELL;
use crate::marking::Kind;
use crate::target::Target;

impl View<'_> {
    pub(super) fn tray(&self, scene: &mut Scene) {
        scene.layer(CASE);
        scene.add(art::slab(self.layout.tray()));
        self.palette(scene);
        if let Some(keypad) = self.layout.keypad() {
            scene.layer(CASE);
            scene.add(art::slab(keypad));
            Kind::ALL
                .into_iter()
                .for_each(|kind| self.counts(scene, kind));
        }
    }

    fn palette(&self, scene: &mut Scene) {
        let turn = self.turn;
        scene.layer(PIECES);
        for colour in turn.round.rules().palette() {
            let hovered = turn.is_drafting() && self.hand.hover == Some(Target::Peg(colour));
            let size = if hovered { 1.14 } else { 1.05 } * self.layout.cell_scale();
            let peg = self.place(scene, self.art.peg(colour), self.layout.swatch(colour));
            peg.scale(size).key(("tray", colour.digit())).glide(GLIDE);
        }
        if turn.is_drafting() {
            scene.layer(HIGHLIGHTS);
            let frame = Shape::rect(Rect::around(Point::ZERO, 1.1, 1.1), 0.32);
            let frame = frame.fill(Color::WHITE.alpha(0.16)).stroke(TEXT, 0.05);
            let frame = self.place(scene, frame, self.layout.swatch(turn.draft.brush));
            frame.key("brush").glide(GLIDE);
        }
    }

    /// A column of buttons for the number of marks of one kind.
    fn counts(&self, scene: &mut Scene, kind: Kind) {
        let (turn, live) = (self.turn, self.turn.awaits_ok());
        let pegs = turn.round.rules().pegs() as u8;
        let head = self.layout.count(kind, None);
        let (heading, color) = match kind {
            Kind::Exact => (t!("keypad-exact"), CYAN),
            Kind::Near => (t!("keypad-near"), GOLD),
        };
        if live && turn.marking.kind == kind {
            scene.layer(HIGHLIGHTS);
            let column = Rect::new(-CELL / 2.0, -CELL / 2.0, CELL, f32::from(pegs + 2) * CELL);
            let column = self.place(scene, art::band(column, 0.1), head);
            column.key("kind").glide(GLIDE);
        }
        scene.layer(PIECES);
        let above = Point::new(0.0, -0.32) * self.layout.cell_scale();
        self.place(scene, self.art.mark(kind), head + above);
        let (upper, lower) = heading.split_once(' ').unwrap_or((&heading, ""));
        let size = ((CELL - 0.1) / art::width(upper).max(art::width(lower))).min(0.33);
        let heading =
            [(upper, 0.08), (lower, 0.42)].map(|(line, y)| label(line, (0.0, y), size, MUTED));
        self.place(scene, heading, head);
        for count in 0..=pegs {
            let face = Rect::around(Point::ZERO, 0.92, 0.92);
            let hovered = live && self.hand.hover == Some(Target::Count(kind, count));
            let (button, ink) = if live && kind.of(turn.marking.mark) == count {
                (Shape::rect(face, 0.3).fill(art::shaded(color, face)), INK)
            } else if hovered {
                (Shape::rect(face, 0.3).fill(Color::WHITE.alpha(0.14)), TEXT)
            } else {
                (art::recess(face), if live { TEXT } else { MUTED })
            };
            let text = label(count.to_string(), Point::ZERO, 0.48, ink).bold();
            let at = self.layout.count(kind, Some(count));
            self.place(scene, [button, text], at)
                .key((kind.id(), count));
        }
    }

    /// Adds `drawing` at the size of a cell.
    fn place<'s>(
        &self,
        scene: &'s mut Scene,
        drawing: impl Into<Drawing>,
        at: Point,
    ) -> &'s mut Item {
        scene.add(drawing).at(at).scale(self.layout.cell_scale())
    }
}
