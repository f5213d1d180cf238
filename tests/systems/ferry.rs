//! Rule 27: Shackle opens no way that Hawser could not, whether it goes alone or carries him.

use hawser::data::Name;
use hawser::input::Controls;
use hawser::math::Vec2;
use hawser::world::{Gear, Stop};
use route::chart::{Chart, Portal};

use crate::bench::*;

const SHELF: i32 = 128;

/// A hall with a lever and a door on a high shelf, and another of each on the floor. The leg to the
/// shelf `needs` something.
fn hall_with_shelf(needs: &str, gear: Gear) -> Bench {
    let room = Plan::hall(20).line(12, 8, "========").from([START, FLOOR]);
    let room = room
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
