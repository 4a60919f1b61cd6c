//! Clicking and dragging.

use pegboard_sdk::prelude::{Button, Context, Point, Pointer};
use pegboard_sokoban_rules::route::{self, Fewest, Haul};
use pegboard_sokoban_rules::{Cell, Path};

use super::Play;
use crate::about::setting;
use crate::art::geometry::{centre, heading, spot_at};

/// The highlighted crate.
pub(super) struct Selection {
    pub cell: Cell,
    /// Where it can go, in order.
    pub destinations: Vec<Cell>,
    /// The one of those that the pointer is over.
    pub aim: Option<Cell>,
}

/// What the pointer is holding.
#[derive(Clone, Copy)]
pub(super) enum Gesture {
    Player {
        /// The cell that the pointer was last over.
        over: Option<Cell>,
        /// Where the player was before its last step, which shows the way the drag is going.
        behind: Cell,
    },
    Crate {
        /// Whether letting go on the crate itself takes its highlight away.
        toggles: bool,
    },
}

impl Play {
    pub(super) fn press(&mut self, pointer: Pointer, cx: &mut Context) {
        self.gesture = None;
        if self.playback.take().is_some() || self.history.is_won() {
            return;
        }
        let held = self.selection.take();
        let Some(cell) = self.cell_at(pointer.at) else {
            return;
        };
        if pointer.button == Button::Secondary || pointer.modifiers.any() {
            let path = route::straight_push(self.graph(), self.position(), cell);
            self.make_or(
                path,
                "No crate can be pushed there in a straight line from here.",
                cx,
            );
        } else if self.position().has_crate(cell) {
            self.select(cell, cx);
            let toggles = held.is_some_and(|held| held.cell == cell);
            self.gesture = Some(Gesture::Crate { toggles });
        } else if let Some(held) = held {
            self.send(held.cell, cell, cx);
        } else if cell == self.position().player() {
            self.gesture = Some(Gesture::Player {
                over: Some(cell),
                behind: cell,
            });
        } else {
            let path = route::walk(self.graph(), self.position(), cell);
            self.make_or(
                path,
                "There is no way to walk there without pushing a crate.",
                cx,
            );
        }
    }

    pub(super) fn drag(&mut self, pointer: Pointer, cx: &mut Context) {
        let cell = self.cell_at(pointer.at);
        match self.gesture {
            Some(Gesture::Player { over, mut behind }) if over != cell => {
                if let Some(path) = cell.and_then(|to| self.following(to, behind, pointer.at)) {
                    let start = self.position().player();
                    self.make(&path, cx);
                    behind = self
                        .trail
                        .player
                        .iter()
                        .rev()
                        .nth(1)
                        .map_or(start, |&cell| cell);
                }
                self.gesture = Some(Gesture::Player { over: cell, behind });
            }
            _ => self.hover(pointer, cx),
        }
    }

    pub(super) fn release(&mut self, pointer: Pointer, cx: &mut Context) {
        if let Some(Gesture::Player { .. }) = self.gesture {
            let cell = self.cell_at(pointer.at);
            if cell != Some(self.position().player()) {
                self.drag(pointer, cx);
            }
        }
        let (Some(Gesture::Crate { toggles }), Some(held)) = (self.gesture.take(), &self.selection)
        else {
            return;
        };
        match (held.cell, self.cell_at(pointer.at)) {
            (from, Some(to)) if from != to => self.send(from, to, cx),
            (_, Some(_)) if !toggles => {}
            _ => self.selection = None,
        }
    }

    pub(super) fn hover(&mut self, pointer: Pointer, cx: &mut Context) {
        let over = self
            .selection
            .as_ref()
            .and_then(|_| self.cell_at(pointer.at));
        let Some(held) = &mut self.selection else {
            return cx.unchanged();
        };
        let aim = over.filter(|cell| held.destinations.binary_search(cell).is_ok());
        if std::mem::replace(&mut held.aim, aim) == aim {
            cx.unchanged();
        }
    }

    pub(super) fn abandon_gesture(&mut self) {
        self.gesture = None;
        if let Some(held) = &mut self.selection {
            held.aim = None;
        }
    }

    fn select(&mut self, cell: Cell, cx: &mut Context) {
        let destinations = Haul::new(self.graph(), self.position(), cell).destinations();
        if destinations.is_empty() {
            cx.refuse("That crate cannot be moved from here.");
        }
        self.selection = Some(Selection {
            cell,
            destinations,
            aim: None,
        });
    }

    fn send(&mut self, from: Cell, to: Cell, cx: &mut Context) {
        let fewest = match cx.settings().text(setting::ROUTES) {
            "moves" => Fewest::Moves,
            _ => Fewest::Pushes,
        };
        let path = Haul::new(self.graph(), self.position(), from).route(to, fewest);
        self.make_or(path, "That crate cannot be pushed there.", cx);
    }

    fn make_or(&mut self, path: Option<Path>, refusal: &str, cx: &mut Context) {
        self.selection = None;
        match path {
            Some(path) => self.make(&path, cx),
            None => cx.refuse(refusal),
        }
    }

    /// The moves by which a dragged player gets to a cell: through the crate beside it if the cell
    /// lies that way, or else round.
    fn following(&self, to: Cell, behind: Cell, pointer: Point) -> Option<Path> {
        let (tiling, graph) = (self.puzzle.tiling, self.graph());
        let middle = |cell| centre(tiling, graph.spot(cell));
        let tip = if behind == self.position().player() {
            pointer
        } else {
            middle(to)
        };
        let drift = tip - middle(behind);
        // On triangles two pushes start with the same step. The drift of the drag chooses.
        let agreement = |path: &Path| {
            let way = Point::polar(1.0, heading(tiling, path[0].letter()));
            way.x * drift.x + way.y * drift.y
        };
        let shoves = route::shoves(graph, self.position(), to);
        let shove = shoves.max_by(|a, b| agreement(a).total_cmp(&agreement(b)));
        shove.or_else(|| route::walk(graph, self.position(), to).filter(|path| !path.is_empty()))
    }

    fn cell_at(&self, point: Point) -> Option<Cell> {
        let anchor = self.graph().spot(self.position().player());
        self.graph()
            .cell(spot_at(self.puzzle.tiling, anchor, point)?)
    }
}
