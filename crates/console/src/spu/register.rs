//! The SPU's registers, as offsets from 1F801C00h.
//!
//! A volume is a pair: left, then right. So is a set of voices: 0 to 15, then 16 to 23.
//! Addresses in sound RAM are in units of 8 bytes.

/// The volume of everything.
pub const MAIN_VOLUME: u16 = 0x180;
/// The volume of the reverb's output.
pub const REVERB_VOLUME: u16 = 0x184;
/// The voices to start.
pub const KEY_ON: u16 = 0x188;
/// The voices to release.
pub const KEY_OFF: u16 = 0x18C;
/// The voices whose pitch follows the voice before.
pub const MODULATION: u16 = 0x190;
/// The voices that play noise in place of a sample.
pub const NOISE: u16 = 0x194;
/// The voices that feed the reverb.
pub const REVERB_SEND: u16 = 0x198;
/// The reverb owns sound RAM from this address to the end.
pub const REVERB_START: u16 = 0x1A2;
/// Where the next transfer goes.
pub const TRANSFER_ADDRESS: u16 = 0x1A6;
/// See [`control`].
pub const CONTROL: u16 = 0x1AA;
/// Must hold [`NORMAL_TRANSFER`].
pub const TRANSFER_CONTROL: u16 = 0x1AC;
/// See [`status`].
pub const STATUS: u16 = 0x1AE;
/// The volume of audio from the disc.
pub const CD_VOLUME: u16 = 0x1B0;
/// The volume of audio from the expansion port.
pub const EXTERNAL_VOLUME: u16 = 0x1B4;
/// The first of the reverb's 32 registers.
pub const REVERB: u16 = 0x1C0;

/// The value of [`TRANSFER_CONTROL`] that stores data as it is sent.
pub const NORMAL_TRANSFER: u16 = 4;

/// The registers that each voice has.
pub mod voice {
    /// Its volume.
    pub const VOLUME: u16 = 0;
    /// Its rate.
    pub const PITCH: u16 = 4;
    /// Where it starts reading when it is keyed on.
    pub const ADDRESS: u16 = 6;
    /// Its envelope's shape, in two halves.
    pub const ENVELOPE: u16 = 8;

    /// The offset of `register` for the voice `number`.
    pub const fn at(number: usize, register: u16) -> u16 {
        number as u16 * 0x10 + register
    }
}

/// The bits of [`CONTROL`].
pub mod control {
    /// The voices run.
    pub const ENABLE: u16 = 1 << 15;
    /// The voices are heard.
    pub const UNMUTE: u16 = 1 << 14;
    /// The reverb writes to its delay lines.
    pub const REVERB: u16 = 1 << 7;
    /// Transfer mode: none.
    pub const STOP: u16 = 0;
    /// Transfer mode: from DMA to sound RAM.
    pub const DMA_WRITE: u16 = 2 << 4;
}

/// The bits of [`STATUS`].
pub mod status {
    /// The low bits of the control register, once they have taken effect.
    pub const MODE: u16 = 0x3F;
    /// The transfer queue is still draining.
    pub const BUSY: u16 = 1 << 10;
}
