"""The Sump: the drains under the yard."""

from paint.scenery import dressing, lights
from paint.scenery.backdrop import write_bands
from paint.scenery.props import Prop, write_props
from paint.scenery.sump import distance, landmarks, materials
from paint.scenery.sump.palette import AIR
from paint.scenery.sump.trimmings import trimmings
from paint.scenery.tileset import write_tileset

PROP_HAZE = 0.22


def paint() -> None:
    """Writes the whole kit. Add new props at the end: rooms know them by number."""
    write_tileset("sump", materials.families())
    pictures = {
        "arcade": distance.arcade(),
        "water": distance.water(dark=False),
        "pool": distance.water(dark=True),
        "mains": distance.mains(),
        "engines": distance.engines(),
        "groins": distance.groins(),
        "forest": distance.forest(),
        "tip": distance.tip(),
        "dripstone": distance.dripstone(),
    }
    write_bands("sump", pictures)
    props = [
        *lights.lamps(),
        *dressing.oddments(),
        Prop("outfall", [landmarks.outfall(step / 4) for step in range(4)], 5),
        Prop("engine", [landmarks.engine(step / 6) for step in range(6)], 12),
        Prop("mill_wheel", [landmarks.mill_wheel(step / 3) for step in range(3)], 6),
        Prop("sluice", landmarks.sluice()),
        Prop("toadstools", landmarks.toadstools()),
        Prop("write_offs", landmarks.write_offs()),
        Prop("brood", [landmarks.brood(swell) for swell in (-0.6, 0.6)], 30),
        Prop("manifold", landmarks.manifold()),
        Prop("punt", landmarks.punt()),
        *trimmings(),
    ]
    write_props("sump", props, AIR, PROP_HAZE)
