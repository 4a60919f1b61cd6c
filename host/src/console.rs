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

/// Prints rows with their columns lined up.
pub fn table(rows: &[Vec<String>]) -> io::Result<()> {
    /// A cell longer than this sticks out, rather than widen every row.
    const MAX_WIDTH: usize = 200;

    let width = |column: usize| {
        let lengths = rows
            .iter()
            .filter_map(|row| Some(row.get(column)?.chars().count()));
        Some(lengths.max()?.min(MAX_WIDTH))
    };
    let widths: Vec<usize> = (0..).map_while(width).collect();
    rows.iter().try_for_each(|row| {
        let cells: Vec<String> = row
            .iter()
            .zip(&widths)
            .map(|(cell, width)| format!("{:width$}", one_line(cell)))
            .collect();
        say(cells.join("  ").trim_end())
    })
}
