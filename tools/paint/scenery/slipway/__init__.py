"""The Slipway: a ship-breaking yard at dusk."""

from paint.scenery import dressing, lights
from paint.scenery.backdrop import write_bands
from paint.scenery.kit import Materials, standard_families
from paint.scenery.palette import FLAME, RUST, STONE, TEAL, TIMBER
from paint.scenery.props import Prop, write_props
from paint.scenery.slipway import salvage, sky, skyline, yard
from paint.scenery.tileset import write_tileset

MATERIALS = Materials(
    stone=STONE,
    steel=TEAL,
    rust=RUST,
    wood=TIMBER,
    glass=FLAME.hazed("784c78", 0.45),
    air="3c3458",
    haze=0.55,
)
PROP_HAZE = 0.24


def paint_tiles() -> None:
    """Writes the tileset."""
    write_tileset("slipway", standard_families(MATERIALS))


def paint_backdrops() -> None:
    """Writes the parallax bands."""
    pictures = {
        "high_clouds": sky.clouds(512, 52, sky.HIGH_BANKS),
        "low_clouds": sky.clouds(384, 28, sky.LOW_BANKS),
        "shallows": sky.shallows(),
        "sun": sky.sun(),
        "sea": sky.sea(),
        "far": skyline.far(),
        "middle": skyline.middle(),
        "near": skyline.near(),
        "shed_wall": skyline.shed_wall(),
        "shed_floor": skyline.shed_floor(),
    }
    write_bands("slipway", pictures)


def paint_props() -> None:
    """Writes the props. Add new ones at the end: rooms know them by number."""
    looks = ((1, 0), (1, 0), (1, 0), (-1, 0), (1, 0), (1, 0), (1, 4), (1, 0))
    props = [
        *lights.lamps(),
        *dressing.oddments(),
        Prop("propeller", salvage.propeller()),
        Prop("anchor", salvage.anchor()),
        Prop("bow", salvage.bow()),
        Prop("funnel", salvage.funnel()),
        Prop("boiler", salvage.boiler()),
        Prop("lifeboat", salvage.lifeboat()),
        Prop("buoy", salvage.buoy()),
        Prop("gantry", yard.gantry()),
        Prop("hut", yard.hut()),
        Prop("hoarding", yard.hoarding()),
        Prop("scrap_heap", yard.scrap_heap()),
        Prop("lot_12", dressing.lot_sign("12")),
        Prop("lot_47", dressing.lot_sign("47")),
        Prop("weeds", [yard.weeds(sway) for sway in (0, 1, 2, 1)], 14),
        Prop("flag", [yard.flag(step / 6) for step in range(6)]),
        Prop("gull", [yard.gull(*look) for look in looks], 30),
        Prop("flock", [yard.flock(step / 6) for step in range(6)], 8),
    ]
    write_props("slipway", props, MATERIALS.air, PROP_HAZE)
