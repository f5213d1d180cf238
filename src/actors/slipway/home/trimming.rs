//! Scenery that the crew put up as they come home.

use super::roll;
use crate::actors::slipway::AREA;
use crate::data::Class;
use crate::gfx::Canvas;
use crate::world::{Actor, Kind, Pose};
use crate::{name, properties};

/// The boat gains a layer for each so many of the crew.
const HANDS_A_STAGE: usize = 2;

properties! {
    struct Properties {
        required what: Choice(&["boat", "bunting", "lamps"]),
        optional crew: Number(0, 12),
    }
}

/// A trimming, which is not there until `crew` have been rescued. The boat is built frame on frame.
pub static KIND: Kind = Kind {
    area: AREA,
    art: name!("home/boat"),
    properties: Properties::LIST,
    draw,
    ..Kind::new("trimming", Class::Fixture, [144, 120])
};

fn draw(me: &Actor, canvas: &mut Canvas, pose: &Pose) {
    let Properties { what, crew } = Properties::of(me, canvas.assets);
    let (home, feet) = (roll::at_home(&pose.lens.world.pilot), pose.feet(me));
    match what {
        _ if home < crew as usize => {}
        0 => {
            for stage in 0..=home / HANDS_A_STAGE {
                let layer = canvas.frame_number(me.kind.art, stage);
                canvas.sprite(layer, feet, pose.style);
            }
        }
        1 => _ = canvas.animate(name!("home/bunting"), me.age, feet, pose.style),
        _ => _ = canvas.animate(name!("home/lamps"), me.age, feet, pose.style),
    }
}
