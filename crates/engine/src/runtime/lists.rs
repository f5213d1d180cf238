//! The RAM that draw lists are built in, which the menus' code borrows.
//!
//! In play there are two whole lists, one below the program and one among its variables. A menu's
//! picture is simpler than a battle's, so while one is open the halves of the second list serve as
//! both, and the code that only menus run is unpacked over the first.

use console::hardware;

use crate::data::pack::{self, Destination, Header, Reader};
use crate::gfx::DrawList;

/// Room for one draw list.
pub type ListBuffer = [u32; DrawList::WORDS];

/// Two lists: one is built while the other is drawn.
pub struct Lists {
    low: &'static mut [u32],
    high: &'static mut ListBuffer,
    /// A pack of the menus' code, which was linked to run in `low`; or nothing.
    menus: &'static [u32],
    has_menus: bool,
    /// Whether the list last built is the upper of the two.
    is_upper: bool,
}

impl Lists {
    /// Takes the pack of the menus' code from the front of `spare`, where the build puts it if the
    /// program has any.
    pub fn new(
        low: &'static mut [u32],
        high: &'static mut ListBuffer,
        spare: &mut &'static mut [u32],
    ) -> Self {
        let words = Header::read(spare).map_or(0, |header| header.words as usize);
        let menus;
        (menus, *spare) = core::mem::take(spare).split_at_mut(words);
        Self {
            low,
            high,
            menus,
            has_menus: false,
            is_upper: false,
        }
    }

    /// Both whole lists. The GPU must be idle.
    pub fn both(&mut self) -> (&mut [u32], &mut ListBuffer) {
        self.has_menus = false;
        (&mut self.low[..DrawList::WORDS], self.high)
    }

    /// The list last built.
    pub fn last(&mut self) -> &mut [u32] {
        match (self.has_menus, self.is_upper) {
            (false, false) => &mut self.low[..DrawList::WORDS],
            (false, true) => self.high,
            (true, false) => &mut self.high[..DrawList::MENU_WORDS],
            (true, true) => &mut self.high[DrawList::MENU_WORDS..],
        }
    }

    /// A list that is clear of the last. Unless `keep_menus`, it is a whole one.
    pub fn next(&mut self, keep_menus: bool) -> &mut [u32] {
        if self.has_menus && !keep_menus {
            (self.has_menus, self.is_upper) = (false, true);
        }
        self.is_upper = !self.is_upper;
        self.last()
    }

    /// Whether the menus' code can be run.
    pub fn has_menus(&self) -> bool {
        self.has_menus
    }

    /// Makes it so, calling `service` every 3 ms. The GPU must be idle.
    pub fn unpack_menus(&mut self, service: &mut dyn FnMut()) -> Result<(), pack::Error> {
        if !self.menus.is_empty() {
            let mut reader = Reader::new(self.menus)?;
            let buffer = self.high.first_chunk_mut().ok_or(pack::Error::Malformed)?;
            while !reader.is_finished() {
                let rest = &self.menus[reader.position()..];
                if let (Destination::Overlay { offset }, code) =
                    reader.next_chunk(rest, buffer, service)?
                {
                    self.low[offset as usize / 4..][..code.len()].copy_from_slice(code);
                }
            }
            hardware::flush_instruction_cache();
        }
        self.has_menus = true;
        Ok(())
    }
}
