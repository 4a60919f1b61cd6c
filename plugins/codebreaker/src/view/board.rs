//! The case: the secret, the rows and their marks.

use codebreaker_search::{Code, Colour, Mark};
use pegboard_sdk::prelude::*;

use super::art::{self, GO, GOLD, INK, MUTED, TEXT, WAIT, fitted, label};
use super::{CASE, GLIDE, HAND, HIGHLIGHTS, HOLES, PIECES, View};
use crate::layout::{Slot, marks_width};
use crate::marking::Kind;
use crate::options::Mode;
use crate::round::Phase;
use crate::target::Target;
use crate::words;

/// Milliseconds that a piece takes to appear, and between one of a row and the next.
const POP: u32 = 140;
const STAGGER: u32 = 60;

impl View<'_> {
    pub(super) fn board(&self, scene: &mut Scene) {
        scene.layer(CASE);
        scene.add(art::slab(self.layout.case()));
        if self.turn.is_covered() {
            let case = self.layout.case();
            scene.add(
                fitted(
                    t!("paused-sign"),
                    case.center(),
                    0.9,
                    case.width - 1.0,
                    TEXT,
                )
                .bold(),
            );
            return;
        }
        self.legend(scene);
        self.secret(scene);
        for row in 0..self.turn.round.setup.rows {
            self.empty_row(scene, row);
        }
        self.guesses(scene);
        self.highlights(scene);
        if let Some(slot) = self.turn.active_slot() {
            scene.follow(self.layout.slot(slot).center());
            if self.turn.is_drafting() {
                self.draft(scene, slot);
            }
            if self.turn.awaits_ok() {
                self.ok(scene, slot);
            }
        }
    }

    fn legend(&self, scene: &mut Scene) {
        let (exact, near) = (t!("legend-exact"), t!("legend-near"));
        let room = self.layout.case().width / 2.0 - 0.7;
        let widest = art::width(&exact).max(art::width(&near));
        let size = self.layout.print().min(room / widest);
        let left = -0.5 - art::width(&exact) * size;
        for (kind, text, offset) in [(Kind::Exact, exact, left), (Kind::Near, near, 0.16)] {
            let at = self.layout.foot() + Point::new(offset, 0.0);
            scene.add(self.art.mark(kind)).at(at).scale(0.85);
            scene.add(label(text, at + Point::new(0.26, 0.0), size, MUTED).align(Align::Left));
        }
    }

    fn secret(&self, scene: &mut Scene) {
        let (round, slot) = (self.turn.round, Slot::Secret);
        let holes = || (0..round.rules().pegs()).map(|place| self.layout.hole(slot, place));
        scene.layer(CASE);
        scene.add(art::recess(self.layout.slot(slot).expand(0.04)));
        if round.phase() != Phase::Hiding {
            let (caption, button) = (words::secret(round.mode()), self.layout.button(slot));
            let at = self.layout.marks(slot).towards(button.center(), 0.58);
            let room = marks_width(round.rules().pegs()) + button.width;
            scene.add(fitted(caption, at, self.layout.print(), room, MUTED));
        }
        scene.layer(HOLES);
        match round.shown_secret() {
            Some(code) => self.code(scene, slot, code, round.mode() != Mode::Watch),
            None if round.phase() == Phase::Hiding => {
                holes().for_each(|at| _ = scene.add(self.art.hole).at(at));
            }
            None => holes().for_each(|at| _ = scene.add(self.art.cover).at(at)),
        }
    }

    fn empty_row(&self, scene: &mut Scene, row: usize) {
        let (round, slot) = (self.turn.round, Slot::Row(row));
        let pegs = round.rules().pegs();
        scene.layer(CASE);
        scene.add(art::band(self.layout.slot(slot), 0.045));
        let reached = row < round.clues().len()
            || self.turn.active_slot() == Some(slot)
            || row < self.turn.guessed_rows();
        // A pennant and a stop sign, so that the two differ in more than green and red.
        let flag = if reached {
            Shape::polygon([(-0.09, -0.14), (0.14, 0.0), (-0.09, 0.14)]).fill(GO)
        } else {
            Shape::rect(Rect::around(Point::ZERO, 0.14, 0.14), 0.035).fill(WAIT.alpha(0.85))
        };
        scene.layer(HOLES);
        scene
            .add(flag)
            .at(self.layout.along(slot, 0.26))
            .key(("flag", row));
        let ink = if reached { TEXT } else { MUTED };
        scene.add(label(
            (row + 1).to_string(),
            self.layout.along(slot, 0.72),
            self.layout.print(),
            ink,
        ));
        for place in 0..pegs {
            scene
                .add(self.art.hole)
                .at(self.layout.hole(slot, place))
                .key(("hole", row, place));
        }
        for offset in art::mark_offsets(pegs) {
            scene
                .add(self.art.mark_hole)
                .at(self.layout.marks(slot) + offset);
        }
    }

    /// The rows played, and the computer's guess that has no mark yet.
    fn guesses(&self, scene: &mut Scene) {
        let (turn, round) = (self.turn, self.turn.round);
        let editing = turn.guess_to_mark().map(|_| turn.marking.row);
        let by_computer = round.mode() != Mode::Break;
        for (row, clue) in round.clues().iter().enumerate() {
            self.code(scene, Slot::Row(row), clue.guess, by_computer);
            if editing != Some(row) {
                self.marks(scene, row, clue.mark);
                self.remark(scene, row);
            }
        }
        if let Some(advice) = turn.coach.advice().filter(|_| by_computer) {
            self.code(
                scene,
                Slot::Row(round.clues().len()),
                advice.best.guess,
                true,
            );
        }
        if let Some(row) = editing {
            self.marks(scene, row, turn.marking.mark);
        }
    }

    /// What stands where a played row's OK button was.
    fn remark(&self, scene: &mut Scene, row: usize) {
        let round = self.turn.round;
        let at = self.layout.button(Slot::Row(row)).center();
        if self.turn.is_flagged(row, self.cx) {
            let badge = [
                Shape::circle(Point::ZERO, 0.3).fill(GOLD),
                label("!", Point::ZERO, 0.46, INK).bold(),
            ];
            scene.add(badge).at(at).key(("doubt", row));
        } else if round.clues()[row].wins() {
            let tick = Shape::line([(-0.22, 0.0), (-0.06, 0.17), (0.24, -0.18)]).stroke(GO, 0.11);
            scene
                .add(tick)
                .at(at)
                .key("won")
                .enter(Pose::at(at).scale(0.0), 2 * POP);
        } else if self.turn.counts_codes(self.cx) {
            let left = words::brief(round.remaining_after(row + 1) as f64);
            scene
                .add(label(left, at, self.layout.print(), MUTED))
                .key(("left", row));
        }
    }

    fn highlights(&self, scene: &mut Scene) {
        let (turn, round) = (self.turn, self.turn.round);
        let outline = |slot, strength, color: Color| {
            art::band(self.layout.slot(slot), strength).stroke(color, 0.05)
        };
        scene.layer(HIGHLIGHTS);
        for &row in round.conflict().iter().chain(&turn.warning(self.cx)) {
            scene.add(outline(Slot::Row(row), 0.0, GOLD));
        }
        if round.phase() == Phase::Over(Outcome::Won) {
            scene.add(outline(Slot::Row(round.clues().len() - 1), 0.12, GO));
            scene.add(outline(Slot::Secret, 0.0, GO));
        }
        if let Some(Target::Row(row)) = self.hand.hover.filter(|_| turn.can_correct()) {
            scene.add(art::band(self.layout.slot(Slot::Row(row)), 0.06));
        }
        if let Some(slot) = turn.active_slot() {
            let area = self.layout.slot(slot);
            let band = art::band(Rect::around(Point::ZERO, area.width, area.height), 0.14);
            scene.add(band).at(area.center()).key("active").glide(GLIDE);
        }
    }

    fn draft(&self, scene: &mut Scene, slot: Slot) {
        let turn = self.turn;
        let lifted = self.hand.drag.and_then(|drag| drag.carried.and(drag.hole));
        for (place, hole) in turn.draft.holes.iter().enumerate() {
            let at = self.layout.hole(slot, place);
            match hole.peg.filter(|_| lifted != Some(place)) {
                Some(peg) => self.peg(scene, slot, place, peg, 0),
                None if self.hand.hover == Some(Target::Hole(place))
                    && self.hand.drag.is_none() =>
                {
                    scene.layer(PIECES);
                    scene
                        .add(self.art.peg(turn.draft.brush))
                        .at(at)
                        .opacity(0.45)
                        .key("preview");
                }
                None => {}
            }
            if hole.held {
                scene.layer(HAND);
                scene
                    .add(art::padlock())
                    .at(at + Point::new(0.29, 0.26))
                    .key(("held", place));
            }
        }
        scene.layer(HIGHLIGHTS);
        let cursor = Shape::circle(Point::ZERO, 0.45).stroke(TEXT, 0.05);
        scene
            .add(cursor)
            .at(self.layout.hole(slot, turn.draft.cursor))
            .key("cursor")
            .glide(GLIDE);
    }

    fn ok(&self, scene: &mut Scene, slot: Slot) {
        let area = self.layout.button(slot);
        let face = Rect::around(Point::ZERO, area.width, area.height);
        let (button, ink) = match self.turn.unready() {
            Some(_) => (
                Shape::rect(face, 0.2).stroke(MUTED.alpha(0.6), 0.035),
                MUTED,
            ),
            None => {
                let glow = if self.hand.hover == Some(Target::Ok) {
                    0.3
                } else {
                    0.0
                };
                (
                    Shape::rect(face, 0.2).fill(art::shaded(GO.mix(Color::WHITE, glow), face)),
                    INK,
                )
            }
        };
        let size = self.layout.print().max(0.4);
        let text = fitted(t!("ok"), Point::ZERO, size, area.width - 0.2, ink).bold();
        scene.layer(PIECES);
        scene
            .add([button, text])
            .at(area.center())
            .key("ok")
            .glide(GLIDE);
    }

    /// A whole row of pegs, appearing one after another if `dealt`.
    fn code(&self, scene: &mut Scene, slot: Slot, code: Code, dealt: bool) {
        for (place, &peg) in code.pegs().iter().enumerate() {
            self.peg(
                scene,
                slot,
                place,
                peg,
                u32::from(dealt) * STAGGER * place as u32,
            );
        }
    }

    fn peg(&self, scene: &mut Scene, slot: Slot, place: usize, peg: Colour, delay: u32) {
        let at = self.layout.hole(slot, place);
        scene.layer(PIECES);
        let item = scene.add(self.art.peg(peg)).at(at).key((slot, place, peg));
        item.enter(Pose::at(at).scale(1.35).opacity(0.0), POP)
            .delay(delay);
    }

    fn marks(&self, scene: &mut Scene, row: usize, mark: Mark) {
        let (middle, round) = (self.layout.marks(Slot::Row(row)), self.turn.round);
        // The player's own marks must answer at once.
        let stagger = if round.mode() == Mode::Mark {
            0
        } else {
            STAGGER
        };
        scene.layer(PIECES);
        for (index, (symbol, offset)) in (0..).zip(self.art.marks(mark, round.rules().pegs())) {
            let at = middle + offset;
            let item = scene.add(symbol).at(at).key(("mark", row, index, symbol));
            item.enter(Pose::at(at).scale(0.0), POP)
                .delay(stagger * index);
        }
    }
}
