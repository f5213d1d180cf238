//! From a MIDI file to what the voices are told.

use hawser::audio::{Tone, UNIT_PITCH, pitch};
use hawser::data::Name;
use midly::{MetaMessage, MidiMessage, PitchBend};

use crate::studio::{Deed, Log, Session, Staff, Studio, midi};

/// The player may sleep 4 or 5 ms too long, and starts a tune at its first step.
const SLACK: f64 = 0.011;

fn play(staff: Staff, seconds: f64) -> Log {
    let mut session = Session::new(&Studio::new().with_tune(staff).compile().unwrap(), "tune");
    session.run(seconds);
    session.log
}

fn assert_times(got: impl IntoIterator<Item = f64>, wanted: &[f64]) {
    let got: Vec<f64> = got.into_iter().collect();
    let close = got
        .iter()
        .zip(wanted)
        .all(|(got, wanted)| (got - wanted).abs() < SLACK);
    assert!(
        close && got.len() == wanted.len(),
        "{got:?} should be {wanted:?}"
    );
}

/// The key that the organ is playing.
fn key(pitch: u16) -> f64 {
    69.0 + 12.0 * (2.0 * f64::from(pitch) / f64::from(UNIT_PITCH)).log2()
}

fn keys(log: &Log) -> Vec<u8> {
    log.starts()
        .iter()
        .map(|start| key(start.2.pitch).round() as u8)
        .collect()
}

fn releases(log: &Log) -> impl Iterator<Item = f64> {
    let released = log.deeds.iter().filter(|deed| deed.2 == Deed::Release);
    released.map(|deed| deed.0).filter(|&time| time > SLACK)
}

#[test]
fn pitch_is_within_a_cent_or_the_registers_last_bit() {
    for tuning in -72 * 256..24 * 256 {
        let exact = 4096.0 * (f64::from(tuning) / 256.0 / 12.0).exp2();
        assert!(
            (f64::from(pitch(tuning)) - exact).abs() <= 0.5 + exact * 0.00058,
            "{tuning}"
        );
    }
    assert_eq!([pitch(i32::MIN), pitch(i32::MAX)], [4, 0x3FFF]);
}

#[test]
fn notes_follow_tempo_changes_and_loop_at_the_bar_line() {
    let notes = Staff::default()
        .note(0.0, 0.5, 57)
        .note(1.0, 2.0, 69)
        .note(3.0, 0.5, 76);
    let log = play(notes.tempo(0.0, 120).tempo(2.0, 60), 3.7);
    assert_eq!(keys(&log), [57, 69, 76, 57, 69]);
    assert_times(
        log.starts().iter().map(|start| start.0),
        &[0.0, 0.5, 2.0, 3.0, 3.5],
    );
    assert_times(releases(&log), &[0.25, 2.0, 2.5, 3.25]);
}

#[test]
fn format_resolution_and_style_of_note_off_make_no_difference() {
    let compile = |file| {
        Studio::new()
            .with("music/tune.MID", file)
            .compile()
            .unwrap()
    };
    let notes = Staff::default().note(0.0, 1.0, 60).note(1.5, 0.25, 64);
    let clean = compile(midi(96, &[notes.clone().tempo(0.0, 100)]));

    let conductor = Staff::default()
        .meta(0.0, MetaMessage::TrackName(b"Song"))
        .tempo(0.0, 100);
    assert_eq!(compile(midi(960, &[conductor.clone(), notes])), clean);
    let setup = Staff::default()
        .control(0.0, 121, 0)
        .control(0.0, 0, 0)
        .control(0.0, 91, 40);
    let zeros = setup.strike(0.0, 0, 60, 127).strike(1.0, 0, 60, 0);
    let zeros = zeros.strike(1.5, 0, 64, 127).strike(1.75, 0, 64, 0);
    assert_eq!(compile(midi(384, &[conductor, zeros])), clean);
}

#[test]
fn the_loop_skips_the_introduction_and_restores_the_controls() {
    let notes = Staff::default()
        .note(0.0, 1.0, 60)
        .note(1.0, 1.0, 62)
        .note(2.0, 1.0, 64);
    let notes = notes.note(3.0, 1.0, 65).control(2.0, 7, 30);
    let end = MetaMessage::Marker(b"Loop End");
    for marked in [
        notes.clone().meta(1.0, MetaMessage::Marker(b"loopStart")),
        notes.control(1.0, 111, 0),
    ] {
        let log = play(marked.meta(3.0, end), 2.9);
        assert_eq!(keys(&log), [60, 62, 64, 62, 64, 62]);
        let starts = log.starts();
        assert_eq!(starts[3].2, starts[1].2);
        assert_ne!(starts[3].2.volume, starts[2].2.volume);
    }
}

#[test]
fn velocity_volume_expression_and_pan_set_the_level() {
    let level = |staff: Staff, velocity| {
        let Tone { volume, .. } = play(staff.strike(0.0, 0, 69, velocity), 0.1).starts()[0].2;
        volume.map(f64::from)
    };
    let loud = || Staff::default().control(0.0, 7, 127);
    let full = level(loud(), 127);
    assert_eq!(full[0], full[1]);
    for half in [
        level(loud(), 63),
        level(loud().control(0.0, 7, 63), 127),
        level(loud().control(0.0, 11, 63), 127),
    ] {
        assert!(
            (half[0] / full[0] - 0.246).abs() < 0.002,
            "{half:?} of {full:?}"
        );
    }
    let left = level(loud().control(0.0, 10, 0), 127);
    assert!(left[0] > full[0] && left[1] < full[1] / 50.0);
}

#[test]
fn a_bend_moves_a_sounding_note_by_the_range_that_was_set() {
    let bend = MidiMessage::PitchBend {
        bend: PitchBend::from_int(-4096),
    };
    let plain = Staff::default().note(0.0, 4.0, 69).send(1.0, 0, bend);
    let wide = plain
        .clone()
        .control(0.0, 101, 0)
        .control(0.0, 100, 0)
        .control(0.0, 6, 12);
    for (staff, wanted) in [(plain, 68.0), (wide, 63.0)] {
        let log = play(staff, 1.0);
        let bent = log.deeds.iter().rev().find_map(|deed| match deed.2 {
            Deed::Pitch(pitch) => Some(key(pitch)),
            _ => None,
        });
        assert!((bent.unwrap() - wanted).abs() < 0.01, "{bent:?}");
    }
}

#[test]
fn the_pedal_holds_notes_and_drums_ring_out() {
    let staff = Staff::default()
        .control(0.0, 64, 127)
        .note(0.0, 0.5, 60)
        .control(2.0, 64, 0);
    let log = play(staff.strike(1.0, 9, 36, 100).strike(1.1, 9, 36, 0), 1.5);
    assert_eq!(log.starts().len(), 2);
    assert_times(releases(&log), &[1.0]);
}

#[test]
fn repeats_are_folded_away_and_play_back_exactly() {
    let mut random = hawser::math::Random::new(4);
    let mut staff = Staff::default();
    let mut written = Vec::new();
    for bar in 0..64 {
        let figure = random.below(5) as u8;
        for step in 0..8 {
            written.push(50 + figure * 3 + step * step % 7);
            let beat = f64::from(bar * 8 + u32::from(step)) / 2.0;
            staff = staff.note(beat, 0.25, written[written.len() - 1]);
        }
    }
    let size = Studio::new()
        .with_tune(staff.clone())
        .compile()
        .unwrap()
        .resident
        .len();
    assert!(size < written.len() * 4 / 3, "{size} bytes");
    assert_eq!(keys(&play(staff, 255.9)), written.repeat(2));
}

#[test]
fn tempo_does_not_depend_on_how_often_the_player_is_serviced() {
    let staff = Staff::default()
        .tempo(0.0, 150)
        .note(0.0, 1.0, 60)
        .note(2.0, 1.0, 60);
    let bank = Studio::new().with_tune(staff).compile().unwrap();
    for rate in [5, 50, 60, 333, 2000] {
        let starts = Session::new(&bank, "tune").run_at(601.0, rate).starts();
        let late = starts[750].0 - starts[0].0 - 600.0;
        assert!(
            late.abs() < 1.0 / f64::from(rate) + SLACK,
            "{late} s late at {rate} Hz"
        );
    }
}

#[test]
fn a_new_tune_starts_once_the_old_has_faded() {
    let other = midi(96, &[Staff::default().note(0.0, 4.0, 72)]);
    let studio = Studio::new().with_tune(Staff::default().note(0.0, 4.0, 60));
    let mut session = Session::new(
        &studio.with("music/other.mid", other).compile().unwrap(),
        "tune",
    );
    session.run(0.5);
    session.sounds.tune = Name::of("other");
    let log = session.run(1.0);

    let starts = log.starts();
    assert_eq!(keys(log), [60, 72]);
    assert_times([starts[1].0], &[1.0]);
    assert_eq!(starts[0].2.volume, starts[1].2.volume);
    let mut volume = starts[0].2.volume[0];
    for &(_, _, deed) in log
        .deeds
        .iter()
        .filter(|deed| deed.0 > 0.5 && deed.1 == starts[0].1)
    {
        if let Deed::Volume([next, _]) = deed {
            assert!(next <= volume && volume - next < starts[0].2.volume[0] / 40);
            volume = next;
        }
    }
    assert_eq!(volume, 0);
}

#[test]
fn the_music_volume_silences_a_note_that_is_sounding() {
    let bank = Studio::new()
        .with_tune(Staff::default().note(0.0, 4.0, 60))
        .compile()
        .unwrap();
    let mut session = Session::new(&bank, "tune");
    let voice = session.run(0.1).starts()[0].1;
    session.player.set_volumes(0, 10);
    let last = session.run(0.1).deeds.last().unwrap();
    assert_eq!((last.1, last.2), (voice, Deed::Volume([0, 0])));
}

/// What is heard of `staff`, and the line that says what was changed.
fn arranged(studio: Studio, staff: Staff, seconds: f64) -> (Log, String) {
    let bank = studio.with_tune(staff).compile().unwrap();
    let mut session = Session::new(&bank, "tune");
    session.run(seconds);
    (session.log, bank.notes.to_string())
}

fn program(staff: Staff, beat: f64, channel: u8, program: u8) -> Staff {
    let program = (program - 1).into();
    staff.send(beat, channel, MidiMessage::ProgramChange { program })
}

#[test]
fn a_sound_that_no_instrument_has_goes_to_the_nearest() {
    let kit = "organ = { root = 69, programs = [[1, 8]] }\n\
               drum = { drums = [[36, 0], [70, 12], [81, -12]] }";
    let studio = || Studio::new().with("instruments/instruments.toml", kit);
    let staff = |first, drums: [u8; 2]| {
        let staff = program(Staff::default(), 0.0, 0, first).note(0.0, 1.0, 60);
        staff
            .strike(1.0, 9, drums[0], 99)
            .strike(2.0, 9, drums[1], 99)
    };
    let (log, notes) = arranged(studio(), staff(41, [82, 38]), 1.5);
    let (exact, silence) = arranged(studio(), staff(8, [70, 36]), 1.5);
    assert_eq!((log.starts().len(), &log.deeds), (3, &exact.deeds));
    let line = "note: music/tune.mid: played drum 38 as 36, drum 82 as 70, program 41 as 8\n";
    assert_eq!((&*notes, &*silence), (line, ""));
}

#[test]
fn notes_out_of_range_are_folded_by_octaves() {
    let staff = Staff::default().note(0.0, 1.0, 105).note(1.0, 1.0, 106);
    let (log, notes) = arranged(Studio::new(), staff.note(2.0, 1.0, 127), 1.5);
    assert_eq!(keys(&log), [105, 94, 103]);
    assert!(notes.contains("lowered 2 notes"), "{notes}");
}

#[test]
fn the_oldest_note_gives_up_its_voice() {
    let pile = |staff: Staff, at: u8| staff.note(f64::from(at) / 8.0, 8.0, 40 + at);
    let (log, notes) = arranged(Studio::new(), (0..18).fold(Staff::default(), pile), 2.0);
    let voices: Vec<usize> = log.starts().iter().map(|start| start.1).collect();
    assert_eq!(keys(&log), Vec::from_iter(40..58));
    assert_eq!(voices[16..], voices[..2]);
    assert!(notes.contains("cut short 2 notes"), "{notes}");

    let chord = (40..60).fold(Staff::default(), |staff, key| staff.note(0.0, 1.0, key));
    assert_eq!(keys(&play(chord, 1.0)), Vec::from_iter(44..60));
}

#[test]
fn a_key_struck_again_under_the_pedal_holds_one_voice() {
    let again = |staff: Staff, at: u8| staff.note(f64::from(at) / 4.0, 0.125, 60 + at % 3);
    let staff = (0..24).fold(Staff::default().control(0.0, 64, 127), again);
    let (log, notes) = arranged(Studio::new(), staff.control(7.0, 64, 0), 3.4);
    assert_eq!(
        (log.starts().len() - releases(&log).count(), &*notes),
        (3, "")
    );
}

#[test]
fn a_drone_is_struck_again_and_a_wild_tempo_is_tamed() {
    let drone = Staff::default().tempo(0.0, 2000).note(0.0, 100.0, 60);
    let (log, notes) = arranged(Studio::new(), drone, 5.9);
    assert_times(log.starts().iter().map(|start| start.0), &[0.0, 2.52, 5.04]);
    let line = "kept the tempo from 21 to 1000; broke 1 note at 42 beats";
    assert!(notes.contains(line), "{notes}");
}

#[test]
fn too_many_parts_are_merged_and_every_note_is_played() {
    let band = "organ.programs = [[1, 1]]\ndrum.programs = [[2, 2]]\nreed.programs = [[3, 3]]";
    let studio = Studio::new().with("instruments/instruments.toml", band);
    let reed = std::fs::read(studio.path("instruments/organ.wav")).unwrap();
    let mut staff = Staff::default();
    for (at, channel) in (0..45).zip((0..16).filter(|&channel| channel != 9).cycle()) {
        let beat = f64::from(at) / 4.0;
        staff = program(staff, beat, channel, 1 + at / 15).strike(beat, channel, 60, 99);
        staff = staff.strike(beat + 0.125, channel, 60, 0);
    }
    let (log, notes) = arranged(studio.with("instruments/reed.wav", reed), staff, 5.9);
    assert_eq!(log.starts().len(), 45);
    assert!(notes.contains("merged 14 parts"), "{notes}");
}

#[test]
fn a_channel_can_be_tuned() {
    let set = |staff: Staff, parameter, value| {
        let staff = staff.control(0.0, 101, 0).control(0.0, 100, parameter);
        staff.control(0.0, 6, value)
    };
    let staff = set(set(Staff::default(), 2, 64 + 3), 1, 64 + 32).note(0.0, 1.0, 60);
    let heard = key(play(staff, 0.4).starts()[0].2.pitch);
    assert!((heard - 63.5).abs() < 0.02, "{heard}");
}

#[test]
fn padding_and_stray_marks_after_the_last_note_change_nothing() {
    let staff = || Staff::default().note(0.0, 1.0, 60);
    let bank = |file: &[u8]| {
        Studio::new()
            .with("music/tune.mid", file)
            .compile()
            .unwrap()
    };
    let clean = midi(96, &[staff()]);
    for file in [
        [&clean[..], &[0x1A; 37]].concat(),
        midi(96, &[staff().meta(9000.0, MetaMessage::Text(b"the end"))]),
        midi(96, &[staff().control(8.0, 111, 0)]),
    ] {
        assert_eq!(bank(&file).resident, bank(&clean).resident);
    }
}
