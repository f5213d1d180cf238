//! The scrap that comes out of machines: at once, and only once.

use hawser::actors::items::scrap;
use hawser::actors::machines::{stalled, walker};
use hawser::data::Class;

use crate::bench::*;

/// All that has come out so far, whether or not it has been picked up.
fn paid(bench: &Bench) -> u16 {
    bench.pilot().scrap + bench.all(&scrap::KIND).len() as u16 * scrap::WORTH
}

#[test]
fn scrap_comes_out_as_a_machine_stalls_and_no_more_when_it_blows_up() {
    check_each(machines(), |kind| {
        let worth = scrap::WORTH * kind.base.map_or(1, |_| scrap::IN_A_VARIANT);
        let mut bench = Bench::for_kind(kind, hall());
        let machine = bench.spawn_idle(kind, [250, FLOOR]);
        bench.hurt(machine, kind.health - 1);
        assert_eq!(paid(&bench), 0);
        bench.hurt(machine, 1);
        assert_eq!(bench.all(&scrap::KIND)[0].handle.class(), Class::Item);
        bench.until(IDLE, |bench| bench.world.get(machine).is_none());
        assert_eq!(paid(&bench), worth);
        bench.until(RIGHT, |bench| bench.pilot().scrap == worth);
        assert_eq!(paid(&bench), worth);
    });
}

#[test]
fn a_borrowed_machine_pays_nothing_more_however_it_ends() {
    let endings: [fn(&mut Bench); 2] = [
        |bench| _ = bench.hurt(bench.player().handle, 99),
        |bench| {
            let machine = bench.player().handle;
            bench.meddle(|cx| cx.with(machine, stalled::stall));
        },
    ];
    check_each(machines(), |kind| {
        let worth = scrap::WORTH * kind.base.map_or(1, |_| scrap::IN_A_VARIANT);
        for end in endings {
            let mut bench = Bench::for_kind(kind, hall());
            let machine = bench.board(kind);
            assert_eq!(paid(&bench), worth);
            end(&mut bench);
            bench.run(400, IDLE);
            assert!(!bench.hurt(machine, 99));
            assert_eq!(paid(&bench), worth);
        }
    });
}

#[test]
fn scrap_that_is_left_lying_goes_after_ten_seconds() {
    let mut bench = Bench::new(hall());
    let machine = bench.spawn_idle(&walker::KIND, [250, FLOOR]);
    bench.hurt(machine, 99);
    assert_eq!(bench.until(IDLE, |bench| paid(bench) == 0), 10 * 60);
}
