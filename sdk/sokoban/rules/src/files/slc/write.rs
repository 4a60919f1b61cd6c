//! Writing `.slc`.

use std::collections::{BTreeMap, HashSet};

use quick_xml::escape::escape;

use crate::files::decode::one_line;
use crate::files::text::{Key, property};
use crate::files::{Collection, Entry, games, orders};

/// Writes a collection. The format has no place for solutions or a level's notes.
pub(in crate::files) fn write(collection: &Collection) -> String {
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<SokobanLevels>\n");
    xml += &header(collection);
    let (author, game) = (&collection.author, &collection.game);
    // `Game` is our own attribute, so classic levels go without it unless they look like hexagons.
    let mut boards = collection.levels.iter().flat_map(|level| &level.board);
    let implied = if boards.any(games::is_staggered) {
        ""
    } else {
        games::CLASSIC
    };
    let about = attribute("Copyright", author, "") + &attribute("Game", game, implied);
    let (mut levels, mut widest, mut tallest) = (String::new(), 0, 0);
    for (level, id) in collection.levels.iter().zip(ids(&collection.levels)) {
        let rows = level.rows();
        let (width, height) = (rows.iter().map(String::len).max().unwrap_or(0), rows.len());
        (widest, tallest) = (widest.max(width), tallest.max(height));
        let about =
            attribute("Copyright", &level.author, author) + &attribute("Game", &level.game, game);
        let unread = level.notes.iter().filter_map(|note| orders::list(note));
        let unread = unread.map(|(order, list)| (order, list.to_owned()));
        let lists = level.board.iter().flat_map(orders::written).chain(unread);
        let lists = BTreeMap::from_iter(lists.map(|(order, list)| (order.key(), list)));
        let about = lists
            .iter()
            .fold(about, |all, (key, list)| all + &attribute(key, list, ""));
        levels +=
            &format!("    <Level Id=\"{id}\"{about} Width=\"{width}\" Height=\"{height}\">\n");
        levels.extend(
            rows.iter()
                .map(|row| format!("      <L>{}</L>\n", escaped(row))),
        );
        levels += "    </Level>\n";
    }
    xml += &format!("  <LevelCollection{about} MaxWidth=\"{widest}\" MaxHeight=\"{tallest}\">\n");
    xml + &levels + "  </LevelCollection>\n</SokobanLevels>\n"
}

/// The title and the notes, of which the first address of each kind has an element of its own.
fn header(collection: &Collection) -> String {
    let mut notes: Vec<&String> = collection.notes.iter().collect();
    let addresses = [(Key::Email, "Email"), (Key::Url, "Url")].map(|(wanted, element)| {
        let (at, value) = notes.iter().enumerate().find_map(|(at, &note)| {
            let (key, value) = property(note)?;
            (key == wanted && !value.is_empty()).then_some((at, value))
        })?;
        notes.remove(at);
        Some(format!("  <{element}>{}</{element}>\n", text(value)))
    });
    let title = text(&collection.title);
    let description: String = notes.iter().map(|note| text(note) + "\n").collect();
    let addresses: String = addresses.into_iter().flatten().collect();
    format!("  <Title>{title}</Title>\n  <Description>\n{description}  </Description>\n{addresses}")
}

/// Each level's title, or else its number, made to differ from every title.
fn ids(levels: &[Entry]) -> impl Iterator<Item = String> {
    let titles: Vec<String> = levels.iter().map(|level| text(&level.title)).collect();
    let taken: HashSet<String> = titles.iter().cloned().collect();
    (1..)
        .zip(titles)
        .map(move |(number, mut id): (usize, String)| {
            let mut tries = 0;
            while id.is_empty() || tries > 0 && taken.contains(&id) {
                tries += 1;
                id = if tries == 1 {
                    number.to_string()
                } else {
                    format!("{number} ({tries})")
                };
            }
            id
        })
}

fn attribute(name: &str, value: &str, inherited: &str) -> String {
    if value.is_empty() || value == inherited {
        return String::new();
    }
    format!(" {name}=\"{}\"", text(value))
}

fn text(text: &str) -> String {
    escaped(&one_line(text))
}

/// Text as XML has it. There are characters that it cannot hold even as references.
fn escaped(text: &str) -> String {
    let is_barred = |symbol| matches!(symbol, ..' ' | '\u{fffe}' | '\u{ffff}');
    escape(text.replace(is_barred, "\u{fffd}")).into_owned()
}
