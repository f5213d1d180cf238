//! Opens the game in Mednafen, with settings and memory cards kept apart from the user's own.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use image::{host, install};

/// Mednafen's name for each input of a DualShock, and the USB number of its key.
const KEYS: [(&str, u8); 18] = [
    ("up", 82),
    ("down", 81),
    ("left", 80),
    ("right", 79),
    ("cross", 29),
    ("square", 27),
    ("circle", 6),
    ("triangle", 25),
    ("l1", 4),
    ("l2", 22),
    ("r1", 7),
    ("r2", 9),
    ("start", 40),
    ("select", 43),
    ("rstick_up", 12),
    ("rstick_left", 13),
    ("rstick_down", 14),
    ("rstick_right", 15),
];

const KEY_LIST: &str = "
  Arrows   d-pad      move and aim        A        L1           aim without moving
  Z        cross      jump                S        L2           change weapon
  X        square     attack or use       D, F     R1, R2       rope, attack
  C        circle     rope                I J K L  right stick  free aim
  V        triangle   wheel; get out      Enter    Start        pause
  Esc      quit                           Tab      Select

  Alt+Shift+1 sets up a gamepad or other keys, and Alt+Enter fills the screen.
";

/// Beside a mouse these keys come after [`KEYS`] and overrule it.
const MOUSE_KEYS: [(&str, u8); 11] = [
    ("up", 26),
    ("left", 4),
    ("down", 22),
    ("right", 7),
    ("cross", 44),
    ("triangle", 8),
    ("square", 9),
    ("l2", 20),
    ("l1", 225),
    ("r1", 21),
    ("r2", 25),
];

const MOUSE_KEY_LIST: &str = "
  G        catch the mouse, or let it go  Left button   attack or use
  W A S D  move                           Right button  rope
  Space    jump                           E             wheel; get out
  S and Q  change weapon                  Tab, Enter    map, pause
  Esc      quit
";

/// What makes the second socket a mouse, which moves only while Mednafen has caught the real one.
const MOUSE_SETTINGS: [(&str, &str); 8] = [
    ("psx.input.port2", "mouse"),
    ("psx.input.port2.mouse.motion_left", "mouse 0x0 rel_x-"),
    ("psx.input.port2.mouse.motion_right", "mouse 0x0 rel_x+"),
    ("psx.input.port2.mouse.motion_up", "mouse 0x0 rel_y-"),
    ("psx.input.port2.mouse.motion_down", "mouse 0x0 rel_y+"),
    ("psx.input.port2.mouse.left", "mouse 0x0 button_left"),
    ("psx.input.port2.mouse.right", "mouse 0x0 button_right"),
    ("command.toggle_grab", "keyboard 0x0 10"),
];

/// Given only the first time: Mednafen saves them, and after that they are the user's to change.
const FIRST_SETTINGS: [(&str, &str); 8] = [
    ("psx.input.port1", "dualshock"),
    ("psx.xscale", "3"),
    ("psx.yscale", "3"),
    ("video.driver", "softfb"),
    ("sound.driver", "sdl"),
    ("psx.bios_sanity", "0"),
    // These two leave the game's checksum out of a card's name, so that saves outlive a rebuild.
    ("filesys.fname_sav", "%f.%x"),
    ("filesys.fname_savbackup", "%f.%x.%p"),
];

/// Mednafen, ready to be run.
pub struct Opening {
    pub command: Command,
    /// Its folders and its keys, for the player.
    pub greeting: String,
    /// For [`keep_settings`], once it has ended well.
    pub marker: PathBuf,
}

pub fn open(rom: &Path, content: &Path, mouse: bool) -> Result<()> {
    let mut opening = prepare(rom, content, mouse)?;
    println!("{}", opening.greeting);
    host::capture(&mut opening.command)?;
    keep_settings(&opening.marker)
}

pub fn prepare(rom: &Path, content: &Path, mouse: bool) -> Result<Opening> {
    let has = |variable| env::var_os(variable).is_some_and(|value| !value.is_empty());
    ensure!(
        !cfg!(target_os = "linux")
            || has("DISPLAY")
            || has("WAYLAND_DISPLAY")
            || has("SDL_VIDEODRIVER"),
        "there is no display to open a window on; `cargo xtask shot` saves pictures without one"
    );
    let home = host::user_folder("XDG_DATA_HOME", ".local/share")?;
    let cards = host::created(home.join("mednafen/sav"))?;
    // Mednafen saves whatever it is given, so the two layouts share only their memory cards.
    let (folder, settings, keys, key_list) = match mouse {
        true => (
            "mednafen-mouse",
            &MOUSE_SETTINGS[..],
            &MOUSE_KEYS[..],
            MOUSE_KEY_LIST,
        ),
        false => ("mednafen", &[][..], &[][..], KEY_LIST),
    };
    let home = host::created(home.join(folder))?;
    let mut mednafen = Command::new(install::MEDNAFEN.obtain()?);
    mednafen.env("MEDNAFEN_HOME", &home);
    let marker = home.join("keys-bound");
    if !marker.exists() {
        mednafen.arg("-filesys.path_sav").arg(&cards);
        for (setting, value) in FIRST_SETTINGS.iter().chain(settings) {
            mednafen.arg(format!("-{setting}")).arg(value);
        }
        for (input, key) in KEYS.iter().chain(keys) {
            mednafen
                .arg(format!("-psx.input.port1.dualshock.{input}"))
                .arg(format!("keyboard 0x0 {key}"));
        }
    }
    let rom = env::var_os("HAWSER_BIOS").map_or_else(|| Ok(rom.to_owned()), std::path::absolute)?;
    mednafen
        // An executable names no region, and Mednafen would then want a Japanese BIOS.
        .args(["-psx.region_default", "na"])
        .args(["-force_module", "psx", "-psx.bios_na"])
        .arg(rom)
        .arg(content);
    let greeting = format!(
        "Opening Mednafen. Its settings are in {}, and its memory cards in {}.\n{key_list}",
        home.display(),
        cards.display()
    );
    Ok(Opening {
        command: mednafen,
        greeting,
        marker,
    })
}

pub fn keep_settings(marker: &Path) -> Result<()> {
    host::write(
        marker,
        "Delete this file to have the first keys and settings back.\n",
    )
}
