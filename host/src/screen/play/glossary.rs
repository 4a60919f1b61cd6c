//! What the terms in the window mean: the game's, and then the host's own.

use iced::Element;
use pegboard_sdk::About;
use pegboard_sdk::score::Summary;
use pegboard_sdk::t;

use crate::keyboard::native_names;
use crate::widget::tip;

/// The host's terms. One that heads a summary's columns is left out of a game that has none.
fn own_terms() -> [(String, String, Option<Summary>); 7] {
    [
        (t!("term-games"), t!("term-games-meaning"), None),
        (t!("term-wins"), t!("term-wins-meaning"), None),
        (t!("term-assisted"), t!("term-assisted-meaning"), None),
        (
            t!("term-best"),
            t!("term-best-meaning"),
            Some(Summary::Best),
        ),
        (
            t!("term-average"),
            t!("term-average-meaning"),
            Some(Summary::Average),
        ),
        (
            t!("term-worst"),
            t!("term-worst-meaning"),
            Some(Summary::Worst),
        ),
        (
            t!("term-total"),
            t!("term-total-meaning"),
            Some(Summary::Total),
        ),
    ]
}

#[derive(Default)]
pub struct Glossary(Vec<Term>);

struct Term {
    key: String,
    name: String,
    meaning: String,
}

impl Glossary {
    pub fn of(about: &About) -> Self {
        let is_used = |summary| (about.metrics.iter()).any(|it| it.summaries.contains(&summary));
        let own = own_terms();
        let own = own.iter().filter(|it| it.2.is_none_or(is_used));
        let games = about.terms.iter().map(|it| (&*it.title, &*it.text));
        let mut glossary = Self::default();
        for (name, meaning) in games.chain(own.map(|it| (&*it.0, &*it.1))) {
            if !key(name).is_empty() && glossary.find(name).is_none() {
                glossary.0.push(Term {
                    key: key(name),
                    name: name.into(),
                    meaning: native_names(meaning),
                });
            }
        }
        glossary
    }

    /// Each name with its meaning.
    pub fn terms(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|it| (&*it.name, &*it.meaning))
    }

    pub fn meaning(&self, name: &str) -> Option<&str> {
        self.find(name).map(|it| &*it.meaning)
    }

    /// `content`, with the meanings of those of `names` that have one as its tooltip.
    pub fn explain<'a, 'n, M: 'a>(
        &self,
        content: impl Into<Element<'a, M>>,
        names: impl IntoIterator<Item = &'n str>,
    ) -> Element<'a, M> {
        let terms = names.into_iter().filter_map(|name| self.find(name));
        let line = |it: &Term| t!("term-explained", term = it.name, meaning = it.meaning);
        let mut lines = Vec::from_iter(terms.map(line));
        lines.dedup();
        match lines.is_empty() {
            true => content.into(),
            false => tip(content, lines.join("\n")),
        }
    }

    fn find(&self, name: &str) -> Option<&Term> {
        let key = key(name);
        self.0.iter().find(|term| term.key == key)
    }
}

/// A name without what may differ between its uses: its case, and a command's ellipsis.
fn key(name: &str) -> String {
    name.trim().trim_end_matches('…').to_lowercase()
}

#[cfg(test)]
mod tests {
    use pegboard_sdk::score::Metric;

    use super::*;

    #[test]
    fn the_first_meaning_counts_and_the_host_adds_only_what_it_shows() {
        let about = About::new().metric(Metric::new("runs", "Runs"));
        let about = about.term("Runs", "First").term("runs", "Second");
        let glossary = Glossary::of(&about.term("Assisted", "Own").term("", "None"));
        let names = Vec::from_iter(glossary.terms().map(|(name, _)| name));
        assert_eq!(names, ["Runs", "Assisted", "Games", "Wins", "Best"]);
        assert_eq!(glossary.meaning("RUNS…"), Some("First"));
        assert_eq!(glossary.meaning("Assisted"), Some("Own"));
    }
}
