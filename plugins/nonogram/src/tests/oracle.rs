//! A second solver, which shares nothing with the game's.
//!
//! A clue is a regular expression. Each cell is tried both ways against those of its row and its
//! column, and when that settles nothing the search branches.

type Board = Vec<Option<bool>>;

pub struct Oracle {
    /// Each line's cells, and its pattern: `#` is one filled cell and `.` is one or more empty ones.
    lines: Vec<(Vec<usize>, String)>,
    pub guesses: usize,
    pub solutions: Vec<String>,
}

impl Oracle {
    /// Finds up to two solutions.
    pub fn solve(rows: &[Vec<usize>], columns: &[Vec<usize>]) -> Self {
        let (width, height) = (columns.len(), rows.len());
        let across = (0..height).map(|y| Vec::from_iter((0..width).map(|x| y * width + x)));
        let down = (0..width).map(|x| Vec::from_iter((0..height).map(|y| y * width + x)));
        let pattern = |clue: &Vec<usize>| {
            (clue.iter()).fold(".".to_owned(), |text, &run| text + &"#".repeat(run) + ".")
        };
        let patterns = rows.iter().chain(columns).map(pattern);
        let mut oracle = Self {
            lines: across.chain(down).zip(patterns).collect(),
            guesses: 0,
            solutions: Vec::new(),
        };
        oracle.search(vec![None; width * height]);
        oracle
    }

    fn search(&mut self, mut board: Board) {
        if self.solutions.len() == 2 || self.settle(&mut board).is_none() {
            return;
        }
        let Some(open) = board.iter().position(Option::is_none) else {
            let symbol = |&it| if it == Some(true) { '#' } else { '.' };
            return self.solutions.push(board.iter().map(symbol).collect());
        };
        self.guesses += 1;
        for guess in [true, false] {
            board[open] = Some(guess);
            self.search(board.clone());
        }
    }

    fn settle(&self, board: &mut Board) -> Option<()> {
        loop {
            let before = board.clone();
            for (cells, pattern) in &self.lines {
                let filled =
                    (pattern.bytes().rev()).fold(0, |set, it| set << 1 | u64::from(it == b'#'));
                let matches = |board: &Board| {
                    let line = cells.iter().map(|&it| board[it]).chain([Some(false)]);
                    let states = line.fold(1_u64, |states, cell| match cell {
                        Some(true) => states << 1 & filled,
                        Some(false) => (states << 1 | states) & !filled,
                        None => states << 1 | states & !filled,
                    });
                    states >> (pattern.len() - 1) & 1 == 1
                };
                matches(board).then_some(())?;
                for &cell in cells {
                    if board[cell].is_none() {
                        board[cell] = [true, false].into_iter().find(|&value| {
                            board[cell] = Some(!value);
                            !matches(board)
                        });
                    }
                }
            }
            if *board == before {
                return Some(());
            }
        }
    }
}

#[test]
fn it_tells_one_solution_from_two_and_from_none() {
    let solve =
        |rows: &[Vec<usize>], columns: &[Vec<usize>]| Oracle::solve(rows, columns).solutions;
    assert_eq!(solve(&[vec![2], vec![1]], &[vec![2], vec![1]]), ["###."]);
    assert_eq!(
        solve(&[vec![1], vec![1]], &[vec![1], vec![1]]),
        ["#..#", ".##."]
    );
    assert!(solve(&[vec![2], vec![2]], &[vec![2], vec![1]]).is_empty());
}
