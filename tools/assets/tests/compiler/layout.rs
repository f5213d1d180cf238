//! Rooms are fitted together by their doors, and those that do not fit are reported.

use hawser::data::{Gazetteer, Name, Plot};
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
            Gazetteer::of(&assets).plots.contains(&Plot {
                fact,
                corner,
                size: [20, 15]
            }),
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
        Gazetteer::of(&assets).plots.to_vec()
    };
    assert_eq!(row(true), row(false));
}

#[test]
fn areas_of_any_shape_never_overlap() {
    for trial in 0..200 {
        let pick = |what: i32, below| (Name::of(&format!("{trial} {what}")).0 % below) as i32;
        let area = |it: i32| {
            let place = [pick(it, 7), pick(it + 1, 7)].map(|way| way as i8 - 3);
            let size = [20 + pick(it + 2, 900), 15 + pick(it + 3, 600)];
            (size, (pick(it + 4, 5) > 0).then_some(place))
        };
        let areas: Vec<_> = (0..45).step_by(5).map(area).collect();
        let corners = hawser_assets::arrange(&areas);
        for (one, other) in (0..areas.len()).flat_map(|one| (0..one).map(move |it| (one, it))) {
            let is_before = |a: usize, b: usize| {
                (0..2).any(|axis| corners[a][axis] + areas[a].0[axis] < corners[b][axis])
            };
            assert!(is_before(one, other) || is_before(other, one));
        }
    }
}

#[test]
fn areas_lie_as_their_places_say_and_one_with_none_lies_east_of_them() {
    let places = [
        None,
        Some([-1, 0]),
        Some([0, 1]),
        Some([0, 0]),
        Some([1, 0]),
    ];
    let corners = hawser_assets::arrange(&places.map(|place| ([300, 100], place)));
    let [extra, west, under, middle, east] = corners[..] else {
        panic!("{corners:?}");
    };
    assert!([west, middle, east, extra].is_sorted_by_key(|at| at[0]));
    assert!([west, east, extra].iter().all(|at| at[1] == middle[1]));
    assert!(under[0] == middle[0] && under[1] > middle[1]);
}
