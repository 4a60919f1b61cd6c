//! The review: a row for each guess, with a chart of how it narrowed the field.

use codebreaker_search::{Clue, Code, Verdict};
use pegboard_sdk::prelude::*;

use super::View;
use super::art::{self, CYAN, GO, MUTED, TEXT, label};
use crate::layout::{self, marks_width};
use crate::words::{self, review};

const HEAD: f32 = 1.2;
const FOOT: f32 = 0.8;
const ROW: f32 = 1.3;
const PRINT: f32 = 0.42;
const SMALL_PRINT: f32 = 0.36;
/// The length of the bar for every code.
const BAR: f32 = 4.0;
/// How far above and below the middle of a row its two lines are.
const LINE: f32 = 0.28;
/// The size of the pegs played, and of the sharpest guess's.
const PLAYED: f32 = 0.88;
const SHARPEST: f32 = 0.62;

/// The left edge of each column.
struct Columns {
    played: f32,
    marks: f32,
    bar: f32,
    sharpest: f32,
    end: f32,
}

impl Columns {
    /// Those for `pegs` pegs. The last is there only if there are guesses to compare with.
    fn new(pegs: usize, compares: bool) -> Self {
        let played = 1.05;
        let marks = played + pegs as f32 * PLAYED;
        let bar = marks + marks_width(pegs) + 0.15;
        let sharpest = bar + BAR + 1.5;
        let last = (pegs as f32 * SHARPEST).max(2.7) + 0.45;
        let end = sharpest + if compares { last } else { 0.0 };
        Self {
            played,
            marks,
            bar,
            sharpest,
            end,
        }
    }
}

impl View<'_> {
    pub(super) fn review(&self, scene: &mut Scene, verdicts: &[Verdict]) {
        let (round, figures) = (self.turn.round, self.turn.coach.shows_figures);
        let compares = figures || verdicts.iter().any(review::is_weak);
        let columns = Columns::new(round.rules().pegs(), compares);
        let sheet = Rect::new(
            0.0,
            0.0,
            columns.end,
            HEAD + verdicts.len() as f32 * ROW + FOOT,
        );
        scene.bounds(layout::view(sheet));
        scene.add(art::slab(sheet));
        let (rival, key) = if figures {
            (
                "Sharpest",
                "Bars: codes before and after, on a log scale. Tick: expected.",
            )
        } else {
            (
                "Better guess",
                "Codes left: how many still fitted all the marks.",
            )
        };
        let headings = [
            (columns.played, "Guess"),
            (columns.bar, "Codes left"),
            (columns.sharpest, rival),
        ];
        for (x, heading) in headings.into_iter().filter(|&(x, _)| x < columns.end) {
            scene.add(text(heading, x, HEAD - 0.5, TEXT).bold());
        }
        let foot = (sheet.center().x, sheet.height - FOOT / 2.0);
        scene.add(label(key, foot, SMALL_PRINT, MUTED));
        let turning = review::Story::of(verdicts, round.gave_up)
            .row
            .filter(|_| !figures);
        for (row, (clue, verdict)) in round.clues().iter().zip(verdicts).enumerate() {
            let y = HEAD + (row as f32 + 0.5) * ROW;
            let band = Rect::around((sheet.center().x, y), sheet.width - 0.5, ROW);
            scene.add(art::band(band, 0.045));
            if turning == Some(row) {
                scene
                    .add(art::band(band, 0.0).stroke(CYAN, 0.05))
                    .key(("cited", row));
            }
            scene.add(label((row + 1).to_string(), (0.63, y), PRINT, MUTED));
            self.played(scene, &columns, y, clue);
            self.bar(scene, Point::new(columns.bar, y - LINE), verdict);
            self.judgement(scene, &columns, y, verdict);
        }
    }

    fn played(&self, scene: &mut Scene, columns: &Columns, y: f32, clue: &Clue) {
        let pegs = self.turn.round.rules().pegs();
        self.small_code(scene, Point::new(columns.played, y), clue.guess, PLAYED);
        let middle = Point::new(columns.marks + marks_width(pegs) / 2.0, y);
        for (symbol, offset) in self.art.marks(clue.mark, pegs) {
            scene.add(symbol).at(middle + offset * 0.85).scale(0.85);
        }
    }

    fn bar(&self, scene: &mut Scene, left: Point, verdict: &Verdict) {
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
            0 => ("won".into(), GO),
            after => (words::brief(after as f64), TEXT),
        };
        scene.add(text(
            figure,
            left.x + length(verdict.before as f64) + 0.15,
            left.y,
            color,
        ));
    }

    fn judgement(&self, scene: &mut Scene, columns: &Columns, y: f32, verdict: &Verdict) {
        let Verdict { played, best, .. } = verdict;
        let note = |text: String, x| {
            label(text, (x, y + LINE + 0.04), SMALL_PRINT, MUTED).align(Align::Left)
        };
        if !self.turn.coach.shows_figures {
            scene.add(note(review::remark(verdict), columns.bar));
            if review::is_weak(verdict) {
                self.small_code(scene, Point::new(columns.sharpest, y), best.guess, SHARPEST);
            }
            return;
        }
        scene.add(note(review::figures(verdict), columns.bar));
        if best == played {
            scene.add(text("this one", columns.sharpest, y, GO));
        } else {
            self.small_code(
                scene,
                Point::new(columns.sharpest, y - LINE + 0.04),
                best.guess,
                SHARPEST,
            );
            let expected = format!("{} expected", words::brief(best.expected));
            scene.add(note(expected, columns.sharpest));
        }
    }

    fn small_code(&self, scene: &mut Scene, left: Point, code: Code, size: f32) {
        for (place, &peg) in code.pegs().iter().enumerate() {
            let at = left + Point::new((place as f32 + 0.42) * size, 0.0);
            scene.add(self.art.peg(peg)).at(at).scale(size * 1.08);
        }
    }
}

fn text(text: impl Into<String>, x: f32, y: f32, color: Color) -> Shape {
    label(text, (x, y), PRINT, color).align(Align::Left)
}
