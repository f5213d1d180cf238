//! A libretro core, loaded as a library.
//!
//! A core keeps its whole state in globals, and Beetle crashes on a second game. So each [`Core`]
//! loads a copy of the library under a name of its own, which gives it its own globals, and any
//! number of them can run in one process.

#![allow(unsafe_code)]

mod frontend;

use std::ffi::{CString, c_char, c_uint, c_void};
use std::path::Path;
use std::{fs, ptr, slice};

use anyhow::{Context, Result, ensure};
use libloading::Library;

pub use frontend::Frontend;

/// A memory that a core may expose.
#[derive(Clone, Copy)]
pub enum Memory {
    Card = 0,
    Ram = 2,
}

#[repr(C)]
struct GameInfo {
    path: *const c_char,
    data: *const c_void,
    size: usize,
    meta: *const c_char,
}

/// Calls the function `retro_NAME`, whose arguments and result are as written.
macro_rules! call {
    ($core:expr, $name:ident($($argument:expr => $kind:ty),*) $(-> $result:ty)?) => {{
        let name = concat!("retro_", stringify!($name));
        let _serving = $core.frontend.serve();
        // SAFETY: each use of the macro gives the signature that libretro.h does, and passes only
        // pointers that stay valid for as long as that header requires.
        unsafe {
            let function = $core.library.get::<unsafe extern "C" fn($($kind),*) $(-> $result)?>(name.as_bytes());
            function.expect("every libretro core has this function")($($argument),*)
        }
    }};
}

/// A core with a game in it.
pub struct Core {
    library: Library,
    frontend: frontend::Shared,
    content: CString,
}

impl Core {
    /// Starts `content` in the core at `library`. The boot ROM and saves are in `folder`.
    pub fn start(library: &Path, folder: &Path, content: &Path) -> Result<Self> {
        let copy = folder.join(format!("core{}", std::env::consts::DLL_SUFFIX));
        fs::copy(library, &copy).with_context(|| format!("cannot read {}", library.display()))?;
        // SAFETY: the user chose this library to be run.
        let loaded = unsafe { Library::new(&copy) };
        let not_a_core = || format!("{} is not a libretro core", library.display());
        let loaded = loaded.with_context(not_a_core)?;
        // SAFETY: the symbol is looked up but not used.
        unsafe { loaded.get::<*const c_void>(b"retro_api_version") }.with_context(not_a_core)?;

        let text = |path: &Path| CString::new(path.to_string_lossy().as_bytes());
        let frontend = frontend::Shared::new(text(folder)?, chosen_options()?);
        let core = Self {
            library: loaded,
            frontend,
            content: text(content)?,
        };
        call!(core, set_environment(frontend::environment as _ => *const c_void));
        call!(core, set_video_refresh(frontend::video as _ => *const c_void));
        call!(core, set_audio_sample(frontend::sample as _ => *const c_void));
        call!(core, set_audio_sample_batch(frontend::samples as _ => *const c_void));
        call!(core, set_input_poll(frontend::ignore as _ => *const c_void));
        call!(core, set_input_state(frontend::input as _ => *const c_void));
        call!(core, init());
        let game = GameInfo {
            path: core.content.as_ptr(),
            data: ptr::null(),
            size: 0,
            meta: ptr::null(),
        };
        let started = call!(core, load_game(&game => *const GameInfo) -> bool);
        if !started {
            // A core that has no game cannot safely be told to unload one.
            std::mem::forget(core);
            anyhow::bail!("the emulator would not start {}", content.display());
        }
        Ok(core)
    }

    /// What goes into the core and what has come out.
    pub fn frontend(&self) -> std::cell::RefMut<'_, Frontend> {
        self.frontend.borrow_mut()
    }

    /// Emulates one video frame.
    pub fn run(&mut self) {
        call!(self, run());
    }

    /// Puts a newly powered device in `port`.
    pub fn plug(&mut self, port: c_uint, device: c_uint) {
        call!(self, set_controller_port_device(port => c_uint, device => c_uint));
    }

    /// Opens or shuts the drive's lid. Gives false if the core cannot.
    pub fn set_lid(&mut self, open: bool) -> bool {
        let Some(set_ejected) = self.frontend().set_ejected else {
            return false;
        };
        let _serving = self.frontend.serve();
        // SAFETY: the core supplied this function, and is still loaded.
        unsafe { set_ejected(open) }
    }

    /// One of the machine's memories, if the core exposes it.
    pub fn memory(&mut self, memory: Memory) -> Option<&mut [u8]> {
        let data = call!(self, get_memory_data(memory as c_uint => c_uint) -> *mut u8);
        let size = call!(self, get_memory_size(memory as c_uint => c_uint) -> usize);
        // SAFETY: the core owns that many bytes there, and cannot run while they are borrowed.
        (!data.is_null() && size > 0).then(|| unsafe { slice::from_raw_parts_mut(data, size) })
    }

    /// Saves the whole machine into `state`.
    pub fn save(&mut self, state: &mut Vec<u8>) -> Result<()> {
        state.resize(call!(self, serialize_size() -> usize), 0);
        let saved =
            call!(self, serialize(state.as_mut_ptr() => *mut u8, state.len() => usize) -> bool);
        ensure!(saved, "the emulator could not save its state");
        Ok(())
    }

    /// Returns the machine to a saved state.
    pub fn restore(&mut self, state: &[u8]) -> Result<()> {
        let restored =
            call!(self, unserialize(state.as_ptr() => *const u8, state.len() => usize) -> bool);
        ensure!(restored, "the emulator could not restore a state");
        Ok(())
    }
}

/// The options that `HAWSER_CORE_OPTIONS` lists, as `name=value,name=value`.
fn chosen_options() -> Result<Vec<(CString, CString)>> {
    let listed = std::env::var("HAWSER_CORE_OPTIONS").unwrap_or_default();
    let parse = |option: &str| {
        let (name, value) = option
            .split_once('=')
            .with_context(|| format!("HAWSER_CORE_OPTIONS has `{option}` for name=value"))?;
        Ok((CString::new(name.trim())?, CString::new(value.trim())?))
    };
    listed.split_terminator(',').map(parse).collect()
}

impl Drop for Core {
    fn drop(&mut self) {
        call!(self, unload_game());
        call!(self, deinit());
    }
}
