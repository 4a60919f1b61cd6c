//! Going from level to level.

use pegboard_sdk::dialog::Choice;
use pegboard_sdk::prelude::*;
use pegboard_sokoban_rules::repeats;

use super::App;
use crate::library;
use crate::puzzle::Origin;

const LEVELS: &str = "levels";
const PREVIOUS: &str = "previous";
const NEXT: &str = "next";
const FLIP: &str = "flip";
const OPEN: &str = "open";
const REMOVE: &str = "remove";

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
        if self.beside(true).is_some() {
            NEXT
        } else {
            LEVELS
        }
    }

    pub(super) fn level_input(&mut self, input: &Input, cx: &mut Context) -> Result {
        match input {
            Input::Command { id } => self.level_command(id, cx),
            Input::Key(press) if press.is("Enter") && self.play.history.is_won() => {
                self.level_command(self.onward(), cx)
            }
            Input::Choice(choice) => self.choose(choice, cx),
            Input::Answer(answer) => {
                if let Some(key) = answer.id.strip_prefix(REMOVE) {
                    self.library.remove(key, cx);
                    self.play
                        .puzzle
                        .origin
                        .take_if(|origin| origin.shelf == key);
                    self.browse(cx);
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn level_command(&mut self, id: &str, cx: &mut Context) -> Result {
        let target = match id {
            PREVIOUS | NEXT => self.beside(id == NEXT),
            FLIP => self.play.puzzle.origin.clone(),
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
            .beside(self.play.puzzle.origin.as_ref()?, forwards)
    }

    fn browse(&self, cx: &mut Context) {
        let mut list = self.library.list(self.play.puzzle.origin.as_ref(), cx);
        if !cx.is_kiosk() {
            list = list
                .action(Command::new(OPEN, "Open a file…").icon(Icon::Open))
                .action(Command::new(REMOVE, "Remove collection…").icon(Icon::Delete));
        }
        cx.browse(list);
    }

    fn choose(&mut self, choice: &Choice, cx: &mut Context) -> Result {
        let shelves = self.library.shelves();
        let shelf = shelves
            .get(choice.position.section)
            .ok_or("That collection is gone.")?;
        match choice.action.as_deref() {
            Some(OPEN) => cx.open_file(),
            Some(REMOVE) if shelf.is_opened() => {
                let title = format!("Remove {}?", shelf.collection().title);
                let form = Form::new(format!("{REMOVE}{}", shelf.key), title, "Remove");
                cx.ask(form.text(
                    "Your results and solutions are kept, and so is the file that it came from.",
                ));
            }
            Some(_) => return Err("Only a collection that you opened can be removed.".into()),
            None => {
                let origin = Origin {
                    shelf: shelf.key.clone(),
                    index: choice.position.index,
                };
                self.go(&origin, cx)?;
            }
        }
        Ok(())
    }

    /// Goes to a level of the library, and on with any game that was left there.
    fn go(&mut self, origin: &Origin, cx: &mut Context) -> Result {
        let shelf = self
            .library
            .shelf(&origin.shelf)
            .ok_or("That collection is gone.")?;
        self.begin(shelf.puzzle(origin.index)?, cx);
        if let Some(progress) = library::resume(&self.play.puzzle.id, cx)? {
            self.play.resume(&progress)?;
        }
        Ok(())
    }
}
