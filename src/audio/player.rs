//! The player: takes the game's requests, keeps time, and changes tunes with a fade.

use heapless::Vec;

use super::band::Band;
use super::effects::Effects;
use super::output::{Output, UNITY, gain, scale};
use super::sequencer::Sequencer;
use super::{Cue, MILLISECOND, Moment, Reverb, Sounds};
use crate::data::Name;
use crate::data::sound::Bank;

/// The top of the scale of [`Player::set_volumes`].
pub const FULL_VOLUME: u8 = 10;
/// The player does nothing until this many cycles have gathered. It is too short to hear, and it
/// makes calling [`Player::advance`] from a busy loop cheap.
const STEP: u32 = 4 * MILLISECOND as u32;
/// How long a tune takes to fade out before the next begins.
const FADE: u32 = 500 * MILLISECOND as u32;
/// Effects that can wait for the next step. More than that would find no voice.
const MAX_WAITING: usize = 16;

/// Plays tunes and effects. It keeps time by the cycles it is told of and by nothing else, so the
/// tempo is the same at 50 Hz, at 60 Hz and while loading.
#[derive(Clone, Debug)]
pub struct Player {
    now: Moment,
    /// Cycles since the last step.
    gathered: u32,
    sequencer: Sequencer,
    band: Band,
    effects: Effects,
    waiting: Vec<Cue, MAX_WAITING>,
    playing: Name,
    wanted: Name,
    /// Cycles left of a fade out: all of [`FADE`] while the tune is the wanted one.
    fade: u32,
    music_gain: u32,
    /// The reverb that the output has, once it has been given one.
    reverb: Option<Reverb>,
    wanted_reverb: Reverb,
}

impl Default for Player {
    fn default() -> Self {
        Self::new()
    }
}

impl Player {
    /// A silent player at full volume.
    pub fn new() -> Self {
        let mut player = Self {
            now: 0,
            gathered: 0,
            sequencer: Sequencer::default(),
            band: Band::default(),
            effects: Effects::default(),
            waiting: Vec::new(),
            playing: Name::NONE,
            wanted: Name::NONE,
            fade: 0,
            music_gain: 0,
            reverb: None,
            wanted_reverb: Reverb::None,
        };
        player.set_volumes(FULL_VOLUME, FULL_VOLUME);
        player
    }

    /// Takes a tick's requests. A tune that is not the one playing starts after a fade. Names
    /// that are not in the bank are silent.
    pub fn request(&mut self, sounds: &Sounds) {
        for &cue in &sounds.cues {
            self.waiting.push(cue).ok();
        }
        self.wanted = sounds.tune;
        self.wanted_reverb = sounds.reverb;
    }

    /// Sets the listener's volumes, each from 0 to [`FULL_VOLUME`].
    pub fn set_volumes(&mut self, music: u8, effects: u8) {
        self.music_gain = gain(music, FULL_VOLUME);
        self.effects.gain = gain(effects, FULL_VOLUME);
    }

    /// Plays whatever has come due in the `cycles` since the last call. Returns whether it
    /// did more than count them.
    #[inline]
    pub fn advance(&mut self, bank: &Bank, cycles: u32, output: &mut impl Output) -> bool {
        self.gathered = self.gathered.saturating_add(cycles);
        let is_due = self.gathered >= STEP;
        if is_due {
            self.step(bank, output);
        }
        is_due
    }

    #[inline(never)]
    fn step(&mut self, bank: &Bank, output: &mut impl Output) {
        let cycles = core::mem::take(&mut self.gathered);
        self.now += Moment::from(cycles);
        let now = self.now;

        if self.reverb != Some(self.wanted_reverb) {
            self.reverb = Some(self.wanted_reverb);
            self.effects.reverb = self.wanted_reverb != Reverb::None;
            output.set_reverb(self.wanted_reverb);
        }

        self.sequencer.advance(cycles);
        self.change_tune(bank, cycles, output);
        while self.sequencer.is_due() {
            self.band.pulse(now, output);
            self.sequencer.pulse(bank.events, |track, event| {
                self.band
                    .play(bank.instruments, (track, event), now, output);
            });
        }

        for cue in &self.waiting {
            if let Some(effect) = bank.effect(cue.effect) {
                self.effects.play(effect, cue.pan, now, output);
            }
        }
        self.waiting.clear();
        output.commit();
    }

    fn change_tune(&mut self, bank: &Bank, cycles: u32, output: &mut impl Output) {
        self.fade = if self.wanted == self.playing {
            self.fade.saturating_add(cycles).min(FADE)
        } else if self.playing == Name::NONE {
            0
        } else {
            self.fade.saturating_sub(cycles)
        };
        let fade = self.fade / (FADE / UNITY);
        self.band
            .set_gain(scale(self.music_gain, scale(fade, fade)), output);

        if self.fade == 0 {
            self.band.stop(output);
            self.playing = self.wanted;
            self.fade = FADE;
            self.sequencer = Sequencer::default();
            if let Some(tune) = bank.tune(self.playing) {
                self.sequencer = Sequencer::new(bank, tune);
                self.band.prepare(bank, tune);
            }
            self.band.set_gain(self.music_gain, output);
        }
    }
}
