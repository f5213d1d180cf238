//! `cargo xtask card`: lists the games on a memory card, as the game itself reads them.

mod file;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use hawser::data::{Bundle, Name};
use hawser::save::{self, Fault, Saves, Socket, Stored, Transfer, Trouble};
use hawser::scenes::{Progress, TICKS_PER_SECOND};
use hawser::world::Pilot;
use hawser_assets::{Compiled, Options};
use image::host;
use serde_json::{Value, json};

/// List the games on a memory card
#[derive(clap::Args)]
pub struct Card {
    /// A card or a single save, from an emulator or a card manager; it is only read
    file: PathBuf,
    /// Print {"slots": [...]}, with null for a slot that holds no game that can be loaded
    #[arg(long)]
    json: bool,
}

impl Card {
    pub fn run(self) -> Result<()> {
        let name = self.file.display();
        let failed = || format!("cannot read {name}");
        let bytes = file::read(&self.file).with_context(failed)?;
        let game = compile()?;
        let card = look(&bytes, &game.shared.bundle()).with_context(failed)?;
        if self.json {
            for (number, slot) in (1..).zip(&card.slots) {
                if matches!(slot, Stored::Damaged | Stored::TooNew) {
                    eprintln!("warning: slot {number}: {}", describe(slot, &game));
                }
            }
            println!("{}", to_json(&card, &game));
        } else if card.has_file() {
            for (number, slot) in (1..).zip(&card.slots) {
                println!("{number}  {}", describe(slot, &game));
            }
        } else {
            println!("{name} has no Hawser saves.");
        }
        Ok(())
    }
}

fn compile() -> Result<Compiled> {
    let options = Options {
        sound: false,
        ..Options::default()
    };
    let root = host::root().join("assets");
    Ok(hawser_assets::compile(&root, &options)?)
}

/// Has the game read the card in `bytes`.
pub fn look(bytes: &[u8], shared: &Bundle) -> Result<save::Card> {
    let (mut saves, mut reply) = (Saves::default(), None);
    saves.look(Socket::One);
    while let Some(request) = saves.tick(reply.as_ref(), shared) {
        let sector = bytes.as_chunks().0.get(usize::from(request.sector));
        let transfer = sector.map(|&data| Transfer { data, fresh: false });
        reply = Some(transfer.ok_or(Fault::Garbled));
    }
    match saves.card() {
        Ok(card) if card.obstacle == Some(Trouble::Unformatted) => {
            bail!("the card is not formatted, so nothing has been saved on it")
        }
        Ok(card) => Ok(card.clone()),
        Err(_) => bail!("it is cut short"),
    }
}

fn to_json(card: &save::Card, game: &Compiled) -> Value {
    let slots = card.slots.iter().map(|slot| {
        let pilot = slot.good()?;
        let progress = Progress::of(pilot, &game.shared.bundle());
        Some(json!({
            "place": place(pilot, game),
            "gear": pilot.gear.bits(),
            "scrap": pilot.scrap,
            "plating": pilot.plating,
            "rooms": progress.rooms.found,
            "secrets": progress.secrets.found,
            "crew": progress.crew.found,
        }))
    });
    json!({ "slots": slots.collect::<Vec<_>>() })
}

fn describe(slot: &Stored<Pilot>, game: &Compiled) -> String {
    let pilot = match slot {
        Stored::Good(pilot) => pilot,
        Stored::Empty => return "empty".into(),
        Stored::Damaged => return "damaged".into(),
        Stored::TooNew => return "saved by a newer Hawser".into(),
    };
    let progress = Progress::of(pilot, &game.shared.bundle());
    let [rooms, secrets, crew] = [progress.rooms, progress.secrets, progress.crew]
        .map(|tally| format!("{}/{}", tally.found, tally.total));
    let minutes = pilot.ticks / u32::from(TICKS_PER_SECOND) / 60;
    let gear = pilot.gear.iter_names().map(|(name, _)| name.to_lowercase());
    let gear = gear.reduce(|all, name| format!("{all}, {name}"));
    format!(
        "{}  {}%{}  {}h{:02}m  {:?}\n   \
         rooms {rooms}, secrets {secrets}, crew {crew}, scrap {}, plating {}\n   gear: {}",
        place(pilot, game),
        progress.percent(),
        if pilot.finished { ", finished" } else { "" },
        minutes / 60,
        minutes % 60,
        pilot.difficulty,
        pilot.scrap,
        pilot.plating,
        gear.as_deref().unwrap_or("none"),
    )
}

/// The room where `pilot` would begin, as `area/room`.
fn place(pilot: &Pilot, game: &Compiled) -> String {
    let saved = pilot.checkpoint;
    let named = |wanted: Name| {
        let mut rooms = game.rooms();
        rooms.find(|&(area, room)| Name::of(area) == saved.area && Name::of(room) == wanted)
    };
    let start = || Some(game.assets(saved.area)?.area.area.first()?.start);
    match named(saved.room).or_else(|| named(start()?)) {
        Some((area, room)) => format!("{area}/{room}"),
        None => "an area that this game lacks".into(),
    }
}
