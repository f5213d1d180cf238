//! A linked program, read from its ELF file.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use object::elf::{R_MIPS_HI16, R_MIPS_LO16, SHF_ALLOC, SHF_EXECINSTR};
use object::{
    Object, ObjectSection, ObjectSymbol, RelocationFlags, RelocationTarget, SectionFlags,
    SymbolKind,
};

use crate::{host, menus};

const OVERLAY_PREFIX: &str = ".overlay.";

/// A part of the program that has a place in the console's memory.
#[derive(Clone, Debug, Default)]
pub struct Section {
    /// Its name in the linker script.
    pub name: String,
    /// Where it is when it runs.
    pub address: u32,
    /// Its size in memory.
    pub size: u32,
    /// Its contents; empty for a section that is not loaded, such as `.bss`.
    pub bytes: Vec<u8>,
    /// Whether it holds instructions.
    pub is_code: bool,
    /// The places where it holds an address in some section, and that section's name.
    pub references: Vec<(u32, String)>,
    /// The places where its code puts an address together from two halves, and that address.
    pub addresses: Vec<(u32, u32)>,
}

impl Section {
    /// The area whose overlay this is, if it is one.
    pub fn overlay(&self) -> Option<&str> {
        overlay_area(&self.name)
    }

    /// Whether it is always in its place: all are but the overlays and the menus' code.
    pub fn is_resident(&self) -> bool {
        self.overlay().is_none() && self.name != menus::SECTION
    }
}

/// The area whose overlay the section `name` is, if it is one.
pub fn overlay_area(name: &str) -> Option<&str> {
    name.strip_prefix(OVERLAY_PREFIX)
}

/// A named address.
#[derive(Clone, Debug, Default)]
pub struct Symbol {
    /// The name as the source writes it, such as `hawser::math::sine`.
    pub name: String,
    /// Where it is.
    pub address: u32,
    /// Its size in bytes, or zero for a label.
    pub size: u32,
    /// The name of its section. Overlays share their addresses, so only this tells them apart.
    pub section: String,
}

/// A linked program.
#[derive(Clone, Debug, Default)]
pub struct Program {
    /// The ELF file itself.
    pub elf: Vec<u8>,
    /// The address of its first instruction.
    pub entry: u32,
    /// Its sections.
    pub sections: Vec<Section>,
    /// Its symbols.
    pub symbols: Vec<Symbol>,
}

impl Program {
    /// Reads an ELF file.
    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(host::read(path)?).with_context(|| format!("cannot use {}", path.display()))
    }

    fn parse(elf: Vec<u8>) -> Result<Self> {
        let file = object::File::parse(&*elf)?;
        ensure!(
            file.architecture() == object::Architecture::Mips,
            "it is not a MIPS program"
        );
        let section_of = |symbol: &object::Symbol| {
            let section = file.section_by_index(symbol.section_index()?).ok()?;
            Some(section.name().ok()?.to_owned())
        };

        let mut sections = Vec::new();
        for section in file.sections() {
            let SectionFlags::Elf { sh_flags } = section.flags() else {
                continue;
            };
            if sh_flags & u64::from(SHF_ALLOC) == 0 || section.size() == 0 {
                continue;
            }
            let references = section.relocations().filter_map(|(address, relocation)| {
                let RelocationTarget::Symbol(index) = relocation.target() else {
                    return None;
                };
                Some((
                    address as u32,
                    section_of(&file.symbol_by_index(index).ok()?)?,
                ))
            });
            sections.push(Section {
                name: section.name()?.to_owned(),
                address: section.address() as u32,
                size: section.size() as u32,
                bytes: section.data()?.to_vec(),
                is_code: sh_flags & u64::from(SHF_EXECINSTR) != 0,
                references: references.collect(),
                addresses: addresses(&section),
            });
        }

        let mut symbols = Vec::new();
        for symbol in file.symbols() {
            if !matches!(symbol.kind(), SymbolKind::Section | SymbolKind::File) {
                symbols.push(Symbol {
                    name: format!("{:#}", rustc_demangle::demangle(symbol.name()?)),
                    address: symbol.address() as u32,
                    size: symbol.size() as u32,
                    section: section_of(&symbol).unwrap_or_default(),
                });
            }
        }
        let entry = file.entry() as u32;
        Ok(Self {
            elf,
            entry,
            sections,
            symbols,
        })
    }

    /// The symbol called `name`, such as `ENGINE_BOOT` or `hawser::console::STATE`.
    pub fn symbol(&self, name: &str) -> Result<&Symbol> {
        let symbol = self.symbols.iter().find(|symbol| symbol.name == name);
        symbol.with_context(|| format!("the program has no symbol `{name}`"))
    }

    /// The address of the symbol called `name`.
    pub fn address(&self, name: &str) -> Result<u32> {
        Ok(self.symbol(name)?.address)
    }

    /// The function or label that `address` in `section` comes under.
    pub fn symbol_at(&self, section: &str, address: u32) -> Option<&Symbol> {
        let before = |symbol: &&Symbol| symbol.section == section && symbol.address <= address;
        let named = self
            .symbols
            .iter()
            .filter(|symbol| !symbol.name.starts_with(['$', '.']));
        named
            .filter(before)
            .max_by_key(|symbol| (symbol.address, symbol.size))
    }

    /// The address and the bytes of all that is loaded at the start.
    pub fn resident(&self) -> (u32, Vec<u8>) {
        let is_resident = |section: &&Section| section.is_resident() && !section.bytes.is_empty();
        let sections = self.sections.iter().filter(is_resident);
        let start = sections
            .clone()
            .map(|section| section.address)
            .min()
            .unwrap_or(0);
        let mut bytes = Vec::new();
        for section in sections {
            let offset = (section.address - start) as usize;
            let end = offset + section.bytes.len();
            bytes.resize(bytes.len().max(end), 0);
            bytes[offset..end].copy_from_slice(&section.bytes);
        }
        (start, bytes)
    }

    /// The bytes of code that are in RAM during play: all that is resident, and the overlay window.
    pub fn code_in_ram(&self) -> usize {
        let code = self.sections.iter().filter(|section| section.is_code);
        let window = self.overlays().values().map(Vec::len).max().unwrap_or(0);
        let resident = code.filter(|section| section.is_resident());
        window + resident.map(|it| it.bytes.len()).sum::<usize>()
    }

    /// Every instruction, those of overlays included.
    pub fn instructions(&self) -> impl Iterator<Item = u32> {
        let code = self.sections.iter().filter(|section| section.is_code);
        code.flat_map(|it| it.bytes.as_chunks().0)
            .map(|&word| u32::from_le_bytes(word))
    }

    /// Each area's code, by the area's name.
    pub fn overlays(&self) -> BTreeMap<String, Vec<u8>> {
        let named =
            |section: &Section| Some((section.overlay()?.to_owned(), section.bytes.clone()));
        self.sections.iter().filter_map(named).collect()
    }

    /// A checksum of the code and data. The crash screen shows it, so that an address is looked
    /// up in the right ELF file.
    pub fn build_id(&self) -> u32 {
        let mut checksum = crc32fast::Hasher::new();
        for section in &self.sections {
            checksum.update(&section.bytes);
        }
        checksum.finalize()
    }
}

/// The relocation of an address's high half comes just before that of its low half.
fn addresses(section: &object::Section) -> Vec<(u32, u32)> {
    let half = |(place, relocation): &(u64, object::Relocation), r_type| {
        let bytes = section.data_range(*place, 2).ok()??.try_into().ok()?;
        (relocation.flags() == RelocationFlags::Elf { r_type }).then(|| i16::from_le_bytes(bytes))
    };
    let relocations = Vec::from_iter(section.relocations());
    let pairs = relocations.windows(2).filter_map(|pair| {
        let (high, low) = (half(&pair[0], R_MIPS_HI16)?, half(&pair[1], R_MIPS_LO16)?);
        let address = (i32::from(high) << 16).wrapping_add(low.into());
        Some((pair[0].0 as u32, address as u32))
    });
    pairs.collect()
}
