//! Going from level to level.

use pegboard_sdk::dialog::Choice;
use pegboard_sdk::prelude::*;
use pegboard_sokoban_rules::repeats;

use super::{App, dealing};
use crate::draft::Pile;
use crate::library::Shelf;
use crate::puzzle::{Origin, name};

const LEVELS: &str = "levels";
const PREVIOUS: &str = "previous";
const NEXT: &str = "next";
const FLIP: &str = "flip";
const OPEN: &str = "open";
const EDIT: &str = "edit";
const REMOVE: &str = "remove";
const BUILT_IN: &str = "The levels that come with the game cannot be removed.";
const NO_LEVEL: &str = "There is no level here.";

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
        let is_in_collection = self
            .shelf()
            .is_some_and(|it| it.pile() != Some(Pile::Played));
        match self.beside(true) {
            Some(_) => NEXT,
            None if is_in_collection => LEVELS,
            None => dealing::RANDOM,
        }
    }

    pub(super) fn level_input(&mut self, input: &Input, cx: &mut Context) -> Result {
        match input {
            Input::Command { id } => self.level_command(id, cx),
            Input::Choice(choice) => self.choose(choice, cx),
            Input::Answer(answer) => {
                if let Some(key) = answer.id.strip_prefix(REMOVE) {
                    self.remove(key, cx);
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
        let current = self.session.play.puzzle.origin.as_ref();
        let mut list = self.library.list(current, cx, with_actions);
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
        match (choice.action.as_deref(), self.library.draft(&origin, cx)) {
            (Some(OPEN), _) => cx.open_file(),
            (Some(EDIT), Some(own)) => self.edit(own, cx)?,
            (Some(EDIT), None) => {
                let entry = shelf.levels().get(origin.index).ok_or(NO_LEVEL)?;
                self.edit_copy(&entry.clone(), cx)?;
            }
            (Some(_), _) => cx.ask(removal_form(shelf, origin.index)?),
            (None, _) => self.go(&origin, cx)?,
        }
        Ok(())
    }

    /// Removes what is stored under `key`. If the level in play goes with it, that is left first.
    fn remove(&mut self, key: &str, cx: &mut Context) {
        let current = self.shelf().zip(self.session.play.puzzle.origin.as_ref());
        if current.and_then(|(shelf, origin)| shelf.stored_key(origin.index)) == Some(key) {
            self.visit(self.library.first(cx), cx);
        }
        self.library.remove(key, cx);
        self.reshelve(cx);
        self.browse(cx);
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

/// Disables the buttons that do nothing in a shelf's section.
fn with_actions(section: Section, shelf: &Shelf) -> Section {
    let has_levels = !shelf.levels().is_empty();
    let reason = if has_levels { BUILT_IN } else { NO_LEVEL };
    section
        .enable(EDIT, has_levels, NO_LEVEL)
        .enable(REMOVE, shelf.stored_key(0).is_some(), reason)
}

/// Asks whether to remove a level, or the collection that it is part of.
fn removal_form(shelf: &Shelf, index: usize) -> Result<Form> {
    let key = shelf.stored_key(index).ok_or(BUILT_IN)?;
    let level = || name(&shelf.levels()[index].title, None);
    let (name, text) = match shelf.pile() {
        Some(Pile::Own) => (level(), "This level of yours will be gone for good."),
        Some(Pile::Played) => (level(), "Your results and solutions are kept."),
        None => (
            shelf.collection().title.clone(),
            "Your results and solutions are kept, and so is the file that it came from.",
        ),
    };
    let form = Form::new(
        format!("{REMOVE}{key}"),
        format!("Remove {name}?"),
        "Remove",
    );
    Ok(form.text(text))
}
