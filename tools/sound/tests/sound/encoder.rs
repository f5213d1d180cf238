//! The ADPCM encoder, on the game's own samples, at the rates they are stored at.

use std::fs;

use sound::adpcm::{BLOCK_BYTES, encode};
use sound::wav::{self, Wave};

use crate::chip::Decoder;
use crate::studio::{Studio, assets, ffmpeg, signal_to_noise, sine};

/// Each sample in `folder`, as the encoder is given it.
fn samples(folder: &str) -> Vec<(String, Wave)> {
    let path = |file: String| assets().join(folder).join(file);
    let text = fs::read_to_string(path(format!("{folder}.toml"))).unwrap();
    let prepare = |(name, table): (String, toml::Value)| {
        let rate = table
            .get("rate")
            .and_then(toml::Value::as_integer)
            .unwrap_or(22_050);
        let wave = wav::read(&fs::read(path(format!("{name}.wav"))).unwrap()).unwrap();
        (name, sound::resample::prepare(&wave, rate as f64).0)
    };
    text.parse::<toml::Table>()
        .unwrap()
        .into_iter()
        .map(prepare)
        .collect()
}

/// The signal-to-noise ratio of each wave after ffmpeg has decoded it, worst first.
fn through_ffmpeg(waves: &[(String, Wave)]) -> Vec<(f32, &str)> {
    let encoded: Vec<Vec<u8>> = waves
        .iter()
        .map(|(_, wave)| encode(&wave.samples, None))
        .collect();
    let body = encoded.concat();
    let mut vag = b"VAGp".to_vec();
    vag.extend(
        [0x20, 0, body.len() as u32, 22_050]
            .map(u32::to_be_bytes)
            .as_flattened(),
    );
    vag.resize(48, 0);
    let studio = Studio::new().with("all.vag", [vag, body].concat());
    let bytes = ffmpeg(&studio.path("all.vag"), "-f f32le -");
    let decoded: Vec<f32> = bytes.chunks(4).map(bytemuck::pod_read_unaligned).collect();

    let mut rest = decoded.as_slice();
    let mut ratios = Vec::new();
    for ((name, wave), bytes) in waves.iter().zip(&encoded) {
        let own;
        (own, rest) = rest.split_at(bytes.len() / BLOCK_BYTES * 28);
        ratios.push((signal_to_noise(&wave.samples, own), name.as_str()));
    }
    ratios.sort_by(|a, b| a.0.total_cmp(&b.0));
    ratios
}

#[test]
fn ffmpeg_decodes_the_samples_with_little_noise() {
    // Hiss cannot be predicted, so four bits a sample can give it no more than about 20 dB.
    const WORST: f32 = 19.0;
    let tone = Wave {
        samples: sine(1000.0, 44_100, 20_000),
        rate: 44_100.0,
        repeat: None,
    };
    for (group, waves, wanted) in [
        ("1 kHz tone", vec![("tone".to_owned(), tone)], 45.0),
        ("instruments", samples("instruments"), 30.0),
        ("effects", samples("sounds"), 24.0),
    ] {
        let ratios = through_ffmpeg(&waves);
        let (worst, median) = (ratios[0], ratios[ratios.len() / 2].0);
        println!(
            "{group}: median {median:.1} dB, worst {:.1} dB ({})",
            worst.0, worst.1
        );
        assert!(median > wanted && worst.0 > WORST, "{ratios:?}");
    }
}

#[test]
fn no_instrument_clicks_where_it_loops() {
    let mut looped = 0;
    for (name, wave) in samples("instruments") {
        let Some(repeat) = wave.repeat else { continue };
        looped += 1;
        let samples = &wave.samples;

        // In the file: the wave bends no more sharply across the join than it does elsewhere.
        let file = assets().join(format!("instruments/{name}.wav"));
        let source = wav::read(&fs::read(file).unwrap()).unwrap();
        let body = &source.samples[source.repeat.unwrap()];
        let bend = |three: &[f32]| (three[0] - 2.0 * three[1] + three[2]).abs();
        let sharpest = |samples: &[f32]| samples.windows(3).map(bend).fold(0.0, f32::max);
        let join = [&body[body.len() - 2..], &body[..2]].concat();
        assert!(
            sharpest(&join) <= sharpest(body) * 1.05,
            "{name}.wav has a seam"
        );

        // Decoded: later passes stray from the wave little more than the first does.
        let bytes = encode(samples, Some(repeat.start));
        let wanted = samples.iter().chain(samples[repeat.clone()].iter().cycle());
        let errors = Decoder::new(&bytes, 0)
            .zip(wanted)
            .map(|(got, wanted)| (got - wanted).abs());
        let errors: Vec<f32> = errors.take(repeat.end + 3 * repeat.len()).collect();
        let largest = |errors: &[f32]| errors.iter().copied().fold(0.0, f32::max);
        let (first, later) = (
            largest(&errors[repeat.clone()]),
            largest(&errors[repeat.end..]),
        );
        assert!(
            later < first * 1.5,
            "{name}: {later} after the join, {first} before"
        );
    }
    assert!(looped > 0);
}

#[test]
fn a_one_shot_stops_by_itself_even_at_full_scale() {
    let square: Vec<f32> = (0..280)
        .map(|at| if at / 20 % 2 == 0 { 1.0 } else { -1.0 })
        .collect();
    let bytes = encode(&square, None);
    let decoded: Vec<f32> = Decoder::new(&bytes, 0).take(1000).collect();
    assert_eq!(decoded.len(), 280 + 28);
    assert!(signal_to_noise(&square, &decoded) > 17.0);
}
