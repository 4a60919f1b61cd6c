//! A plugin's name and description in other languages, as a manifest or a listing has them.

use std::collections::BTreeMap;

use pegboard_sdk::language::Language;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

use super::manifest::{MAX_DESCRIPTION, MAX_NAME, one_line};

/// A table for each language's tag. Reading never fails: a table that is malformed is left out.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(from = "Value")]
pub struct Translations {
    tables: Vec<(Language, Table)>,
    /// What is wrong with the first that was left out, for the plugin's author.
    pub(super) mistake: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Table {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<String>,
}

impl Translations {
    /// The name in the current language, if there is one.
    pub fn name(&self) -> Option<&str> {
        self.pick(|table| table.name.as_deref())
    }

    /// The description in the current language, if there is one.
    pub fn description(&self) -> Option<&str> {
        self.pick(|table| table.description.as_deref())
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.tables.is_empty()
    }

    fn pick(&self, text: fn(&Table) -> Option<&str>) -> Option<&str> {
        let offers = self.tables.iter();
        Language::current().pick(offers.filter_map(|(it, table)| Some((*it, text(table)?))))
    }
}

impl From<Value> for Translations {
    fn from(value: Value) -> Self {
        let mut all = Self::default();
        let Value::Object(tables) = value else {
            all.mistake = Some("`translations` should be a table for each language".into());
            return all;
        };
        for (tag, table) in tables {
            match read(&tag, &table) {
                Ok(table) => all.tables.push(table),
                Err(why) => {
                    let mistake = format!("`translations.{}` {why}", one_line(&tag, 40));
                    all.mistake.get_or_insert(mistake);
                }
            }
        }
        all
    }
}

fn read(tag: &str, table: &Value) -> Result<(Language, Table), String> {
    let language = Language::parse(tag).ok_or("should have a language's tag, such as `de`")?;
    // It would take the place of the manifest's own words on the command line.
    if Language::default().pick([(language, ())]).is_some() {
        return Err("is English, which `name` and `description` are already".into());
    }
    let text = |key, limit| match table.get(key) {
        None => Ok(None),
        Some(Value::String(text)) => Ok(Some(one_line(text, limit)).filter(|it| !it.is_empty())),
        Some(_) => Err(format!("has a `{key}` that is not text")),
    };
    match (
        text("name", MAX_NAME)?,
        text("description", MAX_DESCRIPTION)?,
    ) {
        (None, None) => Err("should have a `name` or a `description`".into()),
        (name, description) => Ok((language, Table { name, description })),
    }
}

impl Serialize for Translations {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Of two tags that mean one language, the first is the one in use.
        let tables = self.tables.iter().rev();
        BTreeMap::from_iter(tables.map(|(it, table)| (it.to_string(), table))).serialize(serializer)
    }
}
