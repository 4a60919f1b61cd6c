use pegboard_sdk::prelude::*;

use crate::Grid;

/// The layer of the ring, which is over a puzzle's own and under a hint.
const LAYER: u8 = 250;

/// Turns the pointer and the keyboard into the same [gestures](Gesture) on a [`Grid`].
///
/// | Gesture | Pointer | Keyboard |
/// |---|---|---|
/// | Go to a cell | | The arrows |
/// | Primary | The left button | Enter |
/// | Secondary | The right button, or the left with Shift or Ctrl | Space |
/// | Over several cells | Drag | Shift and the arrows, and then Enter or Space |
#[derive(Clone, Debug, Default)]
pub struct GridCursor {
    cell: usize,
    /// Whether the keyboard was used last, so that the ring is shown.
    is_shown: bool,
    /// The cell under the pointer.
    hovered: Option<usize>,
    stroke: Option<Stroke>,
}

/// What the player did on a grid.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Gesture {
    /// A click or a drag, or the same by keys.
    Stroke(Stroke),
    /// Any other key, with the cell that the cursor is on.
    Key(usize, Key),
}

/// The cells that a click or a drag went over.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stroke {
    /// Each cell as it was entered. There is at least one.
    pub cells: Vec<usize>,
    /// Which of the two it is, or [`Button::None`] while keys are still choosing the cells.
    pub button: Button,
    /// Whether the pointer has left the grid. The stroke then goes on along the rim.
    pub is_outside: bool,
}

impl Gesture {
    /// The cell, if this is a [click](Stroke::click) of either button.
    pub fn click(&self) -> Option<usize> {
        match self {
            Self::Stroke(stroke) => stroke.click(),
            Self::Key(..) => None,
        }
    }
}

impl Stroke {
    /// The cell where it began.
    pub fn from(&self) -> usize {
        self.cells.first().copied().unwrap_or_default()
    }

    /// The last cell that it reached.
    pub fn to(&self) -> usize {
        self.cells.last().copied().unwrap_or_default()
    }

    /// The cell, if it ended where it began.
    pub fn click(&self) -> Option<usize> {
        (self.from() == self.to() && !self.is_outside).then(|| self.to())
    }

    fn at(cell: usize, button: Button) -> Self {
        Self {
            cells: vec![cell],
            button,
            is_outside: false,
        }
    }

    fn reach(&mut self, cell: usize) {
        self.cells.extend((cell != self.to()).then_some(cell));
    }
}

impl GridCursor {
    /// The cell that was last clicked, or reached by keys.
    pub fn cell(&self) -> usize {
        self.cell
    }

    /// That cell, while the keyboard is in use and the ring is shown on it.
    pub fn ring(&self) -> Option<usize> {
        self.is_shown.then_some(self.cell)
    }

    /// The cell that the pointer or the keys were last at, for highlighting what goes with it.
    pub fn pointed(&self) -> Option<usize> {
        self.hovered.or(self.ring())
    }

    /// Moves to `cell`.
    pub fn go_to(&mut self, cell: usize) {
        self.cell = cell;
    }

    /// The stroke that is under way, for drawing what it would do.
    pub fn stroke(&self) -> Option<&Stroke> {
        self.stroke.as_ref()
    }

    /// Shows the ring until the next click. A puzzle whose cells are typed into calls this after each input.
    pub fn show(&mut self) {
        self.is_shown = true;
    }

    /// Follows an input, and returns the gesture that it completes.
    pub fn gesture(&mut self, input: &Input, grid: &Grid) -> Option<Gesture> {
        self.cell = self.cell.min(grid.cells().last()?);
        self.hovered = match input {
            Input::Hover(it) | Input::Press(it) | Input::Drag(it) | Input::Release(it) => {
                grid.at(it.at)
            }
            Input::Key(_) | Input::Cancel => None,
            _ => self.hovered,
        };
        match input {
            Input::Press(pointer) => {
                let button = if pointer.modifiers.any() {
                    Button::Secondary
                } else {
                    pointer.button
                };
                self.stroke = self.hovered.map(|cell| Stroke::at(cell, button));
                self.cell = self.stroke.as_ref().map_or(self.cell, Stroke::to);
                self.is_shown = false;
            }
            Input::Drag(pointer) | Input::Release(pointer) => {
                let stroke = self
                    .stroke
                    .as_mut()
                    .filter(|it| it.button != Button::None)?;
                stroke.reach(self.hovered.or_else(|| grid.nearest(pointer.at))?);
                stroke.is_outside = self.hovered.is_none();
                self.cell = stroke.to();
                return self
                    .stroke
                    .take_if(|_| matches!(input, Input::Release(_)))
                    .map(Gesture::Stroke);
            }
            Input::Cancel => _ = self.stroke.take_if(|it| it.button != Button::None),
            Input::FocusLost => self.stroke = None,
            Input::Key(press) if !press.modifiers.ctrl && !press.modifiers.alt => {
                return self.key(*press, grid);
            }
            _ => {}
        }
        None
    }

    /// Rings the cell, and any others that keys have chosen, if the keyboard is in use.
    pub fn draw(&self, scene: &mut Scene, grid: &Grid) {
        if !self.is_shown || !grid.cells().contains(&self.cell) {
            return;
        }
        scene.layer(LAYER);
        let outline =
            |path: Path, cell: &usize| path.rounded_polygon(&grid.corners(*cell, 0.9), 0.1);
        if let Some(stroke) = &self.stroke {
            let chosen = Shape::path(stroke.cells.iter().fold(Path::new(), outline));
            scene.add(chosen.fill(Color::role(Role::Accent).alpha(0.3)));
        }
        let ring = Shape::path(outline(Path::new(), &self.cell));
        scene.add([
            ring.clone().stroke(Role::Background, 0.1),
            ring.stroke(Role::Text, 0.05),
        ]);
        scene.follow(grid.center(self.cell));
    }

    fn key(&mut self, press: KeyPress, grid: &Grid) -> Option<Gesture> {
        let was_shown = std::mem::replace(&mut self.is_shown, true);
        let stroke = self.stroke.take().filter(|it| it.button == Button::None);
        let mut stroke = stroke.unwrap_or(Stroke::at(self.cell, Button::None));
        match press.key {
            Key::Escape => {}
            Key::Left | Key::Right | Key::Up | Key::Down => {
                self.cell = grid
                    .step(self.cell, press.key)
                    .filter(|_| was_shown)
                    .unwrap_or(self.cell);
                stroke.reach(self.cell);
                self.stroke = press.modifiers.shift.then_some(stroke);
            }
            // The player could not see where it would have fallen.
            _ if !was_shown => {}
            Key::Enter | Key::Space => {
                stroke.button = if press.key == Key::Enter {
                    Button::Primary
                } else {
                    Button::Secondary
                };
                return Some(Gesture::Stroke(stroke));
            }
            key => return Some(Gesture::Key(self.cell, key)),
        }
        None
    }
}
