//! Rule 27: Shackle opens no way that Hawser could not, whether it goes alone or carries him.

use hawser::actors::machines::{stalled, tank, walker};
use hawser::data::Name;
use hawser::input::Controls;
use hawser::math::Vec2;
use hawser::world::{Gear, Handle, Kind, Stop, Traits};
use route::chart::{Chart, Portal};

use crate::bench::*;

const SHELF: i32 = 128;

/// A hall with a lever and a door on a high shelf, and another of each on the floor. The leg to the
/// shelf `needs` something.
fn hall_with_shelf(needs: &str, gear: Gear) -> Bench {
    furnished(needs, gear, |room| room)
}

fn furnished(needs: &str, gear: Gear, furnish: impl Fn(Sketch) -> Sketch) -> Bench {
    let room = Plan::hall(20).line(12, 8, "========").from([START, FLOOR]);
    let room = furnish(room)
        .actor("lever", [240, SHELF], &[("signal", "high")])
        .actor("lever", [240, FLOOR], &[("signal", "low")])
        .door("high", [304, SHELF - 64, 16, 64], "next/west")
        .door("low", [304, FLOOR - 48, 16, 48], "next/west")
        .route(&[[START, FLOOR], [312, FLOOR]], "")
        .route(&[[START, FLOOR], [200, SHELF], [312, SHELF]], needs);
    let next = Plan::hall(20).named("next");
    let next = next.door("west", [0, FLOOR - 64, 16, 64], "test/low");
    Bench::with_rooms(&[room, next], gear | Gear::WINCH).joined()
}

impl Bench {
    /// Has Shackle hoist Hawser, and set him down on the shelf.
    fn ferry_to_shelf(&mut self) {
        self.put_second([160, 100]);
        self.both(12, ROPE, UP);
        self.both(100, UP, UP);
        self.both(44, UP, Controls::steering(1, -1));
        self.both(1, JUMP, IDLE);
        self.both(60, IDLE, IDLE);
        assert_eq!(self.player().feet().floor().y, SHELF);
    }

    fn put_hawser(&mut self, [x, y]: [i32; 2]) {
        self.edit(self.player().handle, |it| {
            it.teleport(Vec2::px(x, y - it.half.floor().y))
        });
        self.run(20, IDLE);
    }

    /// Has Shackle board the machine on the shelf, with Hawser on the floor `across` from the left.
    fn fetch(&mut self, kind: &Kind, across: i32) -> Handle {
        let machine = self.the(kind).handle;
        self.hurt(machine, kind.health);
        self.put_hawser([across, FLOOR]);
        self.put_second([PARKED[0] - 8, SHELF - 12]);
        self.second_taps(ATTACK);
        assert_eq!(self.second().handle, machine);
        machine
    }

    fn is_raised(&self, signal: &str) -> bool {
        self.world.is_raised(Name::of(signal))
    }

    fn leaves_to_the_right(&mut self) -> bool {
        self.run(70, RIGHT);
        self.world.room.map.name == Name::of("next")
    }
}

#[test]
fn alone_it_uses_what_hawser_could_get_to_and_nothing_behind_a_lock() {
    for (needs, says) in [("", "Pull"), ("hopper", "Not without Hawser")] {
        let mut bench = hall_with_shelf(needs, Gear::empty());
        bench.put_second([226, FLOOR - 12]);
        assert_eq!(bench.second_reticle(), Some("Pull"));
        bench.put_second([226, SHELF - 12]);
        assert_eq!(bench.second_reticle(), Some(says));
        bench.second_taps(ATTACK);
        assert_eq!(bench.times_heard("switch"), usize::from(says == "Pull"));
    }
    let mut bench = hall_with_shelf("hopper", Gear::empty());
    bench.put_hawser([226, SHELF]);
    bench.put_second([226, SHELF - 12]);
    assert_eq!(bench.second_reticle(), Some("Pull"));
}

#[test]
fn carried_past_a_lock_he_is_refused_even_once_the_second_player_has_left() {
    for (needs, gear, pulls, leaves) in [
        ("", Gear::empty(), true, true),
        ("hopper", Gear::empty(), false, false),
        ("power", Gear::empty(), false, false),
        ("long_line", Gear::empty(), false, false),
        ("wheel", Gear::WHEEL, false, true),
    ] {
        let mut bench = hall_with_shelf(needs, gear);
        bench.ferry_to_shelf();
        bench.world.seat.second.pad = None;
        bench.put_hawser([226, SHELF]);
        assert_eq!(
            bench.reticle(),
            Some(if pulls { "Pull" } else { "Not by air" }),
            "{needs}"
        );
        assert_eq!(bench.leaves_to_the_right(), leaves, "{needs}");
        assert_eq!(bench.world.output.stop == Stop::Ferried, !leaves);
    }
}

#[test]
fn the_open_way_stays_open_and_going_back_to_where_he_took_off_opens_the_rest() {
    let mut bench = hall_with_shelf("hopper", Gear::empty());
    bench.ferry_to_shelf();
    bench.put_hawser([226, FLOOR]);
    assert!(bench.world.seat.is_ferried() && bench.leaves_to_the_right());
    assert!(!bench.world.seat.is_ferried());

    let mut bench = hall_with_shelf("hopper", Gear::empty());
    bench.ferry_to_shelf();
    bench.put_hawser([START, FLOOR]);
    bench.put_hawser([226, SHELF]);
    assert_eq!(bench.reticle(), Some("Pull"));
}

const PARKED: [i32; 2] = [220, SHELF];
/// Where Hawser stands as Shackle boards what is parked, and whether he could have roped it.
const STANDS: [(i32, bool); 2] = [(210, true), (24, false)];

fn with_walker() -> Bench {
    let park = |room: Sketch| room.actor("walker", PARKED, &[]);
    furnished("walker", Gear::SPLICE | Gear::PERMIT, park)
}

#[test]
fn a_machine_that_hawser_could_not_have_fetched_works_no_lock() {
    for (lock, bounds, explains) in [
        ("target", [290, SHELF, 0, 0], true),
        ("barrier", [272, SHELF - 48, 16, 48], true),
        ("weighbridge", [192, SHELF - 16, 64, 16], false),
    ] {
        for (across, is_fair) in STANDS {
            let mut bench = furnished("tank", Gear::SPLICE, |room| {
                let room = room.actor("tank", [PARKED[0], SHELF - 30], &[]);
                room.object(lock, "", bounds, &[("signal", "open")])
            });
            // It must not tip the weighbridge by itself.
            bench.edit(bench.the(&tank::KIND).handle, |it| {
                it.teleport(Vec2::px(PARKED[0], SHELF - 20));
                it.traits -= Traits::BODY;
                it.velocity = Vec2::ZERO;
            });
            let machine = bench.fetch(&tank::KIND, across);
            bench.edit(machine, |it| it.facing = 1);
            let mut was_told = false;
            for tick in 0..90 {
                // Its shells outlast its driver.
                bench.both(1, IDLE, if tick == 0 { ATTACK } else { MORPH });
                was_told |= bench.world.output.stop == Stop::Smuggled;
            }
            assert_eq!(bench.is_raised("open"), is_fair, "{lock}");
            assert_eq!(was_told, explains && !is_fair, "{lock}");
        }
    }
}

#[test]
fn such_a_machine_cannot_be_handed_to_hawser_taken_through_a_door_or_kept() {
    for (across, is_fair) in STANDS {
        let mut bench = with_walker();
        let machine = bench.fetch(&walker::KIND, across);
        bench.put_hawser([START, FLOOR]);
        bench.put_second([START + 18, FLOOR - 16]);
        bench.second_taps(MORPH);
        bench.world.seat.second.pad = None;
        bench.run(60, IDLE);
        let says = ["Fetched by air", "Take over"][usize::from(is_fair)];
        assert_eq!(bench.reticle(), Some(says));
        assert_eq!(stalled::awaits_driver(&bench.get(machine)), is_fair);
        assert_eq!(bench.world.left().count(), usize::from(is_fair));

        let mut bench = with_walker();
        bench.fetch(&walker::KIND, across);
        bench.put_second([270, FLOOR - 16]);
        bench.put_hawser([250, FLOOR]);
        assert!(bench.leaves_to_the_right());
        assert_eq!(*bench.second().kind == walker::KIND, is_fair);
    }
}

#[test]
fn what_he_boards_after_being_carried_does_not_clear_him_at_the_mark() {
    let mut bench = with_walker();
    let machine = bench.the(&walker::KIND).handle;
    bench.meddle(|cx| cx.with(machine, stalled::park));
    bench.edit(machine, |it| it.teleport(Vec2::px(290, SHELF - 16)));
    bench.ferry_to_shelf();
    bench.put_hawser([274, SHELF]);
    bench.tap(ATTACK);
    assert_eq!(bench.player().handle, machine);
    bench.put_hawser([START, FLOOR]);
    assert!(bench.world.seat.is_ferried());
    bench.put_hawser([270, FLOOR]);
    assert!(!bench.leaves_to_the_right());
    assert_eq!(bench.world.output.stop, Stop::Smuggled);
}

#[test]
fn a_machine_that_is_sent_to_him_is_his_even_if_he_has_been_carried() {
    let mut bench = hall_with_shelf("walker", Gear::SPLICE);
    bench.ferry_to_shelf();
    bench.put_hawser([260, SHELF]);
    bench.board(&walker::KIND);
    assert!(bench.world.seat.is_ferried() && !bench.player().is_smuggled());
}

#[test]
fn carried_up_to_a_target_he_is_told_why_it_does_not_count() {
    let with_target = |room: Sketch| room.actor("target", [290, SHELF], &[("signal", "open")]);
    for (needs, opens) in [("", true), ("hopper", false)] {
        let mut bench = furnished(needs, Gear::empty(), with_target);
        bench.ferry_to_shelf();
        bench.put_hawser([266, SHELF]);
        bench.edit(bench.player().handle, |it| it.facing = 1);
        bench.step(ATTACK);
        bench.until(IDLE, |it| {
            it.is_raised("open") || it.world.output.stop == Stop::Ferried
        });
        assert_eq!(bench.is_raised("open"), opens);
    }
}

/// The fences are the compiler's reading of the legs. This holds them to the route search's.
#[test]
fn in_the_story_a_first_visit_by_air_reaches_only_the_doors_and_prizes_of_open_legs() {
    let chart = Chart::read(&GAME).unwrap();
    let (mut open, mut shut) = (0, 0);
    for room in &chart.rooms {
        let doors = room.ends.iter().enumerate().filter_map(|(index, end)| {
            let door = room.doors.iter().find(|it| it.name == end.place.spot);
            door.filter(|_| matches!(end.portal, Portal::Door(_)))
                .map(|door| (index, door))
        });
        let doors = Vec::from_iter(doors);
        for &(from, entrance) in doors
            .iter()
            .filter(|it| room.legs.iter().any(|leg| leg.from == it.0))
        {
            let is_open = |shut_to: u16| shut_to >> entrance.fence.way_in & 1 == 0;
            let legs = room.legs.iter().filter(|leg| {
                leg.from == from
                    && leg.needs.ride.is_none()
                    && leg.needs.facts(room.area).count() == 0
                    && (leg.needs.gear - Gear::SPLICE - Gear::PERMIT).is_empty()
            });
            let legs = Vec::from_iter(legs);
            for &(to, door) in doors.iter().filter(|it| it.0 != from) {
                let is_led_to = legs.iter().any(|leg| leg.to == to);
                match is_open(door.fence.shut_to[0][0]) {
                    true => open += 1,
                    false => shut += 1,
                }
                assert!(
                    is_led_to || !is_open(door.fence.shut_to[0][0]),
                    "{} {from} to {to}",
                    room.path()
                );
            }
            for prize in room
                .things
                .iter()
                .filter(|it| it.is_prize() && is_open(it.placed.shut_to))
            {
                let mut deeds = legs
                    .iter()
                    .flat_map(|leg| &leg.corners)
                    .filter_map(|it| it.deed.thing());
                assert!(
                    deeds.any(|it| it.placed.id == prize.placed.id),
                    "{} from end {from}",
                    prize.describe(room)
                );
            }
        }
    }
    assert!(open > 100 && shut > 50, "{open} are open and {shut} shut");
}
