"""The pitched instruments, made by adding harmonics.

Each is an attack followed by a loop. Whatever moves during the loop (vibrato, the beating of
reeds, breath) does so a whole number of times, which is why the loop has no seam. The root keys
here are the ones in `assets/instruments/instruments.toml`.
"""

from collections.abc import Callable, Iterable

import numpy as np

from compose.synth import TAU, Control, Signal, hertz, normalise, random
from compose.wav import Recording

RATE = 22_050
# Nothing is made above this, so nothing folds over.
CEILING = 9_500


class Note:
    """The time base of one instrument's recording."""

    def __init__(self, key: int, attack: float, loop: float) -> None:
        cycles = round(loop * hertz(key))
        self.loop_start = round(attack * RATE)
        self.loop_length = round(cycles / hertz(key) * RATE)
        # Only multiples of this frequency fit the loop.
        self.grid = RATE / self.loop_length
        self.pitch = cycles * self.grid
        self.time: Signal = np.arange(self.loop_start + self.loop_length) / np.float64(RATE)
        # From 0 to 1 during the attack.
        self.progress = np.minimum(self.time / attack, 1)

    def harmonics(self) -> range:
        return range(1, int(CEILING / self.pitch) + 1)

    def falling(self, speed: float) -> Signal:
        """Falls from 1 to nothing by the start of the loop: sooner with more `speed`."""
        return np.asarray(np.exp(-self.time * speed) * (1 - self.progress**2) ** 2)

    def rising(self, time: float) -> Signal:
        return np.asarray(np.sin(np.minimum(self.time / time, 1) * np.pi / 2))

    def wobble(self, times_a_loop: int) -> Signal:
        return np.sin(TAU * self.grid * times_a_loop * self.time)

    def partial(self, number: float, detune: int = 0, shift: Control = 0.0) -> Signal:
        """A harmonic, `detune` grid steps off, with the fundamental's phase moved by `shift`."""
        angle = TAU * (self.pitch + detune * self.grid) * self.time + shift
        return np.asarray(np.sin(number * angle + random.uniform(0, TAU)))

    def wash(self, spectrum: Callable[[Signal], Signal]) -> Signal:
        """Noise with the given spectrum, repeating with the loop."""
        frequencies = np.fft.rfftfreq(self.loop_length, 1 / RATE).astype(np.float64)
        phases = np.exp(1j * random.uniform(0, TAU, len(frequencies)))
        one_loop = np.fft.irfft(spectrum(frequencies) * phases, self.loop_length)
        return normalise(np.resize(one_loop, len(self.time)))

    def breath(self, centre: float) -> Signal:
        return self.wash(lambda frequency: peak(frequency, centre, centre / 2) ** 2)

    def record(self, sound: Signal) -> Recording:
        return Recording(sound * self.rising(0.0015), RATE, self.loop_start)


def total(parts: Iterable[Signal]) -> Signal:
    return normalise(np.sum(list(parts), axis=0))


def peak(frequency: Control, centre: float, width: float) -> Signal:
    """A resonance: 1 at `centre`, and half that `width` away."""
    return np.asarray(1 / (1 + ((frequency - centre) / width) ** 2))


def rolloff(frequency: Control, corner: Control) -> Signal:
    return np.asarray(1 / np.sqrt(1 + (frequency / corner) ** 4))


def accordion() -> Recording:
    """Three reeds to a note, the outer two tuned a little apart."""
    note = Note(67, 0.06, 0.45)

    def reed(number: int, detune: int) -> Signal:
        frequency = number * note.pitch
        body = (0.55 + peak(frequency, 1300, 500) + 0.8 * peak(frequency, 2900, 700)) / number**0.85
        level = body * rolloff(frequency, 4600) * (1 if number % 2 else 0.6)
        speaking = note.rising(min(0.018 + 0.003 * number, 0.05))
        return np.asarray(level * speaking * note.partial(number, detune) * (0.33 if detune else 1))

    reeds = total(reed(number, detune) for number in note.harmonics() for detune in (-1, 0, 1))
    return note.record(reeds + 0.08 * note.breath(1800) * note.falling(30))


def whistle() -> Recording:
    note = Note(79, 0.2, 0.38)
    shift = 0.9 * note.wobble(2) * note.progress**2 + 1.2 * note.falling(45)
    levels = (1, 0.2, 0.22, 0.05, 0.04)
    tone = total(level * note.partial(index + 1, 0, shift) for index, level in enumerate(levels))
    tremolo = 1 + 0.08 * note.wobble(2) * note.progress
    air = note.breath(2300) * (0.05 + 0.45 * note.falling(40))
    return note.record(tone * tremolo * note.rising(0.022) + air * note.rising(0.005))


def fiddle() -> Recording:
    """A sawtooth whose harmonics swell and dip as vibrato moves them over the body's peaks."""
    note = Note(74, 0.2, 0.35)
    shift = 1.0 * note.wobble(2) * note.progress**2 + 1.0 * note.falling(35)
    bend = 1 + 0.01 * np.cos(TAU * 2 * note.grid * note.time) * note.progress**2

    def harmonic(number: int) -> Signal:
        frequency = number * note.pitch * bend
        body = 0.5 + 0.7 * peak(frequency, 1100, 200) + 1.3 * peak(frequency, 2600, 600)
        ripple = 1 + 0.35 * np.sin(frequency / 47)
        level = body * ripple * rolloff(frequency, 4200) / number
        return np.asarray(level * note.partial(number, 0, shift))

    string = total(map(harmonic, note.harmonics())) * note.rising(0.03)
    return note.record(string + note.breath(2800) * (0.025 + 0.16 * note.falling(25)))


def ensemble(note: Note, level: Callable[[float], Signal], spread: float) -> Signal:
    """Many players at once: a firm centre to each harmonic, in a narrow band of noise."""

    def spectrum(frequency: Signal) -> Signal:
        centres = [number * note.pitch for number in note.harmonics()]
        return total(
            level(centre) * np.exp(-(((frequency - centre) / (spread * centre)) ** 2)) / centre**0.5
            for centre in centres
        )

    firm = total(level(number * note.pitch) * note.partial(number) for number in (1, 2, 3))
    return note.wash(spectrum) + 0.4 * firm


def strings() -> Recording:
    note = Note(62, 0.0001, 0.85)

    def level(frequency: float) -> Signal:
        body = 1 + 0.9 * peak(frequency, 2300, 900)
        return np.asarray(body * rolloff(frequency, 3800) / frequency**0.9)

    return Recording(ensemble(note, level, 0.007)[: note.loop_length], RATE, 0)


def choir() -> Recording:
    """Low voices on "oh"."""
    note = Note(57, 0.0001, 0.8)

    def level(frequency: float) -> Signal:
        vowel = peak(frequency, 480, 130) + 0.6 * peak(frequency, 850, 130)
        return vowel + 0.5 * peak(frequency, 220, 80) + 0.13 * peak(frequency, 2600, 250)

    return Recording(ensemble(note, level, 0.011)[: note.loop_length], RATE, 0)


def brass() -> Recording:
    """Two players, who scoop up to the note and blare before they settle."""
    note = Note(62, 0.16, 0.42)
    corner = 350 + note.rising(0.045) * (1250 + 1900 * note.falling(7))
    shift = 2.2 * note.falling(45)
    tone = total(
        rolloff(number * note.pitch, corner)
        * note.partial(number, detune, shift)
        * (0.22 if detune else 1)
        / number**0.6
        for number in note.harmonics()
        for detune in (-1, 0, 1)
    )
    return note.record(tone * note.rising(0.016))


def plucked(note: Note, place: float, damping: float, tilt: float, kept: float) -> Signal:
    """A string plucked `place` along its length. Harmonics above `kept` hertz die in the attack."""

    def harmonic(number: int) -> Signal:
        lasting = 0.55 * rolloff(number * note.pitch, kept)
        level = lasting + (1 - lasting) * note.falling(3 + damping * number)
        return level * note.partial(number) * float(np.sin(np.pi * place * number) / number**tilt)

    return total(map(harmonic, note.harmonics()))


def harp() -> Recording:
    note = Note(62, 0.36, 0.03)
    finger = 0.15 * note.breath(1500) * note.falling(120)
    return note.record(plucked(note, 0.21, 2.0, 1.25, 750) + finger)


def bass() -> Recording:
    """Picked, through an amplifier that is working hard."""
    note = Note(40, 0.26, 0.05)
    string = plucked(note, 0.14, 0.9, 1.15, 520) + 0.15 * note.breath(1400) * note.falling(110)
    return note.record(np.tanh(1.5 * string))


def upright() -> Recording:
    note = Note(40, 0.3, 0.05)
    slap = 0.25 * note.breath(420) * note.falling(55)
    return note.record(plucked(note, 0.19, 2.2, 1.35, 330) + slap)


def vibes() -> Recording:
    note = Note(74, 0.2, 0.2)
    bar = note.partial(1) * (0.65 + 0.35 * note.falling(6)) * (1 + 0.13 * note.wobble(1))
    overtones = note.partial(4) * (0.03 + 0.42 * note.falling(11)) + 0.03 * note.partial(2)
    mallet = 0.14 * note.partial(9.9) * note.falling(45) + 0.15 * note.breath(1500) * note.falling(
        200
    )
    return note.record(bar + overtones + mallet)


def piano() -> Recording:
    """An electric piano: a tine whose bark mellows."""
    note = Note(60, 0.34, 0.03)
    angle = TAU * note.pitch * note.time
    tine = np.sin(angle + (0.85 + 1.3 * note.falling(6)) * np.sin(angle + 0.3))
    tine -= tine[note.loop_start :].mean() * note.progress
    hammer = 0.12 * note.partial(14) * note.falling(35)
    return note.record(tine * (0.65 + 0.35 * note.falling(5)) + hammer)


def harpsichord() -> Recording:
    """Plucked near the end of the string, with a second string an octave up."""
    note = Note(67, 0.17, 0.03)
    octave = total(note.partial(2 * number) / number for number in range(1, 9))
    string = plucked(note, 0.11, 0.5, 0.75, 3400) + 0.2 * octave * (0.4 + note.falling(6))
    return note.record(string + 0.25 * note.breath(3200) * note.falling(150))


def music_box() -> Recording:
    """A steel tooth: nearly pure, once its clang has gone."""
    note = Note(79, 0.14, 0.02)
    tooth = note.partial(1) * (0.6 + 0.4 * note.falling(10)) + 0.07 * note.partial(3)
    clang = 0.4 * note.partial(6.27) * note.falling(22) + 0.15 * note.partial(2) * note.falling(8)
    return note.record(tooth + clang + 0.2 * note.breath(4000) * note.falling(250))


def organ() -> Recording:
    """Ranks of pipes at the octaves and fifths, one of them a shade sharp."""
    note = Note(62, 0.04, 0.27)
    ranks = {1: 1.0, 2: 0.8, 3: 0.45, 4: 0.55, 5: 0.1, 6: 0.3, 8: 0.32, 12: 0.16, 16: 0.12}
    pipes = total(
        level * (note.partial(number) + 0.15 * note.partial(number, 1))
        for number, level in ranks.items()
    )
    return note.record(pipes * note.rising(0.012) + 0.15 * note.breath(1900) * note.falling(50))


def guitar() -> Recording:
    """A wire through an amplifier far past its limit, and a small speaker."""
    note = Note(52, 0.11, 0.04)

    def harmonic(number: int) -> Signal:
        frequency = number * note.pitch
        cone = (1 + 1.8 * peak(frequency, 1900, 700)) * rolloff(frequency, 3000)
        bite = 1 + note.falling(12) * min(number / 8, 1)
        return np.asarray(
            note.partial(number) * cone * bite * (1 if number % 2 else 0.6) / number**0.8
        )

    pick = 0.3 * note.breath(2000) * note.falling(70)
    return note.record(np.tanh(1.6 * total(map(harmonic, note.harmonics()))) + pick)


def sub_bass() -> Recording:
    """Round and deep, with just enough above it to be heard on a television."""
    note = Note(40, 0.1, 0.05)
    levels = (1, 0.6, 0.42, 0.2, 0.12, 0.05)
    tone = total(level * note.partial(index + 1) for index, level in enumerate(levels))
    return note.record(tone * note.rising(0.008) * (0.8 + 0.2 * note.falling(12)))


def timpani() -> Recording:
    """A kettle's modes are near harmonics 2 to 6 of the octave below the note that is heard."""
    note = Note(36, 0.26, 0.06)
    modes = {2: 1.0, 3: 0.6, 4: 0.4, 5: 0.2, 6: 0.1}
    head = total(
        level * note.partial(number) * (0.45 + note.falling(2 * number))
        for number, level in modes.items()
    )
    thud = 0.4 * note.partial(1.25) * note.falling(22) + 0.5 * note.breath(600) * note.falling(40)
    return note.record(head + thud)


INSTRUMENTS: dict[str, Callable[[], Recording]] = {
    make.__name__: make
    for make in (
        accordion,
        whistle,
        fiddle,
        strings,
        choir,
        brass,
        harp,
        bass,
        upright,
        vibes,
        piano,
        harpsichord,
        music_box,
        organ,
        guitar,
        sub_bass,
        timpani,
    )
}
