//! Keeps the names of one kind of thing apart, as text and as hashes.

use std::collections::BTreeMap;

use hawser::data::Name;

use problem::{Problem, Site};

/// The names taken so far.
#[derive(Clone, Default)]
pub struct Names(BTreeMap<Name, (String, Site)>);

impl Names {
    /// Takes `text` for the `thing` defined at `site`, unless it or its hash is taken.
    pub fn claim(&mut self, thing: &str, text: &str, site: &Site) -> Result<Name, Problem> {
        let name = Name::of(text);
        if name == Name::NONE {
            return Err(site.problem(
                format!("`{text}` cannot be the name of this {thing}"),
                "give it another name",
            ));
        }
        if let Some((other, first)) = self.0.get(&name) {
            let fault = if other == text {
                format!("there is another {thing} `{text}`, in {first}")
            } else {
                format!(
                    "the game cannot tell the {thing} `{text}` from `{other}`, in {first}: they have the same hash"
                )
            };
            return Err(site.problem(fault, "rename one of them"));
        }
        self.0.insert(name, (text.to_owned(), site.clone()));
        Ok(name)
    }

    /// As [`Self::claim`], for a name that may be used any number of times.
    pub fn share(&mut self, thing: &str, text: &str, site: &Site) -> Result<Name, Problem> {
        if self.contains(text) {
            Ok(Name::of(text))
        } else {
            self.claim(thing, text, site)
        }
    }

    pub fn contains(&self, text: &str) -> bool {
        self.0
            .get(&Name::of(text))
            .is_some_and(|(taken, _)| taken == text)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.0.values().map(|(text, _)| text.as_str())
    }
}
