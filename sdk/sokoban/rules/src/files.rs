//! Level files: one reader for plain text, `.sok` and `.slc`, packed or not, and writers for each.

mod archive;
mod collection;
mod decode;
mod diamonds;
mod error;
mod games;
pub mod limits;
mod notation;
mod orders;
mod run_length;
mod slc;
mod text;
mod write;

pub use collection::{Collection, Document, Entry, Flaw, Record, Refusal, Unreadable};
pub use error::ReadError;
pub use games::CLASSIC;
pub use notation::{Notation, NotationError};
pub use write::Format;

use crate::rules::Variant;
use archive::Packing;
use games::extension;
use limits::{Budget, Limit};

/// Reads each collection in a file of any format and encoding. There is one, or in a zip more.
///
/// `name` is the file's name, whose extension may say which game it is for; it may be empty.
/// `variant` is the game that opens it. Levels that this game cannot play are kept, and give their
/// reason when compiled.
pub fn open(
    bytes: &[u8],
    name: &str,
    variant: impl Into<Variant>,
) -> Result<Vec<Document>, ReadError> {
    let variant = variant.into();
    Limit::Bytes.check(bytes.len())?;
    let mut budget = Budget::default();
    let mut read = |bytes: &[u8], name: &str| {
        if extension(name).eq_ignore_ascii_case("sokosave") {
            return Err(ReadError::SokoSave);
        }
        if Packing::of(bytes).is_some() {
            return Err(ReadError::Nested);
        }
        let text = decode::decode(bytes)?;
        Ok(Document {
            collection: parse(&text, name, variant, &mut budget)?,
            name: name.into(),
            text,
        })
    };
    match Packing::of(bytes) {
        None => Ok(vec![read(bytes, name)?]),
        Some(Packing::Gzip) => Ok(vec![archive::gzip(bytes, name, read)?]),
        Some(Packing::Zip) => archive::zip(bytes, variant, read),
        Some(Packing::Tar) => Err(ReadError::Tar),
    }
}

/// Reads a file as [`open`] does, into one collection. Those of a zip follow one another.
pub fn read(
    bytes: &[u8],
    name: &str,
    variant: impl Into<Variant>,
) -> Result<Collection, ReadError> {
    let documents = open(bytes, name, variant)?.into_iter();
    let joined = |mut earlier: Collection, later: Collection| {
        earlier.levels.extend(later.levels);
        Collection {
            levels: earlier.levels,
            ..Collection::default()
        }
    };
    let collections = documents.map(|document| document.collection);
    collections.reduce(joined).ok_or(ReadError::NoLevels)
}

/// Reads a collection that is text already, whatever encoding it declares.
pub fn read_text(
    text: &str,
    name: &str,
    variant: impl Into<Variant>,
) -> Result<Collection, ReadError> {
    parse(
        &decode::clean(text)?,
        name,
        variant.into(),
        &mut Budget::default(),
    )
}

fn parse(
    text: &str,
    name: &str,
    variant: Variant,
    budget: &mut Budget,
) -> Result<Collection, ReadError> {
    let mut collection = if slc::is_slc(text) {
        slc::read(text, variant.grounds(), budget)?
    } else {
        text::read(text, variant, budget)?
    };
    if collection.levels.is_empty() {
        return Err(slc::root(text)
            .filter(|root| root != slc::ROOT)
            .map_or(ReadError::NoLevels, ReadError::OtherXml));
    }
    if collection.game.is_empty() {
        let game = games::by_extension(extension(name), variant);
        collection.game = game.unwrap_or("").into();
    }
    let credit = collection.author.len() + collection.game.len();
    budget.spend_on_credit(credit.saturating_mul(collection.levels.len()))?;
    collection.hand_down();
    orders::take(&mut collection);
    diamonds::mark(&mut collection.levels);
    Ok(collection)
}
