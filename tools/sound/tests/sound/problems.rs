//! Every mistake is reported with its file, its place and a remedy.

use midly::MetaMessage;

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
    let older = std::fs::File::options()
        .write(true)
        .open(studio.path("sounds/b.wav"));
    older.unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    refused(studio, "a.wav: over budget: sound RAM is 49");
}

/// Decoding any of these would find that it is silent.
#[test]
fn far_too_much_is_refused_from_the_headers() {
    let silent = wav(&[0.0; 20_000], 2000, None);
    let add = |studio: Studio, number| studio.with(&format!("sounds/{number}.wav"), &silent);
    refused((0..100).fold(Studio::new(), add), "sound RAM is 1230");
    let add =
        |studio: Studio, number| studio.with(&format!("music/{number}.mid"), vec![0; 1 << 20]);
    refused(
        (0..5).fold(Studio::new(), add),
        "MIDI files is 5120.0 of 4096.0 KiB",
    );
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
    let no_drums = "organ.programs = [[1, 8]]\ndrum.programs = [[9, 9]]";
    refused(
        tune(note().strike(0.0, 9, 38, 99)).with("instruments/instruments.toml", no_drums),
        "no instrument plays any drum",
    );
    refused(tune(note().note(5000.0, 1.0, 60)), "lasts over 4096 beats");
    refused(tune(Staff::default().tempo(0.0, 90)), "has no notes");
    let flood = (0..100_000).fold(note(), |staff, _| staff.control(0.0, 7, 99));
    refused(tune(flood), "has over 100000 notes and controller changes");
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
