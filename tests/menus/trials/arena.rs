//! The arena.

use super::*;

#[test]
fn every_machine_can_hold_the_arena_until_it_is_lost_and_its_time_is_kept() {
    let can_be_met = |kind: &&&Kind| machine::is_machine(kind) && kind.area != Some("workshop");
    let machines = Vec::from_iter(KINDS.iter().filter(can_be_met));
    assert!(machines.len() == MACHINES.len() && machines.iter().all(|it| MACHINES.contains(it)));
    for trial in (Bests::ARENA..Trial::COUNT).map(Trial) {
        let mut session = docked(|_| {}, true);
        assert_eq!(
            Some(session.enter(trial).world().player().unwrap().kind),
            trial.machine()
        );
        session.press(&[B::DOWN]).wait(60).read();
        assert_eq!(session.attempt().phase, Phase::Running);
        let ticks = session
            .until_phase(Phase::Done)
            .see("A new best!")
            .attempt()
            .ticks;
        assert_eq!(
            session.game.options().bests.get(trial.0).unwrap().ticks,
            ticks / 6 * 6
        );
    }
}

#[test]
fn the_crowd_grows_to_a_limit() {
    let mut session = docked(|it| it.no_damage = true, false);
    session.enter(Trial(Bests::ARENA)).press(&[B::LEFT]);
    let crowds = [(); 4].map(|()| session.wait(40 * 60).world().room.count(Class::Machine));
    assert!(
        crowds[0] > 10 && crowds[1] > 2 * crowds[0] && crowds[2..] == [65; 2],
        "{crowds:?}"
    );
    session.press(&[B::TRIANGLE]).see("A new best!");
}

#[test]
fn stalling_machines_mends_the_one_that_is_driven() {
    let mut session = docked(|_| {}, false);
    session.enter(Trial(Bests::ARENA + 6));
    let (mut health, mut mended) = (session.world().player().unwrap().health, 0);
    for tick in 0.. {
        let way = if tick % 240 < 120 { B::LEFT } else { B::RIGHT };
        if session
            .hold(Pad::holding(way | B::SQUARE), 1)
            .attempt()
            .is_over()
        {
            break;
        }
        let now = session.world().player().unwrap().health;
        mended += u32::from(now > std::mem::replace(&mut health, now));
    }
    let stalled = session.attempt().bout.stalled;
    assert!(
        (1..=stalled / 3).contains(&mended),
        "{mended} for {stalled}"
    );
    session.see(&format!("Machines stalled {stalled}"));
}
