//! Choosing the draft that the editor opens on.

use pegboard_sdk::dialog::Answer;
use pegboard_sdk::prelude::*;
use pegboard_sokoban_rules::{Variant, files};

use crate::action::Action;
use crate::library::{Desk, Draft, Library, Pile, Puzzle, Shelf};
use crate::words::sentence;

/// The key of the form's field, and those of its choices.
const SOURCE: &str = "source";
const DRAFT: &str = "draft";
const NOTHING: &str = "nothing";
const CURRENT: &str = "current";
const CLIPBOARD: &str = "clipboard";

#[derive(Default)]
pub struct Opener {
    /// Whether the clipboard's text, when it comes, is to be edited rather than played.
    wants_paste: bool,
}

impl Opener {
    /// Sees every input, and returns the draft if it is the clipboard that was asked for.
    pub fn pasted(&mut self, input: &Input, variant: Variant) -> Result<Option<Draft>> {
        self.wants_paste &= !input.is_deliberate();
        let (Input::Paste { text }, true) = (input, self.wants_paste) else {
            return Ok(None);
        };
        let pasted = files::read_text(text, "", variant)
            .map_err(|error| sentence(t!("clipboard-uneditable", cause = error.to_string())))?;
        Draft::copy_of(&pasted.levels[0], variant).map(Some)
    }

    /// The draft that the answer to [`form`] names, unless it is still to be pasted.
    pub fn answered(
        &mut self,
        answer: &Answer,
        current: &Puzzle,
        library: &Library,
        cx: &mut Context,
    ) -> Result<Option<Draft>> {
        Ok(Some(match answer.values.text(SOURCE) {
            DRAFT => Desk::last(&library.records).unwrap_or_default(),
            CURRENT => {
                let place = current
                    .origin
                    .as_ref()
                    .and_then(|it| library.find(it, &current.entry));
                level(
                    place.as_ref().map(|(shelf, index)| (&**shelf, *index)),
                    &current.entry,
                    library,
                )?
            }
            CLIPBOARD => {
                self.wants_paste = true;
                cx.paste();
                return Ok(None);
            }
            _ => {
                let mut blank = Draft::default();
                let last = Pile::Own.read(&library.records).flatten().last();
                blank.level.author = last.unwrap_or_default().level.author;
                blank
            }
        }))
    }
}

/// Asks what to start from.
pub fn form(cx: &Context) -> Form {
    let working = Desk::last(&cx.records()).filter(|draft| !draft.level.board.is_empty());
    let draft = working.map(|_| (DRAFT, t!("source-draft")));
    let others = [
        (NOTHING, t!("source-nothing")),
        (CURRENT, t!("source-current")),
        (CLIPBOARD, t!("source-clipboard")),
    ];
    let default = draft.as_ref().unwrap_or(&others[0]).0;
    let choices = draft.into_iter().chain(others);
    let source = Field::choice(SOURCE, t!("editor-source"), choices, default);
    Form::new(Action::OpenEditor.id(), t!("editor-title"), t!("start")).field(source)
}

/// One of My levels, with any unsaved changes to it, or a copy of any other level.
pub fn level(
    place: Option<(&Shelf, usize)>,
    entry: &files::Entry,
    library: &Library,
) -> Result<Draft> {
    let Some(own) = place.and_then(|(shelf, index)| shelf.draft(index)) else {
        return Draft::copy_of(entry, library.variant);
    };
    let mut drafts = Desk::drafts(&library.records).map(|(_, draft)| draft);
    let changed = drafts.find(|it| it.key == own.key && it.is_unkept(&library.records));
    Ok(changed.unwrap_or_else(|| own.clone()))
}
