//! The game's own effects and tunes.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use hawser::data::Name;
use hawser::math::Random;
use sound::Timing;

use crate::chip::{mix, peak};
use crate::studio::{Session, assets};

static BANK: LazyLock<sound::Bank> = LazyLock::new(|| sound::compile(&assets()).unwrap());

#[test]
fn the_resident_tables_and_tunes_are_within_their_budget() {
    const RESIDENT_KIB: usize = 26;
    let (samples, resident) = (BANK.samples.len(), BANK.resident.len());
    println!("{samples} bytes of samples, {resident} of tables and tunes");
    assert!(resident <= RESIDENT_KIB * 1024);
}

#[test]
fn each_areas_tune_fits_the_ram_set_aside_for_it() {
    const KIB: usize = 8;
    assert!(!BANK.area_tunes.is_empty());
    for (name, tune) in &BANK.area_tunes {
        println!("{name}: {} bytes", tune.bytes());
        assert!(tune.bytes() <= KIB * 1024);
    }
}

#[test]
fn every_tune_lasts_a_minute_and_leaves_room_for_effects() {
    for (tune, &Timing { end, repeat }) in &BANK.timings {
        let mut session = Session::new(&BANK, tune);
        let sound = mix(&BANK.samples, session.run(end + 1.0), end + 1.0);
        let squares = sound
            .as_flattened()
            .iter()
            .map(|&side| f64::from(side * side));
        let level = 10.0 * (squares.sum::<f64>() / (2 * sound.len()) as f64).log10();
        let peak = peak(&sound);
        println!("{tune}: repeats every {repeat:.1} s, peaks at {peak:.2}, {level:.1} dB");
        assert!(
            (-27.0..-17.0).contains(&level),
            "{tune} is out of step with the others"
        );
        assert!(repeat >= 60.0 && (0.2..0.7).contains(&peak));
    }
}

#[test]
fn the_loudest_tunes_under_a_hail_of_effects_do_not_clip() {
    let bosses = [
        "boss", "foreman", "dredge", "crucible", "gunship", "receiver",
    ];
    for tune in bosses.into_iter().chain(["chase", "smelter"]) {
        let peak = peak_under_effects(tune);
        println!("{tune} with effects: peaks at {peak:.2}");
        assert!((0.5..1.0).contains(&peak));
    }
}

fn peak_under_effects(tune: &str) -> f32 {
    const SECONDS: u32 = 60;
    let mut session = Session::new(&BANK, tune);
    let mut random = Random::new(1);
    for tick in 0..SECONDS * 60 {
        // A burst of eight twice a second, and one on every other tick besides.
        for _ in 0..if tick % 30 == 0 { 8 } else { tick % 2 } {
            let effect = &BANK.effects[random.below(BANK.effects.len() as u32) as usize];
            session
                .sounds
                .cue(Name::of(effect), (random.below(201) as i32 - 100) as i8);
        }
        session.run_at(1.0 / 60.0, 240);
    }
    peak(&mix(&BANK.samples, &session.log, SECONDS.into()))
}

/// Adds the text of every Rust file under `folder` to `code`, less its comments.
fn gather(folder: &Path, code: &mut String) {
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        if path.is_dir() {
            gather(&path, code);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(path).unwrap();
            code.extend(
                text.lines()
                    .filter(|line| !line.trim_start().starts_with("//")),
            );
        }
    }
}

/// Each `name!("...")` that goes to a function, field, constant or variable whose identifier ends
/// in one of `words`.
fn names_given_to<'a>(code: &'a str, words: &[&str]) -> BTreeSet<&'a str> {
    let lower = code.to_ascii_lowercase();
    let mut names = BTreeSet::new();
    for (at, word) in words.iter().flat_map(|word| lower.match_indices(word)) {
        let rest = &code[at + word.len()..];
        if !["(", ": ", " = "]
            .iter()
            .any(|opening| rest.starts_with(opening))
        {
            continue;
        }
        let mut depth = 0;
        let end = rest.find(|letter| {
            depth += i32::from("([{".contains(letter)) - i32::from(")]}".contains(letter));
            let closes_call = letter == ')' && rest.starts_with('(');
            depth < 0 || depth == 0 && (closes_call || ",;".contains(letter))
        });
        let quoted = rest[..end.unwrap_or(0)].split("name!(\"").skip(1);
        names.extend(quoted.filter_map(|tail| tail.split('"').next()));
    }
    names
}

#[test]
fn every_effect_and_tune_that_the_code_names_exists() {
    let sample = r#"cx.sound(if a { name!("x") } else { name!("y") }, at); draw(name!("no"));
                    Gun { fire_sound: name!("z"), art: name!("no") }"#;
    assert_eq!(names_given_to(sample, &["sound"]), ["x", "y", "z"].into());

    let mut code = String::new();
    gather(&assets().join("../src"), &mut code);
    for (words, files) in [
        (&["cue", "sound"][..], &BANK.effects),
        (&["tune"], &BANK.tunes),
    ] {
        let named = names_given_to(&code, words);
        assert!(!named.is_empty());
        let missing: Vec<_> = named
            .iter()
            .filter(|&name| !files.iter().any(|f| f == name))
            .collect();
        assert!(missing.is_empty(), "there is no file for {missing:?}");
        println!(
            "not named: {:?}",
            files
                .iter()
                .filter(|f| !named.contains(f.as_str()))
                .collect::<Vec<_>>()
        );
    }
}

#[test]
fn only_an_areas_own_code_names_its_tune() {
    let source = assets().join("../src");
    let uses = |folder: &Path, tune: &str| {
        let mut code = String::new();
        if folder.is_dir() {
            gather(folder, &mut code);
        }
        let names = |line: &&str| names_given_to(&format!("{line};"), &["tune"]).contains(tune);
        code.split(';').filter(names).count()
    };
    assert!(BANK.tunes.iter().any(|tune| uses(&source, tune) > 0));
    for tune in BANK.area_tunes.keys() {
        assert_eq!(
            uses(&source, tune),
            uses(&source.join("actors").join(tune), tune),
            "`{tune}` would be silent outside its area: move it up to assets/music"
        );
    }
}
