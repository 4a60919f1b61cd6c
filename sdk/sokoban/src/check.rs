//! The test that every tiling plugin runs.

use std::collections::{BTreeSet, HashSet};

use pegboard_sokoban_rules::files;
use pegboard_sokoban_rules::{Spot, Tile, Tiling, touching};

use crate::edition::{Edition, variant};
use crate::library::Label;
use crate::library::puzzle::winning;
use crate::library::unplayable::fault;

/// Checks that a tiling is sound, and that each of its levels is playable, differs from the
/// others, and is won by every solution stored with it. If it has messages, each of its texts must be
/// one. Call it from a test.
///
/// # Panics
/// With the first fault found.
pub fn check<E: Edition>() {
    let variant = variant::<E>();
    check_steps(variant.tiling);
    check_messages::<E>();
    let symbols = variant
        .grounds()
        .iter()
        .flat_map(|it| Tile::ALL.map(|tile| it.symbol_under(tile)));
    let mut taken = HashSet::new();
    for symbol in symbols.flatten() {
        assert!(taken.insert(symbol), "the symbol {symbol} has two meanings");
    }
    let mut seen = HashSet::new();
    assert!(!E::COLLECTIONS.is_empty(), "there are no levels");
    for text in E::COLLECTIONS {
        let collection = files::read_text(text, "", variant);
        for entry in collection.unwrap_or_else(|error| panic!("{error}")).levels {
            let title = &entry.title;
            let checked = entry
                .survey(variant)
                .and_then(|it| Ok((it, entry.compile(variant)?)));
            let (survey, level) =
                checked.unwrap_or_else(|refusal| panic!("{}", fault(variant, &entry, refusal)));
            assert!(
                seen.insert(survey.id()),
                "{title}: it repeats another level"
            );
            for record in &entry.records {
                assert!(
                    winning(&level, record).is_some(),
                    "{title}: {} does not win",
                    record.title
                );
            }
        }
    }
}

fn check_messages<E: Edition>() {
    let (variant, Some(messages)) = (variant::<E>(), E::MESSAGES) else {
        return;
    };
    let mut texts = BTreeSet::from_iter(variant.rules.map(|it| it.help().to_owned()));
    texts.extend(variant.grounds().iter().map(|it| it.name().into()));
    for text in E::COLLECTIONS {
        let collection = Label::default().read(text, variant);
        let label = Label::default().of(&collection);
        texts.extend([label.title, label.author, label.notes]);
        for level in collection.levels {
            texts.extend([level.title, level.author].into_iter().chain(level.notes));
        }
    }
    texts.retain(|it| it.contains(char::is_alphabetic));
    let known = BTreeSet::from_iter(messages.texts().map(String::from));
    let missing = Vec::from_iter(texts.difference(&known));
    assert!(missing.is_empty(), "locales/en.ftl lacks {missing:?}");
    // What rules say of an obstacle is not known until they meet it, and is no sentence.
    let may_be_said = |text: &str| variant.rules.is_some() && text.starts_with(char::is_lowercase);
    let unused = Vec::from_iter(known.difference(&texts).filter(|it| !may_be_said(it)));
    assert!(unused.is_empty(), "the game does not use {unused:?}");
}

fn check_steps(tiling: &dyn Tiling) {
    let letters = || tiling.directions().iter().map(|direction| direction.letter);
    for letter in letters() {
        let uses = letters().filter(|&other| other == letter).count();
        assert_eq!(uses, 1, "two directions have the letter {letter}");
    }
    for from in (-6..6).flat_map(|row| (-6..6).map(move |column| Spot::new(row, column))) {
        assert!(
            tiling.polygon(from).len() > 2,
            "the cell {from} has no polygon"
        );
        for (letter, to) in
            letters().filter_map(|letter| Some((letter, tiling.step(from, letter)?)))
        {
            let returns = letters().any(|back| tiling.step(to, back) == Some(from));
            assert!(returns, "no step leads back after {letter} from {from}");
            let touches = touching(tiling, from).any(|other| other == to);
            assert!(
                touches,
                "{letter} from {from} leads to {to}, which shares no corner with it"
            );
        }
    }
}
