//! A game in the middle of a search, and the moves that can be made in it.

use hawser::audio::Sounds;
use hawser::data::Name;
use hawser::input::recording::Hold;
use hawser::input::{Bindings, Buttons, Pad};
use hawser::scenes::{Outcome, Play};
use hawser::world::{Gear, Status, Trigger, World};
use hawser_assets::Compiled;

/// Nothing is held for fewer ticks than this.
pub const BEAT: u32 = 6;
/// Ticks spent on each page of a conversation.
const READING: u32 = 66;

#[derive(Clone)]
pub struct Run {
    play: Box<Play>,
    /// The placement that the last move frobbed.
    pub frobbed: Option<Name>,
    /// Health lost so far.
    pub damage: u32,
    /// Whether the player died, or opened a menu.
    pub spoilt: bool,
    pub finished: bool,
}

impl Run {
    pub fn new(play: Box<Play>) -> Self {
        Self {
            play,
            frobbed: None,
            damage: 0,
            spoilt: false,
            finished: false,
        }
    }

    pub fn world(&self) -> &World {
        self.play.world()
    }

    /// The buttons worth trying now, each with how long to hold it.
    pub fn choices(&self) -> Vec<(Buttons, u32)> {
        use Buttons as B;
        let (stage, none) = (&self.world().stage, B::empty());
        let hanging = self
            .world()
            .player()
            .is_some_and(|player| player.status.contains(Status::INACTIVE));
        let mut choices = vec![
            none,
            B::LEFT,
            B::RIGHT,
            B::CROSS,
            B::LEFT | B::CROSS,
            B::RIGHT | B::CROSS,
        ];
        choices.extend(if hanging {
            vec![B::UP, B::DOWN]
        } else {
            vec![B::DOWN | B::CROSS]
        });
        if stage.pilot.gear.contains(Gear::WINCH) && !hanging {
            choices.extend([B::LEFT, B::RIGHT, B::UP].map(|way| way | B::CIRCLE));
        }
        // Whatever else it does, it fires at anything in its sights.
        if stage
            .selection()
            .is_some_and(|selection| selection.offer.is_none())
        {
            choices.iter_mut().for_each(|buttons| *buttons |= B::SQUARE);
        }
        choices.extend([none, B::UP, B::UP | B::LEFT, B::UP | B::RIGHT].map(|way| way | B::SQUARE));
        if stage.pilot.gear.contains(Gear::WHEEL) || stage.player != stage.hero {
            choices.push(B::TRIANGLE);
        }
        let waits = if stage.platforms.is_empty() {
            &[5][..]
        } else {
            &[5, 12, 24, 40]
        };
        let waits = waits.iter().map(|beats| (none, beats * BEAT));
        choices
            .into_iter()
            .map(|buttons| (buttons, BEAT))
            .chain(waits)
            .collect()
    }

    /// Holds `buttons`, and then sits through any conversation or change of room that follows.
    pub fn make(&mut self, assets: &Compiled, buttons: Buttons, ticks: u32) -> Vec<Hold> {
        self.frobbed = None;
        let mut holds = vec![self.hold(assets, buttons, ticks)];
        while !self.finished && !self.spoilt {
            if self.world().stage.conversation.is_running() {
                holds.push(self.hold(assets, Buttons::empty(), READING));
                holds.push(self.hold(assets, Buttons::CROSS, BEAT));
            } else if self.world().stage.darkness() > 0 {
                holds.push(self.hold(assets, buttons, BEAT));
            } else {
                break;
            }
        }
        holds
    }

    fn hold(&mut self, compiled: &Compiled, buttons: Buttons, ticks: u32) -> Hold {
        let pad = Pad::holding(buttons);
        for _ in 0..ticks {
            let Some(assets) = compiled.assets(self.play.area()).filter(|_| !self.finished) else {
                break;
            };
            let before = self
                .world()
                .player()
                .map(|player| (player.handle, player.health, player.trigger));
            if let Some((.., Trigger::Armed { target, .. })) =
                before.filter(|_| !buttons.contains(Buttons::SQUARE))
            {
                // Letting go while also moving might cancel it.
                let target = self.world().get(target).filter(|_| buttons.is_empty());
                self.frobbed = target.and_then(|target| Some(target.placed(&assets)?.id));
            }
            let outcome = self.play.tick(
                Bindings::STANDARD.controls(&pad),
                &assets,
                &mut Sounds::default(),
            );
            self.finished |= outcome == Some(Outcome::Finished);
            self.spoilt |= outcome == Some(Outcome::Save);
            if let (Some((handle, health, _)), Some(player)) =
                (before, self.world().player().copied())
            {
                self.damage += u32::try_from(health - player.health)
                    .ok()
                    .filter(|_| handle == player.handle)
                    .unwrap_or(0);
                self.spoilt |= player.health == 0;
            }
        }
        Hold { ticks, pad }
    }
}
