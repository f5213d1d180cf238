//! The boss rush.

use super::*;

#[test]
#[ignore = "it searches for six fights"]
fn the_rush_can_be_won_from_the_pad() {
    let mut session = docked(|_| {}, true);
    session.enter(Trial::RUSH);
    for stage in 0..6 {
        session.until_phase(Phase::Ready);
        let room = &CHART.rooms[CHART.find(Trial::RUSH.place(stage)).unwrap().room];
        let course = Course::new(
            room,
            room.legs.iter().find(|leg| leg.name == "main").unwrap(),
        );
        let is_on = |it: &Session| matches!(it.attempt().phase, Phase::Ready | Phase::Running);
        let mut run = Run::new(Box::new(session.world().clone()));
        // The search would hear out talk that the rush cuts short, so it begins again after any.
        for _ in 0..8 {
            // The leg goes on after the fight, which is all that is wanted of it.
            let pads = search(&run, &course, Style::CAREFUL).unwrap_or_else(|stuck| stuck.pads);
            for pad in pads {
                let is_waiting = session.attempt().phase == Phase::Ready && pad.is_empty();
                let pad = if is_waiting { B::L1 } else { pad };
                run.tick(&course, pad);
                if !is_on(session.hold(Pad::holding(pad), 1))
                    || run.world.room.conversation.is_running()
                {
                    break;
                }
            }
            if !is_on(&session) {
                break;
            }
            *run.world = session.world().clone();
        }
        println!(
            "{:?}, with {:?} health",
            session.attempt(),
            session.world().player().map(|it| it.health)
        );
        assert_eq!(
            session.attempt().bosses_beaten(),
            stage as u32 + 1,
            "{}",
            room.path()
        );
    }
    session.see("A new best!").see("Bosses beaten 6");
}

#[test]
fn the_rush_meets_every_boss_in_turn_with_no_talk_and_carries_health_on() {
    let (mut attempt, mut world) = (Attempt::new(Trial::RUSH, &shared()), Box::new(World::new()));
    world.start(attempt.begin());
    let (mut beaten, sounds) = (Vec::new(), &mut Sounds::default());
    for _ in 0..6 * 600 {
        let assets = assets(world.area());
        let pad = Controls::steering(1, 0);
        if let Some(controls) = attempt.admit(pad) {
            world.tick(controls, &CAST, &assets, sounds);
            attempt.follow(&mut world, &assets, sounds);
        }
        assert!(!world.room.conversation.is_running());
        if let (Phase::Running, Some(boss)) = (attempt.phase, world.output.boss) {
            let (hero, mut cx) = (world.seat.body().unwrap(), world.context(&assets, sounds));
            beaten.push((
                cx.get(boss).unwrap().kind.name,
                cx.get(hero).unwrap().health,
            ));
            cx.get_mut(hero).unwrap().health -= 1;
            cx.with(boss, |boss, cx| boss::defeat(boss, cx, &boss::DYING));
            attempt.follow(&mut world, &assets, sounds);
        }
        if attempt.is_over() {
            break;
        }
    }
    let bosses = [
        "shear", "foreman", "dredge", "crucible", "gunship", "receiver",
    ];
    assert_eq!(
        beaten,
        Vec::from_iter(bosses.into_iter().zip((15..=20).rev()))
    );
    assert_eq!(attempt.phase, Phase::Done);
}

#[test]
fn no_door_leads_out_of_the_rush_and_a_fall_ends_it_with_no_result() {
    let mut session = docked(|_| {}, true);
    let room = session.enter(Trial::RUSH).world().room.map.name;
    session.hold(Pad::holding(B::LEFT), 120);
    assert!(session.heard.contains(&name!("door")) && session.world().room.map.name == room);
    session
        .hold(Pad::holding(B::RIGHT), 200)
        .until_phase(Phase::Lost)
        .see("Retry");
    assert_eq!(session.game.options().bests, Bests::NONE);
}
