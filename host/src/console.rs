//! Printing that survives a closed pipe, and in which text from a file or a plugin cannot give the
//! terminal orders.

use std::io::{self, IsTerminal, Write};

use pegboard_runtime::terminal::{one_line, printable, printable_json};

/// Prints a line for people.
pub fn say(line: impl AsRef<str>) -> io::Result<()> {
    writeln!(io::stdout(), "{}", printable(line.as_ref()))
}

/// Like [`say`], on standard error.
pub fn warn(line: impl AsRef<str>) {
    let _ = writeln!(io::stderr(), "{}", printable(line.as_ref()));
}

/// Prints JSON as one line.
pub fn json(json: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{}", printable_json(json))
}

/// Prints the contents of a file, which anything but a terminal gets exactly.
pub fn contents(text: &str) -> io::Result<()> {
    let mut stdout = io::stdout();
    match stdout.is_terminal() {
        true => stdout.write_all(printable(text).as_bytes())?,
        false => stdout.write_all(text.as_bytes())?,
    }
    stdout.flush()
}

/// Asks a question, and reads whether the answer is yes.
pub fn agrees(question: &str) -> io::Result<bool> {
    if io::stdin().is_terminal() {
        write!(io::stderr(), "{} [y/N] ", printable(question))?;
    }
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    Ok(matches!(answer.trim().to_lowercase().as_str(), "y" | "yes"))
}

/// Asks for a password on the terminal, or else reads a line of standard input.
pub fn password(prompt: &str) -> io::Result<String> {
    match io::stdin().is_terminal() {
        true => rpassword::prompt_password(prompt),
        false => io::stdin().lines().next().unwrap_or_else(|| {
            Err(io::Error::other(
                "it has a password, which standard input does not give",
            ))
        }),
    }
}

/// Prints rows with their columns lined up.
pub fn table(rows: &[Vec<String>]) -> io::Result<()> {
    let mut columns = Columns::default();
    rows.iter().for_each(|row| columns.fit(row));
    rows.iter().try_for_each(|row| say(columns.line(row)))
}

/// The widths of a table's columns.
#[derive(Default)]
pub struct Columns(Vec<usize>);

impl Columns {
    /// A cell longer than this sticks out, rather than widen every row.
    const MAX_WIDTH: usize = 200;

    /// Makes room for `row`.
    pub fn fit(&mut self, row: &[String]) {
        self.0.resize(self.0.len().max(row.len()), 0);
        for (width, cell) in self.0.iter_mut().zip(row) {
            *width = cell.chars().count().clamp(*width, Self::MAX_WIDTH);
        }
    }

    /// `row` as one printable line.
    pub fn line(&self, row: &[String]) -> String {
        let cells = row.iter().zip(&self.0);
        let cells: Vec<String> = cells
            .map(|(cell, width)| format!("{:width$}", one_line(cell)))
            .collect();
        cells.join("  ").trim_end().into()
    }
}
