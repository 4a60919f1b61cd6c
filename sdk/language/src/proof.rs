//! Finds what is wrong with a catalog's files, which a player would only see as English.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard, PoisonError};

use fluent_bundle::FluentArgs;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser;

use crate::Language;
use crate::catalog::{Catalog, Translation, without_mark};

/// The catalogs that have been used, and the messages that were asked for in vain.
static SEEN: Mutex<Seen> = Mutex::new((Vec::new(), BTreeSet::new()));

type Seen = (Vec<&'static Catalog>, BTreeSet<String>);
/// The id of a term after a dash, or of a message after nothing.
type Name = (&'static str, &'static str);
/// Each message's id, with the names of its variables.
type Messages = BTreeMap<&'static str, BTreeSet<&'static str>>;

/// What proofreading has found, a sentence each.
#[derive(Debug, Default, PartialEq)]
pub struct Proof {
    /// What is broken.
    pub mistakes: Vec<String>,
    /// What is not translated.
    pub gaps: Vec<String>,
}

/// Proofreads every catalog that this process has used.
pub fn proofread() -> Proof {
    let (catalogs, misses) = seen().clone();
    let mut all = Proof::default();
    for proof in catalogs.into_iter().map(Catalog::proofread) {
        all.mistakes.extend(proof.mistakes);
        all.gaps.extend(proof.gaps);
    }
    all.mistakes.extend(misses);
    all
}

pub(crate) fn enrol(catalog: &'static Catalog) {
    seen().0.push(catalog);
}

pub(crate) fn note(catalog: &Catalog, id: &str, why: &str) {
    let miss = format!("{}: `{id}` fails: {why}.", catalog.path("en"));
    seen().1.insert(miss);
}

fn seen() -> MutexGuard<'static, Seen> {
    SEEN.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Catalog {
    /// Holds each file to Fluent's syntax, and each translation to the English.
    #[doc(hidden)]
    pub fn proofread(&self) -> Proof {
        let (mut proof, english) = (Proof::default(), self.english());
        for &(tag, source) in self.files {
            let (messages, mut mistakes) = read(source);
            match Language::parse(tag).map(|it| Translation::new(it, source)) {
                None => mistakes.push(format!("`{tag}` is no language's tag")),
                Some(translation) => mistakes.extend(messages.iter().filter_map(|(id, used)| {
                    let why = try_out(&translation, id, used, english.get(id)).err()?;
                    Some(format!("`{id}` fails: {why}"))
                })),
            }
            let path = self.path(tag);
            (proof.mistakes).extend(mistakes.iter().map(|it| format!("{path}: {it}.")));
            let lacking = english.keys().filter(|id| !messages.contains_key(*id));
            (proof.gaps).extend(lacking.map(|id| format!("{path} lacks `{id}`.")));
        }
        proof
    }

    /// The English messages: each id, with the names of its variables.
    #[doc(hidden)]
    pub fn english(&self) -> Messages {
        read(self.files[0].1).0
    }

    fn path(&self, tag: &str) -> String {
        format!("locales/{tag}.ftl of {}", self.owner)
    }
}

/// Words a message that has the variables `used`, where the English one has those `given`.
fn try_out(
    translation: &Translation,
    id: &str,
    used: &BTreeSet<&str>,
    given: Option<&BTreeSet<&str>>,
) -> Result<String, String> {
    let given = given.ok_or("English has no such message")?;
    if let Some(stranger) = used.difference(given).next() {
        return Err(format!("in English it has no `${stranger}`"));
    }
    translation.format(id, &FluentArgs::from_iter(given.iter().map(|it| (*it, 1))))
}

/// A file's messages, and why the rest of it cannot be read.
fn read(source: &'static str) -> (Messages, Vec<String>) {
    let source = without_mark(source);
    let (resource, errors) = parser::parse(source).map_or_else(|it| it, |it| (it, Vec::new()));
    let mut mistakes = Vec::from_iter(errors.iter().map(|error| {
        let start = (error.slice.as_ref()).map_or(error.pos.start, |entry| entry.start);
        let above = source.bytes().take(start).filter(|&it| it == b'\n').count();
        format!("line {}: {error}", above + 1)
    }));
    let mut entries = BTreeMap::<Name, Uses>::new();
    for entry in resource.body {
        let (name, value) = match entry {
            Entry::Message(it) => (("", it.id.name), it.value),
            Entry::Term(it) => (("-", it.id.name), Some(it.value)),
            _ => continue,
        };
        let mut uses = Uses::default();
        value.iter().for_each(|it| uses.add_pattern(it));
        if entries.insert(name, uses).is_some() {
            mistakes.push(format!("`{}{}` comes twice", name.0, name.1));
        }
    }
    for ((sign, id), uses) in &entries {
        let unknown = uses
            .references
            .iter()
            .filter(|it| !entries.contains_key(*it));
        mistakes.extend(unknown.map(|(other_sign, other)| {
            format!("`{sign}{id}` uses `{other_sign}{other}`, which is not in the file")
        }));
    }
    let ids = entries.keys().filter(|(sign, _)| sign.is_empty());
    let messages = ids.map(|&name| (name.1, variables(name, &entries)));
    (messages.collect(), mistakes)
}

/// A message's variables, with those of the messages that it uses. A term has only its own.
fn variables(name: Name, entries: &BTreeMap<Name, Uses>) -> BTreeSet<&'static str> {
    let (mut found, mut met, mut waiting) = (BTreeSet::new(), BTreeSet::new(), vec![name]);
    while let Some(name) = waiting.pop() {
        if let Some(uses) = entries
            .get(&name)
            .filter(|_| name.0.is_empty() && met.insert(name))
        {
            found.extend(&uses.variables);
            waiting.extend(&uses.references);
        }
    }
    found
}

/// What a message or a term uses, in any of its variants.
#[derive(Default)]
struct Uses {
    variables: BTreeSet<&'static str>,
    references: BTreeSet<Name>,
}

impl Uses {
    fn add_pattern(&mut self, pattern: &Pattern<&'static str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add(expression);
            }
        }
    }

    fn add(&mut self, expression: &Expression<&'static str>) {
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                variants.iter().for_each(|it| self.add_pattern(&it.value));
                selector
            }
        };
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name),
            // There are no functions, and none is named as a message is.
            InlineExpression::MessageReference { id, .. }
            | InlineExpression::FunctionReference { id, .. } => {
                self.references.insert(("", id.name));
            }
            InlineExpression::TermReference { id, .. } => {
                self.references.insert(("-", id.name));
            }
            InlineExpression::Placeable { expression } => self.add(expression),
            _ => {}
        }
    }
}
