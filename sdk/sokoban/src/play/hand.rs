//! Clicking and dragging.

use pegboard_sdk::prelude::{Button, Context, Input, Point, Pointer, Scene, t};
use pegboard_sokoban_rules::route::{self, Fewest};
use pegboard_sokoban_rules::{Cell, Path};

use super::attempt::Attempt;
use super::picture::{middle, put, put_all};
use crate::about::setting;
use crate::art::geometry::{heading, spot_at};
use crate::art::{Mark, layer};

/// With more dots than this, the cells are too small to show them.
const MOST_DOTS: usize = 5000;

/// What the player has picked up with the pointer.
#[derive(Default)]
pub struct Hand {
    selection: Option<Selection>,
    gesture: Option<Gesture>,
}

/// The highlighted crate.
struct Selection {
    cell: Cell,
    /// Where it can go, in order.
    destinations: Vec<Cell>,
    /// The one of those that the pointer is over.
    aim: Option<Cell>,
}

/// What the pointer is holding.
#[derive(Clone, Copy)]
enum Gesture {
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

impl Hand {
    /// Follows the pointer, and returns the moves that it asks for.
    pub fn input(&mut self, input: &Input, attempt: &Attempt, cx: &mut Context) -> Option<Path> {
        match *input {
            Input::Press(pointer) => return self.press(pointer, attempt, cx),
            Input::Drag(pointer) => return self.drag(pointer.at, attempt, cx),
            Input::Release(pointer) => return self.release(pointer.at, attempt, cx),
            Input::Hover(pointer) => self.hover(pointer.at, attempt, cx),
            Input::Cancel | Input::FocusLost => self.abandon_gesture(),
            _ => {}
        }
        None
    }

    pub fn holds_crate(&self) -> bool {
        self.selection.is_some()
    }

    pub fn holds(&self, cell: Cell) -> bool {
        self.selection.as_ref().is_some_and(|it| it.cell == cell)
    }

    /// Whether the highlighted crate can go to a cell.
    pub fn reaches(&self, cell: Cell) -> bool {
        self.selection
            .as_ref()
            .is_some_and(|it| it.destinations.binary_search(&cell).is_ok())
    }

    /// Takes the highlight off the crate.
    pub fn let_go(&mut self) {
        self.selection = None;
    }

    pub fn abandon_gesture(&mut self) {
        self.gesture = None;
        if let Some(held) = &mut self.selection {
            held.aim = None;
        }
    }

    pub fn draw(&self, attempt: &Attempt, scene: &mut Scene, cx: &Context) {
        let Some(held) = &self.selection else {
            return;
        };
        if cx.settings().flag(setting::SHOW_REACH) && held.destinations.len() <= MOST_DOTS {
            let cells = &held.destinations;
            scene.cached(layer::REACH, (attempt.picture(), cells), |scene| {
                put_all(attempt, scene, Mark::Reachable, cells.iter().copied());
            });
        }
        scene.layer(layer::OVER);
        put(attempt, scene, Mark::Highlight, held.cell).key("highlight");
        if let Some(cell) = held.aim {
            put(attempt, scene, Mark::Ghost, cell).key("aim");
        }
    }

    fn press(&mut self, pointer: Pointer, attempt: &Attempt, cx: &mut Context) -> Option<Path> {
        self.gesture = None;
        if attempt.history.is_won() {
            return None;
        }
        let (graph, position) = (attempt.graph(), attempt.position());
        let held = self.selection.take().map(|held| held.cell);
        let cell = cell_at(attempt, pointer.at)?;
        if (pointer.button == Button::Secondary || pointer.modifiers.any())
            && !attempt.is_reversed()
        {
            let refusal = t!("no-straight-push");
            or_refuse(route::straight_push(graph, position, cell), refusal, cx)
        } else if position.has_crate(cell) {
            let destinations = attempt.destinations(cell);
            if destinations.is_empty() {
                cx.refuse(match attempt.is_reversed() {
                    true => t!("crate-unpullable"),
                    false => t!("crate-unmovable"),
                });
            }
            self.selection = Some(Selection {
                cell,
                destinations,
                aim: None,
            });
            let toggles = held == Some(cell);
            self.gesture = Some(Gesture::Crate { toggles });
            None
        } else if let Some(from) = held.filter(|_| position.is_free(cell)) {
            send(attempt, from, cell, cx)
        } else if position.player_at(cell).is_some() {
            self.gesture = Some(Gesture::Player {
                over: Some(cell),
                behind: cell,
            });
            (cell != position.player()).then(|| position.turn_to(graph, cell))
        } else if attempt.can_jump() {
            Some(position.jump_to(graph, cell))
        } else {
            let refusal = match graph.rules() {
                _ if attempt.is_reversed() => {
                    t!("no-walk-or-jump")
                }
                None if !position.is_team() => {
                    t!("no-walk-without-push")
                }
                _ => t!("no-walk"),
            };
            or_refuse(route::walk(graph, position, cell), refusal, cx)
        }
    }

    fn drag(&mut self, at: Point, attempt: &Attempt, cx: &mut Context) -> Option<Path> {
        let cell = cell_at(attempt, at);
        match &mut self.gesture {
            Some(Gesture::Player { over, behind }) if *over != cell => {
                *over = cell;
                let path = following(attempt, cell?, *behind, at)?;
                let mut before_last = path[..path.len() - 1].iter();
                let start = attempt.position().player();
                *behind = before_last.try_fold(start, |from, step| {
                    attempt.graph().step(from, step.letter())
                })?;
                Some(path)
            }
            _ => {
                self.hover(at, attempt, cx);
                None
            }
        }
    }

    fn release(&mut self, at: Point, attempt: &Attempt, cx: &mut Context) -> Option<Path> {
        let cell = cell_at(attempt, at);
        let path = match self.gesture? {
            Gesture::Player { .. } if cell == Some(attempt.position().player()) => None,
            Gesture::Player { .. } => self.drag(at, attempt, cx),
            Gesture::Crate { toggles } => {
                let held = self
                    .selection
                    .take_if(|it| toggles || cell != Some(it.cell));
                let ends = held
                    .map(|it| it.cell)
                    .zip(cell)
                    .filter(|(from, to)| from != to);
                ends.and_then(|(from, to)| send(attempt, from, to, cx))
            }
        };
        self.gesture = None;
        path
    }

    fn hover(&mut self, at: Point, attempt: &Attempt, cx: &mut Context) {
        let Some(held) = &mut self.selection else {
            return cx.unchanged();
        };
        let aim = cell_at(attempt, at).filter(|cell| held.destinations.binary_search(cell).is_ok());
        if std::mem::replace(&mut held.aim, aim) == aim {
            cx.unchanged();
        }
    }
}

fn send(attempt: &Attempt, from: Cell, to: Cell, cx: &mut Context) -> Option<Path> {
    let fewest = match cx.settings().text(setting::ROUTES) {
        "moves" => Fewest::Moves,
        _ => Fewest::Pushes,
    };
    let path = attempt.haul(from, to, fewest);
    let refusal = match attempt.is_reversed() {
        true => t!("no-pull-there"),
        false => t!("no-push-there"),
    };
    or_refuse(path, refusal, cx)
}

fn or_refuse(path: Option<Path>, refusal: String, cx: &mut Context) -> Option<Path> {
    if path.is_none() {
        cx.refuse(refusal);
    }
    path
}

/// The moves by which a dragged player gets to a cell: through the crate beside it if the cell
/// lies that way, or else round.
fn following(attempt: &Attempt, to: Cell, behind: Cell, pointer: Point) -> Option<Path> {
    let (tiling, graph) = (attempt.view.look.tiling(), attempt.graph());
    let middle = |cell| middle(attempt, cell);
    let tip = if behind == attempt.position().player() {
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
    let shoves = route::shoves(graph, attempt.position(), to);
    let shove = shoves.max_by(|a, b| agreement(a).total_cmp(&agreement(b)));
    shove.or_else(|| route::walk(graph, attempt.position(), to).filter(|path| !path.is_empty()))
}

fn cell_at(attempt: &Attempt, point: Point) -> Option<Cell> {
    let anchor = attempt.graph().spot(attempt.position().player());
    let spot = spot_at(attempt.view.look.tiling(), anchor, point)?;
    attempt.graph().cell(spot)
}
