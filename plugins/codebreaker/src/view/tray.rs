//! The tray beside the case: pegs to pick, or marks to give.

use pegboard_sdk::prelude::*;

use super::art::{self, CYAN, GOLD, INK, MUTED, TEXT, label};
use super::{CASE, GLIDE, HIGHLIGHTS, PIECES, View};
use crate::layout::TRAY_PITCH;
use crate::marking::Kind;
use crate::options::Mode;
use crate::play::Target;

impl View<'_> {
    pub(super) fn tray(&self, scene: &mut Scene) {
        scene.layer(CASE);
        scene.add(art::slab(self.layout.tray()));
        if self.game.round.mode() == Mode::Mark {
            Kind::ALL
                .into_iter()
                .for_each(|kind| self.counts(scene, kind));
        } else {
            self.palette(scene);
        }
    }

    fn palette(&self, scene: &mut Scene) {
        let game = self.game;
        scene.layer(PIECES);
        for colour in game.round.rules().palette() {
            let hovered = game.is_drafting() && game.hover == Some(Target::Peg(colour));
            let peg = scene
                .add(self.art.peg(colour))
                .at(self.layout.swatch(colour));
            peg.scale(if hovered { 1.14 } else { 1.05 })
                .key(("tray", colour.digit()))
                .glide(GLIDE);
        }
        if game.is_drafting() {
            scene.layer(HIGHLIGHTS);
            let frame = Shape::rect(Rect::around(Point::ZERO, 1.1, 1.1), 0.32);
            let frame = frame.fill(Color::WHITE.alpha(0.16)).stroke(TEXT, 0.05);
            scene
                .add(frame)
                .at(self.layout.swatch(game.brush))
                .key("brush")
                .glide(GLIDE);
        }
    }

    /// A column of buttons for the number of marks of one kind.
    fn counts(&self, scene: &mut Scene, kind: Kind) {
        let (game, live) = (self.game, self.game.awaits_ok());
        let pegs = game.round.rules().pegs() as u8;
        let (head, last) = (
            self.layout.count(kind, None),
            self.layout.count(kind, Some(pegs)),
        );
        let (name, color) = match kind {
            Kind::Exact => ("right", CYAN),
            Kind::Near => ("wrong", GOLD),
        };
        if live && game.marking.kind == kind {
            scene.layer(HIGHLIGHTS);
            let column = Rect::around(Point::ZERO, TRAY_PITCH, last.y - head.y + TRAY_PITCH);
            scene
                .add(art::band(column, 0.1))
                .at(head.towards(last, 0.5))
                .key("kind")
                .glide(GLIDE);
        }
        scene.layer(PIECES);
        scene
            .add(self.art.mark(kind))
            .at(head + Point::new(0.0, -0.32));
        for (word, y) in [(name, 0.08), ("place", 0.42)] {
            scene.add(label(word, head + Point::new(0.0, y), 0.33, MUTED));
        }
        for count in 0..=pegs {
            let face = Rect::around(Point::ZERO, 0.92, 0.92);
            let hovered = live && game.hover == Some(Target::Count(kind, count));
            let (button, ink) = if live && kind.of(game.marking.mark) == count {
                (Shape::rect(face, 0.3).fill(art::shaded(color, face)), INK)
            } else if hovered {
                (Shape::rect(face, 0.3).fill(Color::WHITE.alpha(0.14)), TEXT)
            } else {
                (art::recess(face), if live { TEXT } else { MUTED })
            };
            let text = label(count.to_string(), Point::ZERO, 0.48, ink).bold();
            scene
                .add([button, text])
                .at(self.layout.count(kind, Some(count)))
                .key((name, count));
        }
    }
}
