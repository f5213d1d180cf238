//! Conversations. The world goes on during one, but the pad turns its pages instead of driving.
//! New gear opens one with a card, and for that the world stands still.

use super::{Gear, Handle};
use crate::audio::Sounds;
use crate::data::{Bundle, Name, Page};
use crate::input::{Actions, Edges};
use crate::name;

/// Letters appear at this rate, a tick.
const LETTERS_A_TICK: u16 = 2;
/// The speaker's voice sounds once in this many letters.
const LETTERS_A_BLIP: u16 = 10;
/// A card cannot be put away for this many ticks, so that a stream of presses does not skip it.
const PRIZE_TICKS: u16 = 50;
/// What finishes a page, and then turns it.
const NEXT: Actions = Actions::JUMP.union(Actions::ATTACK);

/// A script being read out.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Conversation {
    /// The actor who started it.
    pub speaker: Option<Handle>,
    /// How many letters of the page are showing, or for how many ticks the card has been.
    pub letters: u16,
    /// The gear on the card that comes before the first page, if one does.
    pub prize: Gear,
    script: Name,
    page: u8,
    /// Ticks left of the respite that follows it.
    respite: u8,
}

impl Conversation {
    /// For this many ticks after its last page the player still cannot be hurt: time to see what
    /// has gathered meanwhile, and to get clear of it.
    pub const RESPITE: u8 = 45;

    /// No conversation.
    pub const SILENCE: Self = Self {
        speaker: None,
        letters: 0,
        prize: Gear::empty(),
        script: Name::NONE,
        page: 0,
        respite: 0,
    };

    /// The start of `script`. That of [`Name::NONE`] is silence.
    pub fn new(script: Name, speaker: Handle) -> Self {
        Self {
            speaker: script.some().and(Some(speaker)),
            script,
            ..Self::SILENCE
        }
    }

    /// Whether anything is being said.
    #[inline]
    pub fn is_running(&self) -> bool {
        self.script != Name::NONE || self.is_presenting()
    }

    /// Whether a card is showing.
    #[inline]
    pub fn is_presenting(&self) -> bool {
        !self.prize.is_empty()
    }

    /// Whether a press would put the card away.
    pub fn has_shown_prize(&self) -> bool {
        self.letters >= PRIZE_TICKS
    }

    /// Whether it keeps the player from harm: while it runs, and for a moment after.
    #[inline]
    pub fn shelters(&self) -> bool {
        self.is_running() || self.respite > 0
    }

    /// The page that is showing.
    pub fn page<'a>(&self, area: &Bundle<'a>) -> Option<&'a Page> {
        area.script(self.script.some()?).get(usize::from(self.page))
    }

    /// Whether all of `page` is showing.
    pub fn has_shown(&self, page: &Page) -> bool {
        u32::from(self.letters) >= page.text.len
    }

    pub(super) fn tick(&mut self, buttons: Edges<Actions>, area: &Bundle, sounds: &mut Sounds) {
        if self.is_presenting() {
            self.letters = self
                .letters
                .wrapping_add(1)
                .max(self.letters.min(PRIZE_TICKS));
            if !self.has_shown_prize() || !buttons.pressed(NEXT) {
                return;
            }
            sounds.cue(name!("menu_accept"), 0);
            (self.prize, self.letters) = (Gear::empty(), 0);
            if self.page(area).is_some() {
                return;
            }
        }
        let Some(page) = self.page(area) else {
            return self.close();
        };
        match (self.has_shown(page), buttons.pressed(NEXT)) {
            (false, false) => {
                if self.letters % LETTERS_A_BLIP == 0 {
                    sounds.cue(name!("talk"), 0);
                }
                self.letters += LETTERS_A_TICK;
            }
            (false, true) => self.letters = u16::MAX,
            (true, false) => {}
            (true, true) => {
                sounds.cue(name!("menu_move"), 0);
                (self.page, self.letters) = (self.page.saturating_add(1), 0);
                if self.page(area).is_none() {
                    self.close();
                }
            }
        }
    }

    /// One tick in which nothing is said.
    pub(super) fn rest(&mut self) {
        self.respite = self.respite.saturating_sub(1);
    }

    fn close(&mut self) {
        *self = Self {
            respite: Self::RESPITE,
            ..Self::SILENCE
        };
    }
}
