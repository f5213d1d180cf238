//! Reading and resampling WAV files.

use sound::resample::resample;
use sound::wav::{self, Wave};

use crate::studio::{Studio, ffmpeg, signal_to_noise, sine, wav};

fn wave(hertz: f64, rate: u32) -> Wave {
    Wave {
        samples: sine(hertz, rate, rate as usize / 4),
        rate: rate.into(),
        repeat: None,
    }
}

#[test]
fn any_rate_depth_and_channel_count_gives_the_same_sound() {
    let clean = sine(1234.0, 22_050, 5000);
    let studio = Studio::new().with("clean.wav", wav(&clean, 22_050, None));
    for (options, decibels) in [
        ("-c:a pcm_u8 -ar 11025", 38.0),
        ("-c:a pcm_s16le -ar 8000", 60.0),
        ("-c:a pcm_s16le -ar 44100 -af pan=stereo|c0=c0|c1=c0", 60.0),
        ("-c:a pcm_s24le -ar 48000 -af asplit=4,amerge=4", 60.0),
        ("-c:a pcm_s32le -ar 96000 -write_bext 1", 60.0),
        ("-c:a pcm_f32le -ar 192000", 60.0),
        ("-c:a pcm_f64le -ar 32000", 60.0),
    ] {
        let file = ffmpeg(&studio.path("clean.wav"), &format!("{options} -f wav -"));
        let got = resample(&wav::read(&file).unwrap(), 22_050.0).samples;
        assert!(
            got.len().abs_diff(clean.len()) <= 3,
            "{options}: {} samples",
            got.len()
        );
        let measured = signal_to_noise(&clean[200..4800], &got[200..]);
        assert!(measured > decibels, "{options}: {measured} dB");
    }
}

#[test]
fn an_odd_depth_or_a_length_left_open_gives_the_same_samples() {
    const DEPTH: usize = 34;
    let clean = wav(&sine(441.0, 22_050, 100), 22_050, None);
    let mut twelve_bits = clean.clone();
    twelve_bits[DEPTH] = 12;
    assert_eq!(wav::read(&twelve_bits), wav::read(&clean));

    // As SoX writes to a pipe.
    let mut open = clean.clone();
    let data = clean.windows(4).position(|name| name == b"data").unwrap();
    for (at, length) in [(4, 0x7FFF_F024_u32), (data + 4, 0x7FFF_F000)] {
        open[at..][..4].copy_from_slice(&length.to_le_bytes());
    }
    assert_eq!(wav::read(&open).unwrap(), wav::read(&clean).unwrap());
}

#[test]
fn treble_that_the_new_rate_cannot_hold_is_removed_and_the_rest_kept() {
    let loudest = |hertz| {
        let samples = resample(&wave(hertz, 48_000), 11_025.0).samples;
        samples[200..2400]
            .iter()
            .fold(0.0, |peak, sample| sample.abs().max(peak))
            / 0.8
    };
    assert!((loudest(4_700.0) - 1.0).abs() < 0.01);
    for hertz in [6_200.0, 9_000.0, 20_000.0] {
        assert!(loudest(hertz) < 0.001, "{hertz} Hz folded over");
    }
}

#[test]
fn a_loop_of_any_length_keeps_its_pitch_and_lies_on_block_edges() {
    for (cycles, start, length) in [(1, 0, 37), (3, 5, 301), (10, 1001, 999), (50, 13, 8191)] {
        let hertz = 44_100.0 * f64::from(cycles) / f64::from(length);
        let samples = sine(hertz, 44_100, (start + length + 77) as usize);
        let file = wav(&samples, 44_100, Some([start, start + length - 1]));
        let stored = resample(&wav::read(&file).unwrap(), 22_050.0);

        let repeat = stored.repeat.unwrap();
        assert_eq!([repeat.start % 28, repeat.end % 28], [0, 0]);
        assert_eq!(repeat.end, stored.samples.len());
        let copies = repeat.len() as f64 / stored.rate * hertz / f64::from(cycles);
        assert!(copies > 0.9 && (copies - copies.round()).abs() < 1e-9);
        assert!((stored.rate / 22_050.0 - 1.0).abs() < 0.07);
        let before = |end: usize| &stored.samples[end - 2..end];
        assert!(signal_to_noise(before(repeat.start), before(repeat.end)) > 60.0);
    }
}

#[test]
fn a_file_cut_short_is_refused_and_no_damage_causes_a_panic() {
    let whole = wav(&sine(441.0, 22_050, 100), 22_050, None);
    for length in 0..whole.len() {
        assert!(wav::read(&whole[..length]).is_err(), "{length} bytes");
    }
    let looped = wav(&sine(441.0, 22_050, 100), 22_050, Some([0, 49]));
    for at in (0..60).chain(looped.len() - 68..looped.len()) {
        for value in [0, 1, 0x80, 0xFF] {
            let mut damaged = looped.clone();
            damaged[at] = value;
            if let Ok(wave) = wav::read(&damaged) {
                assert!(!resample(&wave, 8_000.0).samples.is_empty());
            }
        }
    }
}
