//! Choosing the draft that the editor opens on.

use pegboard_sdk::dialog::Answer;
use pegboard_sdk::prelude::*;
use pegboard_sokoban_rules::{Tiling, files};

use crate::action::Action;
use crate::library::{Draft, Library, Origin, Pile, Puzzle};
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
    pub fn pasted(&mut self, input: &Input, tiling: &dyn Tiling) -> Result<Option<Draft>> {
        self.wants_paste &= !input.is_deliberate();
        let (Input::Paste { text }, true) = (input, self.wants_paste) else {
            return Ok(None);
        };
        let pasted = files::read_text(text, "", tiling)
            .map_err(|error| sentence(format!("The clipboard cannot be edited: {error}")))?;
        Draft::copy_of(&pasted.levels[0], tiling).map(Some)
    }

    /// The draft that the answer to [`form`] names, unless it is still to be pasted.
    pub fn answered(
        &mut self,
        answer: &Answer,
        current: &Puzzle,
        library: &Library,
        cx: &mut Context,
    ) -> Result<Option<Draft>> {
        let working = Draft::working(cx)?.unwrap_or_default();
        Ok(Some(match answer.values.text(SOURCE) {
            DRAFT => working,
            CURRENT => level(current.origin.as_ref(), &current.entry, library, cx)?,
            CLIPBOARD => {
                self.wants_paste = true;
                cx.paste();
                return Ok(None);
            }
            _ => {
                let mut blank = Draft::default();
                let last = Pile::Own.levels(cx).pop();
                blank.level.author = last.unwrap_or_default().level.author;
                blank
            }
        }))
    }
}

/// Asks what to start from.
pub fn form(cx: &mut Context) -> Result<Form> {
    let working = Draft::working(cx)?.filter(|draft| !draft.level.board.is_empty());
    let draft = working.map(|_| (DRAFT, "My last draft"));
    let others = [
        (NOTHING, "Nothing"),
        (CURRENT, "This level"),
        (CLIPBOARD, "The clipboard"),
    ];
    let default = draft.unwrap_or(others[0]).0;
    let choices = draft.into_iter().chain(others);
    let source = Field::choice(SOURCE, "Start from", choices, default);
    Ok(Form::new(Action::OpenEditor.id(), "Level editor", "Start").field(source))
}

/// One of the player's own levels, with any unsaved changes to it, or a copy of any other.
pub fn level(
    origin: Option<&Origin>,
    entry: &files::Entry,
    library: &Library,
    cx: &mut Context,
) -> Result<Draft> {
    let Some(own) = origin.and_then(|origin| library.draft(origin, cx)) else {
        return Draft::copy_of(entry, library.tiling);
    };
    let changed = Draft::working(cx)?.filter(|it| it.key == own.key && it.is_unkept(cx));
    Ok(changed.unwrap_or(own))
}

/// The draft of a save, which may be older than the library or come from another one.
pub fn saved(mut draft: Draft, cx: &mut Context) -> Result<Draft> {
    let working = Draft::working(cx)?;
    if working.as_ref() != Some(&draft) && !Pile::Own.levels(cx).contains(&draft) {
        draft.key = None;
    }
    Ok(draft)
}

/// Puts in the library any unsaved work that `draft` displaces, and says whether there was some.
pub fn rescue_other(draft: &Draft, cx: &mut Context) -> Result<bool> {
    let Some(mut other) = Draft::working(cx)?.filter(|it| it != draft && it.is_unkept(cx)) else {
        return Ok(false);
    };
    // As a copy: the player never chose to replace the level that it began as.
    other.key = None;
    Pile::Own.keep(&mut other, cx)?;
    cx.say("Your last draft is now in My levels.");
    Ok(true)
}
