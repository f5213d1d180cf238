//! Custom properties. Each is kept as text, so it matters not which type it was given in Tiled.

use std::collections::BTreeMap;

use tiled::PropertyValue;

use problem::{Notes, Problem, Site, misspelt};

/// The property that is for people, and is passed over without a word.
const NOTE: &str = "note";

/// Properties by name. One that refers to an object, or is a list or a class, has no text.
#[derive(Clone, Debug, Default)]
pub struct Properties {
    own: BTreeMap<String, Option<String>>,
    /// Those of an object's layer, which need not all be meant for it.
    inherited: BTreeMap<String, Option<String>>,
}

impl Properties {
    /// These, and over them those of `set`. One that is blank is as good as absent.
    pub fn with(mut self, set: &tiled::Properties) -> Self {
        for (name, value) in BTreeMap::from_iter(set) {
            let text = match value {
                PropertyValue::BoolValue(flag) => Some(flag.to_string()),
                PropertyValue::FloatValue(number) => Some(number.to_string()),
                PropertyValue::IntValue(number) => Some(number.to_string()),
                PropertyValue::ColorValue(tiled::Color {
                    red, green, blue, ..
                }) => Some(format!("#{red:02x}{green:02x}{blue:02x}")),
                PropertyValue::StringValue(text) | PropertyValue::FileValue(text) => {
                    Some(text.trim().to_owned())
                }
                _ => None,
            };
            match text.as_deref() {
                Some("") => self.own.remove(name.trim()),
                _ => self.own.insert(name.trim().to_owned(), text),
            };
        }
        self
    }

    /// These, falling back on those of a `layer`.
    pub fn on_layer(self, layer: &Self) -> Self {
        Self {
            inherited: layer.own.clone(),
            ..self
        }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.own.get(name).or(self.inherited.get(name))?.as_deref()
    }

    /// Checks that those which are `known` can be read, and that no other is a slip for one of them.
    pub fn check(&self, known: &[&str], site: &Site) -> Result<(), Problem> {
        if let Some(name) = known
            .iter()
            .find(|&&name| self.own.get(name) == Some(&None))
        {
            return Err(site.problem(
                format!("the property `{name}` is an object, a list or a class"),
                "make it a string",
            ));
        }
        let unset = known.iter().filter(|&&name| !self.own.contains_key(name));
        let slip = |name| Some((name, misspelt(name, unset.clone().copied())?));
        match self.others(known).find_map(slip) {
            Some((name, meant)) => Err(site.unknown("property", name, [meant])),
            None => Ok(()),
        }
    }

    /// Names those that are not `known`: a person's own, or ones that the game cannot follow.
    pub fn note_others(&self, known: &[&str], site: &Site, notes: &mut Notes) {
        for name in self.others(known) {
            notes.add(&site.file, format!("ignored the property `{name}`"));
        }
    }

    pub(super) fn others(&self, known: &[&str]) -> impl Iterator<Item = &str> {
        let names = self.own.keys().map(String::as_str);
        names.filter(|name| !name.eq_ignore_ascii_case(NOTE) && !known.contains(name))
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
