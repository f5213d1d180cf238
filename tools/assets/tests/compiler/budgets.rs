//! Too much is refused early, and laid at the door of the file that made it so.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};

use hawser_assets::{Compression, Options, Sketch, compile};
use tempfile::TempDir;

use crate::game::folder;
use crate::pictures::{Image, png_header};
use crate::project::*;

/// None of these holds the pixels that it declares, so decoding one would be another fault.
#[test]
fn too_many_pixels_are_refused_from_the_headers() {
    let huge = png_header(4096, 4096, [8, 6, 0, 0, 0]);
    let add =
        |project: Project, number| project.with(&format!("sprites/{number}.png"), huge.clone());
    let project = (0..40).fold(Project::new(), add);
    project.is_refused("", &["pixels in all the PNG files", "0.png: crop it"]);

    let band = |project: Project, number| {
        let table =
            format!("[[backdrop.day.band]]\nimage = '{number}.png'\ny = 0\nscroll = [0, 0]\n");
        let settings = project.text(AREA) + &table;
        (project.with(AREA, settings)).with(&format!("areas/dock/{number}.png"), huge.clone())
    };
    (0..40)
        .fold(Project::new(), band)
        .is_refused("", &["pixels in all the PNG files"]);
}

#[test]
fn too_many_files_or_scripts_are_refused_unread() {
    let many = |count, path: fn(usize) -> String| {
        (0..count).fold(Project::new(), |project, number| {
            project.with(&path(number), "")
        })
    };
    many(400, |number| format!("areas/dock/rooms/{number}.tmx"))
        .is_refused("areas/dock", &["401 of 384"]);
    many(15, |number| format!("areas/{number}/area.toml")).is_refused("areas", &["16 of 15"]);
    for (scripts, fault) in [(50_000, "over 512 KiB"), (5_000, "a whole area has 116")] {
        let text: Vec<_> = (0..scripts)
            .map(|number| format!("[s{number}]\nNobody: Hi.\n"))
            .collect();
        Project::new()
            .with(DIALOGUE, text.concat())
            .is_refused(DIALOGUE, &[fault]);
    }
}

/// A copy of the game's assets, in which every file is a day old.
struct Mod(TempDir);

impl Mod {
    fn new() -> Self {
        let copy = Self(TempDir::new().unwrap());
        copy.copy(Path::new(""));
        copy
    }

    fn copy(&self, within: &Path) {
        for entry in fs::read_dir(folder().join(within)).unwrap() {
            let path = within.join(entry.unwrap().file_name());
            let (from, to) = (folder().join(&path), self.0.path().join(&path));
            if from.is_dir() {
                fs::create_dir(to).unwrap();
                self.copy(&path);
            } else {
                fs::write(&to, fs::read(from).unwrap()).unwrap();
                let yesterday = SystemTime::now() - Duration::from_secs(86_400);
                let file = File::options().write(true).open(to).unwrap();
                file.set_modified(yesterday).unwrap();
            }
        }
    }

    fn add(&self, path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(path), bytes).unwrap();
    }
}

/// Eight thousand notes as a person plays them, so that no passage repeats: 31 KiB in the game.
fn long_tune() -> Vec<u8> {
    let mut random = hawser::math::Random::new(7);
    let notes = (0..8000).flat_map(|_| {
        let [key, velocity, length] = [24, 60, 20].map(|most| random.below(most) as u8);
        [
            0,
            0x90,
            48 + key,
            60 + velocity,
            4 + length,
            0x80,
            48 + key,
            0,
        ]
    });
    let track: Vec<u8> = notes.chain([0, 0xFF, 0x2F, 0]).collect();
    let header = b"MThd\0\0\0\x06\0\0\0\x01\0\x30MTrk";
    [&header[..], &(track.len() as u32).to_be_bytes(), &track].concat()
}

/// Three seconds of a sawtooth, in eight bits at 8 kHz.
fn effect() -> Vec<u8> {
    let samples: Vec<u8> = (0..24_000_u32).map(|at| (at * 9) as u8).collect();
    let words = |words: &[u32]| Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes()));
    let format = words(&[16, 0x1_0001, 8000, 8000, 0x8_0001]);
    let body = [
        b"WAVEfmt ",
        &format[..],
        b"data",
        &words(&[24_000]),
        &samples,
    ]
    .concat();
    [b"RIFF", &words(&[body.len() as u32])[..], &body].concat()
}

#[test]
fn a_tune_that_does_not_fit_is_blamed_and_told_where_to_go() {
    let game = Mod::new();
    game.add("music/mine.mid", long_tune());
    game.add("sprites/dot.png", Image::new(2, 2, |_, _| grey(1)).png());
    let problems = compile(game.0.path(), &Options::default())
        .map(drop)
        .unwrap_err();
    let [problem] = problems.iter().collect::<Vec<_>>()[..] else {
        panic!("{problems}")
    };
    assert_eq!(problem.file, game.0.path().join("music/mine.mid"));
    let first = problem.remedy.lines().nth(1).unwrap();
    assert!(
        first.contains("music/mine.mid: move it to music/areas"),
        "{problem}"
    );
}

#[test]
fn the_game_leaves_room_for_a_room_an_enemy_a_tune_and_an_effect() {
    /// What the areas' code may add to the packs.
    const OVERLAY_BYTES: usize = 128 * 1024;
    let game = Mod::new();
    game.add("music/areas/mine.mid", long_tune());
    game.add("sounds/mine.wav", effect());
    let enemy = Image::new(64, 160, |x, y| grey(x * y / 7));
    game.add("sprites/mine.png", enemy.png());
    let room = Sketch::new(
        "mine",
        &["#".repeat(60), String::new()]
            .map(|row| vec![row; 15])
            .concat(),
    );
    for (path, bytes) in room.start([40, 400]).property("tune", "mine").files() {
        game.add(Path::new("areas/workshop/rooms").join(path), bytes);
    }
    // The build's own cache.
    let cache = Some(Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("packs"));
    let compiled = compile(game.0.path(), &Options::default()).unwrap();
    let archive = compiled.archive(&BTreeMap::new(), &Compression::Best { cache });
    let whole = archive.unwrap().budgets.pop().unwrap();
    assert_eq!(whole.name, "game: all packs");
    assert!(whole.used + OVERLAY_BYTES <= whole.limit, "{whole}");
}
