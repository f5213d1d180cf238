//! What a program asks of the voices.

/// How many voices the chip has.
pub const VOICES: usize = 24;
/// The pitch that plays 44,100 samples a second.
pub const UNIT_PITCH: u16 = 0x1000;

/// Left and right, each up to 0x3FFF, which is as loud as the sample itself.
pub type Volume = [u16; 2];

/// All that a voice needs to start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone {
    /// The sample's place in sound RAM, in units of 8 bytes.
    pub address: u16,
    /// The rate, in proportion to [`UNIT_PITCH`].
    pub pitch: u16,
    /// The two halves of the envelope register.
    pub envelope: [u16; 2],
    /// How loud it is.
    pub volume: Volume,
    /// Whether it feeds the reverb.
    pub reverb: bool,
}

/// A sound chip: the SPU, or a test's record of what was played.
pub trait Output {
    /// Starts `voice` at the next commit, cutting short whatever it was playing.
    fn start(&mut self, voice: usize, tone: Tone);
    /// Lets `voice` die away.
    fn release(&mut self, voice: usize);
    /// Changes the volume of a sounding voice.
    fn set_volume(&mut self, voice: usize, volume: Volume);
    /// Changes the pitch of a sounding voice.
    fn set_pitch(&mut self, voice: usize, pitch: u16);
    /// Changes the reverb's character.
    fn set_reverb(&mut self, reverb: Reverb);
    /// Carries out the starts and releases since the last commit, all together.
    fn commit(&mut self);
}

/// The space that sounds ring in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reverb {
    /// The open air.
    #[default]
    None,
    /// A shed.
    Room,
    /// A great hall.
    Hall,
}
