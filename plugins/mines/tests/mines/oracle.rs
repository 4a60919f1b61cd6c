//! A second solver, which shares nothing with the game's. It reads a printed field, finds neighbours
//! by arithmetic, and decides cells by trying every arrangement of mines, not by rules.

use serde_json::Value;

pub struct Field {
    pub mines: Vec<bool>,
    pub near: Vec<Vec<usize>>,
    pub start: usize,
}

/// For each cell, whether it is a mine, if that is known or supposed.
type View = Vec<Option<bool>>;

impl Field {
    pub fn read(deal: &impl serde::Serialize) -> Self {
        let deal = serde_json::to_value(deal).unwrap();
        let int = |value: &Value| value.as_i64().unwrap();
        let (width, height) = (int(&deal["width"]), int(&deal["height"]));
        let grid = deal["grid"].as_str().unwrap();
        let near = (0..width * height).map(|cell| {
            let (x, y) = (cell % width, cell / width);
            let steps = (-1..=1).flat_map(|dy| (-2..=2).map(move |dx| (dx, dy)));
            let touches = |&(dx, dy): &(i64, i64)| match grid {
                _ if (dx, dy) == (0, 0) => false,
                "squares" => dx.abs() < 2,
                "hexagons" if dy == 0 => dx.abs() < 2,
                "hexagons" => dx == 0 || dx == y % 2 * 2 - 1,
                // Only three triangles touch the tip.
                _ => dx.abs() < 2 || dy != (x + y) % 2 * 2 - 1,
            };
            let places = steps.filter(touches).map(|(dx, dy)| (x + dx, y + dy));
            let inside = places.filter(|(x, y)| (0..width).contains(x) && (0..height).contains(y));
            inside.map(|(x, y)| (y * width + x) as usize).collect()
        });
        let rows = deal["rows"].as_array().unwrap().iter();
        let letters = rows.flat_map(|row| row.as_str().unwrap().chars());
        Self {
            mines: letters.map(|it| it == '*').collect(),
            near: near.collect(),
            start: (int(&deal["start"][1]) * width + int(&deal["start"][0])) as usize,
        }
    }

    pub fn count(&self) -> usize {
        self.mines.iter().filter(|&&it| it).count()
    }

    pub fn number(&self, cell: usize) -> usize {
        self.near[cell].iter().filter(|&&it| self.mines[it]).count()
    }

    pub fn clears(&self) -> bool {
        let cells = 0..self.mines.len();
        let mut view = vec![None; cells.len()];
        view[self.start] = Some(false);
        while cells
            .clone()
            .any(|it| view[it].is_none() && !self.mines[it])
        {
            let before = view.clone();
            for cell in cells.clone() {
                if view[cell] == Some(false) {
                    let round = self.near[cell]
                        .iter()
                        .copied()
                        .filter(|&it| view[it].is_none());
                    self.decide(&Vec::from_iter(round), &mut view);
                }
            }
            if view == before {
                self.decide_by_total(&mut view);
            }
            if view == before {
                return false;
            }
        }
        true
    }

    /// Settles those of `cells` that are the same in every arrangement of them.
    fn decide(&self, cells: &[usize], view: &mut View) {
        if cells.is_empty() {
            return;
        }
        let mut seen = vec![[false; 2]; cells.len()];
        self.arrange(
            cells,
            view,
            &mut view.clone(),
            cells.len(),
            &mut |guess, _| {
                for (seen, &cell) in seen.iter_mut().zip(cells) {
                    seen[usize::from(guess[cell] == Some(true))] = true;
                }
            },
        );
        for (&cell, [safe, mine]) in cells.iter().zip(seen) {
            if safe != mine {
                assert_eq!(self.mines[cell], mine);
                view[cell] = Some(mine);
            }
        }
    }

    /// Opens the cells that no arrangement of all the mines left puts one in.
    fn decide_by_total(&self, view: &mut View) {
        let left = self.count() - view.iter().filter(|&&it| it == Some(true)).count();
        let unknown = (0..view.len()).filter(|&it| view[it].is_none());
        let (rim, inland): (Vec<_>, Vec<_>) =
            unknown.partition(|&cell| self.near[cell].iter().any(|&it| view[it] == Some(false)));
        let mut may_be_mine = vec![false; view.len()];
        self.arrange(&rim, view, &mut view.clone(), left, &mut |guess, spare| {
            if spare <= inland.len() {
                rim.iter()
                    .for_each(|&it| may_be_mine[it] |= guess[it] == Some(true));
                inland.iter().for_each(|&it| may_be_mine[it] |= spare > 0);
            }
        });
        for &cell in rim.iter().chain(&inland).filter(|&&it| !may_be_mine[it]) {
            assert!(!self.mines[cell]);
            view[cell] = Some(false);
        }
    }

    /// Visits each way to put up to `spare` mines in `cells` that no number in `view` rules out.
    fn arrange(
        &self,
        cells: &[usize],
        view: &View,
        guess: &mut View,
        spare: usize,
        visit: &mut impl FnMut(&View, usize),
    ) {
        let [cell, ref rest @ ..] = *cells else {
            return visit(guess, spare);
        };
        for mines in 0..=spare.min(1) {
            guess[cell] = Some(mines == 1);
            let allows = |&open: &usize| {
                let count = |state| {
                    self.near[open]
                        .iter()
                        .filter(|&&it| guess[it] == state)
                        .count()
                };
                let least = count(Some(true));
                (least..=least + count(None)).contains(&self.number(open))
            };
            if self.near[cell]
                .iter()
                .filter(|&&it| view[it] == Some(false))
                .all(allows)
            {
                self.arrange(rest, view, guess, spare - mines, visit);
            }
        }
        guess[cell] = None;
    }
}
