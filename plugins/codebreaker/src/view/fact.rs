//! Points out what the first step of a hint speaks of.

use codebreaker_search::Subject;
use pegboard_sdk::prelude::*;

use super::art::{self, CYAN};
use super::{HAND, HIGHLIGHTS, View};
use crate::layout::Slot;

impl View<'_> {
    /// Outlines the rows that are cited, and rings the colours and the hole that are named. A
    /// colour that is not in the code is struck through.
    pub(super) fn fact(&self, scene: &mut Scene) {
        let Some(fact) = self.turn.fact().filter(|_| !self.turn.is_covered()) else {
            return;
        };
        scene.layer(HIGHLIGHTS);
        for &row in &fact.rows {
            let outline = art::band(self.layout.slot(Slot::Row(row)), 0.08).stroke(CYAN, 0.05);
            scene.add(outline).key(("cited", row));
        }
        let ring = Shape::circle(Point::ZERO, 0.49).stroke(CYAN, 0.07);
        let stroke = Shape::line([-0.49, 0.49].map(|radius| Point::polar(radius, -45.0)));
        let stroke = fact.claim.is_absence().then(|| stroke.stroke(CYAN, 0.07));
        let badge: Vec<_> = [ring].into_iter().chain(stroke).collect();
        scene.layer(HAND);
        for &colour in fact.claim.colours() {
            scene
                .add(badge.clone())
                .at(self.layout.swatch(colour))
                .scale(self.layout.cell_scale())
                .key(("named", colour.digit()));
        }
        if let Subject::Hole(place, _) = fact.claim.subject {
            let cover = Rect::around(self.layout.hole(Slot::Secret, place), 0.92, 0.92);
            scene.add(Shape::rect(cover, 0.24).stroke(CYAN, 0.07));
        }
    }
}
