//! One crate's messages, in all its languages.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::OnceLock;

use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::{Decimal, Language, english, number, proof, pseudo};

type Bundle = fluent_bundle::concurrent::FluentBundle<FluentResource>;

/// What [`messages!`](crate::messages) declares, as the static `MESSAGES`. A file is parsed when it is first needed.
pub struct Catalog {
    pub(crate) owner: &'static str,
    /// Each language's tag and file, English first.
    pub(crate) files: &'static [(&'static str, &'static str)],
    /// Those, and last the pseudo-language.
    translations: OnceLock<Vec<Translation>>,
    /// The id of each English message that has no variables, by its text.
    ids: OnceLock<HashMap<String, &'static str>>,
}

pub(crate) struct Translation {
    language: Language,
    source: &'static str,
    bundle: OnceLock<Bundle>,
}

impl Catalog {
    #[doc(hidden)]
    pub const fn new(owner: &'static str, files: &'static [(&'static str, &'static str)]) -> Self {
        Self {
            owner,
            files,
            translations: OnceLock::new(),
            ids: OnceLock::new(),
        }
    }

    /// The languages that it has.
    pub fn languages(&self) -> impl Iterator<Item = Language> + use<> {
        (self.files.iter()).filter_map(|(tag, _)| Language::parse(tag))
    }

    /// The message `id` in the current language, or else in English, or else `id` itself.
    #[doc(hidden)]
    pub fn format(&'static self, id: &str, variables: &[(&str, &dyn Argument)]) -> String {
        let all = self.translations.get_or_init(|| {
            proof::enrol(self);
            let files = self.files.iter();
            let real = files.filter_map(|&(tag, source)| Some((Language::parse(tag)?, source)));
            let all = real.chain([(Language::pseudo(), self.files[0].1)]);
            all.map(|(it, source)| Translation::new(it, source))
                .collect()
        });
        let arguments = variables.iter().map(|(name, it)| (*name, it.value()));
        let arguments = FluentArgs::from_iter(arguments);
        let wanted = Language::current().pick(all.iter().map(|it| (it.language, it)));
        let translated = wanted.and_then(|it| it.format(id, &arguments).ok());
        translated.unwrap_or_else(|| {
            all[0].format(id, &arguments).unwrap_or_else(|why| {
                proof::note(self, id, &why);
                id.into()
            })
        })
    }

    /// The message that is `text` in English, or `text` itself if there is none. It is for text
    /// that is data, such as the titles in a level file.
    pub fn translate(&'static self, text: &str) -> String {
        let is_english = Language::current() == Language::default();
        let id = (!is_english).then(|| self.ids().get(text)).flatten();
        id.map_or_else(|| text.into(), |id| self.format(id, &[]))
    }

    /// The texts that it can [`translate`](Self::translate).
    pub fn texts(&'static self) -> impl Iterator<Item = &'static str> {
        self.ids().keys().map(String::as_str)
    }

    fn ids(&'static self) -> &'static HashMap<String, &'static str> {
        self.ids.get_or_init(|| {
            let plain = self.english().into_iter().filter(|it| it.1.is_empty());
            english(|| plain.map(|(id, _)| (self.format(id, &[]), id)).collect())
        })
    }
}

impl Translation {
    pub fn new(language: Language, source: &'static str) -> Self {
        Self {
            language,
            source: without_mark(source),
            bundle: OnceLock::new(),
        }
    }

    pub fn format(&self, id: &str, arguments: &FluentArgs) -> Result<String, String> {
        let bundle = self.bundle.get_or_init(|| self.parse());
        let pattern = bundle.get_message(id).and_then(|it| it.value());
        let mut errors = Vec::new();
        let pattern = pattern.ok_or("there is no such message")?;
        let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
        (errors.first()).map_or_else(|| Ok(text.into()), |error| Err(error.to_string()))
    }

    /// What can be read of the file. Its mistakes are for [`proof`] to report.
    fn parse(&self) -> Bundle {
        let resource = FluentResource::try_new(self.source.into()).unwrap_or_else(|(it, _)| it);
        let mut bundle = Bundle::new_concurrent(vec![self.language.identifier()]);
        bundle.add_resource_overriding(resource);
        // The marks are for mixing directions of writing, and would be drawn or read aloud.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(it) => Some(number::localised(&it.as_string())),
            _ => None,
        }));
        if self.language == Language::pseudo() {
            bundle.set_transform(Some(pseudo::disguise));
        }
        bundle
    }
}

/// A file without the byte-order mark that some editors give it.
pub(crate) fn without_mark(source: &str) -> &str {
    source.trim_start_matches('\u{feff}')
}

/// What a message's variable can be.
#[diagnostic::on_unimplemented(note = "give a whole number, a `Decimal`, or text: `.to_string()`")]
pub trait Argument {
    #[doc(hidden)]
    fn value(&self) -> FluentValue<'_>;
}

impl Argument for Decimal {
    fn value(&self) -> FluentValue<'_> {
        let Self(value, places) = *self;
        // Fluent panics over the plural of what is not a number, or has too many digits.
        match format!("{value:.places$}").parse() {
            Ok(rounded) if value.abs() < 1e15 && places < 10 => {
                let options = FluentNumberOptions {
                    minimum_fraction_digits: Some(places).filter(|&it| it > 0),
                    ..FluentNumberOptions::default()
                };
                FluentNumber::new(rounded, options).into()
            }
            _ => self.to_string().into(),
        }
    }
}

macro_rules! whole {
    ($($kind:ty)*) => {$(
        impl Argument for $kind {
            fn value(&self) -> FluentValue<'_> {
                match *self as f64 {
                    value if value.abs() < 1e15 => value.into(),
                    _ => number(self).into(),
                }
            }
        }
    )*};
}

whole!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

impl Argument for str {
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Argument for String {
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Argument for Cow<'_, str> {
    fn value(&self) -> FluentValue<'_> {
        (**self).into()
    }
}

impl Argument for char {
    fn value(&self) -> FluentValue<'_> {
        self.to_string().into()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'_> {
        (**self).value()
    }
}
