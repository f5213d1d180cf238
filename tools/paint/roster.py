"""The machines as the game shows them: their hit boxes from the source, their parts assembled.

A new machine must be listed here if it is drawn from its middle or has a separate part.
"""

import re
from dataclasses import dataclass

from PIL import Image

from ledger import ASSETS
from paint.review import Frame, load
from paint.sheet import Point

ACTORS = ASSETS.parent / "src" / "actors"
KIND = re.compile(r'machine::kind\("(\w+)", \[(\d+), (\d+)\]')
SIZE = (96, 96)
FEET = (48, 72)
"""Where the bottom middle of the hit box is, in every picture made here."""

CENTRED = (
    "auditor",
    "bellows",
    "bomber",
    "crawler",
    "escort",
    "flyer",
    "kite",
    "scrubber",
    "turret",
)
"""The sheets whose origin is the middle of the hit box."""


@dataclass(frozen=True)
class Attachment:
    """A sprite that a machine's draw routine adds to its body."""

    animation: str
    angle: int = 0
    behind: bool = False
    offset: Point = (0, 0)
    """From the body's mount, or from its origin if it has none."""


ATTACHMENTS = {
    "walker": Attachment("plate/shield"),
    "digger": Attachment("plate/drill"),
    "tank": Attachment("tank/barrel"),
    "turret": Attachment("turret/barrel", 45, behind=True),
    "mortar": Attachment("mortar/tube", -55, behind=True, offset=(0, -14)),
}


@dataclass(frozen=True)
class Machine:
    """A kind that Hawser can drive."""

    name: str
    box: Point
    area: str | None
    """None if it may be met anywhere."""

    def picture(self, animation: str = "idle", frame: int = 0) -> Image.Image:
        """The whole machine, standing on `FEET`."""
        body = load(self.name)[animation][frame]
        x, y = FEET[0], FEET[1] - self.box[1] // 2 * (self.name in CENTRED)
        layers = [placed(body, (x, y))]
        if part := ATTACHMENTS.get(self.name):
            sheet, row = part.animation.split("/")
            at = (x + body.mount[0] + part.offset[0], y + body.mount[1] + part.offset[1])
            turned = placed(load(sheet)[row][0], at).rotate(-part.angle, center=at)
            layers.insert(0 if part.behind else 1, turned)
        return flattened(layers)

    def driven(self) -> Image.Image:
        """The machine with Hawser sitting on it."""
        seat = placed(load("hawser_seat")["sit"][0], (FEET[0], FEET[1] - self.box[1]))
        return flattened([self.picture(), seat])


def placed(frame: Frame, at: Point) -> Image.Image:
    """A picture of one frame, with its origin at `at`."""
    image = Image.new("RGBA", SIZE)
    image.paste(frame.image, (at[0] - frame.origin[0], at[1] - frame.origin[1]))
    return image


def flattened(layers: list[Image.Image]) -> Image.Image:
    """Pictures laid on one another, back to front."""
    image = Image.new("RGBA", SIZE)
    for layer in layers:
        image.alpha_composite(layer)
    return image


def machines() -> list[Machine]:
    """Every machine that is painted here, which a mod's is not: the resident, then area by area."""
    painted = (ASSETS / "generated.sha256").read_text()
    found = []
    for source in ACTORS.rglob("*.rs"):
        folder = source.relative_to(ACTORS).parts[0]
        for name, width, height in KIND.findall(source.read_text()):
            area = None if folder == "machines" else folder
            if f"/{name}.png" in painted:
                found.append(Machine(name, (int(width), int(height)), area))
    return sorted(found, key=lambda machine: (machine.area or "", machine.name))


def hawser() -> Image.Image:
    """Hawser, standing on `FEET`."""
    layers, (x, y) = [], FEET
    for sheet, row, frame in (("legs", "idle", 0), ("torso", "idle", 0), ("gun", "rivet", 4)):
        part = load(f"hawser_{sheet}")[row][frame]
        layers.append(placed(part, (x, y)))
        x, y = x + part.mount[0], y + part.mount[1]
    return flattened(layers)
