//! Reading from the game's store.

use pegboard_sdk::prelude::{Context, Result, save};
use serde::de::DeserializeOwned;

/// What is stored under `key`, if anything is.
pub fn read<T: DeserializeOwned>(key: &str, version: u32, cx: &Context) -> Result<Option<T>> {
    let text = cx.stored().get(key);
    text.map(|text| save::decode(version, text)).transpose()
}

/// Like [`read`], for what is about to be replaced. Damaged text is set aside first, so an error
/// means that it is from a newer version, and must stay.
pub fn take_over<T: DeserializeOwned>(
    key: &str,
    version: u32,
    cx: &mut Context,
) -> Result<Option<T>> {
    match read(key, version, cx) {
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
