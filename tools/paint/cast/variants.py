"""The variants: each is its base's sheet in another livery, with a small sheet of trim."""

from paint.cast import liveries
from paint.cast.palette import ACID, BRASS, CRIMSON, FIRE, GUNMETAL, IVORY, SILVER, WHITE
from paint.cast.pen import BALL, FLAT, LIMB, PAD, PLATE, POST, Pen
from paint.cast.plates import lifting_eye
from paint.cast.shapes import above, box, disc, oval, path, polygon, ring, rod, stripes, union, wave
from paint.cast.studio import Sheet, cycle
from paint.sheet import write_recolour

VARIANTS = {
    "piledriver": ("slipway", "hopper", liveries.FROG, liveries.RED_LEAD),
    "head_steward": ("hulk", "steward", liveries.LINEN[1:], liveries.MESS_RED[1:]),
    "dowser": ("sump", "digger", liveries.UMBER[:4], liveries.ICE),
    "chargehand": ("smelter", "stoker", liveries.VERDIGRIS, liveries.WHITE_HOT),
    "bombardier": ("proving_ground", "mortar", liveries.TERRACOTTA, liveries.EMERALD),
    "senior_auditor": ("counting_house", "auditor", liveries.CLARET, liveries.ERMINE),
}
"""Each one's area and base, the tones that are changed, and what they are changed to."""


def hammer(pen: Pen, _: int) -> None:
    """A drop hammer between its guides, on the piledriver's back."""
    pen.solid(path(0.9, (-4, 0), (-4, -14), (4, -14), (4, 0)), GUNMETAL, FLAT, 1)
    weight = pen.solid(box(-6, -11, 6, -4, 1), IVORY, PLATE, 1)
    weight.paint(stripes(6, 3, 1), CRIMSON, -1)


def visor(pen: Pen, _: int) -> None:
    """The piledriver's plate."""
    pen.solid(polygon((-3, -8), (2, -6), (5, 0), (2, 6), (-3, 8)).grown(1), SILVER, PLATE)
    lifting_eye(pen)


def plume(pen: Pen, _: int) -> None:
    """Three feathers in the head steward's cap."""
    for tip in ((-6, -8), (6, -8), (0, -12)):
        pen.solid(rod((0, -1), tip, 0.8, 2.4), IVORY, LIMB, 1)
    pen.solid(disc(0, -1, 2), BRASS, BALL, 1)


def salver(pen: Pen, _: int) -> None:
    """The head steward's plate."""
    dish = pen.solid(oval(0, 0, 6, 11), SILVER, PAD)
    dish.paint(oval(0, 0, 6, 11) - oval(0, 0, 4.6, 9.4), BRASS, 1)
    lifting_eye(pen)


def spout(pen: Pen, _: int) -> None:
    """The dowser's forked standpipe, from where its drill is held."""
    foot = pen.at(-15, -9)
    for side in (-1, 1):
        foot.solid(path(1.4, (0, 0), (0, -4), (4 * side, -9)), BRASS, LIMB, line=False)
        foot.solid(disc(5 * side, -10, 2.4), ACID, BALL, 1)


def tailboard(pen: Pen, _: int) -> None:
    """The dowser's plate."""
    pen.solid(polygon((3, -10), (-2, -7), (-4, 0), (-4, 8), (3, 8)).grown(1), SILVER, PLATE)
    lifting_eye(pen)


def whistles(pen: Pen, _: int) -> None:
    """Steam whistles on the chargehand's head."""
    for x, tall in ((-3, 13), (1, 10), (5, 7)):
        pen.solid(box(x - 1.5, -tall, x + 1.5, 0), BRASS, POST, 1).cut(
            box(-9, 3 - tall, 9, 4 - tall)
        )


def cowcatcher(pen: Pen, _: int) -> None:
    """The chargehand's plate."""
    wedge = pen.solid(polygon((-5, -6), (0, -6), (10, 7), (-5, 7)).grown(0.6), SILVER, PLATE)
    wedge.shade(stripes(3, 1, 0.5), -2)
    lifting_eye(pen.at(-1, 0))


def fire(pen: Pen, moment: float) -> None:
    """A patch of burning floor, about its middle."""
    tongues = union(
        *(
            rod(
                (x, 4),
                (x + 1.5 * wave(moment + lag + 0.25), top + 3 * wave(moment + lag)),
                3.6,
                0.5,
            )
            for x, top, lag in ((-5, -3, 0), (0, -8, 0.35), (5, -4, 0.7))
        )
    )
    for depth, colour in enumerate(FIRE[4:8]):
        pen.glow(tongues.grown(-depth * 0.9) & above(6), colour)


def quills(pen: Pen, _: int) -> None:
    """A fan of red quills in the senior auditor's hat."""
    for tip in ((-11, -4), (11, -4), (-6, -9), (6, -9), (0, -11)):
        pen.solid(rod((0, 0), tip, 0.8, 2), CRIMSON, LIMB, 1)
    pen.solid(ring(0, -1, 3, 3), BRASS, BALL, 1)


TRIM = {
    "piledriver": {"hammer": hammer, "plate": visor},
    "head_steward": {"plume": plume, "plate": salver},
    "dowser": {"spout": spout, "plate": tailboard},
    "chargehand": {"whistles": whistles, "plate": cowcatcher},
    "senior_auditor": {"quills": quills},
}


def paint() -> None:
    """Writes each one's colours and trim."""
    for name, (area, base, old, new) in VARIANTS.items():
        place = f"areas/{area}/sprites/{name}"
        # White is also the flare of the eye.
        swaps = {was: now for was, now in zip(old, new, strict=False) if was != WHITE}
        write_recolour(place, base, swaps)
        if name in TRIM:
            sheet = Sheet(f"{place}_trim", 28)
            for part, draw in TRIM[name].items():
                sheet.add(part, draw, [0])
            if name == "chargehand":
                sheet.add("fire", fire, cycle(4), 4)
            sheet.write()
