//! The editor's buttons, figures and message.

use pegboard_sdk::prelude::*;
use pegboard_sokoban_rules::{Tile, Unplayable};

use super::Editor;
use super::canvas::Brush;
use crate::about::setting;
use crate::draft::Pile;
use crate::puzzle::name;
use crate::words::{count, listed, sentence};

pub const CLOSE: &str = "close-editor";
pub const KEEP: &str = "keep";
pub(super) const EDIT: &str = "back-to-editor";
pub(super) const NAME: &str = "name";
const UNDO: &str = "undo";
const REDO: &str = "redo";
const TEST: &str = "test";
const CHECK: &str = "check";
const CANCEL: &str = "cancel";
const EXPORT: &str = "export-level";

/// Each brush with its command's id, label, icon and shortcut.
const BRUSHES: [(Brush, &str, &str, Icon, &str); 6] = [
    (Brush::Floor, "floor", "Floor", Icon::Fill, "F"),
    (Brush::Wall, "wall", "Wall", Icon::Wall, "V"),
    (Brush::Goal, "goal", "Goal", Icon::Target, "G"),
    (Brush::Crate, "crate", "Crate", Icon::Box, "B"),
    (Brush::Player, "player", "Player", Icon::Person, "P"),
    (Brush::Erase, "erase", "Erase", Icon::Erase, "Delete"),
];

impl Editor {
    pub fn controls(&self, cx: &Context) -> Controls {
        if let Some(trial) = &self.trial {
            let back = Command::new(EDIT, "Back to the editor")
                .icon(Icon::Edit)
                .place(Place::Panel)
                .shortcut("T");
            return trial.controls(Controls::new().command(back), EDIT, cx);
        }
        let level = &self.draft.level;
        let having = |has: fn(Tile) -> bool| {
            self.canvas
                .tiles()
                .values()
                .filter(|&&tile| has(tile))
                .count()
        };
        let controls = Controls::new()
            .title(name(&level.title, None), listed(["Editor", &level.author]))
            .status("Crates", having(Tile::has_crate))
            .status("Goals", having(Tile::has_goal))
            .commands(self.commands(cx))
            .message(self.message());
        self.check
            .iter()
            .map(Job::progress)
            .fold(controls, Controls::progress)
    }

    fn commands(&self, cx: &Context) -> Vec<Command> {
        let tool = |id, label, icon, group| Command::new(id, label).icon(icon).group(group);
        let fault = self.fault();
        let valid =
            |command: Command| command.enabled(fault.is_none(), fault.clone().unwrap_or_default());
        let [can_undo, can_redo] = self.canvas.can_step();
        let mut commands = vec![
            tool(CLOSE, "Close the editor", Icon::Close, "Editor").shortcut("Ctrl+E"),
            tool(UNDO, "Undo", Icon::Undo, "History")
                .shortcut("Ctrl+Z")
                .shortcut("U")
                .enabled(can_undo, "There is nothing to undo."),
            tool(REDO, "Redo", Icon::Redo, "History")
                .shortcut("Ctrl+Y")
                .shortcut("Ctrl+Shift+Z")
                .shortcut("Y")
                .enabled(can_redo, "There is nothing to redo."),
            valid(tool(TEST, "Test play", Icon::Play, "Try")).shortcut("T"),
        ];
        if self.check.is_some() {
            commands.push(tool(CANCEL, "Stop the search", Icon::Stop, "Try").shortcut("Escape"));
        } else if cx.settings().flag(setting::SOLVER) {
            commands.push(valid(tool(CHECK, "Ask the solver", Icon::Solve, "Try")).shortcut("H"));
        }
        commands.extend([
            tool(NAME, "Title and author…", Icon::Edit, "Level").shortcut("N"),
            tool(KEEP, "Save to my levels", Icon::Save, "Level")
                .shortcut("K")
                .enabled(
                    !self.canvas.tiles().is_empty(),
                    "There is nothing to save yet.",
                ),
            valid(tool(EXPORT, "Export to a file…", Icon::Export, "Level"))
                .shortcut("Ctrl+Shift+E"),
        ]);
        commands.extend(BRUSHES.map(|(brush, id, label, icon, shortcut)| {
            tool(id, label, icon, "Paint")
                .place(Place::Panel)
                .shortcut(shortcut)
                .checked(brush == self.brush)
        }));
        commands
    }

    pub(super) fn command(&mut self, id: &str, cx: &mut Context) -> Result {
        match id {
            UNDO => self.canvas.undo(),
            REDO => self.canvas.redo(),
            TEST => self.start_trial(cx)?,
            CHECK => self.start_check(cx)?,
            CANCEL => self.check = None,
            NAME => cx.ask(
                Form::new(NAME, "Title and author", "Set")
                    .field(Field::text("title", "Title", &self.draft.level.title))
                    .field(Field::text("author", "Author", &self.draft.level.author)),
            ),
            KEEP => {
                Pile::Own.keep(&mut self.draft, cx)?;
                let kind = if self.fault().is_some() {
                    ", as a draft"
                } else {
                    ""
                };
                cx.say(Message::new(
                    Tone::Success,
                    format!("Saved to My levels{kind}."),
                ));
            }
            EXPORT => cx.export(self.file()?),
            _ => {
                self.brush = BRUSHES
                    .iter()
                    .find(|brush| brush.1 == id)
                    .map_or(self.brush, |brush| brush.0);
            }
        }
        Ok(())
    }

    fn message(&self) -> Message {
        match (self.fault(), self.par()) {
            _ if self.check.is_some() => Message::from("Looking for a solution…").action(CANCEL),
            _ if self.canvas.tiles().is_empty() => {
                "Drag to lay floor: the walls build themselves. The other button erases.".into()
            }
            (Some(fault), _) => Message::new(Tone::Warning, fault),
            (None, None) => Message::from("The level is ready to try.").action(TEST),
            (None, Some(par)) => Message::new(
                Tone::Success,
                format!("The level is solved in {}.", count(par, "push")),
            )
            .action(KEEP),
        }
    }

    /// Why the level cannot be played yet.
    fn fault(&self) -> Option<String> {
        let reason = match self.canvas.fault()?.0 {
            Unplayable::NotEnclosed(_) => "the player can walk out past the mark".into(),
            Unplayable::NoCrates => "there is no crate within the player's walls".into(),
            &Unplayable::Unequal { crates, goals } => {
                format!(
                    "the player can reach {} but {}",
                    count(crates, "crate"),
                    count(goals, "goal")
                )
            }
            other => other.to_string(),
        };
        Some(sentence(format!("Not playable yet: {reason}")))
    }
}
