//! What the player sees before any of a package's code runs.

use iced::Element;
use iced::widget::{column, row};
use pegboard_runtime::install::Offer;
use pegboard_sdk::controls::Tone;
use pegboard_sdk::t;

use crate::theme::space;
use crate::widget::{Button, body, dialog, muted, note, unless_empty};

/// The message is whether the player agrees.
pub fn view(offer: &Offer) -> Element<'_, bool> {
    let manifest = &offer.package.manifest;
    let facts = offer
        .facts()
        .into_iter()
        .map(|(label, text)| row![muted(label).width(80), body(text)].into());
    let tone = if offer.guard.is_full() {
        Tone::Success
    } else {
        Tone::Danger
    };
    let content = column![
        unless_empty(&manifest.description, body),
        column(facts).spacing(space::TINY),
        note(tone, offer.guard.to_string()),
    ];
    let name = &manifest.name;
    let (title, verb) = match (offer.found_at(), &offer.replaces) {
        (Some(_), _) => (t!("consent-allow-title", name), t!("consent-allow")),
        (None, Some(_)) => (t!("replace-title", name), t!("replace")),
        (None, None) => (t!("consent-install-title", name), t!("install")),
    };
    let buttons = [
        Button::new(t!("cancel"), false),
        Button::new(verb, true).primary(true),
    ];
    let footer = dialog::footer(Some((Tone::Info, t!("consent-unchecked"))), buttons);

    dialog::view(
        title,
        content.spacing(space::LARGE),
        Some(footer),
        dialog::NARROW,
        false,
    )
}
