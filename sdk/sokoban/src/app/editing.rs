//! Opening and closing the editor.

use pegboard_sdk::prelude::*;
use pegboard_sokoban_rules::files;

use super::App;
use crate::draft::{Draft, Pile};
use crate::editor::{CLOSE, Editor, KEEP};
use crate::saved_level::SavedLevel;
use crate::words::sentence;

const EDITOR: &str = "editor";
const SOURCE: &str = "source";
const DRAFT: &str = "draft";
const NOTHING: &str = "nothing";
const CURRENT: &str = "current";
const CLIPBOARD: &str = "clipboard";

impl App {
    pub(super) fn editor_command(cx: &Context) -> Option<Command> {
        let command = Command::new(EDITOR, "Level editor…")
            .icon(Icon::Edit)
            .group("More levels");
        (!cx.is_kiosk()).then(|| command.place(Place::Panel).shortcut("Ctrl+E"))
    }

    /// Handles an input if it is the editor's, and says whether it was.
    pub(super) fn editor_input(&mut self, input: &Input, cx: &mut Context) -> Result<bool> {
        let wants_paste = self.editor_wants_paste;
        self.editor_wants_paste &= !input.is_deliberate();
        match (input, &mut self.editor) {
            (Input::Command { id }, Some(_)) if id == CLOSE => self.editor = None,
            (_, Some(editor)) => {
                editor.input(input, cx)?;
                if *input == Input::command(KEEP) {
                    self.reshelve(cx);
                }
            }
            (Input::Command { id }, None) if id == EDITOR => {
                let form = start_form(cx)?;
                cx.ask(form);
            }
            (Input::Answer(answer), None) if answer.id == EDITOR => {
                self.start_from(answer.values.text(SOURCE), cx)?;
            }
            (Input::Paste { text }, None) if wants_paste => {
                let pasted = files::read_text(text, "", self.tiling);
                let pasted = pasted.map_err(|error| {
                    sentence(format!("The clipboard cannot be edited: {error}"))
                })?;
                self.edit_copy(&pasted.levels[0], cx)?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn start_from(&mut self, source: &str, cx: &mut Context) -> Result {
        let working = Draft::working(cx)?.unwrap_or_default();
        let puzzle = &self.session.play.puzzle;
        match source {
            DRAFT => self.edit(working, cx),
            CURRENT => match puzzle
                .origin
                .as_ref()
                .and_then(|origin| self.library.draft(origin, cx))
            {
                Some(own) => self.edit(own, cx),
                None => self.edit_copy(&puzzle.entry.clone(), cx),
            },
            CLIPBOARD => {
                self.editor_wants_paste = true;
                cx.paste();
                Ok(())
            }
            _ => {
                let author = Pile::Own
                    .levels(cx)
                    .pop()
                    .map(|last| last.level.author)
                    .unwrap_or_default();
                self.edit(
                    Draft {
                        level: SavedLevel {
                            author,
                            ..SavedLevel::default()
                        },
                        ..Draft::default()
                    },
                    cx,
                )
            }
        }
    }

    /// Edits a copy of a level, playable or not, that is written for this tiling.
    pub(super) fn edit_copy(&mut self, entry: &files::Entry, cx: &mut Context) -> Result {
        if let Err(refusal) = entry.survey(self.tiling)
            && !matches!(refusal.flaw, files::Flaw::Unplayable(_))
        {
            return Err(format!("That level cannot be edited: {}.", refusal.flaw).into());
        }
        self.edit(
            Draft {
                level: SavedLevel::of(entry),
                ..Draft::default()
            },
            cx,
        )
    }

    /// Edits a draft, or the unsaved changes to it if those are on the editor's table.
    pub(super) fn edit(&mut self, draft: Draft, cx: &mut Context) -> Result {
        let changed = Draft::working(cx)?
            .filter(|it| it.key.is_some() && it.key == draft.key && it.is_unkept(cx));
        self.put_on_table(changed.unwrap_or(draft), cx)
    }

    /// Edits the draft of a save, which may be older than the library or come from another one.
    pub(super) fn edit_saved(&mut self, mut draft: Draft, cx: &mut Context) -> Result {
        let working = Draft::working(cx)?;
        if working.as_ref() != Some(&draft) && !Pile::Own.levels(cx).contains(&draft) {
            draft.key = None;
        }
        self.put_on_table(draft, cx)
    }

    /// Opens the editor. Other unsaved work that is on its table goes to the library first.
    fn put_on_table(&mut self, draft: Draft, cx: &mut Context) -> Result {
        let working = Draft::working(cx)?;
        let other = working.filter(|working| *working != draft);
        let editor = Editor::new(self.tiling, draft)?;
        if let Some(mut displaced) = other.filter(|other| other.is_unkept(cx)) {
            // As a copy: the player never chose to replace the level that it began as.
            displaced.key = None;
            Pile::Own.keep(&mut displaced, cx)?;
            self.reshelve(cx);
            cx.say("Your last draft is now in My levels.");
        }
        editor.draft().store_as_working(cx)?;
        self.session.pause();
        self.dealing = None;
        self.editor = Some(editor);
        Ok(())
    }
}

fn start_form(cx: &mut Context) -> Result<Form> {
    let working = Draft::working(cx)?.filter(|draft| !draft.level.board.is_empty());
    let draft = working.map(|_| (DRAFT, "My last draft"));
    let others = [
        (NOTHING, "Nothing"),
        (CURRENT, "This level"),
        (CLIPBOARD, "The clipboard"),
    ];
    let default = draft.unwrap_or(others[0]).0;
    let source = Field::choice(
        SOURCE,
        "Start from",
        draft.into_iter().chain(others),
        default,
    );
    Ok(Form::new(EDITOR, "Level editor", "Start").field(source))
}
