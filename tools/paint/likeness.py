"""Measures of how alike two sprites look at a glance."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy.signal import fftconvolve

Lab = NDArray[np.float64]
"""CIELAB colours along the last axis. A distance of 2 is just visible."""

TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
OUTLINE_LIGHTNESS = 25
"""Anything darker is line work, which every sprite has."""
ONE_PAINT = 25
"""Colours that are closer than this are taken to be tones of one paint."""


def lab(rgb: NDArray[np.uint8]) -> Lab:
    """Converts from sRGB."""
    level = rgb / 255
    linear = np.where(level > 0.04045, ((level + 0.055) / 1.055) ** 2.4, level / 12.92)
    xyz = linear @ TO_XYZ.T / TO_XYZ.sum(axis=1)
    x, y, z = np.moveaxis(np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116), -1, 0)
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], axis=-1)


def distance(one: Lab, other: Lab) -> NDArray[np.float64]:
    """How far apart colours are (CIE76)."""
    return np.asarray(np.linalg.norm(one - other, axis=-1))


def silhouette(picture: Image.Image) -> NDArray[np.bool_]:
    """The opaque pixels."""
    return np.asarray(np.asarray(picture)[..., 3] > 0)


def dominant_colour(picture: Image.Image) -> Lab:
    """The colour with the most pixels near it, where nearer ones count for more."""
    colours = lab(np.asarray(picture)[silhouette(picture)][:, :3])
    colours = colours[colours[:, 0] > OUTLINE_LIGHTNESS]
    support = np.clip(1 - distance(colours[:, None], colours[None]) / ONE_PAINT, 0, 1).sum(axis=1)
    return np.asarray(colours[support.argmax()])


def overlap(one: Image.Image, other: Image.Image) -> float:
    """Intersection over union of two silhouettes, slid and mirrored to where it is greatest."""
    first, second = silhouette(one).astype(float), silhouette(other).astype(float)
    shared = round(max(fftconvolve(first, second[::-1, ::way]).max() for way in (1, -1)))
    return float(shared / (first.sum() + second.sum() - shared))
