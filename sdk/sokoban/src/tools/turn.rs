//! Turning and mirroring levels with their moves, for `convert`.

use std::collections::HashMap;
use std::collections::hash_map::Entry as Slot;

use pegboard_sdk::Result;
use pegboard_sokoban_rules::files::{Collection, Entry, Flaw, Notation, limits};
use pegboard_sokoban_rules::{Board, Cell, Level, Spot, Variant};

use crate::library::puzzle::winning;
use crate::symmetry::{Orientation, Symmetry};

pub fn turn(collection: &mut Collection, variant: Variant, orientation: Orientation) -> Result {
    if orientation == Orientation::default() {
        return Ok(());
    }
    let (tiling, mut symmetries) = (variant.tiling, HashMap::new());
    for (number, entry) in (1..).zip(&mut collection.levels) {
        let refuse =
            |cause: &dyn std::fmt::Display| format!("Level {number} cannot be turned: {cause}.");
        // A level that breaks a rule is turned as it is.
        let level = match entry.compile(variant) {
            Err(refusal) if !matches!(refusal.flaw, Flaw::Unplayable(_)) => {
                return Err(refuse(&refusal).into());
            }
            compiled => compiled.ok(),
        };
        let Ok(board) = &entry.board else { continue };
        let player = board.symbols().find(|(_, tile)| tile.has_player());
        let (cell, _) = player.or(board.symbols().next()).unwrap_or_default();
        let symmetry = match symmetries.entry(Symmetry::anchor(tiling, cell)) {
            Slot::Occupied(known) => known.into_mut(),
            Slot::Vacant(new) => new.insert(Symmetry::checked(tiling, orientation, cell)?),
        };
        let cells = board
            .contents()
            .filter(|&(spot, _)| tiling.aligned(cell, spot));
        let cells = Vec::from_iter(cells.map(|(spot, it)| (symmetry.spot(spot), it)));
        let first = cells.iter().map(|it| it.0).min().unwrap_or_default();
        let mut turned = entry.clone();
        let board = Board::from_tiles(variant, cells);
        if board.rows().max(board.columns()) > limits::SIDE {
            return Err(refuse(&Flaw::TooLarge).into());
        }
        let (corner, _) = board.symbols().next().unwrap_or_default();
        let image = |spot| {
            symmetry
                .spot(spot)
                .offset(corner.row - first.row, corner.column - first.column)
        };
        turned.board = Ok(board);
        for record in &mut turned.records {
            record.moves = record.moves.chars().map(|it| symmetry.letter(it)).collect();
        }
        if let Some(level) = level {
            let is_alike = finish(&mut turned, entry, &level, (symmetry, &image));
            is_alike
                .ok_or_else(|| refuse(&"under this game's rules it would not be the same level"))?;
        }
        *entry = turned;
    }
    Ok(())
}

/// Gives the first turn to the player who had it, and checks that the level plays as it did.
fn finish(
    turned: &mut Entry,
    entry: &Entry,
    old: &Level,
    (symmetry, image): (&Symmetry, &dyn Fn(Spot) -> Spot),
) -> Option<()> {
    let variant = old.graph.variant();
    let new = turned.compile(variant).ok()?;
    let cell_of = |cell: Cell| new.graph.cell(image(old.graph.spot(cell)));
    let starter = cell_of(old.start.player())?;
    if starter != new.start.player() {
        let change = new.start.turn_to(&new.graph, starter).to_string();
        let forward = turned
            .records
            .iter_mut()
            .filter(|it| !Notation::is_reverse(&it.moves));
        forward.for_each(|record| record.moves.insert_str(0, &change));
    }
    // Edges that wrap, and rules that know one direction from another, need not turn with the floor.
    let leads_alike = |cell| {
        let after =
            |letter| cell_of(cell).and_then(|it| new.graph.step(it, symmetry.letter(letter)));
        old.graph
            .steps(cell)
            .all(|(step, to)| after(step.letter()) == cell_of(to))
    };
    let mut records = entry.records.iter().zip(&turned.records);
    let is_alike = variant.rules.is_none()
        || old.graph.size() == new.graph.size()
            && old.graph.cells().all(leads_alike)
            && records.all(|(was, is)| winning(old, was).is_some() == winning(&new, is).is_some());
    is_alike.then_some(())
}
