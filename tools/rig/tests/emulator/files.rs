//! What the build writes.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use image::disc::{self, Disc, license, sector};
use image::{Build, budget, dist, executable, host};

#[test]
fn every_sector_is_sound_and_damage_to_any_part_is_found() -> Result<()> {
    let disc = &rig::build()?.disc;
    disc.verify()?;
    for (offset, part) in [
        (3, "sync pattern"),
        (14, "address"),
        (15, "address"),
        (18, "subheader"),
        (1000, "checksum"),
        (0x819, "checksum"),
        (0x820, "parity"),
        (0x92F, "parity"),
    ] {
        let mut damaged = disc.clone();
        damaged.bin[30 * sector::SIZE + offset] ^= 1;
        let message = damaged.verify().unwrap_err().to_string();
        assert_eq!(
            message,
            format!("sector 30 of the disc image has a wrong {part}")
        );
    }
    Ok(())
}

#[test]
fn the_two_executables_are_one_program() -> Result<()> {
    let build = rig::build()?;
    let (start, image) = build.program.resident();
    let on_disc = build.disc.file(disc::EXECUTABLE)?;
    let boot = (build.program.address("ENGINE_BOOT")? - start) as usize;
    let boot = boot..boot + size_of::<hawser::data::boot::Boot>();
    let id = (build.program.address(hawser::console::BUILD_SYMBOL)? - start) as usize;
    let mut image = image;
    image[id..id + 4].copy_from_slice(&build.program.build_id().to_le_bytes());
    for executable in [&on_disc, &build.unpacked] {
        let loaded = &executable[executable::BLOCK..];
        assert!(
            (0..image.len())
                .all(|offset| loaded[offset] == image[offset] || boot.contains(&offset))
        );
    }
    let packs = executable::BLOCK + (build.program.address("__image_end")? - start) as usize;
    let menus = image::menus::pack(&build.program)?;
    assert!(on_disc[packs..].starts_with(&menus) && !menus.is_empty());
    assert!(build.unpacked[packs..].starts_with(&menus));
    assert!(build.unpacked[packs + menus.len()..].starts_with(&build.disc.file(disc::PACKS)?));
    Ok(())
}

#[test]
fn a_users_licence_goes_on_the_disc_and_a_wrong_file_is_refused() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("license.dat");
    let mut records = license::own();
    records[7 * 2336 + 8..][..4].copy_from_slice(b"mine");
    fs::write(&path, &records)?;
    let disc = Disc::master(&[1], &[2], &license::read(&path)?)?;
    assert!(disc.bin[7 * sector::SIZE + sector::DATA.start..].starts_with(b"mine"));

    fs::write(&path, &records[..2336])?;
    let message = license::read(&path).unwrap_err().to_string();
    assert!(
        message.contains("license.dat is not a licence file: it has 2336 bytes"),
        "{message}"
    );
    Ok(())
}

/// That is 103 seconds of a serial cable.
#[test]
fn the_stand_alone_executable_is_at_most_1050_kib() -> Result<()> {
    let bytes = rig::build()?.stand_alone.len();
    assert!(bytes <= 1050 * 1024, "{bytes} bytes");
    Ok(())
}

#[test]
fn one_byte_over_a_budget_fails() -> Result<()> {
    const MOST: [usize; 2] = [1536 * 1024, 1472 * 1024];
    let mut program = rig::build()?.program.clone();
    budget::enforce(&budget::of_program(&program, MOST)?)?;
    for (sizes, name) in [
        ([MOST[0] + 1, MOST[1]], "stand-alone executable"),
        ([MOST[0], MOST[1] + 1], "unpacked"),
    ] {
        let error = budget::enforce(&budget::of_program(&program, sizes)?).unwrap_err();
        assert!(error.to_string().contains(name), "{error}");
    }

    let too_high = program.address("__stack_top")? - 24 * 1024 + 1;
    for symbol in program
        .symbols
        .iter_mut()
        .filter(|symbol| symbol.name == "__bss_end")
    {
        symbol.address = too_high;
    }
    let message = budget::enforce(&budget::of_program(&program, MOST)?)
        .unwrap_err()
        .to_string();
    assert!(message.contains("stack"), "{message}");
    Ok(())
}

#[test]
fn replacing_dist_keeps_the_users_own_files() -> Result<()> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("hawser.exe"), "old")?;
    fs::write(folder.path().join("hawser.mcd"), "a save")?;
    let build = rig::build()?;
    dist::replace(folder.path(), build)?;
    assert!(fs::read(folder.path().join("hawser.exe"))? == build.stand_alone);
    assert_eq!(
        fs::read_to_string(folder.path().join("hawser.mcd"))?,
        "a save"
    );
    assert_eq!(
        fs::read_dir(folder.path())?.count(),
        build.files().len() + 1
    );
    Ok(())
}

#[test]
fn a_second_build_is_the_same_and_names_no_folder_of_this_computer() -> Result<()> {
    let (first, second) = (rig::build()?, Build::new(None)?);
    let folders = [host::root(), host::cache()?];
    for ((name, first), (_, second)) in first.files().into_iter().zip(second.files()) {
        assert!(first == second, "{name} differs");
        for folder in folders.iter().map(|folder| folder.join("")) {
            let found = memchr::memmem::find(first, folder.as_os_str().as_encoded_bytes());
            assert_eq!(found, None, "{name} names {}", folder.display());
        }
    }
    Ok(())
}

#[test]
#[ignore = "slow"]
fn a_build_from_nothing_in_another_folder_is_the_same() -> Result<()> {
    let copy = tempfile::tempdir()?;
    copy_source(&host::root(), copy.path())?;
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .current_dir(copy.path())
        .env_remove("CARGO_TARGET_DIR")
        .env("TZ", "NZST-12");
    host::capture(cargo.args(["xtask", "build"]))?;
    for (name, bytes) in rig::build()?.files() {
        assert!(
            fs::read(copy.path().join("dist").join(name))? == bytes,
            "{name} differs"
        );
    }
    Ok(())
}

fn copy_source(from: &Path, to: &Path) -> Result<()> {
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let target = to.join(entry.file_name());
        if !entry.file_type()?.is_dir() {
            fs::copy(entry.path(), target)?;
        } else if !["target", "dist", ".git"]
            .iter()
            .any(|name| entry.file_name() == *name)
        {
            copy_source(&entry.path(), &host::created(target)?)?;
        }
    }
    Ok(())
}
