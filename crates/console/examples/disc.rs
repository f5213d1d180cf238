//! The disc: lists the files on whatever is in the drive, without ever waiting for it.

#![no_std]
#![no_main]

use console::cd::iso9660::{self, Extent};
use console::cd::{Drive, SECTOR_WORDS, Sector, Trouble};
use console::gpu::List;
use console::hardware::Timers;
use console::psx::gpu::Color;
use console::psx::gpu::colors::{ORANGE, WHITE};
use console::{Console, singleton};

console::entry!("Disc", main);

/// How far the search has come.
enum Search {
    /// Sector 16 of every disc says where the root directory is.
    Volume,
    Root(Extent),
    Found,
    NoFiles,
}

fn main(console: Console) -> ! {
    let mut screen = console.screen;
    // The drive hands over a sector every 6.7 ms whether or not anyone is ready, so it is given a
    // ring to read ahead into.
    let ring = singleton!([Sector; 8] = [[0; SECTOR_WORDS]; 8]);
    let mut drive = Drive::new(console.cd, Timers, ring);
    // The first sector of the root directory, once it has been found.
    let mut directory = [0; SECTOR_WORDS];
    let mut search = Search::Volume;
    let mut buffer = [0; 16 * 1024];
    loop {
        if drive.take_lid_was_opened() {
            drive.stop();
            search = Search::Volume;
        }
        // Asking for a sector starts the seek, and gives `None` until it has come.
        let wanted = match search {
            Search::Volume => Some(iso9660::VOLUME_SECTOR),
            Search::Root(root) => Some(root.start),
            Search::Found | Search::NoFiles => None,
        };
        if let Some(&sector) = wanted.and_then(|number| drive.sector(number, number + 1)) {
            directory = sector;
            search = match search {
                Search::Volume => iso9660::root_directory(bytemuck::cast_slice(&sector))
                    .map_or(Search::NoFiles, Search::Root),
                _ => Search::Found,
            };
        }

        let mut list = List::new(&mut buffer);
        list.clear(Color::new(16, 24, 48));
        let heading = match (&search, drive.trouble()) {
            (Search::Found, _) => "On the disc",
            (Search::NoFiles, _) => "This disc has no files",
            (_, Some(Trouble::LidOpen)) => "Close the lid",
            (_, Some(Trouble::NoDisc)) => "Put in a disc",
            (_, Some(_)) => "The disc cannot be read",
            (_, None) => "Reading the disc...",
        };
        list.print([24, 24], WHITE, format_args!("{heading}"));
        if matches!(search, Search::Found) {
            let files = iso9660::files(bytemuck::cast_slice(&directory));
            for (y, (name, Extent { start, end })) in (56..210).step_by(16).zip(files) {
                let (name, sectors) = (name.escape_ascii(), end - start);
                list.print([24, y], ORANGE, format_args!("{name}"));
                list.print(
                    [128, y],
                    WHITE,
                    format_args!("sectors: {sectors}, at {start}"),
                );
                // There are no interrupts, so long work must look at the drive every 3 ms.
                drive.poll();
            }
        }
        screen.draw(list.finish());
        // Most of the polling is done here, while there is nothing else to do.
        screen.flip(|| drive.poll());
    }
}
