//! Points out what the first step of a hint speaks of.

use codebreaker_search::Subject;
use pegboard_sdk::prelude::*;

use super::art::{self, CYAN};
use super::{HIGHLIGHTS, View};
use crate::layout::Slot;

impl View<'_> {
    /// Outlines the rows that are cited, and rings the colours and the hole that are named.
    pub(super) fn fact(&self, scene: &mut Scene) {
        let Some(fact) = self.turn.fact().filter(|_| !self.turn.is_covered()) else {
            return;
        };
        scene.layer(HIGHLIGHTS);
        for &row in &fact.rows {
            let outline = art::band(self.layout.slot(Slot::Row(row)), 0.08).stroke(CYAN, 0.05);
            scene.add(outline).key(("cited", row));
        }
        for &colour in fact.claim.colours() {
            scene
                .add(Shape::circle(Point::ZERO, 0.49).stroke(CYAN, 0.07))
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
