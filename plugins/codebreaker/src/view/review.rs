//! The review: a row for each guess, with a chart of how it narrowed the field.

use codebreaker_search::{Clue, Code, Verdict};
use pegboard_sdk::prelude::*;

use super::View;
use super::art::{self, CYAN, GO, MUTED, TEXT, fitted, label};
use crate::layout::sheet::{BAR, FOOT, HEAD, PLAYED, SHARPEST, Sheet};
use crate::layout::{self, marks_width};
use crate::words::{self, review};

const PRINT: f32 = 0.42;
const SMALL_PRINT: f32 = 0.36;
/// How far above and below the middle of a row its two lines are.
const LINE: f32 = 0.28;

impl View<'_> {
    pub(super) fn review(&self, scene: &mut Scene, verdicts: &[Verdict]) {
        let (round, figures) = (self.turn.round, self.turn.coach.shows_figures);
        let sheet = Sheet::new(self.turn, verdicts);
        let area = sheet.area;
        scene.bounds(layout::view(area));
        scene.add(art::slab(area));
        let (rival, key) = if figures {
            (t!("sharpest"), t!("review-key-figures"))
        } else {
            (t!("better-guess"), t!("review-key"))
        };
        let headings = [
            (sheet.played, t!("guess")),
            (sheet.bar, t!("codes-left")),
            (sheet.sharpest, rival),
        ];
        for (x, heading) in headings.into_iter().filter(|&(x, _)| x < area.width) {
            scene.add(text(&sheet, heading, x, HEAD - 0.5, TEXT).bold());
        }
        let foot = (area.center().x, area.height - FOOT / 2.0);
        scene.add(fitted(key, foot, SMALL_PRINT, area.width - 0.8, MUTED));
        let turning = review::Story::of(verdicts, round.gave_up)
            .row
            .filter(|_| !figures);
        for (row, (clue, verdict)) in round.clues().iter().zip(verdicts).enumerate() {
            let band = sheet.row(row);
            let y = band.center().y;
            scene.add(art::band(band, 0.045));
            if turning == Some(row) {
                scene
                    .add(art::band(band, 0.0).stroke(CYAN, 0.05))
                    .key(("cited", row));
            }
            scene.add(label((row + 1).to_string(), (0.63, y), PRINT, MUTED));
            self.played(scene, &sheet, y, clue);
            self.bar(scene, &sheet, y, verdict);
            self.judgement(scene, &sheet, y, verdict);
        }
    }

    fn played(&self, scene: &mut Scene, sheet: &Sheet, y: f32, clue: &Clue) {
        let pegs = self.turn.round.rules().pegs();
        self.small_code(scene, Point::new(sheet.played, y), clue.guess, PLAYED);
        let middle = Point::new(sheet.marks + marks_width(pegs) / 2.0, y);
        for (symbol, offset) in self.art.marks(clue.mark, pegs) {
            scene.add(symbol).at(middle + offset * 0.85).scale(0.85);
        }
    }

    fn bar(&self, scene: &mut Scene, sheet: &Sheet, y: f32, verdict: &Verdict) {
        let left = Point::new(sheet.bar, y - LINE);
        let all = self.turn.round.remaining_after(0) as f64;
        let length = |codes: f64| (codes.ln_1p() / all.ln_1p()) as f32 * BAR;
        let bar = |codes: usize| {
            Shape::rect(
                Rect::new(left.x, left.y - 0.16, length(codes as f64), 0.32),
                0.08,
            )
        };
        scene.add(bar(verdict.before).fill(Color::WHITE.alpha(0.16)));
        if verdict.after > 0 {
            scene.add(bar(verdict.after).fill(CYAN.mix(Color::BLACK, 0.15)));
        }
        if self.turn.coach.shows_figures {
            let x = left.x + length(verdict.played.expected);
            scene.add(Shape::line([(x, left.y - 0.22), (x, left.y + 0.22)]).stroke(TEXT, 0.06));
        }
        let (figure, color) = match verdict.after {
            0 => (t!("review-won"), GO),
            after => (words::brief(after as f64), TEXT),
        };
        let x = left.x + length(verdict.before as f64) + 0.15;
        scene.add(text(sheet, figure, x, left.y, color));
    }

    fn judgement(&self, scene: &mut Scene, sheet: &Sheet, y: f32, verdict: &Verdict) {
        let Verdict { played, best, .. } = verdict;
        let note = |text: String, x| {
            let at = (x, y + LINE + 0.04);
            fitted(text, at, SMALL_PRINT, sheet.room(x), MUTED).align(Align::Left)
        };
        if !self.turn.coach.shows_figures {
            scene.add(note(review::remark(verdict), sheet.bar));
            if review::is_weak(verdict) {
                self.small_code(scene, Point::new(sheet.sharpest, y), best.guess, SHARPEST);
            }
            return;
        }
        scene.add(note(review::figures(verdict), sheet.bar));
        if best == played {
            scene.add(text(sheet, t!("review-this-one"), sheet.sharpest, y, GO));
        } else {
            self.small_code(
                scene,
                Point::new(sheet.sharpest, y - LINE + 0.04),
                best.guess,
                SHARPEST,
            );
            scene.add(note(review::expected(best), sheet.sharpest));
        }
    }

    fn small_code(&self, scene: &mut Scene, left: Point, code: Code, size: f32) {
        for (place, &peg) in code.pegs().iter().enumerate() {
            let at = left + Point::new((place as f32 + 0.42) * size, 0.0);
            scene.add(self.art.peg(peg)).at(at).scale(size * 1.08);
        }
    }
}

fn text(sheet: &Sheet, text: String, x: f32, y: f32, color: Color) -> Shape {
    fitted(text, (x, y), PRINT, sheet.room(x), color).align(Align::Left)
}
