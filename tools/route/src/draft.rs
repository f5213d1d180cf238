//! An earlier recording, taken apart again by the remarks that name its legs.

use hawser::input::Buttons;
use hawser::input::recording::Recording;

use crate::book::Book;

/// The legs of a recording, in order. One that was not made by a campaign has none.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    /// Its visits to rooms.
    pub visits: Vec<Visit>,
}

/// What follows one remark, such as `# slipway/yard start>east`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Visit {
    /// `AREA/ROOM`.
    pub room: String,
    /// The end that it comes in by.
    pub from: String,
    /// The end that it leaves by, unless the recording stops on coming in.
    pub to: Option<String>,
    /// The pad at each tick, up to the next remark.
    pub pads: Vec<Buttons>,
}

impl Visit {
    fn named(remark: &str) -> Option<Self> {
        let (room, ends) = remark.trim().split_once(' ')?;
        let (from, to) = match ends.split_once('>') {
            Some((from, to)) => (from, Some(to.to_owned())),
            None => (ends, None),
        };
        (room.contains('/') && !ends.contains(' ')).then(|| Self {
            room: room.to_owned(),
            from: from.to_owned(),
            to,
            pads: Vec::new(),
        })
    }

    /// What a book would file it under.
    pub fn key(&self) -> Option<String> {
        Some(format!("{} {}>{}", self.room, self.from, self.to.as_ref()?))
    }
}

impl Draft {
    /// Reads as much of `text` as it can: no take is trusted until it has been replayed.
    pub fn read(text: &str) -> Self {
        let visit = |part: &str| {
            let (remark, holds) = part.split_once('\n').unwrap_or((part, ""));
            let pads = Recording::parse(holds)
                .into_iter()
                .flat_map(Recording::pads);
            Some(Visit {
                pads: pads.map(|pad| pad.buttons).collect(),
                ..Visit::named(remark)?
            })
        };
        Self {
            visits: text.split('#').skip(1).filter_map(visit).collect(),
        }
    }

    /// Removes the first take of `key`, and returns it.
    pub fn take(&mut self, key: &str) -> Option<Vec<Buttons>> {
        let is_it = |visit: &Visit| visit.key().as_deref() == Some(key);
        Some(self.visits.remove(self.visits.iter().position(is_it)?).pads)
    }

    /// Adds every take to `book`.
    pub fn file_in(&self, book: &mut Book) {
        for visit in &self.visits {
            visit.key().inspect(|key| book.add(key, &visit.pads));
        }
    }
}
