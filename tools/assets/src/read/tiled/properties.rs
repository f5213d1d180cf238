//! Custom properties. Each is kept as text, so it matters not which type it was given in Tiled.

use std::collections::BTreeMap;

use tiled::PropertyValue;

use problem::{Problem, Site};

/// The properties that have a value, by name.
#[derive(Clone, Debug, Default)]
pub struct Properties(BTreeMap<String, String>);

impl Properties {
    /// Merges `sets`, of which later ones override earlier.
    pub fn read<'a>(
        sets: impl IntoIterator<Item = &'a tiled::Properties>,
        site: &Site,
    ) -> Result<Self, Problem> {
        let sorted: BTreeMap<_, _> = sets.into_iter().flatten().collect();
        let mut texts = BTreeMap::new();
        for (name, value) in sorted {
            let text = match value {
                PropertyValue::BoolValue(flag) => flag.to_string(),
                PropertyValue::FloatValue(number) => number.to_string(),
                PropertyValue::IntValue(number) => number.to_string(),
                PropertyValue::ColorValue(colour) => {
                    format!("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue)
                }
                PropertyValue::StringValue(text) | PropertyValue::FileValue(text) => {
                    text.trim().to_owned()
                }
                _ => {
                    return Err(site.problem(
                        format!("the property `{name}` is an object, a list or a class"),
                        "make it a string",
                    ));
                }
            };
            if !text.is_empty() {
                texts.insert(name.trim().to_owned(), text);
            }
        }
        Ok(Self(texts))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// Checks that each property is one of those `known`, or a `note` for people.
    pub fn check(&self, known: &[&str], site: &Site) -> Result<(), Problem> {
        match self
            .0
            .keys()
            .find(|name| *name != "note" && !known.contains(&name.as_str()))
        {
            Some(name) => Err(site.unknown("property", name, known)),
            None => Ok(()),
        }
    }

    pub fn flag(&self, name: &str, site: &Site) -> Result<bool, Problem> {
        match self.get(name).map(str::to_lowercase).as_deref() {
            None | Some("false" | "0") => Ok(false),
            Some("true" | "1") => Ok(true),
            Some(other) => {
                Err(site.problem(format!("`{name}` is `{other}`"), "make it true or false"))
            }
        }
    }

    /// The index of the word among `choices`; 0 if there is none.
    pub fn choice(&self, name: &str, choices: &[&str], site: &Site) -> Result<usize, Problem> {
        let Some(word) = self.get(name) else {
            return Ok(0);
        };
        choices
            .iter()
            .position(|&choice| choice == word)
            .ok_or_else(|| site.unknown(name, word, choices))
    }

    pub fn number(
        &self,
        name: &str,
        least: i32,
        most: i32,
        site: &Site,
    ) -> Result<Option<i32>, Problem> {
        let read = |text: &str| {
            let number = text
                .parse()
                .ok()
                .filter(|number| (least..=most).contains(number));
            number.ok_or_else(|| {
                site.problem(
                    format!("`{name}` is `{text}`"),
                    format!("make it a whole number from {least} to {most}"),
                )
            })
        };
        self.get(name).map(read).transpose()
    }
}
