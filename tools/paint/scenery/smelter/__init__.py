"""The Smelter: black iron and firebrick against the glare of the furnaces."""

from paint.scenery import dressing, lights
from paint.scenery.backdrop import Backdrop, Band, write_area
from paint.scenery.props import Prop, write_props
from paint.scenery.smelter import litter, materials, plant, skyline
from paint.scenery.tileset import write_tileset

PROP_HAZE = 0.2
BACKDROPS = {
    "works": Backdrop(
        [(0, "180c18"), (50, "501818"), (110, "b04418"), (160, "f08c28"), (240, "f08c28")],
        [
            Band("smoke", 4, (0.05, 0.02), drift=0.08),
            Band("stacks", 86, (0.08, 0.03), below="883018"),
            Band("furnaces", 52, (0.2, 0.06), below="381418"),
            Band("tips", 142, (0.42, 0.12), below="1c0c14"),
        ],
    ),
    "shop": Backdrop(
        [(0, "140810"), (80, "241014"), (240, "2c1018")],
        [
            Band("arcade", 30, (0.2, 0.05), below="381418"),
            Band("crane_rail", 30, (0.34, 0.08), drift=0.2),
            Band("shop_floor", 148, (0.5, 0.14), below="1c0c14"),
        ],
    ),
    # For shafts: the works sink away slowly, and the smoke comes down to meet the climber.
    "flues": Backdrop(
        [(0, "100810"), (70, "381418"), (140, "883018"), (200, "d86420"), (240, "d86420")],
        [
            Band("stacks", 126, (0.08, 0.02), below="883018"),
            Band("smoke", 30, (0.1, 0.04), drift=0.14),
            Band("furnaces", 100, (0.2, 0.06), below="381418"),
        ],
    ),
}


def paint() -> None:
    """Writes the whole kit. Add new props at the end: rooms know them by number."""
    write_tileset("smelter", materials.families())
    bands = (
        skyline.smoke,
        skyline.stacks,
        skyline.furnaces,
        skyline.tips,
        skyline.arcade,
        skyline.crane_rail,
        skyline.shop_floor,
    )
    settings = {"title": "Smelter", "tune": "smelter", "start": "intake"}
    write_area("smelter", settings, {band.__name__: band() for band in bands}, BACKDROPS)
    props = [
        *lights.lamps(),
        *dressing.oddments(),
        Prop("cupola", plant.cupola()),
        Prop("converter", plant.converter()),
        Prop("hearth", [plant.hearth(flicker) for flicker in range(3)], 7),
        Prop("steam_hammer", plant.steam_hammer()),
        Prop("blowing_engine", plant.blowing_engine()),
        Prop("torpedo_car", plant.torpedo_car()),
        Prop("weighbridge", plant.weighbridge()),
        Prop("scrap_magnet", plant.scrap_magnet()),
        Prop("notice_safety", plant.notice("0 DAYS", "SINCE A", "MELTING")),
        Prop("notice_canteen", plant.notice("CANTEEN", "NO CREDIT")),
        Prop("slag_surface", [litter.slag_surface(step / 8) for step in range(8)], 4),
        Prop("slag_glow", litter.slag_glow(), blend="add"),
        Prop("brazier", [litter.brazier(step / 6) for step in range(6)], 5),
        Prop("gauges", [litter.gauges(step / 4) for step in range(4)], 7),
        Prop("pigs", litter.pigs(hot=False)),
        Prop("hot_pigs", litter.pigs(hot=True)),
        Prop("moulds", litter.moulds()),
        Prop("coke_heap", litter.coke_heap()),
        Prop("anvil", litter.anvil()),
        Prop("tongs", litter.tongs()),
        Prop("heat_sign", litter.heat_sign()),
    ]
    write_props("smelter", props, materials.AIR, PROP_HAZE)
