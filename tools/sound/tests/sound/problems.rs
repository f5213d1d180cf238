//! Every mistake is reported with its file, its place and a remedy.

use midly::{MetaMessage, MidiMessage};

use crate::studio::{Staff, Studio, ffmpeg, midi, sine, wav};

#[track_caller]
fn refused(studio: Studio, wanted: &str) {
    let problems = studio.compile().expect_err(wanted);
    assert_eq!(problems.len(), 1, "{problems:?}");
    let message = problems[0].to_string().replace("\n    remedy:", ";");
    assert!(message.contains(wanted), "{message}");
    assert!(problems[0].file.exists() && !problems[0].remedy.is_empty());
}

fn beep() -> Vec<u8> {
    wav(&sine(441.0, 8000, 100), 8000, None)
}

#[test]
fn faulty_recordings() {
    let effect = |bytes: Vec<u8>| Studio::new().with("sounds/a.wav", bytes);
    let tone = sine(441.0, 2000, 21_000);
    refused(effect(b"ID3".to_vec()), "a.wav: is not a WAV file");
    refused(effect(wav(&[0.0; 99], 8000, None)), "is silent");
    refused(
        effect(wav(&tone, 2000, None)),
        "lasts 10.5 s; cut it to 10 s",
    );
    refused(
        effect(wav(&tone[..99], 8000, Some([5, 200]))),
        "loop from sample 5 to 200",
    );
    refused(effect(vec![0; (64 << 20) + 1]), "is over 64 MiB");
    let compressed = ffmpeg(
        &effect(beep()).path("sounds/a.wav"),
        "-c:a adpcm_ms -f wav -",
    );
    refused(effect(compressed), "compressed");
    refused(
        Studio::new().with("sounds/a.ogg", "OggS"),
        "export it as a.wav",
    );
    refused(
        effect(beep()).with("sounds/a.WAV", beep()),
        "has the same name",
    );
}

#[test]
fn samples_that_overfill_sound_ram() {
    let long = wav(&sine(441.0, 44_100, 441_000), 44_100, None);
    let studio = Studio::new()
        .with("sounds/a.wav", &long)
        .with("sounds/b.wav", &long);
    let studio = studio.with("sounds/sounds.toml", "a.rate = 44100\nb.rate = 44100");
    refused(studio, "b.wav: does not fit in the 475 KiB of sound RAM");
}

#[test]
fn settings_from_notepad_give_the_same_bank() {
    let bank = |settings: &[u8]| {
        let studio = Studio::new().with("sounds/a.wav", beep());
        studio
            .with("sounds/sounds.toml", settings)
            .compile()
            .unwrap()
    };
    let clean = bank(b"[a]\nvolume = -3\n");
    assert_ne!(bank(b""), clean);
    let text = "\u{FEFF}[a]\r\nvolume = -3\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(bank(text.as_bytes()), clean);
    assert_eq!(bank(&utf16), clean);
}

#[test]
fn faulty_settings() {
    let effect = |text: &str| {
        Studio::new()
            .with("sounds/a.wav", beep())
            .with("sounds/sounds.toml", text)
    };
    refused(
        effect("[a]\nvolumme = 1"),
        "sounds.toml: line 2: unknown field `volumme`",
    );
    refused(
        effect("[a]\nvolume = 3"),
        "[a]: `volume` has 3; use a value from -60 to 0",
    );
    refused(effect("[a]\nrate = nan"), "`rate` has NaN");
    refused(effect("[b]"), "[b]: there is no b.wav");

    let band = |text: &str| Studio::new().with("instruments/instruments.toml", text);
    refused(
        band("organ.programs = [[1, 9]]\ndrum.programs = [[9, 9]]"),
        "program 9 already",
    );
    refused(
        band("organ.programs = [[1, 9]]"),
        "[drum]: no tune can reach drum.wav",
    );
    refused(
        band("organ.drums = [[1, 0]]\ndrum.drums = [[2, 0]]"),
        "would never stop",
    );
}

#[test]
fn faulty_tunes() {
    let tune = |staff| Studio::new().with_tune(staff);
    let note = || Staff::default().note(5.0, 1.0, 60);
    let waltz = note().meta(0.0, MetaMessage::TimeSignature(3, 2, 24, 8));
    let program = MidiMessage::ProgramChange { program: 40.into() };
    refused(
        tune(waltz.send(0.0, 0, program)),
        "channel 1, bar 2, beat 3: no instrument plays program 41",
    );
    refused(
        tune(note().strike(0.0, 9, 38, 99)),
        "channel 10, bar 1, beat 1: no instrument plays drum 38",
    );
    refused(
        tune(note().note(0.0, 1.0, 106)),
        "key 106 is too high for [organ]; keep to key 105",
    );
    refused(
        tune(note().note(0.0, 43.0, 50)),
        "lasts over 42 quarter notes",
    );
    refused(
        tune(note().tempo(4.0, 10)),
        "bar 2, beat 1: the tempo is 10",
    );
    refused(
        tune(note().control(8.0, 111, 0)),
        "the loop starts at or after its end",
    );
    refused(tune(Staff::default().tempo(0.0, 90)), "has no notes");
    let flood = (0..20_000).fold(note(), |staff, _| staff.control(0.0, 7, 99));
    refused(tune(flood), "has over 20000 notes and controller changes");
    let cluster = (30..46).fold(note(), |staff, key| staff.note(0.0, 8.0, key));
    refused(tune(cluster), "bar 2, beat 2: more than 16 notes");
    refused(
        Studio::new().with("music/tune.xm", "Extended Module"),
        "export it as tune.mid",
    );
}

#[test]
fn a_tune_cut_short_is_refused_and_no_damage_causes_a_panic() {
    let staff = Staff::default()
        .tempo(0.0, 90)
        .note(0.0, 1.0, 60)
        .control(1.0, 7, 9);
    let whole = midi(
        96,
        &[staff.meta(0.0, MetaMessage::TimeSignature(3, 2, 24, 8))],
    );
    let mut studio = Studio::new();
    for at in 0..whole.len() {
        studio = studio.with("music/tune.mid", &whole[..at]);
        assert!(studio.compile().is_err(), "{at} bytes");
        for value in [0, 0x7F, 0x80, 0xFF] {
            let mut damaged = whole.clone();
            damaged[at] = value;
            studio = studio.with("music/tune.mid", damaged);
            assert!(
                studio
                    .compile()
                    .err()
                    .is_none_or(|problems| problems.len() == 1)
            );
        }
    }
}
