//! The functions that a core calls back, to ask for settings and input and to hand over output.
//!
//! They carry no argument that says which core is calling. A core calls them only from within a
//! call to it, so the frontend that they serve is noted in a thread-local beforehand.

use std::cell::{RefCell, RefMut};
use std::ffi::{CStr, CString, c_char, c_uint, c_void};
use std::rc::Rc;
use std::slice;

use hawser::input::{Buttons, Pad};

use crate::picture::Picture;

const GET_CAN_DUPE: c_uint = 3;
const GET_SYSTEM_DIRECTORY: c_uint = 9;
const SET_PIXEL_FORMAT: c_uint = 10;
const SET_DISK_CONTROL_INTERFACE: c_uint = 13;
const GET_VARIABLE: c_uint = 15;
const GET_RUMBLE_INTERFACE: c_uint = 23;
const GET_LOG_INTERFACE: c_uint = 27;
const GET_SAVE_DIRECTORY: c_uint = 31;

const XRGB8888: c_uint = 1;
const RGB565: c_uint = 2;
const JOYPAD: c_uint = 1;
const ANALOG: c_uint = 5;

/// In the order of libretro's button numbers.
const BUTTONS: [Buttons; 16] = [
    Buttons::CROSS,
    Buttons::SQUARE,
    Buttons::SELECT,
    Buttons::START,
    Buttons::UP,
    Buttons::DOWN,
    Buttons::LEFT,
    Buttons::RIGHT,
    Buttons::CIRCLE,
    Buttons::TRIANGLE,
    Buttons::L1,
    Buttons::R1,
    Buttons::L2,
    Buttons::R2,
    Buttons::L3,
    Buttons::R3,
];

const OPTIONS: [(&CStr, &CStr); 3] = [
    // Without the cache a thread reads the disc, and runs do not repeat exactly.
    (c"beetle_psx_cdimagecache", c"enabled"),
    // A DualShock then starts in digital mode, as a real one does.
    (c"beetle_psx_analog_toggle", c"enabled"),
    (c"swanstation_GPU_Renderer", c"Software"),
];

/// A core's input and output.
#[derive(Default)]
pub struct Frontend {
    pub pad: Pad,
    /// The controller that `pad` works, from 0. The others are left alone.
    pub port: c_uint,
    pub picture: Picture,
    pub sound: Vec<[i16; 2]>,
    /// The large motor's strength, then the small one's.
    pub motors: [u16; 2],
    pub(super) set_ejected: Option<unsafe extern "C" fn(bool) -> bool>,
    folder: CString,
    /// Options that come before [`OPTIONS`].
    options: Vec<(CString, CString)>,
    pixel_format: c_uint,
}

thread_local! {
    static SERVING: RefCell<Option<Rc<RefCell<Frontend>>>> = const { RefCell::new(None) };
}

/// A frontend that the callbacks can reach.
pub(super) struct Shared(Rc<RefCell<Frontend>>);

/// While this lives, the callbacks serve one frontend.
pub(super) struct Serving;

impl Shared {
    pub fn new(folder: CString, options: Vec<(CString, CString)>) -> Self {
        Self(Rc::new(RefCell::new(Frontend {
            folder,
            options,
            ..Frontend::default()
        })))
    }

    pub fn borrow_mut(&self) -> RefMut<'_, Frontend> {
        self.0.borrow_mut()
    }

    pub fn serve(&self) -> Serving {
        SERVING.set(Some(Rc::clone(&self.0)));
        Serving
    }
}

impl Drop for Serving {
    fn drop(&mut self) {
        SERVING.set(None);
    }
}

fn served<T: Default>(action: impl FnOnce(&mut Frontend) -> T) -> T {
    SERVING.with_borrow(|frontend| {
        frontend
            .as_ref()
            .map_or_else(T::default, |frontend| action(&mut frontend.borrow_mut()))
    })
}

#[repr(C)]
struct Variable {
    key: *const c_char,
    value: *const c_char,
}

pub(super) unsafe extern "C" fn environment(command: c_uint, data: *mut c_void) -> bool {
    // SAFETY: for each command, `data` points to the type that libretro.h gives. Each interface is
    // a struct of function pointers, of which only the first is used.
    served(|frontend| unsafe {
        match command {
            GET_CAN_DUPE => *data.cast() = true,
            GET_SYSTEM_DIRECTORY | GET_SAVE_DIRECTORY => *data.cast() = frontend.folder.as_ptr(),
            SET_PIXEL_FORMAT => frontend.pixel_format = *data.cast(),
            SET_DISK_CONTROL_INTERFACE => frontend.set_ejected = *data.cast(),
            GET_RUMBLE_INTERFACE => *data.cast() = rumble as *const c_void,
            GET_LOG_INTERFACE => *data.cast() = ignore as *const c_void,
            GET_VARIABLE => {
                let variable = &mut *data.cast::<Variable>();
                let key = CStr::from_ptr(variable.key);
                let chosen = frontend.options.iter();
                let chosen = chosen.map(|(name, value)| (name.as_c_str(), value.as_c_str()));
                let Some((_, value)) = chosen.chain(OPTIONS).find(|(name, _)| *name == key) else {
                    return false;
                };
                variable.value = value.as_ptr();
            }
            _ => return false,
        }
        true
    })
}

pub(super) unsafe extern "C" fn video(
    data: *const u8,
    width: c_uint,
    height: c_uint,
    pitch: usize,
) {
    // No data means the same picture again.
    if data.is_null() {
        return;
    }
    served(|frontend| {
        let format = frontend.pixel_format;
        let depth = if format == XRGB8888 { 4 } else { 2 };
        let picture = &mut frontend.picture;
        (picture.width, picture.height) = (width as usize, height as usize);
        picture.pixels.clear();
        for y in 0..picture.height {
            // SAFETY: the core passes `height` rows of `width` pixels, `pitch` bytes apart.
            let row = unsafe { slice::from_raw_parts(data.add(y * pitch), picture.width * depth) };
            if format == XRGB8888 {
                picture.pixels.extend(
                    row.as_chunks()
                        .0
                        .iter()
                        .map(|&[blue, green, red, _]| [red, green, blue]),
                );
            } else {
                picture
                    .pixels
                    .extend(row.as_chunks().0.iter().map(|&bytes| {
                        let pixel = u16::from_ne_bytes(bytes);
                        let shifts = if format == RGB565 {
                            [11, 6, 0]
                        } else {
                            [10, 5, 0]
                        };
                        shifts.map(|shift| ((pixel >> shift) << 3) as u8)
                    }));
            }
        }
    });
}

pub(super) extern "C" fn sample(left: i16, right: i16) {
    served(|frontend| frontend.sound.push([left, right]));
}

pub(super) unsafe extern "C" fn samples(data: *const [i16; 2], count: usize) -> usize {
    if count > 0 {
        // SAFETY: the core passes `count` pairs of samples.
        let pairs = unsafe { slice::from_raw_parts(data, count) };
        served(|frontend| frontend.sound.extend(pairs));
    }
    count
}

pub(super) extern "C" fn input(port: c_uint, device: c_uint, index: c_uint, id: c_uint) -> i16 {
    let (pad, held) = served(|frontend| (frontend.pad, frontend.port));
    match device {
        _ if port != held => 0,
        JOYPAD => BUTTONS
            .get(id as usize)
            .is_some_and(|&button| pad.buttons.contains(button))
            .into(),
        ANALOG if index < 2 => {
            let stick = if index == 0 { pad.left } else { pad.right };
            // From -128..=127 to the whole range of 16 bits.
            let axis = i32::from(if id == 0 { stick.x } else { stick.y });
            ((axis + 128) * 257 - 32768).max(-32767) as i16
        }
        _ => 0,
    }
}

extern "C" fn rumble(port: c_uint, motor: c_uint, strength: u16) -> bool {
    served(|frontend| {
        if port == frontend.port && motor < 2 {
            frontend.motors[motor as usize] = strength;
        }
    });
    true
}

/// Stands in for any callback that returns nothing: in C the caller clears away the arguments.
pub(super) extern "C" fn ignore() {}
