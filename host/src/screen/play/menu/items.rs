//! The game's commands and the host's as one list, in groups and by search.

use pegboard_sdk::command::Place;

use super::Event;
use crate::icon::{self, Glyph};
use crate::screen::Context;
use crate::screen::action::Action;
use crate::screen::play::Play;

pub struct Group {
    pub name: String,
    pub items: Vec<Item>,
}

pub struct Item {
    pub event: Event,
    pub label: String,
    pub group: String,
    pub glyph: Option<Glyph>,
    pub shortcut: Option<String>,
    pub meaning: Option<String>,
    pub is_checked: Option<bool>,
    /// Why it cannot be chosen now, if it cannot.
    pub disabled: Option<String>,
}

/// Each group where it is first named. The game's commands that name none go under the game's name.
pub fn groups(play: &Play, cx: &Context) -> Vec<Group> {
    let commands = play.controls.commands.iter();
    let listed =
        commands.filter(|it| play.failure.is_none() && !matches!(it.place, Place::Pad { .. }));
    let games = listed.map(|command| Item {
        event: Event::Command(command.id.clone()),
        label: command.label.clone(),
        group: match command.group.is_empty() {
            true => play.package.manifest.local_name().to_owned(),
            false => command.group.clone(),
        },
        glyph: icon::of_command(command),
        shortcut: command.shortcuts.first().map(|it| play.legend(it, cx)),
        meaning: play.glossary.meaning(&command.label).map(Into::into),
        is_checked: command.checked,
        disabled: command.disabled.clone(),
    });
    let own = play.actions(cx).map(|action| Item {
        is_checked: (action == Action::Scoreboard).then(|| play.shows_scoreboard(cx)),
        ..action.into()
    });
    grouped(games.chain(own))
}

impl From<Action> for Item {
    fn from(action: Action) -> Self {
        Self {
            event: Event::Act(action),
            label: action.label(),
            group: action.group(),
            glyph: Some(action.glyph()),
            shortcut: Some(action.shortcut().into()),
            meaning: None,
            is_checked: None,
            disabled: None,
        }
    }
}

fn grouped(items: impl Iterator<Item = Item>) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    for item in items {
        match groups.iter_mut().find(|group| group.name == item.group) {
            Some(group) => group.items.push(item),
            None => groups.push(Group {
                name: item.group.clone(),
                items: vec![item],
            }),
        }
    }
    groups
}

/// How well a search fits an item, from the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Whole,
    Start,
    WordStart,
    Inside,
    Group,
    Meaning,
}

/// The items that have each word of `search` in their label, group or meaning, from the best.
pub fn matching<'g>(search: &str, groups: &'g [Group]) -> Vec<&'g Item> {
    let search = search.trim().to_lowercase();
    let items = groups.iter().flat_map(|group| &group.items);
    let mut found = Vec::from_iter(items.filter_map(|item| Some((fit(&search, item)?, item))));
    found.sort_by_key(|&(fit, _)| fit);
    found.into_iter().map(|(_, item)| item).collect()
}

fn fit(search: &str, item: &Item) -> Option<Fit> {
    let (label, group) = (item.label.to_lowercase(), item.group.to_lowercase());
    let meaning = item.meaning.as_deref().unwrap_or_default().to_lowercase();

    match label.strip_prefix(search) {
        Some("" | "…") => Some(Fit::Whole),
        Some(_) => Some(Fit::Start),
        None => search
            .split_whitespace()
            .try_fold(Fit::WordStart, |worst, word| {
                let fits = [
                    (Fit::WordStart, starts(&label, word)),
                    (Fit::Inside, label.contains(word)),
                    (Fit::Group, starts(&group, word)),
                    (Fit::Meaning, starts(&meaning, word)),
                ];
                Some(fits.into_iter().find(|it| it.1)?.0.max(worst))
            }),
    }
}

/// Whether a word of `text` starts with `start`. In Chinese, which has no spaces, any character may.
fn starts(text: &str, start: &str) -> bool {
    match start.starts_with(|it| it >= '\u{2E80}') {
        true => text.contains(start),
        false => text.split(' ').any(|it| it.starts_with(start)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_finds_words_in_any_order_and_puts_the_closest_first() {
        let groups = grouped(Action::IN_GAME.into_iter().rev().map(Item::from));
        let found = |search| Vec::from_iter(matching(search, &groups).iter().map(|it| &*it.label));
        assert_eq!(found("SAVE "), ["Save", "Save as…"]);
        assert_eq!(found("game"), ["Game settings", "All games"]);
        assert_eq!(found("out zo"), ["Zoom out"]);
        assert_eq!(found("board")[0], "Scoreboard");
        assert_eq!(found("file op"), ["Open…"]);
        assert!(found("zoom é").is_empty());
        let meaning = Some("Magnifies the board 放大棋盘".into());
        let explained = grouped(std::iter::once(Item {
            meaning,
            ..Action::Scoreboard.into()
        }));
        assert_eq!(matching("magnif", &explained).len(), 1);
        assert_eq!(matching("棋盘", &explained).len(), 1);
    }
}
