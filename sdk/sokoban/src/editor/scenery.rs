//! The editor's board, in words.

use std::collections::{BTreeMap, BTreeSet};

use pegboard_sdk::prelude::{Context, Region, t};
use pegboard_sokoban_rules::{Content, Extent, Spot};

use super::Editor;
use super::block::Block;
use super::brush::Brush;
use super::canvas::Census;
use super::pen::{BRUSHES, Pen, TOOLS, Tool};
use crate::speech::{Chart, contents};

/// The editor as the player last heard of it.
pub struct Told {
    tiles: BTreeMap<Spot, Content>,
    held: (Brush, Option<Tool>),
}

impl Editor {
    /// Every cell that can be painted.
    pub fn describe(&self, cx: &Context) -> Vec<Region> {
        match &self.trial {
            Some(trial) => trial.describe(cx),
            None => {
                self.chart()
                    .regions(self.canvas.cells().collect(), self.pen.cursor, self.what())
            }
        }
    }

    /// Announces what is new, or all that is round the cursor if nothing has been told yet.
    pub fn narrate(&mut self, cx: &mut Context) {
        let before = self.told.take();
        if let Some(trial) = &mut self.trial {
            return trial.narrate(cx);
        }
        if !cx.has_reader() {
            return;
        }
        let now = Told {
            tiles: self.canvas.tiles().clone(),
            held: (self.pen.brush, self.pen.tool),
        };
        let said = before.map_or_else(|| self.survey(), |before| changes(&before, &now, &self.pen));
        if !said.is_empty() {
            cx.announce(said.join(" "));
        }
        self.told = Some(now);
    }

    fn survey(&self) -> Vec<String> {
        let (canvas, chart) = (&self.canvas, self.chart());
        let Census { crates, goals, .. } = canvas.census();
        let [row, column] = chart.place(self.pen.cursor);
        let mut said = vec![
            chart.size(),
            t!("spoken-drawn", crates, goals),
            t!("spoken-frame", row, column),
        ];
        let step = |spot, letter| {
            canvas
                .variant
                .tiling
                .step(spot, letter)
                .filter(|&it| canvas.shows(it))
        };
        said.extend(chart.surroundings(self.pen.cursor, step, self.what()));
        said
    }

    fn chart(&self) -> Chart<'static> {
        Chart {
            variant: self.canvas.variant,
            extent: Extent::round(self.canvas.cells()),
            symmetry: None,
        }
    }

    /// Says what is on a cell, and any marks that it has.
    fn what(&self) -> impl Fn(Spot) -> String {
        let canvas = &self.canvas;
        let block = BTreeSet::from_iter(self.pen.block.iter().flat_map(Block::spots));
        let fault = canvas.fault().and_then(|(_, spot)| spot);
        move |spot| {
            let mut phrases = match canvas.tiles().contains_key(&spot) || canvas.is_indoors(spot) {
                true => contents(canvas.content(spot), false, canvas.variant),
                false => vec![t!("spoken-outside")],
            };
            phrases.extend((fault == Some(spot)).then(|| t!("spoken-marked")));
            phrases.extend(block.contains(&spot).then(|| t!("spoken-selected")));
            phrases.join(", ")
        }
    }
}

/// What was done between two moments. The cursor's own region says what has become of its cell.
fn changes(before: &Told, now: &Told, pen: &Pen) -> Vec<String> {
    let spots = before.tiles.keys().chain(now.tiles.keys());
    let changed = BTreeSet::from_iter(spots.filter(|it| before.tiles.get(it) != now.tiles.get(it)));
    let is_elsewhere = changed.iter().any(|&&it| it != pen.cursor);
    let mut said =
        Vec::from_iter(is_elsewhere.then(|| t!("spoken-changed", cells = changed.len())));
    if before.held != now.held {
        let brush = BRUSHES
            .iter()
            .find(|it| it.1 == pen.brush && pen.tool != Some(Tool::Select));
        let tool = TOOLS.iter().find(|it| Some(it.1) == pen.tool);
        let actions = brush.map(|it| it.0).into_iter().chain(tool.map(|it| it.0));
        let held = Vec::from_iter(actions.map(|it| it.command().label)).join(", ");
        said.extend((!held.is_empty()).then(|| t!("spoken-held", held)));
    }
    said
}
