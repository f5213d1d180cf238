//! The player: takes the game's requests, keeps time, and changes tunes with a fade.

use heapless::Vec;

use super::band::Band;
use super::effects::Effects;
use super::levels::{UNITY, gain, scale};
use super::sequencer::Sequencer;
use super::{Cue, MILLISECOND, Moment, Output, Reverb, Sounds};
use crate::data::Name;
use crate::data::sound::Bank;

/// The top of the scale of [`Player::set_volumes`].
pub const FULL_VOLUME: u8 = 10;
/// The player sleeps until it has something to do, which makes calling [`Player::advance`] from a
/// busy loop cheap. This is its shortest sleep, too short to hear, and the step of a fade.
const SHORTEST_SLEEP: u32 = 4 * MILLISECOND as u32;
/// Its longest sleep, so that a release which the output has put off is not long in coming.
const LONGEST_SLEEP: u32 = 100 * MILLISECOND as u32;
/// How long a tune takes to fade out before the next begins.
const FADE: u32 = 500 * MILLISECOND as u32;
/// Effects that can wait for the next step. More than that would find no voice.
const MAX_WAITING: usize = 16;

/// Where the events of the tune that is playing are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Source {
    /// In the bank that is always in RAM.
    Resident,
    /// In the area's bank.
    Area,
    /// In the bank of an area that has been left. Its last notes are fading.
    Gone,
    /// In neither bank, though the next area may bring them.
    Missing,
}

/// Plays tunes and effects. It keeps time by the cycles it is told of and by nothing else, so the
/// tempo is the same at 50 Hz, at 60 Hz and while loading.
#[derive(Clone, Debug)]
pub struct Player {
    now: Moment,
    /// Cycles since the last step.
    gathered: u32,
    /// Cycles from the last step to the next.
    sleep: u32,
    sequencer: Sequencer,
    band: Band,
    effects: Effects,
    waiting: Vec<Cue, MAX_WAITING>,
    playing: Name,
    source: Source,
    wanted: Name,
    /// Cycles left of a fade out: all of [`FADE`] while the tune is the wanted one.
    fade: u32,
    /// Whether that was on the move at the last step.
    fading: bool,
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
            sleep: SHORTEST_SLEEP,
            sequencer: Sequencer::default(),
            band: Band::default(),
            effects: Effects::default(),
            waiting: Vec::new(),
            playing: Name::NONE,
            source: Source::Missing,
            wanted: Name::NONE,
            fade: FADE,
            fading: false,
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
        let changed = (sounds.tune, sounds.reverb) != (self.wanted, self.wanted_reverb);
        if changed || !sounds.cues.is_empty() {
            self.sleep = SHORTEST_SLEEP;
        }
        self.wanted = sounds.tune;
        self.wanted_reverb = sounds.reverb;
    }

    /// Sets the listener's volumes, each from 0 to [`FULL_VOLUME`].
    pub fn set_volumes(&mut self, music: u8, effects: u8) {
        let music = gain(music, FULL_VOLUME);
        if music != self.music_gain {
            (self.music_gain, self.sleep) = (music, SHORTEST_SLEEP);
        }
        self.effects.gain = gain(effects, FULL_VOLUME);
    }

    /// Has every note and effect from now on played in the middle, or where it asks to be.
    pub fn set_mono(&mut self, mono: bool) {
        self.band.mono = mono;
    }

    /// Gives up the area's bank, which must be done before another takes its place. A tune from
    /// it starts no more notes, and those that are sounding fade out. A resident tune plays on.
    pub fn leave_area(&mut self) {
        if self.source == Source::Area {
            self.source = Source::Gone;
            self.sequencer = Sequencer::default();
            self.sleep = SHORTEST_SLEEP;
        }
    }

    /// Plays whatever has come due in the `cycles` since the last call. Returns whether it
    /// did more than count them.
    #[inline]
    pub fn advance(&mut self, bank: &Bank, cycles: u32, output: &mut impl Output) -> bool {
        self.advance_in_area(bank, &Bank::EMPTY, cycles, output)
    }

    /// Like [`Player::advance`], with the tunes of `area` to choose from as well. They are played
    /// on the instruments of `bank`. Pass the same `area` until [`Player::leave_area`].
    #[inline]
    pub fn advance_in_area(
        &mut self,
        bank: &Bank,
        area: &Bank,
        cycles: u32,
        output: &mut impl Output,
    ) -> bool {
        self.gathered = self.gathered.saturating_add(cycles);
        let is_due = self.gathered >= self.sleep;
        if is_due {
            self.step(bank, area, output);
        }
        is_due
    }

    #[inline(never)]
    fn step(&mut self, bank: &Bank, area: &Bank, output: &mut impl Output) {
        let cycles = core::mem::take(&mut self.gathered);
        self.now += Moment::from(cycles);
        let now = self.now;

        if self.reverb != Some(self.wanted_reverb) {
            self.reverb = Some(self.wanted_reverb);
            self.effects.reverb = self.wanted_reverb != Reverb::None;
            output.set_reverb(self.wanted_reverb);
        }

        self.sequencer.advance(cycles);
        if self.source == Source::Missing && area.tune(self.playing).is_some() {
            self.playing = Name::NONE;
        }
        self.change_tune(bank, area, if self.fading { cycles } else { 0 }, output);
        self.fading = self.fade < FADE || !self.is_settled();
        let events = match self.source {
            Source::Area => area.events,
            _ => bank.events,
        };
        while let Some(pulses) = self.sequencer.due() {
            self.band.hold(pulses, now, output);
            let rest = self.sequencer.play(events, |track, event| {
                self.band
                    .play(bank.instruments, (track, event), now, output);
            });
            self.sequencer.stop_in(rest.min(self.band.shortest_hold()));
        }

        for cue in &self.waiting {
            if let Some(effect) = bank.effect(cue.effect) {
                let pan = if self.band.mono { 0 } else { cue.pan };
                self.effects.play(effect, pan, now, output);
            }
        }
        self.waiting.clear();
        output.commit();

        let idle = if self.fading {
            0
        } else {
            self.sequencer.until_stop().unwrap_or(i64::MAX)
        };
        self.sleep = idle.clamp(SHORTEST_SLEEP.into(), LONGEST_SLEEP.into()) as u32;
    }

    /// Whether the tune that is playing is to go on.
    fn is_settled(&self) -> bool {
        self.wanted == self.playing && self.source != Source::Gone
    }

    fn change_tune(&mut self, bank: &Bank, area: &Bank, cycles: u32, output: &mut impl Output) {
        self.fade = if self.is_settled() {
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
            self.source = Source::Missing;
            let (source, home) = match area.tune(self.playing) {
                Some(_) => (Source::Area, area),
                None => (Source::Resident, bank),
            };
            if let Some(tune) = home.tune(self.playing) {
                self.source = source;
                self.sequencer = Sequencer::new(home, tune);
                self.band.prepare(home, tune);
            }
            self.band.set_gain(self.music_gain, output);
        }
    }
}
