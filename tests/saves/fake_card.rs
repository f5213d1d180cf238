//! A memory card in memory, and things to put on it. Directories are built without the code under
//! test.

#![allow(
    dead_code,
    reason = "the tests of saves, of menus and in the emulator each use a part"
)]

use hawser::actors::guns;
use hawser::data::{Bundle, Name, Place};
use hawser::save::{Access, Card, Fault, Options, Reply, Request, Saves, Socket, Status, Transfer};
use hawser::world::{Gear, Pilot};
use hawser_assets::Compiled;

pub const BLOCK: usize = 0x2000;
pub const NO_LINK: u16 = 0xFFFF;

#[derive(Clone)]
pub struct FakeCard {
    pub bytes: Vec<u8>,
    pub fresh: bool,
    /// The sectors written, in order.
    pub writes: Vec<u16>,
}

impl FakeCard {
    pub fn of(bytes: &[u8]) -> Self {
        Self {
            bytes: bytes.to_vec(),
            fresh: true,
            writes: Vec::new(),
        }
    }

    pub fn unformatted() -> Self {
        Self::of(&[0xFF; 16 * BLOCK])
    }

    pub fn empty() -> Self {
        let mut card = Self::of(&[0; 16 * BLOCK]);
        card.set_sealed(0, b"MC");
        for sector in 1..36 {
            card.set_entry(
                sector,
                if sector < 16 { 0xA0 } else { u32::MAX },
                0,
                NO_LINK,
                "",
            );
        }
        card
    }

    /// A card with another game's file in `blocks`, in that order.
    pub fn with_file(mut self, blocks: &[u16]) -> Self {
        for (index, &block) in blocks.iter().enumerate() {
            let link = blocks.get(index + 1).map_or(NO_LINK, |next| next - 1);
            match (index, link) {
                (0, _) => self.set_entry(
                    block,
                    0x51,
                    (blocks.len() * BLOCK) as u32,
                    link,
                    "BAOTHR-12345GAME",
                ),
                (_, NO_LINK) => self.set_entry(block, 0x53, 0, link, ""),
                _ => self.set_entry(block, 0x52, 0, link, ""),
            }
            self.bytes[usize::from(block) * BLOCK..][..BLOCK].fill(block as u8 | 0x80);
        }
        self
    }

    pub fn sector(&mut self, number: u16) -> &mut [u8] {
        &mut self.bytes[usize::from(number) * 128..][..128]
    }

    pub fn set_entry(&mut self, sector: u16, state: u32, size: u32, link: u16, name: &str) {
        let parts: [&[u8]; 4] = [
            &state.to_le_bytes(),
            &size.to_le_bytes(),
            &link.to_le_bytes(),
            name.as_bytes(),
        ];
        self.set_sealed(sector, &parts.concat());
    }

    fn set_sealed(&mut self, number: u16, start: &[u8]) {
        let sector = self.sector(number);
        sector.fill(0);
        sector[..start.len()].copy_from_slice(start);
        sector[127] = start.iter().fold(0, |sum, byte| sum ^ byte);
    }

    pub fn serve(&mut self, request: &Request) -> Reply {
        let fresh = self.fresh;
        if let Access::Write { data, guarded } = &request.access {
            if *guarded && fresh {
                return Err(Fault::Swapped);
            }
            self.sector(request.sector).copy_from_slice(data);
            self.writes.push(request.sector);
            self.fresh = false;
        }
        Ok(Transfer {
            data: (*self.sector(request.sector)).try_into().unwrap(),
            fresh,
        })
    }

    /// Saves that have just looked at this card.
    pub fn look(&mut self) -> Saves {
        let mut saves = Saves::default();
        saves.look(Socket::One);
        assert_eq!(self.finish(&mut saves), Status::Done);
        saves
    }

    pub fn contents(&mut self) -> Card {
        self.look().card().unwrap().clone()
    }

    /// The same as the game of the `shared` bundle reads them, under its own names for things.
    pub fn contents_in(&mut self, shared: &Bundle) -> Card {
        let mut saves = Saves::default();
        saves.look(Socket::One);
        run_in(shared, &mut saves, |request| self.serve(request));
        saves.card().unwrap().clone()
    }

    pub fn finish(&mut self, saves: &mut Saves) -> Status {
        run(saves, |request| self.serve(request))
    }

    pub fn save(&mut self, slot: usize, pilot: &Pilot, options: &Options) -> Status {
        let mut saves = self.look();
        saves.save(Some((slot, pilot)), Some(options));
        self.finish(&mut saves)
    }

    /// This card after some saves, taken out and put back.
    pub fn with_saves(mut self, saves: &[(usize, Pilot)]) -> Self {
        for (slot, pilot) in saves {
            assert_eq!(self.save(*slot, pilot, &Options::STANDARD), Status::Done);
        }
        Self::of(&self.bytes)
    }
}

pub fn icon() -> Vec<u8> {
    (0..416_u32).map(|index| (index % 239) as u8).collect()
}

/// Runs a job to its end.
pub fn run(saves: &mut Saves, serve: impl FnMut(&Request) -> Reply) -> Status {
    let shared = Bundle {
        card_icon: &icon(),
        ..Bundle::default()
    };
    run_in(&shared, saves, serve)
}

fn run_in(shared: &Bundle, saves: &mut Saves, mut serve: impl FnMut(&Request) -> Reply) -> Status {
    let mut reply = None;
    for _ in 0..400 {
        match saves.tick(reply.as_ref(), shared) {
            Some(request) => reply = Some(serve(&request)),
            None => return saves.status(),
        }
    }
    panic!("the job never ends");
}

/// A pilot who knows `facts` things. No field is at its default, and each differs with `seed`.
pub fn pilot(seed: u8, facts: u32) -> Pilot {
    let (area, room) = (Name::of("slipway"), Name::of("yard"));
    let mut pilot = Pilot::new(Place {
        area,
        room,
        spot: Name(0x5000 + u32::from(seed)),
    });
    pilot.gear = Gear::WINCH
        | if seed % 2 == 1 {
            guns::arc::GUN.gear
        } else {
            Gear::WHEEL
        };
    pilot.scrap = 300 + u16::from(seed);
    (pilot.keys, pilot.plating) = (seed % 100 + 1, seed % 100 + 2);
    pilot.ticks = 100_000 * (u32::from(seed) + 1);
    for fact in 0..facts {
        pilot.facts.learn(Name::of(&format!("fact {seed} {fact}")));
    }
    pilot
}

/// A place where Hawser stands at a logbook, in the first area that has one.
pub fn logbook(compiled: &Compiled) -> Place {
    let found = compiled.areas.iter().find_map(|contents| {
        let (area, bundle) = (Name::of(&contents.name), contents.bundle());
        bundle.rooms.iter().find_map(|room| {
            let mut placed = room.placements.of(bundle.placements).iter();
            let spot = placed.find(|placed| placed.kind == Name::of("logbook"))?.id;
            Some(Place {
                area,
                room: room.name,
                spot,
            })
        })
    });
    found.expect("no room has a logbook")
}
