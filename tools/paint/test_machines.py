"""The machines in assets/ can be told from one another, from Hawser and from their backdrops."""

import unittest
from itertools import combinations

import numpy as np
from PIL import Image

from paint import lineup, roster
from paint.cast.palette import HOT
from paint.likeness import distance, dominant_colour, lab, overlap, silhouette

MOST_OVERLAP = 2 / 3
LEAST_DISTANCE = 20
MOST_CAMOUFLAGE = 0.15
"""The share of a backdrop that may be within `LEAST_DISTANCE` of a machine's colour."""

MACHINES = roster.machines()
CAST = {machine.name: machine.picture() for machine in MACHINES} | {"hawser": roster.hawser()}
COLOURS = {name: dominant_colour(picture) for name, picture in CAST.items()}


def pixels_like(picture: Image.Image, colour: int) -> int:
    """How many pixels look like `colour`."""
    wanted = lab(np.array(list(colour.to_bytes(3)), np.uint8))
    return int((distance(lab(np.asarray(picture)[..., :3]), wanted) < 5).sum())


class Measures(unittest.TestCase):
    def test_a_silhouette_matches_itself_moved_and_mirrored(self) -> None:
        moved = CAST["tank"].rotate(0, translate=(5, -7)).transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        self.assertEqual(overlap(CAST["tank"], moved), 1)

    def test_the_dominant_colour_is_the_commonest_but_for_the_outline(self) -> None:
        picture = Image.new("RGBA", (10, 1), "black")
        picture.paste("red", (0, 0, 3, 1))
        picture.paste("white", (3, 0, 5, 1))
        np.testing.assert_allclose(dominant_colour(picture), (53.2, 80.1, 67.2), atol=0.1)


class Machines(unittest.TestCase):
    def test_all_are_found(self) -> None:
        self.assertGreaterEqual(len(MACHINES), 18)

    def test_no_two_share_an_outline(self) -> None:
        for one, other in combinations(CAST, 2):
            with self.subTest(one=one, other=other):
                self.assertLess(overlap(CAST[one], CAST[other]), MOST_OVERLAP)

    def test_no_two_share_a_colour(self) -> None:
        for one, other in combinations(CAST, 2):
            with self.subTest(one=one, other=other):
                self.assertGreater(float(distance(COLOURS[one], COLOURS[other])), LEAST_DISTANCE)

    def test_each_stands_out_wherever_it_is_met(self) -> None:
        for area in lineup.AREAS:
            backdrops = lab(np.stack([np.asarray(it) for it in lineup.backdrops(area)]))
            for name in (it.name for it in MACHINES if it.area in (None, area)):
                with self.subTest(name, area=area):
                    alike = distance(backdrops, COLOURS[name]) < LEAST_DISTANCE
                    self.assertLess(alike.mean(axis=(1, 2)).max(), MOST_CAMOUFLAGE)

    def test_sizes_run_from_tiny_to_twice_hawser(self) -> None:
        sizes = {name: int(silhouette(picture).sum()) for name, picture in CAST.items()}
        self.assertGreater(max(sizes.values()), 2 * sizes["hawser"])
        self.assertGreater(max(sizes.values()), 5 * min(sizes.values()))

    def test_each_has_a_red_eye_that_flares(self) -> None:
        for machine in MACHINES:
            with self.subTest(machine.name):
                idle, wound_up = CAST[machine.name], machine.picture("windup", -1)
                self.assertGreaterEqual(pixels_like(idle, HOT[2]), 3)
                self.assertGreater(pixels_like(wound_up, HOT[3]), pixels_like(idle, HOT[3]) + 4)

    def test_each_has_something_to_sit_on(self) -> None:
        for machine in MACHINES:
            with self.subTest(machine.name):
                x, y = roster.FEET[0], roster.FEET[1] - machine.box[1]
                under_the_rim = silhouette(CAST[machine.name])[y : y + 3, x - 3 : x + 3]
                self.assertTrue(under_the_rim.any(axis=0).all())
