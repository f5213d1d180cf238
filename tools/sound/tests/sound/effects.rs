//! How effects share their voices.

use std::collections::BTreeSet;

use hawser::audio::{Reverb, Tone};
use hawser::data::Name;
use hawser::data::tune::MAX_NOTES;

use crate::studio::{Deed, Session, Staff, Studio, sine, wav};

/// Effects a second long: `fill0` to `fill7` of priority 5, `low`, `high` and `varied`. The tune
/// holds a note on every voice that it has.
fn session() -> Session {
    let chord =
        (40..40 + MAX_NOTES as u8).fold(Staff::default(), |all, key| all.note(0.0, 16.0, key));
    let mut studio = Studio::new().with_tune(chord);
    let mut settings = String::new();
    let fillers = (0..8).map(|number| (format!("fill{number}"), ""));
    let others = [
        ("low", ", priority = 4"),
        ("high", ", priority = 6"),
        ("varied", ", vary = 1"),
    ];
    for (name, more) in fillers.chain(others.map(|(name, more)| (name.to_owned(), more))) {
        settings += &format!("{name} = {{ rate = 2000{more} }}\n");
        studio = studio.with(
            &format!("sounds/{name}.wav"),
            wav(&sine(99.0, 2000, 2000), 2000, None),
        );
    }
    let bank = studio
        .with("sounds/sounds.toml", settings)
        .compile()
        .unwrap();
    let mut session = Session::new(&bank, "tune");
    assert_eq!(session.run(0.05).starts().len(), MAX_NOTES);
    session
}

/// Cues an effect, lets `seconds` pass, and gives the voice and tone that it got.
fn cue(session: &mut Session, name: &str, pan: i8, seconds: f64) -> Option<(usize, Tone)> {
    session.log.deeds.clear();
    session.sounds.cue(Name::of(name), pan);
    session
        .run(seconds)
        .starts()
        .first()
        .map(|&(_, voice, tone)| (voice, tone))
}

#[test]
fn effects_steal_by_priority_and_never_from_the_tune() {
    let session = &mut session();
    let mut voice = |name: &str, seconds| cue(session, name, 0, seconds).map(|start| start.0);
    let voices: Vec<usize> = (0..8)
        .map(|n| voice(&format!("fill{n}"), 0.02).unwrap())
        .collect();
    assert_eq!(
        BTreeSet::from_iter(voices.clone()),
        (MAX_NOTES..24).collect()
    );
    assert_eq!(voice("low", 0.02), None);
    assert_eq!(voice("high", 0.02), Some(voices[0]));
    assert_eq!(voice("varied", 1.1), Some(voices[1]));
    assert!(voice("low", 0.02).is_some());
    assert_eq!(voice("unheard_of", 0.02), None);
}

#[test]
fn rapid_fire_takes_three_voices_and_varies_its_pitch() {
    let session = &mut session();
    let steady = f64::from(cue(session, "low", 0, 0.01).unwrap().1.pitch);
    assert_eq!(cue(session, "low", 0, 1.1), None, "too soon after the last");
    let shots: Vec<_> = (0..30)
        .map(|_| cue(session, "varied", 0, 0.05).unwrap())
        .collect();
    assert_eq!(
        shots
            .iter()
            .map(|shot| shot.0)
            .collect::<BTreeSet<_>>()
            .len(),
        3
    );
    let pitches: BTreeSet<u16> = shots.iter().map(|shot| shot.1.pitch).collect();
    assert!(pitches.len() > 10);
    assert!(
        pitches
            .iter()
            .all(|&pitch| (f64::from(pitch) / steady).log2().abs() < 1.05 / 12.0)
    );
}

#[test]
fn an_effect_follows_its_pan_the_room_and_the_volume_setting() {
    let session = &mut session();
    let [left, right] = [-128, 127].map(|pan| cue(session, "low", pan, 1.1).unwrap().1);
    assert!(left.volume[0] > 0 && left.volume[1] == 0 && !left.reverb);
    assert_eq!(right.volume, [0, left.volume[0]]);

    session.sounds.reverb = Reverb::Hall;
    session.player.set_volumes(10, 5);
    let inside = cue(session, "low", 127, 0.1).unwrap().1;
    assert!(inside.reverb && inside.volume == [0, right.volume[1] / 4]);
    let changes = session
        .log
        .deeds
        .iter()
        .filter(|deed| deed.2 == Deed::Reverb(Reverb::Hall));
    assert_eq!(changes.count(), 1);
}

#[test]
fn in_mono_an_effect_is_in_the_middle_wherever_it_is() {
    let session = &mut session();
    let middle = cue(session, "low", 0, 1.1).unwrap().1.volume;
    session.player.set_mono(true);
    let ends = [-128, 127].map(|pan| cue(session, "low", pan, 1.1).unwrap().1.volume);
    assert!(middle[0] > 0 && ends == [middle; 2]);
}
