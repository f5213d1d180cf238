"""The standard set of tile families. Areas that use it share brush ids, so a room's layout
can move between them."""

from dataclasses import dataclass
from functools import partial

from paint.scenery import fittings, surfaces, walls
from paint.scenery.fittings import run
from paint.scenery.palette import WEED, Ramp
from paint.scenery.terrain import Terrain
from paint.scenery.tileset import Family


@dataclass(frozen=True)
class Materials:
    """What an area is built of, and the air that dims whatever stands behind the action."""

    stone: Ramp
    steel: Ramp
    rust: Ramp
    wood: Ramp
    glass: Ramp
    air: str
    haze: float
    weathered: bool = True
    """Whether weed grows on the stone and rust eats the steel."""

    def behind(self, ramp: Ramp) -> Ramp:
        """A material as it looks on a back wall."""
        return ramp.hazed(self.air, self.haze)


def standard_families(materials: Materials) -> list[Family]:
    """The families in brush order: a row of ground, then ledges and hazards, then scenery."""
    stone, steel, rust, wood = materials.stone, materials.steel, materials.rust, materials.wood
    back_stone, back_steel, back_rust, back_wood = map(materials.behind, (stone, steel, rust, wood))
    quay = Terrain(
        "quay",
        partial(surfaces.masonry, stone),
        details=[partial(surfaces.drain, stone)],
        top_details=[
            *(partial(surfaces.weed, WEED, seed) for seed in (2, 6, 9)),
            partial(surfaces.mooring, rust),
        ]
        if materials.weathered
        else [],
    )
    hull = Terrain(
        "hull",
        partial(surfaces.plating, steel, rust if materials.weathered else steel),
        details=[partial(surfaces.porthole, rust, steel), partial(surfaces.patch, rust)],
    )
    girder = Terrain("girder", partial(surfaces.girder, rust), common=(2, 2))
    window = partial(walls.glazing, back_steel, materials.glass)
    return [
        quay.solid(),
        *quay.slopes(),
        hull.solid(),
        *hull.slopes(),
        Family("girder", "solid", girder.wall().tiles),
        fittings.ballast(steel),
        fittings.grip(),
        run("catwalk", "ledge", partial(fittings.catwalk, steel), 2),
        run("planks", "ledge", partial(fittings.planks, wood), 3),
        fittings.spikes(),
        fittings.spikes(hanging=True),
        Terrain("shed", partial(walls.corrugated, back_steel, back_rust)).wall(),
        Terrain("ribs", partial(walls.ribs, back_steel, back_rust)).wall(),
        Terrain("undercroft", partial(walls.undercroft, back_stone)).wall(),
        Terrain("window", window, common=(2, 2)).wall(),
        run("tower", "", partial(fittings.tower, back_rust), upright=True),
        run("truss", "", partial(fittings.truss, back_rust)),
        run("post", "", partial(fittings.post, back_wood), 3, upright=True),
        run("railing", "", partial(fittings.railing, back_steel), 3),
        run("chain", "", partial(fittings.chain, back_stone), upright=True),
        fittings.pipes(back_steel),
    ]
