//! The order of `docs/architecture.md`: no module imports from one below it.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&[&str]; 5] = [
    &["input", "data"],
    &["world"],
    &["actors"],
    &["save"],
    &["scenes"],
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    entries
        .flat_map(|path| {
            if path.is_dir() {
                sources(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

#[test]
fn no_module_imports_from_a_later_layer() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (depth, layer) in LAYERS.iter().enumerate() {
        for file in layer.iter().flat_map(|module| sources(&root.join(module))) {
            let text = fs::read_to_string(&file).unwrap();
            let code: String = text
                .lines()
                .filter(|line| !line.trim().starts_with("//"))
                .collect();
            for later in LAYERS[depth + 1..].concat() {
                let path = format!("crate::{later}");
                assert!(!code.contains(&path), "{} uses {path}", file.display());
            }
        }
    }
}
