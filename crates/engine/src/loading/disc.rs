//! The archive on the disc, and making sure that the disc is still ours.

use crate::data::pack::Directory;
use console::cd::iso9660::{self, Extent};
use console::cd::{CdPort, Drive, SECTOR_WORDS, Sector, Trouble};
use console::clock::{Clock, Cycles, Instant};

/// Reading goes on past the volume descriptor and the root directory, because what is wanted next
/// lies just after them.
const SEARCH_AHEAD: u32 = 32;
/// One failed search may be a misreading of the right disc.
const SEARCHES_BEFORE_TROUBLE: u8 = 2;
const REST_BETWEEN_SEARCHES: Cycles = Cycles::millis(1000);

/// How far the search for the archive has come.
#[derive(Clone, Copy, Debug)]
enum Search {
    Volume,
    /// The sectors of the root directory that are still to be looked through.
    Root(Extent),
    Checking(Extent),
    Found(Extent),
    Failed(Instant),
}

/// Reads the archive from the disc.
pub struct Disc<P, C> {
    drive: Drive<P, C>,
    clock: C,
    /// The archive's name in the root directory.
    file: &'static str,
    search: Search,
    /// The directory of the first archive found. Any other is of another version of the game.
    directory: Option<Directory>,
    /// Searches in a row that have not found our archive.
    failed_searches: u8,
}

impl<P: CdPort, C: Clock + Clone> Disc<P, C> {
    /// Takes over the drive, to read the archive called `file`. `ring` is the room for reading ahead.
    pub fn new(port: P, clock: C, file: &'static str, ring: &'static mut [Sector]) -> Self {
        Self {
            drive: Drive::new(port, clock.clone(), ring),
            clock,
            file,
            search: Search::Volume,
            directory: None,
            failed_searches: 0,
        }
    }

    /// Keeps the drive going: see [`Drive::poll`].
    pub fn poll(&mut self) {
        self.drive.poll();
        if self.drive.take_lid_was_opened() {
            self.search = Search::Volume;
            self.failed_searches = 0;
        }
    }

    /// The archive's directory, once the archive has been found.
    pub fn directory(&mut self) -> Option<Directory> {
        if self.directory.is_none() {
            self.find_archive();
        }
        self.directory
    }

    /// The words of the archive from `position` to the end of their sector, once they have
    /// arrived. Past the end of the file there are none.
    pub fn words(&mut self, position: usize) -> Option<&[u32]> {
        let archive = self.find_archive()?;
        let number = archive
            .start
            .saturating_add((position / SECTOR_WORDS) as u32);
        if number >= archive.end {
            return Some(&[]);
        }
        Some(&self.drive.sector(number, archive.end)?[position % SECTOR_WORDS..])
    }

    /// Stops the drive and forgets what it has read.
    pub fn stop(&mut self) {
        self.drive.stop();
    }

    /// What the player should be told, if anything.
    pub fn trouble(&self) -> Option<Trouble> {
        self.drive
            .trouble()
            .or((self.failed_searches >= SEARCHES_BEFORE_TROUBLE).then_some(Trouble::WrongDisc))
    }

    /// How many faults the drive has had to recover from.
    pub fn faults(&self) -> u32 {
        self.drive.faults()
    }

    /// Takes the search a step further, if the sector it needs has come.
    fn find_archive(&mut self) -> Option<Extent> {
        let next = match self.search {
            Search::Found(archive) => return Some(archive),
            Search::Volume => {
                let sector = self.search_sector(iso9660::VOLUME_SECTOR)?;
                iso9660::root_directory(sector).map(Search::Root)
            }
            Search::Root(root) => {
                let file = self.file;
                let found = iso9660::find_file(self.search_sector(root.start)?, file);
                let rest = Extent {
                    start: root.start + 1,
                    ..root
                };
                found
                    .map(Search::Checking)
                    .or((rest.start < rest.end).then_some(Search::Root(rest)))
            }
            Search::Checking(archive) => {
                let listed = Directory::read(self.drive.sector(archive.start, archive.end)?);
                let is_ours =
                    listed.is_ok_and(|listed| *self.directory.get_or_insert(listed) == listed);
                if is_ours {
                    self.failed_searches = 0;
                }
                is_ours.then_some(Search::Found(archive))
            }
            Search::Failed(retry) if self.clock.now().has_reached(retry) => Some(Search::Volume),
            Search::Failed(_) => return None,
        };
        self.search = next.unwrap_or_else(|| {
            self.drive.stop();
            self.failed_searches = self.failed_searches.saturating_add(1);
            Search::Failed(self.clock.now() + REST_BETWEEN_SEARCHES)
        });
        None
    }

    fn search_sector(&mut self, number: u32) -> Option<&[u8]> {
        let sector = self.drive.sector(number, number + SEARCH_AHEAD)?;
        Some(bytemuck::cast_slice(sector))
    }
}
