//! Holds every crate's messages to its code, and every translation to the English.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use pegboard_language::Catalog;
use proc_macro2::{TokenStream, TokenTree};

const LANGUAGES: [&str; 5] = ["en", "de", "es", "ru", "zh"];

fn files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|it| files(&it.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

/// The folder and the catalog of each crate that has messages. A missing file is an empty one.
fn catalogs() -> Vec<(PathBuf, Catalog)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let all = ["host", "plugins", "sdk"].map(|it| files(&root.join(it)));
    let english = (all.iter().flatten()).filter(|it| it.ends_with("locales/en.ftl"));
    let catalogs = Vec::from_iter(english.map(|path| {
        let folder = path.ancestors().nth(2).unwrap();
        let owner = folder.strip_prefix(&root).unwrap().display().to_string();
        let text = |tag| fs::read_to_string(path.with_file_name(format!("{tag}.ftl")));
        let texts = LANGUAGES.map(|tag| (tag, &*text(tag).unwrap_or_default().leak()));
        let catalog = Catalog::new(owner.leak(), Vec::from(texts).leak());
        (folder.into(), catalog)
    }));
    assert!(!catalogs.is_empty());
    catalogs
}

/// What is in the brackets of each use of the macro `name`, split at its commas.
fn calls(name: &str, tokens: TokenStream) -> Vec<Vec<String>> {
    let tokens = Vec::from_iter(tokens);
    let mut found = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else {
            continue;
        };
        if matches!(&tokens[..at], [.., TokenTree::Ident(it), TokenTree::Punct(bang)]
            if it == name && bang.as_char() == '!')
        {
            let inside = Vec::from_iter(group.stream().into_iter().map(|it| it.to_string()));
            let heads = inside.split(|it| it == ",").filter_map(<[_]>::first);
            found.push(heads.map(|it| it.trim_matches('"').into()).collect());
        }
        found.extend(calls(name, group.stream()));
    }
    found
}

fn calls_in(folder: &Path, name: &str) -> Vec<Vec<String>> {
    let sources = files(&folder.join("src")).into_iter();
    let sources = sources.filter(|it| it.extension().is_some_and(|it| it == "rs"));
    let tokens = sources.map(|it| fs::read_to_string(it).unwrap().parse().unwrap());
    tokens.flat_map(|it| calls(name, it)).collect()
}

#[test]
fn the_code_uses_just_the_english_messages_and_their_variables() {
    let mut faults = Vec::new();
    for (folder, catalog) in catalogs() {
        let (english, calls) = (catalog.english(), calls_in(&folder, "t"));
        let mut blame = |fault| faults.push(format!("{}: {fault}", folder.display()));
        for call in &calls {
            let given = BTreeSet::from_iter(call[1..].iter().map(String::as_str));
            match english.get(&*call[0]) {
                None => blame(format!("`{}` is missing", call[0])),
                Some(used) if *used != given => blame(format!("{call:?} must give {used:?}")),
                Some(_) => {}
            }
        }
        // A game on the Sokoban kit only has its data translated, which the kit's `check` sees to.
        let is_unused = |id: &&&str| !calls.is_empty() && calls.iter().all(|it| it[0] != **id);
        (english.keys().filter(is_unused)).for_each(|id| blame(format!("`{id}` is unused")));
        let mistakes = catalog.proofread().mistakes.into_iter();
        mistakes.filter(|it| it.contains("/en.ftl")).for_each(blame);
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_language_has_just_the_english_messages() {
    let proofs = catalogs().into_iter().map(|(_, it)| it.proofread());
    let faults = Vec::from_iter(proofs.flat_map(|it| [it.mistakes, it.gaps].concat()));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_crate_names_every_language() {
    for (folder, _) in catalogs() {
        let named = calls_in(&folder, "messages");
        assert_eq!(named, [&LANGUAGES[1..]], "{}", folder.display());
    }
}
