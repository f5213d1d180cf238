"""The Slipway: a ship-breaking yard at dusk."""

from paint.scenery import dressing, lights
from paint.scenery.backdrop import Backdrop, Band, write_area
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
BACKDROPS = {
    # The gradient turns from sky to water behind the band of sea.
    "shore": Backdrop(
        [
            (0, "2c2860"),
            (44, "64407c"),
            (80, "b85c7c"),
            (108, "f08c68"),
            (134, "ffc878"),
            (160, "ffc878"),
            (166, "6c4878"),
            (190, "604074"),
            (240, "483868"),
        ],
        [
            Band("high_clouds", 14, (0.04, 0.02), drift=0.03),
            Band("sun", 76, (0, 0.03)),
            Band("far", 104, (0.06, 0.03)),
            Band("sea", 132, (0, 0.03)),
            Band("shallows", 160, (0.26, 0.08), drift=0.05),
            Band("middle", 76, (0.18, 0.06)),
            Band("near", 134, (0.4, 0.14), below="342c58"),
        ],
    ),
    "heights": Backdrop(
        [
            (0, "1c1c50"),
            (64, "58387c"),
            (110, "b0587c"),
            (140, "f08c68"),
            (166, "ffc878"),
            (190, "ffc878"),
            (196, "6c4878"),
            (240, "54406c"),
        ],
        [
            Band("low_clouds", 72, (0.03, 0.01), drift=0.02),
            Band("sun", 106, (0, 0.012)),
            Band("high_clouds", 10, (0.08, 0.025), drift=0.06),
            Band("far", 134, (0.06, 0.012)),
            Band("sea", 162, (0, 0.012)),
            Band("shallows", 198, (0.26, 0.04), drift=0.05),
            Band("middle", 116, (0.18, 0.03)),
        ],
    ),
    "shed": Backdrop(
        [(0, "181830"), (90, "342c58"), (194, "302850"), (240, "201c38")],
        [
            Band("shed_wall", 10, (0.25, 0.06)),
            Band("shed_floor", 130, (0.5, 0.14), below="202040"),
        ],
    ),
}


def paint_tiles() -> None:
    """Writes the tileset."""
    write_tileset("slipway", standard_families(MATERIALS))


def paint_backdrops() -> None:
    """Writes the parallax bands and area.toml."""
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
    settings = {"title": "Slipway", "tune": "slipway", "start": "yard"}
    write_area("slipway", settings, pictures, BACKDROPS)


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
