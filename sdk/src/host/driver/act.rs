//! What a test can do in the player's place.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Driver, saved};
use crate::dialog::{Choice, Search};
use crate::file::File;
use crate::geometry::Point;
use crate::host::Source;
use crate::host::session::{GameFile, Seed, Session, Successor};
use crate::input::{Button, Input, Pointer};
use crate::key::{KeyPress, Modifiers};
use crate::settings::Settings;
use crate::{Game, Result};

impl<G: Game> Driver<G> {
    /// Presses keys of a US keyboard, written as [shortcuts](crate::key) with spaces between:
    /// `"Left Left Ctrl+Z"`.
    pub fn press(&mut self, keys: &str) {
        for key in keys.split_whitespace() {
            let shortcut: KeyPress = key.parse().expect("no such key");
            self.input(Input::Key(shortcut.typed()));
        }
    }

    /// Clicks the primary button.
    pub fn click(&mut self, at: impl Into<Point>) {
        self.click_with(at, Button::Primary, Modifiers::NONE);
    }

    /// Clicks any button, with modifiers held.
    pub fn click_with(&mut self, at: impl Into<Point>, button: Button, modifiers: Modifiers) {
        let pointer = Pointer::new(at, button, modifiers);
        self.input(Input::Press(pointer));
        self.input(Input::Release(pointer));
    }

    /// Presses at the first of `points`, drags through the rest and releases at the last.
    pub fn drag(&mut self, points: impl IntoIterator<Item = impl Into<Point>>) {
        let at = |point| Pointer::new(point, Button::Primary, Modifiers::NONE);
        let mut pointers = points.into_iter().map(at);
        let mut last = pointers.next().expect("a drag needs a point");
        self.input(Input::Press(last));
        for pointer in pointers {
            last = pointer;
            self.input(Input::Drag(pointer));
        }
        self.input(Input::Release(last));
    }

    /// Steps along the timeline as the mouse's wheel does, or back if `steps` is negative.
    pub fn wheel(&mut self, steps: isize) {
        self.ask(|it| it.step(steps)).expect("the game failed");
    }

    /// Chooses the command `id`.
    pub fn command(&mut self, id: &str) {
        assert!(
            self.controls().find(id).is_some(),
            "there is no command `{id}`"
        );
        self.input(Input::command(id));
    }

    /// Accepts the open form, with `values` in place of its defaults.
    pub fn answer(&mut self, values: Settings) {
        let form = self.form.take().expect("no form is open");
        self.input(Input::Answer(form.answer(values.completed(&form.fields))));
    }

    /// Chooses an entry of the open list, or one of the list's actions with that entry selected.
    pub fn choose(&mut self, section: usize, index: usize, action: Option<&str>) {
        let position = self
            .list
            .take()
            .expect("no list is open")
            .position(section, index);
        self.input(Input::Choice(Choice::new(position, action.map(Into::into))));
    }

    /// Searches the open list for `text`, under the filter with this number.
    pub fn search(&mut self, text: &str, filter: usize) {
        let list = self.list.as_ref().expect("no list is open");
        let (search, at) = (
            Search::new(text, filter),
            list.position(list.section, list.index),
        );
        self.input(Input::Search { search, at });
    }

    /// Chooses a row of the side panel, counted from 0, or one of its actions.
    pub fn row(&mut self, index: usize, action: Option<&str>) {
        let rows = self.controls().rows.as_ref().expect("there are no rows");
        let (id, action) = (rows.rows[index].id.clone(), action.map(Into::into));
        self.input(Input::Row { id, action });
    }

    /// Opens a folder that has these files.
    pub fn open_folder(&mut self, name: &str, files: impl IntoIterator<Item = File>) -> Result {
        let files = files.into_iter().map(|it| Arc::new(it) as Arc<dyn Source>);
        let folder = GameFile::Folder(name.into(), files.collect());
        self.wants_file = false;
        self.ask(|it| it.leave_for(Successor::Game(None, Some(folder), None)))
    }

    /// Opens a file, a level or both.
    pub fn open(&mut self, file: Option<File>, level: Option<usize>) -> Result {
        self.wants_file = false;
        self.ask(|it| it.leave_for(Successor::Game(None, file.map(GameFile::File), level)))
    }

    /// Gives the game the file that it has [asked](crate::Context::pick_file) for.
    pub fn pick_file(&mut self, file: File) {
        let is_wanted = std::mem::take(&mut self.wants_file);
        assert!(is_wanted, "the game has asked for no file");
        self.input(Input::File(file));
    }

    /// Deals a new game from `seed`, as `--seed` does.
    pub fn deal(&mut self, seed: u64) {
        let seed = Seed {
            number: seed,
            is_chosen: true,
        };
        let deal = |it: &mut Session<_, _>| {
            it.leave_for(Successor::Game(Some((it.settings(), seed)), None, None))
        };
        self.ask(deal).expect("the game's own settings are refused");
    }

    /// Opens a save in place of the game in progress.
    pub fn restore(&mut self, save: &str) -> Result {
        let file = GameFile::Save(saved(save, self.session.settings()), PathBuf::new());
        self.ask(|it| it.leave_for(Successor::Game(None, Some(file), None)))
    }

    /// Changes some settings, as the settings panel does.
    pub fn configure(&mut self, changes: Settings) -> Result {
        self.ask(|it| it.configure(it.settings().merged(&changes), true))
    }

    /// Puts `text` on the clipboard.
    pub fn set_clipboard(&mut self, text: impl Into<String>) {
        self.clipboard = text.into();
    }
}
