//! What the frame loop asks of a game.

use console::card::{Reply, Request};
use console::gpu::Video;

use crate::audio::{FULL_VOLUME, Sounds};
use crate::data::sound::Bank;
use crate::data::{Assets, Name};
use crate::gfx::{Blend, Canvas, Colour, Rect};
use crate::input::{Devices, Mouse, Pad, Rumble};
use crate::loading::Report;
use crate::math::{Fx, Point};

/// A game: a pure function of its inputs, which touches no device and so runs on any computer.
/// Only [`Game::tick`] and [`Game::draw`] need writing. [`main!`](crate::main) runs one.
pub trait Game {
    /// The file on the disc that holds its packs. With none, nothing is ever loaded.
    const ARCHIVE: Option<&'static str> = None;

    /// For a game with no packs: its sounds, and the samples to put at
    /// [`SAMPLES_START`](crate::data::sound::SAMPLES_START) for them.
    const BUILT_IN_SOUNDS: Option<(Bank<'static>, &'static [u32])> = None;

    /// Advances by a sixtieth of a second.
    fn tick(&mut self, inputs: &Inputs, assets: &Assets, requests: &mut Requests);

    /// Covers the screen with the game as it was `fraction` of the way through the last tick.
    fn draw(&self, canvas: &mut Canvas, fraction: Fx, load: FrameLoad);

    /// The pack that must be loaded, beside the shared one, before the next tick or draw.
    fn area(&self) -> Name {
        Name::NONE
    }

    /// Whether the next tick or draw may run the code that the build has set apart as the menus'.
    /// That is then unpacked first, and pictures have half the usual room.
    fn has_menu_open(&self) -> bool {
        false
    }

    /// Covers the screen while a pack loads. Only the shared pack's pictures can be used, and only
    /// once that has loaded.
    fn draw_loading(&self, canvas: &mut Canvas, _report: &Report) {
        canvas.fill(Rect::SCREEN, Colour::BLACK, Blend::Opaque);
    }

    /// The volumes of the music and of the effects, each up to [`FULL_VOLUME`].
    fn volumes(&self) -> [u8; 2] {
        [FULL_VOLUME; 2]
    }

    /// Whether both speakers should play the same.
    fn is_mono(&self) -> bool {
        false
    }

    /// How the picture should reach the television.
    fn video(&self) -> Video {
        Video::default()
    }

    /// For tools: starts in a room, instead of at the beginning.
    fn start_in(&mut self, _area: Name, _room: Name) {}

    /// For tools: a hash of the game's state, by which a console is held in step with the host.
    fn hash(&self) -> u32 {
        0
    }

    /// For tools: where the player is, in pixels.
    fn player(&self) -> Option<Point> {
        None
    }
}

/// Everything that comes into one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Inputs {
    /// The player's pad.
    pub pad: Pad,
    /// A second pad, from when it presses Start for as long as [`Requests::second`] is given.
    pub second: Option<Pad>,
    /// The mouse, if there is one.
    pub mouse: Option<Mouse>,
    /// The answer to an earlier card request. It is given to one tick only.
    pub card: Option<Reply>,
}

/// A tick with no answer from a card. A lone [`Pad`] will do for the devices.
impl<T: Into<Devices>> From<T> for Inputs {
    fn from(devices: T) -> Self {
        let Devices { pad, second, mouse } = devices.into();
        Self {
            pad,
            second,
            mouse,
            card: None,
        }
    }
}

/// Everything that one tick asks of the console.
#[derive(Clone, Debug, Default)]
pub struct Requests {
    /// What to play.
    pub sounds: Sounds,
    /// How to shake the pad.
    pub rumble: Rumble,
    /// How to shake the second pad, if the game has a use for one.
    pub second: Option<Rumble>,
    /// Whether another pad may take over by pressing Start. Polling them costs 3 to 15% of a frame.
    pub any_pad: bool,
    /// A memory card transfer to start.
    pub card: Option<Request>,
}

/// What the last frame cost, in percent of the time there was for it.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameLoad {
    /// Ticking and building the draw list.
    pub cpu: u32,
    /// Drawing it.
    pub gpu: u32,
}

/// Makes a program of a [`Game`], given its name and its state at power-on as a constant:
/// `main!("Pong", Pong = Pong::new());`. On any other computer the program only says what it is.
#[macro_export]
macro_rules! main {
    ($name:literal, $game:ty = $value:expr) => {
        #[cfg(target_os = "psx")]
        $crate::console::entry!($name, run_on_console);

        #[cfg(target_os = "psx")]
        fn run_on_console(console: $crate::console::Console) -> ! {
            $crate::runtime::run(console, $crate::console::singleton!($game = $value))
        }

        #[cfg(not(target_os = "psx"))]
        fn main() -> std::process::ExitCode {
            let _: fn() -> $game = || $value;
            eprintln!(
                "{} runs on a PlayStation, not on this computer: see its README.",
                $name
            );
            std::process::ExitCode::FAILURE
        }
    };
}
