//! Replacing what is in the game's store, without losing what cannot be read.

use pegboard_sdk::prelude::{Context, Result, save};
use serde::de::DeserializeOwned;

/// Like [`Context::load`], for what is about to be replaced. Damaged text is set aside first, so an
/// error means that it is from a newer version, and must stay.
pub fn take_over<T: DeserializeOwned>(
    key: &str,
    version: u32,
    cx: &mut Context,
) -> Result<Option<T>> {
    match cx.load(key, version) {
        Err(error) if !error.is::<save::Newer>() => {
            let mut aside = (1..).map(|number| format!("damaged-{number}/{key}"));
            let aside = aside
                .find(|it| !cx.stored().contains_key(it))
                .unwrap_or_default();
            cx.refuse(format!(
                "The stored `{key}` was set aside as `{aside}`. {error}"
            ));
            cx.store(aside, cx.stored()[key].clone());
            cx.forget(key);
            Ok(None)
        }
        read => read,
    }
}
