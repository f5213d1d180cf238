"""Writes 16-bit mono WAV files, with loop points."""

import struct
from dataclasses import dataclass

import numpy as np

from compose.synth import Signal, normalise

PEAK = 0.9


@dataclass(frozen=True)
class Recording:
    """Samples, which repeat from `loop_start` to their end if that is given."""

    samples: Signal
    rate: int
    loop_start: int | None = None


def chunk(name: bytes, body: bytes) -> bytes:
    return name + struct.pack("<I", len(body)) + body


def encode(recording: Recording) -> bytes:
    rate = recording.rate
    samples = np.round(normalise(recording.samples) * PEAK * 32767).astype("<i2")
    body = chunk(b"fmt ", struct.pack("<HHIIHH", 1, 1, rate, 2 * rate, 2, 16))
    body += chunk(b"data", samples.tobytes())
    if recording.loop_start is not None:
        header = (0, 0, 10**9 // rate, 60, 0, 0, 0, 1, 0)
        loop = (0, 0, recording.loop_start, len(samples) - 1, 0, 0)
        body += chunk(b"smpl", struct.pack("<15I", *header, *loop))
    return chunk(b"RIFF", b"WAVE" + body)
