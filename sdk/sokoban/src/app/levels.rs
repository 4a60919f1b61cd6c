//! Going from level to level.

use pegboard_sdk::dialog::Choice;
use pegboard_sdk::prelude::*;
use pegboard_sokoban_rules::repeats;

use super::{App, dealing};
use crate::draft::Draft;

use crate::puzzle::{Origin, name};

const LEVELS: &str = "levels";
const PREVIOUS: &str = "previous";
const NEXT: &str = "next";
const FLIP: &str = "flip";
const OPEN: &str = "open";
const EDIT: &str = "edit";
const REMOVE: &str = "remove";
const LEAVE_FOR: &str = "leave-for ";

impl App {
    pub(super) fn level_commands(&self) -> Vec<Command> {
        let tool = |id, label, icon| Command::new(id, label).icon(icon).group("Levels");
        let mut commands = vec![
            tool(LEVELS, "Levels", Icon::Browse)
                .shortcut("L")
                .shortcut("Ctrl+N"),
            tool(PREVIOUS, "Previous level", Icon::Previous)
                .shortcut("P")
                .shortcut("PageUp")
                .enabled(
                    self.beside(false).is_some(),
                    "There is no level before this one.",
                ),
            tool(NEXT, "Next level", Icon::Next)
                .shortcut("N")
                .shortcut("PageDown")
                .enabled(
                    self.beside(true).is_some(),
                    "There is no level after this one.",
                ),
        ];
        if !repeats(self.tiling, 0, 1) {
            let is_opened = self.shelf().is_some_and(|shelf| shelf.is_opened());
            let flip = tool(FLIP, "Flip this collection's cells", Icon::Swap).place(Place::Menu);
            commands.push(flip.enabled(
                is_opened,
                "Only a collection that you opened can be flipped.",
            ));
        }
        commands
    }

    /// The command that leads on from a level that is won.
    pub(super) fn onward(&self) -> &'static str {
        match self.beside(true) {
            Some(_) => NEXT,
            None if self.is_on_random_level() => dealing::RANDOM,
            None => LEVELS,
        }
    }

    pub(super) fn level_input(&mut self, input: &Input, cx: &mut Context) -> Result {
        match input {
            Input::Command { id } => self.level_command(id, cx),
            Input::Choice(choice) => self.choose(choice, cx),
            Input::Answer(answer) => {
                if let Some(key) = answer.id.strip_prefix(REMOVE) {
                    self.library.remove(key, cx);
                    self.reshelve(cx);
                    self.browse(cx);
                } else if let Some(origin) = answer.id.strip_prefix(LEAVE_FOR)
                    && let Some((index, shelf)) = origin.split_once(' ')
                {
                    let (shelf, index) = (shelf.into(), index.parse()?);
                    self.go(&Origin { shelf, index }, cx)?;
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn level_command(&mut self, id: &str, cx: &mut Context) -> Result {
        let target = match id {
            PREVIOUS | NEXT => self.beside(id == NEXT),
            FLIP => self.session.play.puzzle.origin.clone(),
            LEVELS => {
                self.browse(cx);
                None
            }
            _ => None,
        };
        let Some(origin) = target else {
            return Ok(());
        };
        if id == FLIP {
            self.library.flip(&origin.shelf, cx)?;
        }
        self.go(&origin, cx)
    }

    fn beside(&self, forwards: bool) -> Option<Origin> {
        self.library
            .beside(self.session.play.puzzle.origin.as_ref()?, forwards)
    }

    fn browse(&self, cx: &mut Context) {
        let mut list = self
            .library
            .list(self.session.play.puzzle.origin.as_ref(), cx);
        if !cx.is_kiosk() {
            list = list
                .action(Command::new(OPEN, "Open a file…").icon(Icon::Open))
                .action(Command::new(EDIT, "Edit").icon(Icon::Edit))
                .action(Command::new(REMOVE, "Remove…").icon(Icon::Delete));
        }
        cx.browse(list);
    }

    fn choose(&mut self, choice: &Choice, cx: &mut Context) -> Result {
        let shelves = self.library.shelves();
        let shelf = shelves
            .get(choice.position.section)
            .ok_or("That collection is gone.")?;
        let origin = Origin {
            shelf: shelf.key.clone(),
            index: choice.position.index,
        };
        let confirm = |key: &str, name: &str, text| {
            Form::new(
                format!("{REMOVE}{key}"),
                format!("Remove {name}?"),
                "Remove",
            )
            .text(text)
        };
        match (choice.action.as_deref(), self.library.draft(&origin, cx)) {
            (Some(OPEN), _) => cx.open_file(),
            (Some(EDIT), Some(own)) => self.edit(own, cx)?,
            (Some(EDIT), None) => {
                let entry = shelf
                    .levels()
                    .get(origin.index)
                    .ok_or("There is no level to edit.")?;
                self.edit_copy(&entry.clone(), cx)?;
            }
            (
                Some(REMOVE),
                Some(Draft {
                    key: Some(key),
                    level,
                    ..
                }),
            ) => {
                cx.ask(confirm(
                    &key,
                    &name(&level.title, None),
                    "This level of yours will be gone for good.",
                ));
            }
            (Some(REMOVE), _) if shelf.is_opened() => {
                let text =
                    "Your results and solutions are kept, and so is the file that it came from.";
                cx.ask(confirm(&shelf.key, &shelf.collection().title, text));
            }
            (Some(_), _) => {
                return Err("The levels that come with the game cannot be removed.".into());
            }
            (None, _) if self.would_lose_game() => {
                dealing::ask_to_leave(&format!("{LEAVE_FOR}{} {}", origin.index, origin.shelf), cx);
            }
            (None, _) => self.go(&origin, cx)?,
        }
        Ok(())
    }

    fn go(&mut self, origin: &Origin, cx: &mut Context) -> Result {
        let shelf = self
            .library
            .shelf(&origin.shelf)
            .ok_or("That collection is gone.")?;
        self.visit(shelf.puzzle(origin.index)?, cx);
        Ok(())
    }
}
