//! What is in a record: a list of fields, each a tag byte, a 16-bit length and that many bytes.
//!
//! A reader skips tags that it does not know and leaves at its default whatever is missing, so
//! saves open in older and newer games alike. **A tag never changes its meaning or its length.**
//! To save something new, give it the next tag; to retire something, leave its tag unused.
//!
//! Numbers are little-endian, and a name is the 32-bit hash of a string.
//!
//! | Tag | In a slot |
//! |---|---|
//! | 1 | area, room and spot: three names |
//! | 2 | gear bits: u32 |
//! | 3 | scrap, counting the purse's: u16 |
//! | 4, 5 | keys, plating: a u8 each |
//! | 6 | ticks played: u32 |
//! | 8 | facts, packed as in `facts.rs`; each is the low 24 bits of its name |
//! | 9 | difficulty (0 normal, 1 easy, 2 hard): u8 |
//! | 10 | 1 once the ending has been reached: u8 |
//! | 11 | the dropped purse: its room's name, x and y as i16, and its scrap as u32 |
//! | 12 | 1 if any of it was played slowed or with no damage: u8 |
//!
//! | Tag | In the options |
//! |---|---|
//! | 1 | music and effects volume, 0 to 10: two bytes |
//! | 2 | rumble, shake, flashes: three bytes |
//! | 3 | buttons of the six actions: six u16 |
//! | 4 | video (0 auto, 1 NTSC, 2 PAL), shift right, shift down: three bytes |
//! | 5 | game speed (5 to 10), pointer speed (1 to 5), switches: three bytes |
//! | 6 | the trials' best results, packed as in `bests.rs` |
//!
//! From bit 0, the switches are no damage, fire toggle, aim toggle, mono, high contrast and clock.

use bytemuck::{bytes_of, try_pod_read_unaligned as read};

use super::facts;
use super::{Bests, Options, Standard, Video};
use crate::data::{Name, Place};
use crate::input::{Bindings, Buttons};
use crate::world::{Difficulty, Gear, Pilot};

// Numbers are stored as they lie in memory.
const _: () = assert!(cfg!(target_endian = "little"));

/// The longest pilot: 14 sectors, which is as much as lets three slots stand while one is replaced.
pub const PILOT_BYTES: usize = 1764;
/// The longest options: one sector.
pub const OPTIONS_BYTES: usize = 116;

const FIELD_HEADER: usize = 3;

mod slot {
    pub const CHECKPOINT: u8 = 1;
    pub const GEAR: u8 = 2;
    pub const SCRAP: u8 = 3;
    pub const KEYS: u8 = 4;
    pub const PLATING: u8 = 5;
    pub const TICKS: u8 = 6;
    pub const FACTS: u8 = 8;
    pub const DIFFICULTY: u8 = 9;
    pub const FINISHED: u8 = 10;
    pub const PURSE: u8 = 11;
    pub const ASSISTED: u8 = 12;
}

/// The fullest pilot must fit: its fields' headers, its fixed fields and every fact.
const _: () = assert!(11 * FIELD_HEADER + 39 + facts::MOST_BYTES <= PILOT_BYTES);

mod option {
    pub const VOLUMES: u8 = 1;
    pub const COMFORT: u8 = 2;
    pub const BINDINGS: u8 = 3;
    pub const VIDEO: u8 = 4;
    pub const PLAY: u8 = 5;
    pub const BESTS: u8 = 6;
}

/// So must the options.
const _: () = assert!(6 * FIELD_HEADER + 23 + Bests::BYTES <= OPTIONS_BYTES);

/// The standards, by the number that stands for each.
const STANDARDS: [Option<Standard>; 3] = [None, Some(Standard::Ntsc), Some(Standard::Pal)];

/// Writes `pilot` into `out`, and returns the length.
pub fn write_pilot(pilot: &Pilot, out: &mut [u8]) -> usize {
    let Pilot {
        checkpoint,
        gear,
        scrap: _,
        purse,
        keys,
        plating,
        ticks,
        difficulty,
        finished,
        assisted,
        facts,
    } = pilot;
    let mut packed = [0; facts::MOST_BYTES];
    let place = [checkpoint.area, checkpoint.room, checkpoint.spot];
    write(
        out,
        &[
            (slot::CHECKPOINT, bytes_of(&place)),
            (slot::GEAR, bytes_of(&gear.bits())),
            // A game that knows nothing of purses then has all the scrap in hand.
            (slot::SCRAP, bytes_of(&pilot.wealth())),
            (slot::KEYS, bytes_of(keys)),
            (slot::PLATING, bytes_of(plating)),
            (slot::TICKS, bytes_of(ticks)),
            (slot::FACTS, facts::pack(facts, &mut packed)),
            (slot::DIFFICULTY, &[*difficulty as u8]),
            (slot::FINISHED, &[u8::from(*finished)]),
            (slot::PURSE, bytes_of(purse)),
            (slot::ASSISTED, &[u8::from(*assisted)]),
        ],
    )
}

/// Reads a pilot, unless the fields are malformed.
pub fn read_pilot(fields: &[u8]) -> Option<Pilot> {
    let mut pilot = Pilot::default();
    each_field(fields, &mut |tag, value| {
        match tag {
            slot::CHECKPOINT => {
                let [area, room, spot] = read::<[Name; 3]>(value).ok()?;
                pilot.checkpoint = Place { area, room, spot };
            }
            slot::GEAR => pilot.gear = Gear::from_bits_retain(read(value).ok()?),
            slot::SCRAP => pilot.scrap = read(value).ok()?,
            slot::PURSE => pilot.purse = read(value).ok()?,
            slot::KEYS => pilot.keys = read(value).ok()?,
            slot::PLATING => pilot.plating = read(value).ok()?,
            slot::TICKS => pilot.ticks = read(value).ok()?,
            slot::DIFFICULTY => {
                pilot.difficulty = *Difficulty::ALL.get(usize::from(read::<u8>(value).ok()?))?;
            }
            slot::FINISHED => pilot.finished = read::<u8>(value).ok()? != 0,
            slot::ASSISTED => pilot.assisted = read::<u8>(value).ok()? != 0,
            slot::FACTS => facts::unpack(value, &mut pilot.facts)?,
            _ => {}
        }
        Some(())
    })?;
    pilot.scrap = u32::from(pilot.scrap).checked_sub(pilot.purse.scrap)? as u16;
    Some(pilot)
}

/// Writes `options` into `out`, and returns the length.
pub fn write_options(options: &Options, out: &mut [u8]) -> usize {
    let Options {
        music,
        effects,
        rumble,
        shake,
        flashes,
        bindings,
        video,
        speed,
        pointer_speed,
        no_damage,
        toggle_fire,
        toggle_aim,
        mono,
        high_contrast,
        clock,
        ref bests,
    } = *options;
    let switches = [
        no_damage,
        toggle_fire,
        toggle_aim,
        mono,
        high_contrast,
        clock,
    ];
    let switches = (switches.iter()).rfold(0, |bits, &on| (bits << 1) | u8::from(on));
    let standard = STANDARDS.iter().position(|&known| known == video.standard);
    let video = [
        standard.unwrap_or(0) as u8,
        video.shift_x as u8,
        video.shift_y as u8,
    ];
    write(
        out,
        &[
            (option::VOLUMES, &[music, effects]),
            (option::COMFORT, &[rumble, shake, flashes].map(u8::from)),
            (
                option::BINDINGS,
                bytes_of(&bindings.0.map(|buttons| buttons.bits())),
            ),
            (option::VIDEO, &video),
            (option::PLAY, &[speed, pointer_speed, switches]),
            (option::BESTS, &bests.0),
        ],
    )
}

/// Reads options, unless the fields are malformed. Values out of range are brought into it.
pub fn read_options(fields: &[u8]) -> Option<Options> {
    let mut options = Options::STANDARD;
    each_field(fields, &mut |tag, value| {
        match tag {
            option::VOLUMES => {
                let volumes: [u8; 2] = read(value).ok()?;
                [options.music, options.effects] = volumes.map(|level| level.min(Options::LOUDEST));
            }
            option::COMFORT => {
                let switches: [u8; 3] = read(value).ok()?;
                [options.rumble, options.shake, options.flashes] = switches.map(|on| on != 0);
            }
            option::BINDINGS => {
                let bits: [u16; 6] = read(value).ok()?;
                options.bind_all(Bindings(bits.map(Buttons::from_bits_retain)));
            }
            option::VIDEO => {
                let [standard, x, y]: [u8; 3] = read(value).ok()?;
                let shift = |byte: u8| (byte as i8).clamp(-Video::FARTHEST, Video::FARTHEST);
                options.video = Video {
                    standard: STANDARDS.get(usize::from(standard)).copied().flatten(),
                    shift_x: shift(x),
                    shift_y: shift(y),
                };
            }
            option::PLAY => {
                let [speed, pointer_speed, switches]: [u8; 3] = read(value).ok()?;
                options.pointer_speed = pointer_speed.clamp(1, Options::FASTEST_POINTER);
                options.speed = speed.clamp(Options::SLOWEST, Options::FULL_SPEED);
                [
                    options.no_damage,
                    options.toggle_fire,
                    options.toggle_aim,
                    options.mono,
                    options.high_contrast,
                    options.clock,
                ] = [1, 2, 4, 8, 16, 32].map(|bit| switches & bit != 0);
            }
            option::BESTS => options.bests = Bests(value.try_into().ok()?),
            _ => {}
        }
        Some(())
    })?;
    Some(options)
}

fn write(out: &mut [u8], fields: &[(u8, &[u8])]) -> usize {
    let mut length = 0;
    for &(tag, value) in fields {
        for part in [&[tag][..], &(value.len() as u16).to_le_bytes(), value] {
            out[length..][..part.len()].copy_from_slice(part);
            length += part.len();
        }
    }
    length
}

/// Shows `visit` each field. Gives `None` if it does, or if a field runs past the end.
fn each_field(mut fields: &[u8], visit: &mut dyn FnMut(u8, &[u8]) -> Option<()>) -> Option<()> {
    while !fields.is_empty() {
        let (&[tag, low, high], rest) = fields.split_first_chunk::<FIELD_HEADER>()?;
        let (value, rest) = rest.split_at_checked(u16::from_le_bytes([low, high]).into())?;
        visit(tag, value)?;
        fields = rest;
    }
    Some(())
}
