//! From an address in the console to a line of the source.
//!
//! All overlays run at the same addresses, so the debugging information has several answers there
//! and no way to choose. The relocations that the linker leaves in the file do say which overlay
//! each address in it means. With them, every overlay is moved to a range of its own, and an
//! ordinary look-up then works.

use std::fmt;
use std::ops::Range;

use addr2line::gimli::{self, DwarfSections, EndianSlice, LittleEndian};
use anyhow::{Context, Result, bail, ensure};
use defmt_decoder::{Locations, Table};
use hawser::data::Name;
use image::program::{Program, overlay_area};
use object::{Object, ObjectSection, ObjectSymbol, RelocationTarget, SectionIndex, SectionKind};

/// How far apart the overlays are put: more than all of RAM.
const OVERLAY_SPACING: u32 = 0x0040_0000;

/// A function, and a line in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// The function's path, without its generic arguments.
    pub function: String,
    /// Its source file.
    pub file: String,
    /// The line, unless the compiler merged several.
    pub line: Option<u32>,
}

/// What an address means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// The area whose overlay it is in, if it is in one.
    pub area: Option<String>,
    /// The innermost function, and then each that it was inlined into.
    pub frames: Vec<Frame>,
}

impl fmt::Display for Place {
    fn fmt(&self, output: &mut fmt::Formatter) -> fmt::Result {
        let mut lines = Vec::new();
        lines.extend(
            self.area
                .iter()
                .map(|area| format!("in the overlay of {area}:")),
        );
        for (
            depth,
            Frame {
                function,
                file,
                line,
            },
        ) in self.frames.iter().enumerate()
        {
            let line = line.map_or("?".to_owned(), |line| line.to_string());
            let relation = if depth == 0 { "in" } else { "inlined into" };
            lines.push(format!("  {file}:{line}  {relation} {function}"));
        }
        output.write_str(&lines.join("\n"))
    }
}

/// A section of code.
struct Code {
    area: Option<String>,
    addresses: Range<u64>,
    /// What has been added to its addresses in the debugging information.
    shift: u32,
}

/// What one build's ELF file says about its code and its log.
pub struct Symbols {
    build: u32,
    code: Vec<Code>,
    /// Every area that has an overlay, even an empty one.
    areas: Vec<String>,
    dwarf: DwarfSections<Vec<u8>>,
    pub(crate) messages: Option<(Table, Locations)>,
}

impl Symbols {
    /// Reads the debugging information of `program`.
    pub fn new(program: &Program) -> Result<Self> {
        let file = object::File::parse(&*program.elf)?;
        ensure!(
            file.has_debug_symbols(),
            "the ELF file has no debugging information"
        );
        let code = file
            .sections()
            .filter(|section| section.kind() == SectionKind::Text);
        let code = code.map(|section| Code {
            area: section
                .name()
                .ok()
                .and_then(overlay_area)
                .map(str::to_owned),
            addresses: section.address()..section.address() + section.size(),
            shift: shift(&file, section.index()),
        });
        let areas = file
            .sections()
            .filter_map(|section| overlay_area(section.name().ok()?));
        let messages = match Table::parse(&program.elf)? {
            Some(table) => {
                let locations = table.get_locations(&program.elf)?;
                Some((table, locations))
            }
            None => None,
        };
        Ok(Self {
            build: program.build_id(),
            code: code.collect(),
            areas: areas.map(str::to_owned).collect(),
            dwarf: DwarfSections::load(|id| with_overlays_apart(&file, id.name()))?,
            messages,
        })
    }

    /// The build, as the crash screen and the log's first line give it.
    pub fn build(&self) -> u32 {
        self.build
    }

    /// The hashed name of an area, given its name or the hash as the crash screen shows it.
    pub fn area(&self, text: &str) -> Result<Name> {
        match u32::from_str_radix(text, 16) {
            _ if self.areas.iter().any(|area| area == text) => Ok(Name::of(text)),
            Ok(hash) if text.len() == 8 => Ok(Name(hash)),
            _ => bail!(
                "there is no area `{text}`; there are: {}",
                self.areas.join(", ")
            ),
        }
    }

    /// `text` with each area's name in place of its hash, which is all that the console knows.
    pub(crate) fn with_area_names(&self, text: String) -> String {
        self.areas.iter().fold(text, |text, area| {
            text.replace(&format!("{:08x}", Name::of(area).0), area)
        })
    }

    /// What `address` means while `area` is loaded. With no area, an address in the overlay window
    /// has an answer for each overlay that reaches it. There is none if it is not in any code.
    pub fn locate(&self, address: u32, area: Option<Name>) -> Result<Vec<Place>> {
        Ok(self.locate_all(&[(address, area)])?.concat())
    }

    /// [`Self::locate`] for each of many addresses, reading the debugging information only once.
    pub fn locate_all(&self, addresses: &[(u32, Option<Name>)]) -> Result<Vec<Vec<Place>>> {
        let dwarf = self
            .dwarf
            .borrow(|bytes| EndianSlice::new(bytes, LittleEndian));
        let context = addr2line::Context::from_dwarf(dwarf)?;
        let places = |&(address, area)| self.places(&context, address, area);
        addresses.iter().map(places).collect()
    }

    fn places(
        &self,
        context: &addr2line::Context<EndianSlice<LittleEndian>>,
        address: u32,
        area: Option<Name>,
    ) -> Result<Vec<Place>> {
        let address = u64::from(usual_alias(address));
        let mut places = Vec::new();
        for code in self
            .code
            .iter()
            .filter(|code| code.addresses.contains(&address))
        {
            let owner = code.area.as_deref().map(Name::of);
            if owner
                .zip(area)
                .is_some_and(|(owner, loaded)| owner != loaded)
            {
                continue;
            }
            let lookup = context.find_frames(address + u64::from(code.shift));
            let mut found = lookup.skip_all_loads()?;
            let mut frames = Vec::new();
            while let Some(frame) = found.next()? {
                frames.push(convert(&frame));
            }
            if !frames.is_empty() {
                places.push(Place {
                    area: code.area.clone(),
                    frames,
                });
            }
        }
        Ok(places)
    }
}

fn convert(frame: &addr2line::Frame<impl gimli::Reader>) -> Frame {
    let function = frame
        .function
        .as_ref()
        .and_then(|name| name.demangle().ok());
    let location = frame.location.as_ref();
    Frame {
        function: without_generics(function.as_deref().unwrap_or("?")),
        file: tidy(location.and_then(|location| location.file).unwrap_or("?")),
        line: location.and_then(|location| location.line),
    }
}

/// A path from the top of the checkout, or from that of the standard library or crate it is in.
pub(crate) fn tidy(path: &str) -> String {
    let mut prefixes = ["/rustc/", "index.crates.io-"].into_iter();
    let below_hash = prefixes.find_map(|prefix| path.rsplit_once(prefix)?.1.split_once('/'));
    below_hash
        .map_or(path.trim_start_matches("./"), |(_, rest)| rest)
        .to_owned()
}

/// Turns `<Screen<Port>>::draw::<T>` into `<Screen>::draw`. In full, a name can fill ten lines.
fn without_generics(name: &str) -> String {
    let mut short = String::new();
    let mut depth = 0;
    for character in name.replace("->", "").replace("::<", "<").chars() {
        match character {
            '<' if depth > 0 || short.ends_with(|last: char| !"< &".contains(last)) => depth += 1,
            '>' if depth > 0 => depth -= 1,
            _ if depth == 0 => short.push(character),
            _ => {}
        }
    }
    short
}

/// RAM answers at twelve addresses: four mirrors in each of three segments.
fn usual_alias(address: u32) -> u32 {
    match address >> 23 << 23 {
        0x0000_0000 | 0x8000_0000 | 0xA000_0000 => 0x8000_0000 | (address & 0x001F_FFFF),
        _ => address,
    }
}

fn shift(file: &object::File, index: SectionIndex) -> u32 {
    let name = file
        .section_by_index(index)
        .and_then(|section| section.name());
    match name.ok().and_then(overlay_area) {
        Some(_) => OVERLAY_SPACING * index.0 as u32,
        None => 0,
    }
}

/// The contents of a debugging section, with each address in an overlay moved by its [`shift`].
fn with_overlays_apart(file: &object::File, name: &str) -> Result<Vec<u8>> {
    let Some(section) = file.section_by_name(name) else {
        return Ok(Vec::new());
    };
    let mut bytes = section.data()?.to_vec();
    for (offset, relocation) in section.relocations() {
        let RelocationTarget::Symbol(symbol) = relocation.target() else {
            continue;
        };
        if let Some(target) = file.symbol_by_index(symbol)?.section_index() {
            let word = bytes
                .get_mut(offset as usize..)
                .and_then(|rest| rest.first_chunk_mut());
            let word = word.with_context(|| format!("a relocation lies outside {name}"))?;
            *word = u32::from_le_bytes(*word)
                .wrapping_add(shift(file, target))
                .to_le_bytes();
        }
    }
    Ok(bytes)
}
