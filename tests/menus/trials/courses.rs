//! The courses, their medals and their ghosts.

use super::*;

#[test]
fn each_gold_time_eases_a_run_that_a_person_could_make_and_its_ghost_is_that_run() {
    let shared = shared();
    assert_eq!(trials::courses(&CHART).count(), 12);
    for (trial, room) in trials::courses(&CHART) {
        let (path, pads) = (room.path(), gold_run(trial));
        let (start, course) = (
            trials::ready(trial, &room.assets).1,
            Course::new(room, &room.legs[0]),
        );
        // Only a run that holds everything for a beat is judged at all.
        let found =
            trials::judge(&start, &course, &pads).unwrap_or_else(|| panic!("{path}: {REMAKE}"));
        assert_eq!(
            found.fragile().count(),
            0,
            "{path} has a press with no slack"
        );
        assert_eq!(found.run.tally.damage, 0, "{path}");

        let (trace, par) = (
            trials::trace(trial, &room.assets, &pads).unwrap(),
            trial.par(&shared).unwrap(),
        );
        assert_eq!(par.ticks, trace.ticks, "{path}: {REMAKE}");
        assert_eq!(
            par.ghost.of(Itinerary::of(&shared).ghosts),
            trace.ghost().marks(),
            "{path}: {REMAKE}"
        );
        let Medals([gold, silver, bronze]) = Medals::of(par);
        let eased = par.ticks * 5 / 4 + 60;
        assert!(
            (eased..eased + 6).contains(&gold) && gold < silver && silver < bronze,
            "{path}"
        );
    }
}

/// Where the player's feet were after each of `pads`, and the trace that they left.
fn follow(trial: Trial, pads: &[B], mut watch: impl FnMut(&Run)) -> (Vec<Point>, Trace) {
    let (_, room) = trials::courses(&CHART).find(|it| it.0 == trial).unwrap();
    let (mut run, course) = (
        trials::ready(trial, &room.assets).1,
        Course::new(room, &room.legs[0]),
    );
    let step = |&pad: &B| {
        run.tick(&course, pad);
        watch(&run);
        run.feet()
    };
    (
        pads.iter().map(step).collect(),
        trials::trace(trial, &room.assets, pads).unwrap(),
    )
}

#[test]
fn every_gold_run_swings_and_leaves_machines_in_mid_air_and_its_ghost_follows_it_to_the_flag() {
    for (trial, room) in trials::courses(&CHART) {
        let (mut swung, mut leaps, mut was_flying, path) = (0, 0, false, room.path());
        let (feet, trace) = follow(trial, &gold_run(trial), |run| {
            swung += u32::from(run.is_hanging() && !run.is_being_hauled());
            leaps += u32::from(was_flying && !run.is_driving());
            was_flying = run.is_driving() && !run.is_standing();
            let size = run.world.room.terrain.size().floor();
            assert!(
                size.x <= Trace::RANGE.x && size.y <= Trace::RANGE.y,
                "{path}"
            );
        });
        assert!(
            swung >= 6 && leaps >= 1,
            "{path}: {swung} ticks of swinging, {leaps} leaps"
        );
        let gaps = gaps(&feet, &trace);
        // A clerk's blink is 64 pixels in one tick.
        assert!(gaps.iter().all(|&gap| gap <= 80), "{path}: {gaps:?}");
        assert!(
            gaps.iter().sum::<i32>() < 6 * gaps.len() as i32,
            "{path}: {gaps:?}"
        );
        assert!(gaps[gaps.len() - 1] <= 2, "{path}: {gaps:?}");
    }
}

/// How far the ghost of `trace` is from `feet` on each tick.
fn gaps(feet: &[Point], trace: &Trace) -> Vec<i32> {
    let gap = |(tick, &feet): (u32, &Point)| {
        let way = trace.ghost().at(tick, Fx::ONE).unwrap().0 - feet;
        way.x.abs().max(way.y.abs())
    };
    (1..).zip(feet).map(gap).collect()
}

#[test]
fn the_ghost_of_a_slow_run_gets_to_the_flag_too() {
    for dawdle in [900, 1000, 2500] {
        let pads = [vec![B::L2; dawdle], gold_run(Trial(0))].concat();
        let (feet, trace) = follow(Trial(0), &pads, |_| {});
        let gaps = gaps(&feet, &trace);
        assert!(
            gaps.iter().all(|&gap| gap <= 64) && gaps[gaps.len() - 1] <= 2,
            "{gaps:?}"
        );
    }
}

#[test]
fn every_course_is_won_with_gold_in_the_real_game_however_long_its_start_is_put_off() {
    let mut session = docked(|_| {}, true);
    for trial in (0..Bests::RUSH).map(Trial) {
        let pads = gold_run(trial);
        session
            .enter(trial)
            .wait(13 * trial.0)
            .see("Move to start")
            .run(&pads);
        assert_eq!(
            (session.attempt().phase, session.attempt().ticks),
            (Phase::Done, pads.len() as u32)
        );
        session.see("A new best!");
        assert_eq!(session.count(name!("trial/gold")), 3);
        session
            .see("Save, and back")
            .press(&[B::UP, B::CROSS])
            .see("Saved");
        session.until(|game| game.attempt().is_none()).wait(20);
    }
    let session = session.power_cycle();
    for number in 0..Bests::RUSH {
        let (ticks, assisted) = (gold_run(Trial(number)).len() as u32, false);
        assert_eq!(
            session.game.options().bests.get(number),
            Some(Best { ticks, assisted })
        );
    }
}

#[test]
fn one_button_retries_in_under_half_a_second_from_play_or_from_the_result() {
    let (mut session, pads) = (docked(|_| {}, false), gold_run(Trial(0)));
    session.enter(Trial(0));
    for (played, rest) in [(100, 0), (pads.len(), 2), (pads.len(), 100)] {
        session
            .run(&pads[..played])
            .wait(rest)
            .tick(Pad::holding(B::SELECT));
        let attempt = session.wait(20).attempt();
        // A result is kept however soon it is left.
        assert_eq!(
            session.game.options().bests.get(0).is_some(),
            played == pads.len()
        );
        assert_eq!(
            (attempt.phase, attempt.ticks, session.game.menu()),
            (Phase::Ready, 0, None)
        );
    }
    assert_eq!(session.run(&pads).attempt().phase, Phase::Done);
}

#[test]
fn the_own_ghost_is_the_best_run_since_power_on_and_ghosts_can_be_put_away() {
    let (mut session, pads) = (docked(|_| {}, false), gold_run(Trial(0)));
    let ghosts = |session: &mut Session| {
        session
            .press(&[B::SELECT])
            .until_phase(Phase::Ready)
            .run(&pads[..90]);
        (session.count(name!("trial/gold")), session.own_ghost())
    };
    assert_eq!(ghosts(session.enter(Trial(0))), (1, None));
    let own = ghosts(session.run(&pads[90..])).1.unwrap();
    // A slower run replaces nothing.
    session.press(&[B::SELECT]).until_phase(Phase::Ready);
    session.run(&[B::L2; 40]).run(&pads).see("Best");
    assert_eq!(ghosts(&mut session), (1, Some(own)));
    for expected in [(1, None), (0, Some(own)), (0, None)] {
        session.press(&[B::START]).choose(3);
        assert_eq!(ghosts(&mut session), expected);
    }
}

#[test]
fn a_slowed_run_takes_the_same_ticks_and_is_marked() {
    let (mut session, pads) = (docked(|it| it.speed = 5, false), gold_run(Trial(0)));
    session.enter(Trial(0));
    for &pad in &pads {
        session.hold(Pad::holding(pad), 2);
    }
    let (ticks, assisted) = (pads.len() as u32, true);
    assert!(session.see("A new best!").shows("*"));
    assert_eq!(
        session.game.options().bests.get(0),
        Some(Best { ticks, assisted })
    );
}
