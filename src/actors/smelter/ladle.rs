//! A lidded ladle that runs under a rail: a lift in all but looks.

use crate::actors::fixtures::lift;
use crate::data::Name;
use crate::math::floor;
use crate::name;
use crate::world::Kind;

/// A ladle, with a lift's properties. Its rail should be three and a half tiles over its lid.
pub static KIND: Kind = Kind {
    name: "ladle",
    id: Name::of("ladle"),
    area: super::AREA,
    draw: |me, canvas, pose| {
        let lid = pose.centre.offset(0, -floor(me.half.y));
        canvas.animate(name!("works/ladle"), 0, lid, pose.style);
    },
    ..lift::KIND
};
