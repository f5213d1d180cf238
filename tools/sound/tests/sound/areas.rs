//! Tunes that are loaded with an area.

use hawser::data::Name;

use crate::studio::{Deed, Session, Staff, Studio, midi};

/// Four notes of a second each, rising from `key`.
fn scale(key: u8) -> Vec<u8> {
    let note = |staff: Staff, step: u8| staff.note(f64::from(step) * 2.0, 2.0, key + step);
    midi(480, &[(0..4).fold(Staff::default(), note)])
}

/// `home` is resident, and `jig` and `reel` are not. `home` and `jig` have the same notes.
fn studio() -> Studio {
    Studio::new()
        .with("music/home.mid", scale(60))
        .with("music/areas/jig.mid", scale(60))
        .with("music/areas/reel.mid", scale(72))
}

fn pitches(session: &Session) -> Vec<u16> {
    session
        .log
        .starts()
        .iter()
        .map(|start| start.2.pitch)
        .collect()
}

#[test]
fn an_area_takes_only_the_tunes_that_it_plays_and_they_cost_no_resident_ram() {
    let bank = studio().compile().unwrap();
    let alone = Studio::new().with("music/home.mid", scale(60));
    assert_eq!(bank.resident, alone.compile().unwrap().resident);
    assert_eq!(bank.tunes, ["home", "jig", "reel"]);

    let size = |tunes: &[&str]| {
        let plays = |name| tunes.iter().any(|&tune| Name::of(tune) == name);
        bank.for_area(plays).unwrap().len()
    };
    assert_eq!(size(&["home"]), 0);
    assert_eq!(
        size(&["jig", "reel"]) - size(&["jig"]),
        bank.area_tunes["reel"].bytes()
    );
}

#[test]
fn a_tune_plays_the_same_from_either_bank() {
    let bank = studio().compile().unwrap();
    let [home, jig] = ["home", "jig"].map(|tune| Session::new(&bank, tune).run(9.0).deeds.clone());
    assert!(home.len() > 16);
    assert_eq!(home, jig);
}

#[test]
fn a_resident_tune_plays_through_a_load() {
    let bank = studio().compile().unwrap();
    let mut session = Session::new(&bank, "home");
    session.run(1.5);
    session.load(&bank, 1.0, "reel");
    session.run(2.0);
    assert_eq!(
        session.log.deeds,
        Session::new(&bank, "home").run(4.5).deeds
    );
}

#[test]
fn an_areas_tune_fades_out_when_the_area_is_left() {
    let bank = studio().compile().unwrap();
    let mut session = Session::new(&bank, "jig");
    session.run(1.2);
    let voice = session.log.starts()[1].1;
    session.log.deeds.clear();
    session.load(&bank, 2.0, "reel");
    session.run(2.0);

    assert!(session.log.starts().is_empty());
    let own = || session.log.deeds.iter().filter(|deed| deed.1 == voice);
    let volumes: Vec<_> = own()
        .filter_map(|deed| match deed.2 {
            Deed::Volume([left, _]) => Some(left),
            _ => None,
        })
        .collect();
    assert!(volumes.len() > 20 && volumes.is_sorted_by(|a, b| a >= b));
    assert_eq!(volumes.last(), Some(&0));
    assert!(own().any(|deed| deed.2 == Deed::Release));
}

#[test]
fn a_wanted_tune_starts_from_the_top_when_its_area_arrives_however_long_the_load() {
    let bank = studio().compile().unwrap();
    let mut fresh = Session::new(&bank, "reel");
    fresh.run(3.5);
    for before in ["home", "jig", "reel"] {
        for seconds in [0.0, 0.2, 2.0] {
            let mut session = Session::new(&bank, before);
            session.run(1.2);
            session.log.deeds.clear();
            session.sounds.tune = Name::of("reel");
            session.load(&bank, seconds, "reel");
            session.run(3.9);
            assert_eq!(pitches(&session), pitches(&fresh), "{before}, {seconds} s");
        }
    }
}

#[test]
fn a_tune_cannot_be_in_both_folders() {
    let problems = studio()
        .with("music/jig.mid", scale(50))
        .compile()
        .unwrap_err();
    assert!(problems[0].file.ends_with("areas/jig.mid") && problems[0].fault.contains("same name"));
}
