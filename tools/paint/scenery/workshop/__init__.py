"""The Workshop: a warm, tidy machine shop."""

from functools import partial

from paint.scenery import dressing, lights, walls
from paint.scenery.backdrop import write_bands
from paint.scenery.kit import Materials, standard_families
from paint.scenery.palette import BRASS, RUST, TIMBER, ramp
from paint.scenery.props import Prop, write_props
from paint.scenery.terrain import Terrain
from paint.scenery.tileset import write_tileset
from paint.scenery.workshop import furniture, hall

MATERIALS = Materials(
    stone=ramp("0c0c18 24141c 3c2024 5c3028 844c34 b88450 e4bc78 fff0c0"),
    steel=ramp("0c0c18 141c24 1c2c30 284438 3c6448 64905c a4c480 f0f4c8"),
    rust=RUST,
    wood=TIMBER,
    glass=hall.NIGHT,
    air="503840",
    haze=0.55,
    weathered=False,
)
PROP_HAZE = 0.2


def paint() -> None:
    """Writes the whole kit. Add new props at the end: rooms know them by number."""
    panelling = partial(walls.panelling, MATERIALS.behind(TIMBER), MATERIALS.behind(BRASS))
    write_tileset(
        "workshop", [*standard_families(MATERIALS), Terrain("panelling", panelling).wall()]
    )
    pictures = {"wall": hall.wall(), "stores": hall.stores(), "shafting": hall.shafting()}
    write_bands("workshop", pictures)
    props = [
        *lights.lamps(),
        *dressing.oddments(),
        Prop("blueprint_robot", furniture.blueprint(furniture.robot_parts)),
        Prop("blueprint_winch", furniture.blueprint(furniture.winch_parts)),
        Prop("bench", furniture.bench()),
        Prop("lathe", furniture.lathe()),
        Prop("stove", [furniture.stove(flicker) for flicker in range(3)], 8),
        Prop("clock", furniture.clock()),
        Prop("notice", furniture.notice()),
    ]
    write_props("workshop", props, MATERIALS.air, PROP_HAZE)
