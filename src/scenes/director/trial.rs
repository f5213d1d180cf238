//! Going to a trial, running it, and coming back to the story as it was left.

use super::Director;
use crate::audio::Sounds;
use crate::data::Assets;
use crate::gfx::Canvas;
use crate::input::Controls;
use crate::math::{Fx, Point};
use crate::name;
use crate::scenes::Play;
use crate::scenes::play::{Notice, clock};
use crate::scenes::screen::{Go, Screen};
use crate::scenes::trials::{Attempt, Interval, Phase, Trial};

/// The ticks from the end of an attempt to its menu. No press that was meant for play works that.
const AFTERMATH: u32 = 32;

impl Director {
    /// Has the board offer all of them, whatever the story has reached.
    pub fn open_every_trial(&mut self) {
        self.menus.trials.all_are_open = true;
    }

    /// Goes to `trial`, from the dock or from another; or with none, back to the story. On the
    /// console this is packed with the menus' code, so a menu must be open.
    #[inline(never)]
    pub(super) fn change_trial(&mut self, trial: Option<Trial>, play: &mut Play, assets: &Assets) {
        let Some(trial) = trial else {
            play.world.take_up(&mut play.locker.story);
            self.begin(play);
            self.is_homecoming = true;
            return;
        };
        let attempt = Attempt::new(trial, &assets.shared);
        if self.menus.trials.attempt.replace(attempt).is_none() {
            play.world.put_by(&mut play.locker.story, Trial::BOARD.spot);
        }
        self.restart(play);
        // A room fades in by itself.
        (self.notice, self.darkness) = (Notice::new(play.pilot().gear), 0);
    }

    /// Begins the trial afresh, at once; or in the story, the room.
    #[inline(never)]
    pub(super) fn restart(&mut self, play: &mut Play) {
        let Some(attempt) = &mut self.menus.trials.attempt else {
            return play.restart_room();
        };
        play.start(attempt.begin());
        self.toggles = Default::default();
        self.notice.interrupt();
        self.screens.clear();
    }

    /// Answers Select, in a `trial` that has got to `phase`.
    pub(super) fn retry(&mut self, trial: Trial, phase: Phase, play: &mut Play) {
        // A slip would lose too much of the rush, so there it takes a second press. A result is kept
        // by its menu, which then retries by itself.
        match (trial == Trial::RUSH, phase) {
            (true, _) => self.open_interval(false),
            (_, Phase::Done) => self.open_interval(true),
            _ => self.restart(play),
        }
    }

    #[inline(never)]
    pub(super) fn open_interval(&mut self, retries: bool) {
        self.go(Go::Open(Screen::Interval(Interval::open(retries))));
    }

    /// Advances the trial by one tick. Whatever its world asks for goes unheard, so it can reach
    /// no logbook and no ending.
    #[inline(never)]
    pub(super) fn tick_trial(
        &mut self,
        controls: Controls,
        play: &mut Play,
        assets: &Assets,
        sounds: &mut Sounds,
    ) {
        let Some(attempt) = &mut self.menus.trials.attempt else {
            return;
        };
        let Some(controls) = attempt.admit(controls) else {
            return;
        };
        play.tick(controls, assets, sounds);
        attempt.follow(&mut play.world, assets, sounds);
        self.ambience = (sounds.tune, sounds.reverb);
        self.notice.tick(play, assets);
        if attempt.rested == 0 || attempt.ticks == 0 {
            play.locker.run.record(&play.world, attempt.ticks);
        }
        match (attempt.phase, attempt.rested) {
            (Phase::Done, 0) => {
                play.locker.keep_run(attempt.trial.0);
                sounds.cue(name!("bell"), 0);
            }
            (Phase::Lost, AFTERMATH) if attempt.trial.is_course() => self.restart(play),
            (Phase::Done | Phase::Lost, AFTERMATH) => self.open_interval(false),
            _ => {}
        }
    }

    /// Draws the ghosts and the prompt of `attempt` over a room that was drawn from `camera`,
    /// `fraction` of the way through a tick.
    #[inline(never)]
    pub(super) fn draw_trial(
        &self,
        attempt: &Attempt,
        play: &Play,
        canvas: &mut Canvas,
        (camera, fraction): (Point, Fx),
    ) {
        let ghosts = play.locker.ghosts(attempt, &canvas.assets.shared);
        // They stop when the clock does.
        let fraction = if attempt.rested == 0 {
            fraction
        } else {
            Fx::ONE
        };
        for (ghost, is_gold) in [(&ghosts[0], false), (&ghosts[1], true)] {
            if self.menus.trials.ghosts.shows(is_gold) {
                ghost.draw(canvas, camera, (attempt.ticks, fraction), is_gold);
            }
        }
        if attempt.phase == Phase::Ready {
            clock::prompt(canvas, "Move to start. Select retries.");
        }
    }
}
