//! Compiling again after a save gives what compiling afresh would.

use hawser_assets::{Compiled, Compression};

use crate::project::{AREA, BAND, DIALOGUE, Project, ROOM, TILES, TILESET};

fn packs(compiled: &Compiled) -> Vec<u8> {
    let archive = compiled.archive(&[].into(), &Compression::None);
    archive.unwrap().bytes
}

#[test]
fn every_kind_of_save_gives_the_same_packs() {
    const SHED: &str = "areas/dock/rooms/shed.tmx";
    let first = Project::new();
    let two_rooms = first.clone().with(SHED, first.bytes(ROOM));
    let edited = |path, old, new| (&two_rooms, two_rooms.clone().edit(path, old, new), path);
    for (before, after, path) in [
        edited(ROOM, "Zoé's Quay", "The Quay"),
        edited(SHED, "0,3,0", "3,3,1"),
        edited(TILESET, "ledge", "solid"),
        edited(AREA, "Dock", "Pier"),
        edited(DIALOGUE, "gap", "step"),
        (&first, two_rooms.clone(), SHED),
        (&two_rooms, first.clone(), SHED),
    ] {
        let before = before.compile().unwrap();
        let old = packs(&before);
        let again = packs(&after.compile_after(&before, path).unwrap());
        assert!(again == packs(&after.compile().unwrap()), "{path}");
        assert!(again != old, "{path}");
    }
}

#[test]
fn a_saved_room_has_its_faults_found_and_nothing_else_is_read() {
    let before = Project::new().compile().unwrap();
    for (old, new) in [
        ("walker", "wlaker"),
        ("quay/east", "quay/up"),
        ("</map>", ""),
    ] {
        let after = Project::new().edit(ROOM, old, new);
        let faults = after.compile_after(&before, ROOM).err().unwrap();
        assert_eq!(
            faults.to_string(),
            after.compile().err().unwrap().to_string()
        );
    }
    let unread = Project::new().with(AREA, "nonsense");
    assert!(unread.compile_after(&before, ROOM).is_ok());
}

#[test]
fn another_area_is_kept_unless_it_has_lost_a_door() {
    let mut project = Project::new();
    for path in [AREA, BAND, DIALOGUE, ROOM, TILES, TILESET] {
        let bytes = project.bytes(path);
        project = project.with(&path.replace("dock", "pier"), bytes);
    }
    let before = project.compile().unwrap();
    let painted = project.clone().edit(ROOM, "0,3,0", "3,3,1");
    let again = painted.compile_after(&before, ROOM).unwrap();
    assert!(packs(&again) == packs(&painted.compile().unwrap()));

    let renamed = project.edit(ROOM, "west", "left");
    let faults = renamed.compile_after(&before, ROOM).err().unwrap();
    assert!(faults.to_string().contains("pier"), "{faults}");
}
