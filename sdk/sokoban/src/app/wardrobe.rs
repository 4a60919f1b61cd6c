//! The skin that the player has chosen.

use base64::prelude::{BASE64_STANDARD, Engine};
use pegboard_sdk::prelude::*;

use crate::action::Action;
use crate::art::Skin;
use crate::library::Library;

/// The key of the record that holds its file.
const KEY: &str = "skin";

pub struct Wardrobe {
    pub skin: Option<Skin>,
    /// Whether this game can have one.
    is_open: bool,
}

impl Wardrobe {
    pub fn new(library: &Library) -> Self {
        let is_open = Skin::fits(library.variant.tiling);
        let stored = is_open.then(|| library.records.get(KEY)).flatten();
        let skin = stored.and_then(|text| Skin::read(&BASE64_STANDARD.decode(text).ok()?).ok());
        Self { skin, is_open }
    }

    pub fn commands(&self, cx: &Context) -> impl Iterator<Item = Command> {
        let actions = [
            Some(Action::OpenSkin),
            self.skin.as_ref().map(|_| Action::DropSkin),
        ];
        let is_offered = self.is_open && !cx.is_kiosk();
        actions
            .into_iter()
            .flatten()
            .filter(move |_| is_offered)
            .map(Action::command)
    }

    /// Sees every input, and says whether the skin has changed.
    pub fn input(&mut self, input: &Input, cx: &mut Context) -> Result<bool> {
        match (input, Action::of(input)) {
            (Input::File(file), _) => {
                let skin = Skin::read(&file.bytes)
                    .map_err(|why| t!("no-skin", name = file.name, cause = why.to_string()))?;
                cx.records().put(KEY, BASE64_STANDARD.encode(&file.bytes));
                self.skin = Some(skin);
            }
            (_, Some(Action::DropSkin)) => {
                cx.records().remove(KEY);
                self.skin = None;
            }
            (_, Some(Action::OpenSkin)) => {
                cx.pick_file(&["png", "bmp"]);
                return Ok(false);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}
