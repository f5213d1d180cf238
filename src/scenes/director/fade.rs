//! Fading to black, and what takes over once the screen is dark.

use super::{Director, FADE_STEP, fully_equipped};
use crate::audio::Reverb;
use crate::data::{Assets, Itinerary, Name};
use crate::name;
use crate::scenes::ending::Ending;
use crate::scenes::screen::{Destination, Go, Screen};
use crate::scenes::title::Title;
use crate::scenes::{Play, Scene};
use crate::world::Pilot;

impl Director {
    #[inline(never)]
    pub(super) fn fade_out(&mut self, destination: Destination, play: &mut Play, assets: &Assets) {
        if self.darkness < u8::MAX {
            self.darkness = self.darkness.saturating_add(FADE_STEP);
            return;
        }
        let pilot = match destination {
            Destination::Title | Destination::Ending => None,
            Destination::NewGame(place, difficulty) => Some(Pilot {
                difficulty,
                ..Pilot::new(place)
            }),
            Destination::Demo => Itinerary::of(&assets.shared)
                .demo_start
                .first()
                .copied()
                .map(fully_equipped),
            Destination::Saved(slot) => {
                let card = self.desk.clerk.card().ok();
                card.and_then(|card| card.slots[slot].good().cloned())
            }
        };
        match pilot {
            Some(pilot) => {
                play.resume(pilot, &assets.shared);
                self.begin(play);
            }
            None if destination == Destination::Ending => {
                self.show(
                    Scene::Ending,
                    Screen::Ending(Ending::default()),
                    name!("ending"),
                );
            }
            None => self.show_title(),
        }
        if (destination, self.scene) == (Destination::Demo, Scene::Play) {
            self.scene = Scene::Demo;
        }
        (self.darkness, self.leaving) = (u8::MAX, None);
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
