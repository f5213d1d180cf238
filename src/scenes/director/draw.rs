//! Stacks up the picture: the game or the vista, then the top screen, then any fade.

use super::Director;
use crate::data::Assets;
use crate::gfx::Canvas;
use crate::math::Fx;
use crate::scenes::demo::Demo;
use crate::scenes::menu::{Pointing, Ui};
use crate::scenes::play::clock;
use crate::scenes::screen::Screen;
use crate::scenes::trials::Phase;
use crate::scenes::{FrameLoad, Play, Scene, View, vista};
use crate::world::World;

/// How much the game or the vista is darkened behind a window.
const SHADE: u8 = 48;
/// The most of the draw list that a window takes.
const WINDOW_WORDS: usize = 2048;

impl Director {
    /// Covers the screen.
    pub fn draw(&self, play: &Play, canvas: &mut Canvas, fraction: Fx, load: FrameLoad) {
        let screen = self.screens.last();
        match screen {
            Some(screen) if screen.is_opaque() => {}
            // Card transfers take almost half of each frame, so that screen has the cheaper backdrop.
            Some(Screen::Cards(_)) => vista::draw_backdrop(canvas, self.clock),
            _ if self.scene == Scene::Title => vista::draw_backdrop(canvas, self.clock),
            _ => {
                let (options, running) =
                    (self.options(), screen.is_none() && self.leaving.is_none());
                let attempt = self.menus.trials.attempt.as_ref();
                let running = running && attempt.is_none_or(|it| it.phase != Phase::Ready);
                let fraction = match self.scene {
                    Scene::Demo => fraction,
                    _ => self.pace.fraction(fraction, options.speed),
                };
                let view = View {
                    fraction: if running { fraction } else { Fx::ONE },
                    bindings: &options.bindings,
                    shake: options.shake && running,
                    flashes: options.flashes && running,
                    high_contrast: options.high_contrast,
                    systems: self.menus.show_systems.then_some(load),
                };
                let camera = play.draw_with(canvas, &view, screen.is_some());
                if let (Some(camera), None) = (camera, screen) {
                    let (mut ticks, mut is_course) = (play.pilot().ticks, false);
                    if let Some(attempt) = attempt {
                        self.draw_trial(attempt, play, canvas, (camera, view.fraction));
                        (ticks, is_course) = (attempt.ticks, attempt.trial.is_course());
                    }
                    if attempt.is_some() || (options.clock && self.scene == Scene::Play) {
                        clock::draw(canvas, play.world(), ticks, is_course);
                    }
                }
            }
        }
        match screen {
            Some(screen) => _ = self.draw_screen(screen, play.world(), canvas),
            None if self.scene == Scene::Demo => Demo::draw(canvas, self.clock),
            None if self.notice.is_shown() => {
                (self.notice).draw(
                    canvas,
                    play.world(),
                    play.named_buttons(&self.options().bindings),
                );
            }
            None => {}
        }
        if self.scene != Scene::Demo {
            self.pointer.draw(canvas, screen.is_some());
        }
        canvas.darken(self.darkness);
    }

    /// What the pointer is over on the top screen.
    #[inline(never)]
    pub(super) fn feel_for_rows(&self, world: &World, assets: &Assets) -> Pointing {
        match self.screens.last() {
            None => Pointing::new(None),
            // It has no rows, and takes too long to be drawn twice in every frame.
            Some(Screen::Map(_)) if !self.pointer.has_clicked => Pointing::new(None),
            Some(screen) => self.draw_screen(screen, world, &mut Canvas::new(&mut [0], assets)),
        }
    }

    #[inline(never)]
    fn draw_screen(&self, screen: &Screen, world: &World, canvas: &mut Canvas) -> Pointing {
        let mut ui = Ui {
            canvas,
            clock: self.clock,
            age: self.screen_age,
            unplugged: self.menus.keys.unplugged,
            pointing: Pointing::new(self.pointer.at()),
        };
        if screen.is_window() {
            // A menu has only half a draw list, which a great crowd may have filled.
            if ui.canvas.list.clear_for(WINDOW_WORDS) {
                vista::draw_backdrop(ui.canvas, self.clock);
            }
            ui.canvas.darken(SHADE);
        }
        screen.draw(&mut ui, &self.menus, world);
        ui.pointing
    }
}
