//! Sheets that are another's frames in other colours.

use hawser::data::{Frame, Name};
use hawser_assets::Compiled;

use crate::pictures::Vram;
use crate::project::*;

const SHARED: &str = "sprites/rusty.toml";
const IN_AREA: &str = "areas/dock/sprites/rusty.toml";
/// Black becomes white, so the palette is no longer in order of brightness.
const TEXT: &str =
    "like = \"robot\"\n[colours]\n\"#000000\" = \"#ffffff\"\n\"#222222\" = \"#f80000\"\n";

fn frames(compiled: &Compiled, animation: &str) -> Vec<Frame> {
    let assets = compiled.assets(Name::of("dock")).unwrap();
    assets.animation(Name::of(animation)).unwrap().1.to_vec()
}

#[test]
fn it_shows_the_same_texels_in_its_own_colours() {
    let sheet = Project::new().bytes(SHEET);
    let all_in_area = (Project::new().with("areas/dock/sprites/local.png", sheet)).with(
        "areas/dock/sprites/local.toml",
        Project::new().bytes(SHEET_TOML),
    );
    for (project, path, like) in [
        (Project::new(), SHARED, "robot"),
        (Project::new(), IN_AREA, "robot"),
        (all_in_area, IN_AREA, "local"),
    ] {
        let compiled = project
            .with(path, TEXT.replace("robot", like))
            .compile()
            .unwrap();
        assert_eq!(compiled.notes.to_string(), "");
        let vram = Vram::new(&[&compiled.shared, &compiled.areas[0]]);
        let mut changed = 0;
        for row in ["walk", "glow"] {
            let [old, new] = [like, "rusty"].map(|it| frames(&compiled, &format!("{it}/{row}")));
            assert_eq!(old.len(), new.len());
            for (old, new) in old.into_iter().zip(new) {
                let place = |it: Frame| (it.page, it.texel as u16, it.size, it.offset, it.mount);
                assert_eq!(place(old), place(new));
                let [old, new] = [old, new].map(|it| vram.draw(&[it], [32, 32], [64, 64]));
                let swap = |&pixel: &u16| match pixel {
                    0x8000 => 0xFFFF,
                    0x9084 => 0x801F,
                    other => other,
                };
                assert_eq!(new, Vec::from_iter(old.iter().map(swap)));
                changed += usize::from(old != new);
            }
        }
        assert!(changed > 0);
    }
}

#[test]
fn a_colour_that_the_sheet_lacks_is_left_out_with_a_note() {
    let clean = Project::new().with(SHARED, TEXT);
    let stray = Project::new().with(SHARED, format!("{TEXT}\"#ff00ff\" = \"#00ff00\"\n"));
    stray.is_like(&clean, "`#ff00ff`, which is not a colour of `robot`");
}

#[test]
fn each_mistake_is_named() {
    let project = || Project::new().with(SHARED, TEXT);
    for (old, new, phrases) in [
        (
            "robot",
            "robto",
            &["line 1", "`robto`", "did you mean `robot`"][..],
        ),
        ("robot", "rusty", &["no painted sheet `rusty`"]),
        ("#ffffff", "white", &["line 3", "`white` is not a colour"]),
        (
            "#222222",
            "#010101",
            &["line 4", "the same as another colour"],
        ),
        ("[colours]", "[colors]", &["`colors`", "`colours`"]),
        ("like = \"robot\"", "", &["`like` is missing"]),
    ] {
        project().edit(SHARED, old, new).is_refused(SHARED, phrases);
    }
    (project().with("sprites/rusty.png", sheet_image().png()))
        .is_refused(SHARED, &["rusty.png would not be used"]);
    let again = "areas/dock/sprites/rustier.toml";
    (project().with(again, TEXT.replace("robot", "rusty")))
        .is_refused(again, &["`rusty` is itself recoloured"]);
}
