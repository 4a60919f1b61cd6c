//! Levels and moves going in and out: the clipboard, stored solutions and exports.

use pegboard_sdk::prelude::*;
use pegboard_sokoban_rules::files::{self, Collection, Format, Notation, ReadError, Record};

use super::App;
use crate::library::Solutions;
use crate::puzzle::{self, written};
use crate::saved::Progress;
use crate::words::{count, file_name, sentence};

const WATCH: &str = "watch";
const COPY_LEVEL: &str = "copy-level";
const COPY_MOVES: &str = "copy-moves";
const PASTE: &str = "paste";
const EXPORT: &str = "export-solutions";

impl App {
    pub(super) fn exchange_commands(&self, cx: &Context) -> Vec<Command> {
        let puzzle = &self.session.play.puzzle;
        let item = |id, label, icon| {
            Command::new(id, label)
                .icon(icon)
                .group("Solutions")
                .place(Place::Menu)
        };
        let has_records = !puzzle.entry.records.is_empty() || Solutions::exist(&puzzle.id, cx);
        let mut commands = vec![
            item(WATCH, "Watch a solution…", Icon::Reveal)
                .enabled(has_records, "No solution is stored for this level."),
        ];
        if !cx.is_kiosk() {
            let clip = |id, label, icon| item(id, label, icon).group("Clipboard");
            commands.extend([
                item(EXPORT, "Export my solutions…", Icon::Export),
                clip(COPY_LEVEL, "Copy level", Icon::Copy).shortcut("Ctrl+C"),
                clip(COPY_MOVES, "Copy moves", Icon::Copy)
                    .shortcut("Ctrl+Shift+C")
                    .enabled(
                        self.session.play.history.place() > 0,
                        "There are no moves to copy.",
                    ),
                clip(PASTE, "Paste level or moves", Icon::Paste).shortcut("Ctrl+V"),
            ]);
        }
        commands
    }

    pub(super) fn exchange_input(&mut self, input: &Input, cx: &mut Context) -> Result {
        match input {
            Input::Command { id } => match id.as_str() {
                WATCH => cx.ask(self.watch_form(cx)),
                EXPORT => cx.export(self.solutions_file(cx)?),
                COPY_LEVEL => {
                    let mut entry = self.session.play.puzzle.entry.clone();
                    entry.records.clear();
                    cx.copy(written(entry));
                    cx.say("The level is on the clipboard.");
                }
                COPY_MOVES => {
                    cx.copy(self.session.play.history.path().to_string());
                    cx.say(format!(
                        "Copied {}.",
                        count(self.session.play.history.place(), "move")
                    ));
                }
                PASTE => cx.paste(),
                _ => {}
            },
            Input::Answer(answer) if answer.id == WATCH => {
                self.watch(answer.values.text(WATCH), cx)?;
            }
            Input::Paste { text } => self.paste(text, cx)?,
            _ => {}
        }
        Ok(())
    }

    /// The player's own solutions, and then those that came with the level, with whose they are.
    fn records(&self, cx: &Context) -> Vec<(Record, bool)> {
        let puzzle = &self.session.play.puzzle;
        let own = Solutions::records(&puzzle.id, cx)
            .into_iter()
            .map(|record| (record, true));
        own.chain(
            puzzle
                .entry
                .records
                .iter()
                .map(|record| (record.clone(), false)),
        )
        .collect()
    }

    fn watch_form(&self, cx: &Context) -> Form {
        let label = |(index, (record, _)): (usize, (Record, bool))| match record.title.as_str() {
            "" => (index.to_string(), format!("Moves {}", index + 1)),
            _ => (index.to_string(), record.title),
        };
        let choices = self.records(cx).into_iter().enumerate().map(label);
        Form::new(WATCH, "Watch a solution", "Watch")
            .text("It takes the place of your moves on the slider. Watching is not recorded as a win.")
            .field(Field::choice(WATCH, "Solution", choices, "0"))
    }

    fn watch(&mut self, index: &str, cx: &mut Context) -> Result {
        let chosen = index
            .parse()
            .ok()
            .and_then(|index| self.records(cx).into_iter().nth(index));
        let (record, is_own) = chosen.ok_or("That solution is gone.")?;
        self.session.play.resume(&Progress {
            moves: record.moves,
            assisted: !is_own,
            recorded: true,
            ..Progress::default()
        })?;
        let place = self.session.play.history.place();
        self.session.play.seek(0);
        self.session.play.play_to(place, cx);
        Ok(())
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Result {
        match files::read_text(text, "", self.tiling) {
            Ok(pasted) => {
                let name = match &pasted.levels[..] {
                    [only] => format!("Pasted: {}.txt", puzzle::name(&only.title, None)),
                    _ => "Pasted levels.txt".into(),
                };
                // The mark overrides whatever encoding the text declares.
                let file = File::new(name, format!("\u{feff}{text}"));
                self.open(Some(&file), None, cx)
            }
            Err(ReadError::NoLevels) if text.trim().is_empty() => {
                Err("There is no text on the clipboard.".into())
            }
            Err(ReadError::NoLevels) => self
                .session
                .play
                .paste(&text.parse::<Notation>().map_err(sentence)?),
            Err(error) => Err(sentence(error).into()),
        }
    }

    /// The levels of this collection that the player has solved, each with those solutions.
    fn solutions_file(&self, cx: &Context) -> Result<File> {
        let puzzle = &self.session.play.puzzle;
        let solved = |entry: &files::Entry, id: &str| {
            let mut entry = entry.clone();
            (entry.records, entry.game) = (Solutions::records(id, cx), self.tiling.name().into());
            (!entry.records.is_empty()).then_some(entry)
        };
        let levels: Vec<_> = match self.shelf() {
            Some(shelf) => {
                let levels = shelf.levels().iter().enumerate();
                levels
                    .filter_map(|(index, entry)| solved(entry, &shelf.id(index)?.to_string()))
                    .collect()
            }
            None => solved(&puzzle.entry, &puzzle.id).into_iter().collect(),
        };
        if levels.is_empty() {
            return Err("You have not yet solved a level of this collection without help.".into());
        }
        let collection = Collection {
            title: puzzle.collection.clone(),
            levels,
            ..Collection::default()
        };
        let name = file_name(&format!("{} solutions", puzzle.collection), "sok");
        Ok(File::new(name, collection.write(Format::Sok)))
    }
}
