//! Fading to black, and what takes over once the screen is dark.

use super::{Director, FADE_STEP, fully_equipped};
use crate::audio::Reverb;
use crate::data::{Assets, Itinerary, Name};
use crate::name;
use crate::scenes::own_slot::{OwnSlot, Stamp};
use crate::scenes::screen::{Destination, Go, Screen};
use crate::scenes::slipway::ending::Ending;
use crate::scenes::slipway::title::Title;
use crate::scenes::{Play, Scene};
use crate::world::Pilot;

impl Director {
    #[inline(never)]
    pub(super) fn fade_out(&mut self, destination: Destination, play: &mut Play, assets: &Assets) {
        if self.darkness < u8::MAX {
            self.darkness = self.darkness.saturating_add(FADE_STEP);
            return;
        }
        match destination {
            Destination::Trial(trial) => self.change_trial(trial, play, assets),
            _ => self.change_game(destination, play, assets),
        }
        self.leaving = None;
    }

    fn change_game(&mut self, destination: Destination, play: &mut Play, assets: &Assets) {
        if !matches!(destination, Destination::Ending | Destination::PlayOn) {
            self.menus.own_slot = OwnSlot::default();
        }
        let pilot = match destination {
            Destination::NewGame(place, difficulty) => Some(Pilot {
                difficulty,
                ..Pilot::new(place)
            }),
            Destination::Demo => Itinerary::of(&assets.shared)
                .demo_start
                .first()
                .copied()
                .map(fully_equipped),
            Destination::Saved(slot) => self.load(slot, assets),
            Destination::PlayOn => Some(play.pilot().clone()),
            _ => None,
        };
        match pilot {
            Some(pilot) => {
                play.resume(pilot, &assets.shared);
                self.begin(play);
            }
            None if destination == Destination::Ending => {
                play.finish();
                let ending = Screen::Ending(Ending::open(&mut self.menus));
                self.show(Scene::Ending, ending, name!("ending"));
            }
            None => self.show_title(),
        }
        if (destination, self.scene) == (Destination::Demo, Scene::Play) {
            self.scene = Scene::Demo;
        }
        self.darkness = u8::MAX;
    }

    /// The pilot in `slot` of the card last read, which from now on is that game's own.
    fn load(&mut self, slot: usize, assets: &Assets) -> Option<Pilot> {
        let saves = &self.menus.saves;
        let pilot = saves.card().ok()?.slots[slot].good()?;
        let stamp = Stamp::new(saves.socket(), slot, pilot, &assets.shared);
        self.menus.own_slot = OwnSlot::loaded(stamp);
        Some(pilot.clone())
    }

    pub(super) fn show_title(&mut self) {
        self.show(
            Scene::Title,
            Screen::Title(Title::default()),
            name!("title"),
        );
    }

    fn show(&mut self, scene: Scene, screen: Screen, tune: Name) {
        self.screens.clear();
        self.go(Go::Open(screen));
        (self.scene, self.ambience) = (scene, (tune, Reverb::None));
    }
}
