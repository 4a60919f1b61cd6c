//! What the player sees before any of a package's code runs.

use iced::Element;
use iced::widget::{column, row};
use pegboard_runtime::install::Offer;
use pegboard_sdk::controls::Tone;
use pegboard_sdk::t;

use crate::theme::space;
use crate::widget::{Button, body, dialog, letters, muted, note, unless_empty};

/// The message is whether the player agrees.
pub fn view(offer: &Offer) -> Element<'_, bool> {
    let manifest = &offer.package.manifest;
    let facts = offer.facts();
    let longest = facts.iter().map(|(label, _)| letters(label)).max();
    let width = (7.0 * longest.unwrap_or(0) as f32 + space::MEDIUM).max(80.0);
    let facts = facts
        .into_iter()
        .map(|(label, text)| row![muted(label).width(width), body(text)].into());
    let tone = if offer.guard.is_full() {
        Tone::Success
    } else {
        Tone::Danger
    };
    let content = column![
        unless_empty(manifest.local_description(), body),
        column(facts).spacing(space::TINY),
        note(tone, offer.guard.to_string()),
    ];
    let name = manifest.local_name();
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
