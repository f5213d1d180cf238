//! Rooms are fitted together by their doors, and those that do not fit are reported.

use hawser::data::{Itinerary, Name, Plot};
use hawser::name;
use hawser_assets::{Compiled, Sketch};

use crate::project::*;

const WEST: [i32; 4] = [0, 160, 16, 64];
const EAST: [i32; 4] = [304, 96, 16, 64];
const UP: [i32; 4] = [32, 0, 64, 16];
const DOWN: [i32; 4] = [128, 224, 64, 16];

/// One open screen, with doors named after the rooms that they lead to.
fn room(name: &str, doors: &[([i32; 4], &str)]) -> Sketch {
    let sketch = Sketch::new(name, &["...................."; 15]).start([160, 120]);
    doors.iter().fold(sketch, |sketch, &(bounds, to)| {
        sketch.door(to, bounds, &format!("{to}/{name}"))
    })
}

/// The area with `rooms` in place of its own. One must be `quay`, where it starts.
fn compile(rooms: &[Sketch]) -> Compiled {
    let files = rooms.iter().flat_map(Sketch::files);
    let project = files.fold(Project::new(), |project, (path, bytes)| {
        project.with(&format!("areas/dock/rooms/{}", path.display()), bytes)
    });
    project.compile().unwrap()
}

fn faults(compiled: &Compiled) -> Vec<String> {
    let warnings = compiled.warnings().into_iter();
    warnings.map(|warning| warning.fault).collect()
}

#[test]
fn side_doors_meet_at_their_sills_and_hatches_at_their_middles() {
    let compiled = compile(&[
        room("quay", &[(EAST, "shed")]),
        room("shed", &[(WEST, "quay"), (UP, "loft")]),
        room("loft", &[(DOWN, "shed")]),
        room("island", &[]),
    ]);
    let assets = compiled.assets(name!("dock")).unwrap();
    for (room, corner) in [
        ("quay", [0, 19]),
        ("shed", [20, 15]),
        ("loft", [14, 0]),
        ("island", [44, 19]),
    ] {
        let fact = name!("dock").join(Name::of(room));
        assert!(
            Itinerary::of(&assets.shared)
                .plots
                .contains(&Plot { fact, corner }),
            "{room}"
        );
        let (_, picture) = assets.animation(Plot::picture(Name::of(room))).unwrap();
        assert_eq!(picture[0].size, (15 << 16) | 20);
    }
    assert_eq!(faults(&compiled), [""; 0]);
}

#[test]
fn an_overlap_is_a_warning() {
    let compiled = compile(&[
        room("quay", &[(EAST, "shed"), (UP, "loft")]),
        room("shed", &[(WEST, "quay")]),
        room("loft", &[([0, 224, 32, 16], "quay")]),
    ]);
    assert_eq!(
        faults(&compiled),
        ["on the area's map it overlaps `shed` by 48 x 64 pixels"]
    );
}

#[test]
fn a_loop_that_does_not_close_is_a_warning() {
    let compiled = compile(&[
        room("quay", &[(EAST, "shed"), (WEST, "loft")]),
        room("shed", &[(WEST, "quay"), (EAST, "loft")]),
        room("loft", &[(WEST, "shed"), (EAST, "quay")]),
    ]);
    assert_eq!(
        faults(&compiled),
        ["on the area's map it has a door that misses `shed` by 960 x 192 pixels"]
    );
}

#[test]
fn a_shortcut_joins_rooms_that_lie_apart_and_moves_neither() {
    let row = |is_joined: bool| {
        let mut quay = room("quay", &[(EAST, "shed")]);
        let mut loft = room("loft", &[(WEST, "shed")]);
        if is_joined {
            quay = quay.door("shortcut", WEST, "loft/shortcut");
            loft = loft.door("shortcut", EAST, "quay/shortcut");
        }
        let compiled = compile(&[quay, room("shed", &[(WEST, "quay"), (EAST, "loft")]), loft]);
        assert_eq!(faults(&compiled), [""; 0]);
        let assets = compiled.assets(name!("dock")).unwrap();
        Itinerary::of(&assets.shared).plots.to_vec()
    };
    assert_eq!(row(true), row(false));
}
