//! Stacks up the picture: the game or the vista, then the top screen, then any fade.

use super::Director;
use crate::gfx::Canvas;
use crate::math::Fx;
use crate::scenes::demo::Demo;
use crate::scenes::menu::Ui;
use crate::scenes::screen::Screen;
use crate::scenes::{FrameLoad, Play, Scene, View, vista};
use crate::world::World;

/// How much the game or the vista is darkened behind a window.
const SHADE: u8 = 48;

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
                let view = View {
                    fraction: if running { fraction } else { Fx::ONE },
                    bindings: &options.bindings,
                    shake: options.shake && running,
                    flashes: options.flashes && running,
                    systems: self.desk.show_systems.then_some(load),
                };
                play.draw_with(canvas, &view, screen.is_some());
            }
        }
        if self.scene != Scene::Play || screen.is_some() || self.notice.is_shown(play.world()) {
            self.draw_over(play.world(), canvas);
        }
        canvas.darken(self.darkness);
    }

    #[inline(never)]
    fn draw_over(&self, world: &World, canvas: &mut Canvas) {
        let mut ui = Ui {
            canvas,
            clock: self.clock,
            age: self.screen_age,
            unplugged: self.desk.keys.unplugged,
        };
        match self.screens.last() {
            Some(screen) => {
                if screen.is_window() {
                    ui.canvas.darken(SHADE);
                }
                screen.draw(&mut ui, &self.desk, world);
            }
            None if self.scene == Scene::Demo => Demo::draw(&mut ui),
            None => self.notice.draw(&mut ui, world, &self.options().bindings),
        }
    }
}
