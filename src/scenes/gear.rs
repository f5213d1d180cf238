//! What is said of each piece of gear, on its card and in the inventory.

use crate::actors::guns::GUNS;
use crate::data::Name;
use crate::name;
use crate::world::Gear;

/// One piece of gear.
#[derive(Clone, Copy)]
pub struct Item {
    /// What it takes to have it.
    pub gear: Gear,
    /// Its picture.
    pub art: Name,
    /// Its name.
    pub title: &'static str,
    /// What it does, in one line.
    pub about: &'static str,
    /// How it is worked, in one line. `{jump}` and the like stand for buttons.
    pub buttons: &'static str,
}

macro_rules! items {
    ($($gear:ident $art:literal: $title:literal, $about:literal, $buttons:expr;)*) => {
        &[$(Item {
            gear: Gear::$gear,
            art: name!(concat!("items/", $art)),
            title: $title,
            about: $about,
            buttons: $buttons,
        }),*]
    };
}

const ALWAYS: &str = "Always at work";

static UPGRADES: &[Item] = items! {
    WINCH "winch": "Winch", "A rope that bites striped blocks and machines.", "{rope} Throw   ↑↓ Reel   {jump} Let go";
    SPLICE "splice": "Splice", "Takes over a machine that has stalled.", "{attack} Board   {morph} Leave";
    PERMIT "permit": "Permit", "Machines go through doors, and wait if left.", "Drive through   {morph} Leave";
    WHEEL "wheel": "Wheel", "Rolls through ducts, and mines rubble.", "{morph} Curl up   {attack} Lay a mine";
    SHIELD "shield": "Heat shield", "Hot air does no harm.", ALWAYS;
    LONG_LINE "long_line": "Long line", "The rope reaches half as far again.", "{rope} Throw";
    MASTER_KEY "master_key": "Master key", "Opens the Receiver's own gates.", "{attack} Unlock";
    CHART "chart": "Chart", "Marks the secrets that are still hidden.", "Select shows the map";
};

static TUNINGS: &[Item] = items! {
    MAGNET "magnet": "Magnet", "Scrap comes to you.", ALWAYS;
    GOVERNOR "governor": "Governor", "Every gun fires faster.", "Hold {attack}";
    FUSE "fuse": "Slow fuse", "Stalled machines last twice as long.", ALWAYS;
    LEADS "leads": "Jump leads", "Boarding a stalled machine mends you.", "{attack} Board";
    CLADDING "cladding": "Cladding", "Borrowed machines take half damage.", ALWAYS;
    WARHEAD "warhead": "Warhead", "A machine that is left in flight bursts.", "{morph} Leave";
    RATCHET "ratchet": "Ratchet", "The rope reels faster.", "↑↓ Reel";
};

/// What each shelf of gear is called.
pub const SHELVES: [&str; 3] = ["Gear", "Tuning", "Guns"];

/// What is on `shelf`, from its left.
#[inline(never)]
pub fn shelf(shelf: usize) -> impl Iterator<Item = Item> {
    (0..).map_while(move |index| item(shelf, index))
}

/// What is at `index` on `shelf`.
#[inline(never)]
pub fn item(shelf: usize, index: usize) -> Option<Item> {
    match [UPGRADES, TUNINGS].get(shelf) {
        Some(items) => items.get(index).copied(),
        None => GUNS.get(index).map(|gun| Item {
            gear: gun.gear,
            art: gun.art.item,
            title: gun.title,
            about: gun.about,
            buttons: "{attack} Fire   {weapon} Next gun",
        }),
    }
}
