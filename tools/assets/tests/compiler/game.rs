//! The game's own assets.

use std::fs;
use std::path::{Path, PathBuf};

use hawser_assets::{Options, compile, project};

use crate::pictures::Vram;
use crate::vram::assert_frames_are_safe;

pub fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets")
}

#[test]
fn they_compile_the_same_every_time_and_suit_the_gpu() {
    let [compiled, again] = [(); 2].map(|()| {
        compile(
            &folder(),
            &Options {
                sound: false,
                ..Options::default()
            },
        )
        .unwrap()
    });
    assert!(compiled.shared == again.shared && compiled.areas == again.areas);
    assert!(!compiled.areas.is_empty());
    assert_frames_are_safe(
        compiled.shared.bundle().frames,
        &Vram::new(&[&compiled.shared]),
    );
    for area in &compiled.areas {
        assert_frames_are_safe(area.bundle().frames, &Vram::new(&[&compiled.shared, area]));
    }
}

/// Tiled rewrites the file in its own layout, so it is the meaning that is compared.
#[test]
fn the_tiled_project_offers_the_current_kinds() {
    let offered = |text: &str| {
        let project: serde_json::Value = serde_json::from_str(text).unwrap();
        let each = project["propertyTypes"]
            .as_array()
            .unwrap()
            .iter()
            .map(|offer| {
                let mut members: Vec<String> = offer["members"]
                    .as_array()
                    .into_iter()
                    .flatten()
                    .map(ToString::to_string)
                    .collect();
                members.sort();
                format!("{} {} {members:?}", offer["name"], offer["values"])
            });
        each.collect::<std::collections::BTreeSet<_>>()
    };
    let saved = offered(&fs::read_to_string(folder().join(project::FILE)).unwrap());
    let current = offered(&project::text(&Options::default().kinds));
    let differences: Vec<_> = saved.symmetric_difference(&current).collect();
    assert!(
        differences.is_empty(),
        "run `cargo xtask check --write-project`: {differences:#?}"
    );
}

#[test]
fn a_tiled_project_offers_each_placeable_kind_with_its_properties() {
    let project: serde_json::Value =
        serde_json::from_str(&project::text(&crate::project::KINDS)).unwrap();
    let find = |name: &str| {
        project["propertyTypes"]
            .as_array()
            .unwrap()
            .iter()
            .find(|offer| offer["name"] == name)
    };
    let members = find("walker").unwrap()["members"].as_array().unwrap();
    let members: Vec<_> = members
        .iter()
        .map(|member| {
            (
                member["name"].as_str().unwrap(),
                member["type"].as_str().unwrap(),
            )
        })
        .collect();
    assert_eq!(
        members,
        [("range", "int"), ("mood", "string"), ("left", "bool")]
    );
    assert_eq!(
        find("walker.mood").unwrap()["values"],
        serde_json::json!(["calm", "cross"])
    );
    assert!(find("smoke").is_none());
}
