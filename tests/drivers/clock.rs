//! Bounded waits, and the joining of the two hardware counters.

use hawser::console::clock::{Clock, Counters, Cycles, TimedOut};

use crate::time::Time;

#[test]
fn a_wait_for_a_silent_device_ends_at_its_limit_across_the_wrap() {
    let time = Time::default();
    assert_eq!(time.wait(Cycles(200_000), || false), Err(TimedOut));
    assert!((200_000..200_200).contains(&time.cycles()));
}

#[test]
fn a_stalled_cpu_is_not_mistaken_for_a_silent_device() {
    let time = Time::default();
    let result = time.wait(Cycles(1000), || {
        let ready = time.cycles() > 8000;
        time.advance(5000);
        ready
    });
    assert_eq!(result, Ok(()));
}

#[test]
fn the_counters_give_exact_time_over_gaps_of_up_to_a_second() {
    // Cycles in a scanline, for both standards on both crystals.
    for scanline in [2148, 2153, 2168, 2173] {
        let mut counters = Counters::new();
        let mut cycles: u64 = 0;
        let gaps = [8, 2000, 524_280, 524_288, 524_296, 566_104, 33_868_800];
        for gap in gaps.into_iter().cycle().take(70) {
            cycles += gap;
            let now = counters.advance((cycles / 8) as u16, (cycles / scanline) as u16);
            assert_eq!(now.0, cycles as u32, "{scanline} a line, gap {gap}");
        }
    }
}
