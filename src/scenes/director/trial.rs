//! Going to a trial, running it, and coming back to the story as it was left.

use super::Director;
use crate::audio::Sounds;
use crate::data::Assets;
use crate::gfx::Canvas;
use crate::input::Controls;
use crate::name;
use crate::save::Best;
use crate::scenes::play::{Notice, clock};
use crate::scenes::screen::{Go, Screen};
use crate::scenes::trials::{Attempt, Interval, Phase, Trial};
use crate::scenes::{Play, View};
use crate::world::Lens;

/// The ticks from the end of an attempt to its menu. No press that was meant for play works that.
const AFTERMATH: u32 = 32;

impl Director {
    /// Has the board offer all of them, whatever the story has reached.
    pub fn open_every_trial(&mut self) {
        self.menus.trials.all_are_open = true;
    }

    /// Goes to `trial`, from the dock or from another.
    #[inline(never)]
    pub(super) fn enter_trial(&mut self, trial: Trial, play: &mut Play) {
        if self.menus.trials.attempt.is_none() {
            play.world.put_by(&mut play.locker.story, Trial::BOARD.spot);
        }
        self.start_trial(trial, play);
        self.notice = Notice::new(play.pilot().gear);
    }

    /// Begins `trial` afresh, at once.
    #[inline(never)]
    pub(super) fn start_trial(&mut self, trial: Trial, play: &mut Play) {
        play.start(trial.pilot());
        (self.menus.trials.attempt, self.menus.trials.is_best) = (Some(Attempt::new(trial)), false);
        self.toggles = Default::default();
        self.notice.interrupt();
        self.screens.clear();
    }

    /// Takes up the story again, at the board.
    #[inline(never)]
    pub(super) fn leave_trial(&mut self, play: &mut Play) {
        play.world.take_up(&mut play.locker.story);
        self.begin(play);
        self.is_homecoming = true;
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
        let trials = &mut self.menus.trials;
        let Some(attempt) = &mut trials.attempt else {
            return;
        };
        let Some(controls) = attempt.admit(controls, &mut play.world, assets) else {
            return;
        };
        let (trial, was_running) = (attempt.trial, attempt.phase == Phase::Running);
        play.tick(controls, assets, sounds);
        attempt.follow(&mut play.world, assets, sounds);
        self.ambience = (sounds.tune, sounds.reverb);
        self.notice.tick(play, assets);
        let is_done = attempt.phase == Phase::Done;
        if was_running || attempt.ticks == 0 {
            play.locker.run.record(&play.world, attempt.ticks);
        }
        if was_running && is_done {
            let (ticks, assisted) = (attempt.ticks, play.pilot().assisted);
            trials.is_best =
                (self.menus.settings.options.bests).offer(trial.0, Best { ticks, assisted });
            trials.has_news |= trials.is_best;
            play.locker.keep_run(trial.0);
            sounds.cue(
                if trials.is_best {
                    name!("secret")
                } else {
                    name!("bell")
                },
                0,
            );
        }
        if attempt.is_over() && attempt.rested >= AFTERMATH {
            match attempt.phase {
                Phase::Lost if trial.is_course() => self.start_trial(trial, play),
                _ => self.go(Go::Open(Screen::Interval(Interval::default()))),
            }
        }
    }

    /// Draws the ghosts and the clock of `attempt` over the room.
    #[inline(never)]
    pub(super) fn draw_trial(
        &self,
        attempt: &Attempt,
        play: &Play,
        canvas: &mut Canvas,
        view: &View,
    ) {
        let world = play.world();
        match attempt.phase {
            Phase::Running | Phase::Done => {
                let lens = Lens::new(world, view.fraction, view.shake);
                (play.locker).draw_ghosts(canvas, &lens, attempt, self.menus.trials.ghosts);
            }
            Phase::Ready if attempt.trial == Trial::RUSH => clock::prompt(canvas, "Move to start."),
            Phase::Ready => clock::prompt(canvas, "Move to start. Select retries."),
            _ => {}
        }
        clock::draw(canvas, world, attempt.ticks, attempt.trial.is_course());
    }
}
