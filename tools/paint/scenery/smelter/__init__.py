"""The Smelter: black iron and firebrick against the glare of the furnaces."""

from paint.scenery import dressing, lights
from paint.scenery.backdrop import write_bands
from paint.scenery.props import Prop, write_props
from paint.scenery.smelter import litter, materials, plant, skyline
from paint.scenery.tileset import write_tileset

PROP_HAZE = 0.2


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
    write_bands("smelter", {band.__name__: band() for band in bands})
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
        Prop("mess_table", litter.mess_table()),
    ]
    write_props("smelter", props, materials.AIR, PROP_HAZE)
