//! Which pad plays.
//!
//! There can be eight, with a multitap in each socket. The first that is found plays, and only it is
//! polled, since every packet costs 2 to 4% of a frame. When the game can spare the time it has the
//! others polled as well, and one that presses Start takes over, or joins in as the second. A mouse
//! is found in the same round. Those two are then polled in every frame too.

use super::bus::{Bus, Sio0Port};
use super::mouse::MouseLink;
use super::pad::Link;
use super::report::{Mode, Report, Slot};
use crate::card::Socket;
use crate::clock::Clock;
use crate::pad::{Buttons, Mouse, Pad, Rumble};

/// The most pads that are polled in a frame besides the player's, so that a card has time too.
const OTHERS_PER_FRAME: usize = 3;

const UNPLUGGED: Pad = Pad {
    unplugged: true,
    ..Pad::IDLE
};

/// What Start does on a pad that is not playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// That pad becomes the player's.
    TakesOver,
    /// It becomes the second pad, unless there is one.
    Joins,
}

/// A pad that is not playing, as it was last seen.
#[derive(Clone, Copy, Debug)]
struct OtherPad {
    mode: Mode,
    holds_start: bool,
}

/// The player's pad, and what is known of the others.
#[derive(Debug, Default)]
pub struct Pads {
    player: Option<Link>,
    second: Option<Link>,
    mouse: Option<MouseLink>,
    /// The slot that was last played with. A pad that comes back to it needs no Start.
    home: Slot,
    others: [Option<OtherPad>; Slot::COUNT],
    /// The slot that was last tried for a new pad.
    tried: Slot,
    /// The slot that the round of the others has reached.
    reached: Slot,
}

impl Pads {
    /// The socket that the next poll will begin with.
    pub fn socket(&self) -> Socket {
        let slot = self.player.as_ref().map(|link| link.slot);
        slot.unwrap_or_default().socket()
    }

    /// Reads the player's pad and sets its motors. Call it once a frame, during loads as well.
    #[inline(never)]
    pub fn poll<P: Sio0Port, C: Clock>(&mut self, bus: &mut Bus<P, C>, rumble: Rumble) -> Pad {
        match &mut self.player {
            None => self.find(bus),
            Some(link) => {
                link.update(bus, rumble);
                if link.is_lost() {
                    self.player = None;
                } else if !link.pad.buttons.is_empty() {
                    self.home = link.slot;
                }
            }
        }
        self.player.as_ref().map_or(UNPLUGGED, |link| link.pad)
    }

    /// Reads the second pad, if there is one, and sets its motors.
    #[inline(never)]
    pub fn poll_second<P: Sio0Port, C: Clock>(
        &mut self,
        bus: &mut Bus<P, C>,
        rumble: Rumble,
    ) -> Option<Pad> {
        self.second.as_mut()?.update(bus, rumble);
        self.second.take_if(|link| link.is_lost());
        self.second.as_ref().map(|link| link.pad)
    }

    /// Stops polling the second pad, and stops its motors.
    #[inline(never)]
    pub fn dismiss_second<P: Sio0Port, C: Clock>(&mut self, bus: &mut Bus<P, C>) {
        if let Some(link) = &self.second {
            Report::poll(bus, link.slot);
            self.others[link.slot.index()] = Some(OtherPad::of(&link.report));
            self.second = None;
        }
    }

    /// Reads the mouse, if one has been found.
    #[inline(never)]
    pub fn poll_mouse<P: Sio0Port, C: Clock>(&mut self, bus: &mut Bus<P, C>) -> Option<Mouse> {
        let mouse = self.mouse.as_mut()?.poll(bus);
        if mouse.is_none() {
            self.mouse = None;
        }
        mouse
    }

    /// Polls some of the other pads, and tries one empty slot.
    #[inline(never)]
    pub fn look_for_start<P: Sio0Port, C: Clock>(&mut self, bus: &mut Bus<P, C>, start: Start) {
        let (last, mut polls) = (self.reached, 0);
        loop {
            self.reached = self.reached.next();
            if self.others[self.reached.index()].is_some() {
                self.visit(bus, self.reached, start);
                polls += 1;
            }
            if polls == OTHERS_PER_FRAME || self.reached == last {
                break;
            }
        }
        if self.player.is_some() {
            self.tried = self.tried.next();
            if self.others[self.tried.index()].is_none() {
                self.visit(bus, self.tried, start);
            }
        }
    }

    /// With no pad, both sockets are tried every frame, and the multitaps' other slots in turn.
    #[inline(never)]
    fn find<P: Sio0Port, C: Clock>(&mut self, bus: &mut Bus<P, C>) {
        self.tried = self.tried.next();
        let sockets = [Socket::One, Socket::Two].map(Slot::first_in);
        let other = Some(self.tried).filter(|slot| !sockets.contains(slot));
        for slot in sockets.into_iter().chain(other) {
            if let Some(report) = self.ask(bus, slot) {
                self.player = Some(Link::new(slot, report, bus.now()));
                return;
            }
        }
    }

    /// Polls `slot`, unless it is the player's, and lets it take over or join if it should.
    #[inline(never)]
    fn visit<P: Sio0Port, C: Clock>(&mut self, bus: &mut Bus<P, C>, slot: Slot, start: Start) {
        let Some(player) = self.player.as_ref().filter(|link| link.slot != slot) else {
            return;
        };
        let (leaving, playing) = (player.slot, OtherPad::of(&player.report));
        let held_before = self.others[slot.index()].is_some_and(|pad| pad.holds_start);
        let Some(report) = self.ask(bus, slot) else {
            return;
        };
        let seen = OtherPad::of(&report);
        // An emulator may have one key press Start on every pad.
        let is_asking = seen.holds_start && !held_before && !playing.holds_start;
        if start == Start::Joins && is_asking && self.second.is_none() {
            self.second = Some(Link::new(slot, report, bus.now()));
        } else if start == Start::TakesOver && (is_asking || slot == self.home) {
            // This stops the motors of the pad that is being left.
            Report::poll(bus, leaving);
            self.others[leaving.index()] = Some(playing);
            (self.player, self.home) = (Some(Link::new(slot, report, bus.now())), slot);
        } else {
            self.others[slot.index()] = Some(seen);
        }
    }

    /// Polls `slot` for a pad that is not in use, and takes it off the list of others.
    #[inline(never)]
    fn ask<P: Sio0Port, C: Clock>(&mut self, bus: &mut Bus<P, C>, slot: Slot) -> Option<Report> {
        let before = self.others[slot.index()].take();
        let second = self.second.as_ref().map(|link| link.slot);
        if [second, self.mouse.as_ref().map(|link| link.slot)].contains(&Some(slot)) {
            return None;
        }
        let report = Report::poll(bus, slot)?;
        if report.mode == Mode::Mouse {
            self.mouse.get_or_insert(MouseLink::new(slot));
            return None;
        }
        Some(before.map_or(report, |pad| report.after(pad.mode)))
    }
}

impl OtherPad {
    #[inline(never)]
    fn of(report: &Report) -> Self {
        Self {
            mode: report.mode,
            holds_start: !report.is_suspect() && report.pad().buttons.contains(Buttons::START),
        }
    }
}
