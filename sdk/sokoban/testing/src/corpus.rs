//! Other people's level files and the right answers for them, found through `PEGBOARD_CORPUS`.
//! Everything here panics if the corpus is missing, so that no check passes without it.

use std::collections::HashMap;
use std::path::PathBuf;

use pegboard_sokoban::files::{self, Collection};
use pegboard_sokoban::{Level, Tiling};

use crate::{Hexagons, Octagons, Squares, Triangles};

/// Where a file of the corpus is, given as in its tables: `square/Microban.txt`.
pub fn path(file: &str) -> PathBuf {
    let root = std::env::var_os("PEGBOARD_CORPUS").expect("PEGBOARD_CORPUS names the corpus");
    PathBuf::from(root).join(file)
}

/// The tiling of a file, by its folder.
pub fn tiling(file: &str) -> &'static dyn Tiling {
    match file.split('/').next() {
        Some("hex") => &Hexagons,
        Some("triangle") => &Triangles,
        Some("octagon") => &Octagons,
        _ => &Squares,
    }
}

/// Reads a collection. Outside `variants`, the stored solutions take no notice of numbers.
pub fn collection(file: &str) -> Collection {
    let bytes = std::fs::read(path(file)).unwrap_or_else(|error| panic!("{file}: {error}"));
    let read = files::read(&bytes, file, tiling(file));
    let mut collection = read.unwrap_or_else(|error| panic!("{file}: {error}"));
    if !file.starts_with("variants/") {
        collection.levels = collection
            .levels
            .into_iter()
            .map(files::Entry::plain)
            .collect();
    }
    collection
}

/// Compiles every level of a collection.
pub fn levels(file: &str) -> Vec<Level> {
    let compiled = collection(file)
        .levels
        .into_iter()
        .map(|entry| entry.compile(tiling(file)));
    compiled
        .collect::<Result<_, _>>()
        .unwrap_or_else(|error| panic!("{file}: {error}"))
}

/// A row of a table, by the names of its columns.
pub type Row = HashMap<String, String>;

/// The rows of a table, such as `FILES.tsv`.
pub fn table(file: &str) -> Vec<Row> {
    let text =
        std::fs::read_to_string(path(file)).unwrap_or_else(|error| panic!("{file}: {error}"));
    let mut lines = text.lines().map(|line| line.split('\t').map(str::to_owned));
    let names = lines.next().expect("a heading");
    lines
        .map(|values| names.clone().zip(values).collect())
        .collect()
}

/// The rows of a table in `expected/`, each with the level that its `file` and `level` name.
pub fn expected(file: &str) -> Vec<(Row, Level)> {
    let mut files: HashMap<String, Vec<Level>> = HashMap::new();
    let with_level = |row: Row| {
        let levels = files
            .entry(row["file"].clone())
            .or_insert_with_key(|file| levels(file));
        let level = levels[row["level"].parse::<usize>().expect("a level number") - 1].clone();
        (row, level)
    };
    table(&format!("expected/{file}"))
        .into_iter()
        .map(with_level)
        .collect()
}
