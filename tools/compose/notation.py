"""A short way to write music, and its translation into MIDI.

A line is notes with bars between them: `D4:2 E4:1 F4:3 | r:2 D4+F4:4`. After the colon comes a
length in the tune's steps, which holds until the next is given. `r` is a rest, `+` joins a chord,
and `_` lengthens the note before. Marks may follow: `>` accent, `,` soft, `'` short, and `^`, a
grace note flicked from above. Every bar must add up.
"""

import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import mido

from compose.harmony import key_of, progression, voice_lead

TICKS_PER_BEAT = 480
DRUM_CHANNEL = 9
VOLUME, PAN, EXPRESSION = 7, 10, 11

# General MIDI programs, counted from 1.
PIANO, VIBES, ACCORDION, UPRIGHT, BASS, FIDDLE = 5, 12, 22, 33, 35, 41
HARP, STRINGS, CHOIR, BRASS, WHISTLE = 47, 49, 53, 62, 74
HARPSICHORD, MUSIC_BOX, ORGAN, GUITAR, SUB_BASS, TIMPANI = 7, 11, 20, 31, 39, 48

DRUM_KEYS = {
    "kick": 36,
    "rim": 37,
    "snare": 38,
    "floor": 41,
    "hat": 42,
    "low": 45,
    "valve": 46,
    "crash": 49,
    "high": 50,
    "chain": 54,
    "anvil": 56,
    "girder": 68,
    "tick": 76,
    "tock": 77,
    "drip": 78,
    "drop": 79,
}
# What a pitch bend can reach, in semitones and in MIDI's units.
BEND_RANGE, FULL_BEND = 2, 8191
STROKES = {"X": 1.0, "x": 0.82, "o": 0.6}
TOKEN = re.compile(r"([A-G#b\d+]+|r|_)(?::([\d.]+))?([>,'^]*)")


@dataclass
class Note:
    """Timed in steps."""

    start: float
    length: float
    key: int
    velocity: float


@dataclass
class Part:
    """One player. Bars are counted from 0, and `level` is a MIDI velocity."""

    bar: int
    program: int
    volume: int
    pan: int
    notes: list[Note] = field(default_factory=list)
    expression: list[tuple[float, int]] = field(default_factory=list)
    bends: list[tuple[float, float]] = field(default_factory=list)

    def play(self, bar: int, line: str, level: int, octave: int = 0, hold: float = 0.94) -> None:
        """Plays a line. Notes sound for `hold` of their length, and lean on the strong beats."""
        last: list[Note] = []
        for start, length, name, marks in self.parse(bar, line):
            if name == "_":
                for note in last:
                    note.length = start + length * hold - note.start
                continue
            keys = [] if name == "r" else [key_of(each) + 12 * octave for each in name.split("+")]
            velocity = level + self.stress(start) + 12 * (">" in marks) - 18 * ("," in marks)
            sounding = length * (0.5 if "'" in marks else hold)
            if "^" in marks:
                grace = self.bar / 36
                self.notes.append(Note(start, grace, above(keys[0]), velocity - 14))
                start, sounding = start + grace, sounding - grace
            last = [Note(start, sounding, key, velocity) for key in keys]
            self.notes += last

    def parse(self, bar: int, line: str) -> Iterator[tuple[float, float, str, str]]:
        length = 1.0
        for number, text in enumerate(line.split("|"), bar):
            time = 0.0
            for token in text.split():
                if not (match := TOKEN.fullmatch(token)):
                    raise ValueError(f"bar {number}: cannot read {token!r}")
                length = float(match[2] or length)
                yield number * self.bar + time, length, match[1], match[3]
                time += length
            if time != self.bar:
                raise ValueError(f"bar {number} has {time} steps, not {self.bar}: {text}")

    def stress(self, time: float) -> int:
        return 4 if time % self.bar == 0 else 0 if time % (self.bar / 2) == 0 else -5

    def chords(self, bar: int, symbols: str, level: int, centre: str, rhythm: str = "") -> None:
        """Plays chords close to `centre`: held, or in a rhythm of strokes and `-` for holding."""
        changes = progression(symbols, self.bar)
        voicings = voice_lead([change.chord for change in changes], key_of(centre))
        for change, keys in zip(changes, voicings, strict=True):
            start = bar * self.bar + change.start
            if not rhythm:
                for key in keys:
                    self.sustain(Note(start, change.length, key, level))
                continue
            within = (rhythm * len(changes))[change.start : change.start + change.length]
            for stroke in re.finditer(r"[Xxo]-*", within):
                velocity, length = level * STROKES[stroke[0][0]], len(stroke[0]) * 0.9
                self.notes += [Note(start + stroke.start(), length, key, velocity) for key in keys]

    def sustain(self, new: Note) -> None:
        """Adds a note, or ties it over if the chord before had it too."""
        for note in self.notes[-6:]:
            ends_here = note.start + note.length == new.start
            if ends_here and note.key == new.key and note.length < 2 * self.bar:
                note.length += new.length
                return
        self.notes.append(new)

    def arpeggio(self, bar: int, symbols: str, level: int, pattern: str, ring: float) -> None:
        """Breaks chords. A digit of `pattern` counts up an open voicing from the bass note."""
        for change in progression(symbols, self.bar):
            keys = change.chord.spread()
            for step, digit in enumerate(pattern[: change.length]):
                if digit != ".":
                    start = bar * self.bar + change.start + step
                    length = min(ring, change.length - step)
                    self.notes.append(
                        Note(start, length, keys[int(digit)], level + self.stress(start))
                    )

    def follow(self, bar: int, symbols: str, level: int, figure: str, hold: float = 0.85) -> None:
        """Repeats a figure written on C, moving it to the bass note of each chord."""
        pattern = Part(self.bar, self.program, self.volume, self.pan)
        pattern.play(0, figure, level, hold=hold)
        period = self.bar * len(figure.split("|"))
        for change in progression(symbols, self.bar):
            # From A below to A flat above.
            shift = (change.chord.bass + 3) % 12 - 3
            for note in pattern.notes:
                start = change.start // period * period + note.start
                if change.start <= start < change.start + change.length:
                    self.notes.append(
                        Note(bar * self.bar + start, note.length, note.key + shift, note.velocity)
                    )

    def echo(self, source: "Part", delay: float, strength: float, end: int) -> None:
        """Plays all that `source` has so far again, `delay` steps later, up to the bar `end`."""
        for note in source.notes:
            if note.start + delay < end * self.bar:
                length = min(note.length, delay)
                self.notes.append(
                    Note(note.start + delay, length, note.key, note.velocity * strength)
                )

    def sag(self, bar: int, bars: int, semitones: float) -> None:
        """Sinks ever faster, like a gramophone running down, and is in tune again a bar later."""
        count = 16 * bars
        for index in range(1, count + 1):
            along = index / count
            self.bends.append(((bar + bars * along) * self.bar, -semitones * along**2))
        self.bends.append(((bar + bars + 1) * self.bar, 0))

    def beat(self, bar: int, bars: int, level: int, **rows: str) -> None:
        """Drums for some bars, repeating each row of strokes and `.` for rests."""
        for name, row in rows.items():
            strokes = row.replace(" ", "")
            for step in range(bars * self.bar):
                if weight := STROKES.get(strokes[step % len(strokes)]):
                    self.notes.append(
                        Note(bar * self.bar + step, 0.5, DRUM_KEYS[name], level * weight)
                    )

    def swell(self, bar: int, bars: int, start: int) -> None:
        """Grows from the expression `start` to full."""
        count = 8 * bars
        for index in range(count + 1):
            value = round(start + (127 - start) * index / count)
            self.expression.append(((bar + bars * index / count) * self.bar, value))


def above(key: int) -> int:
    """The next white key up: the tunes with grace notes are written in D Dorian."""
    return key + (1 if key % 12 in (4, 11) else 2)


@dataclass
class Tune:
    """A piece in which a bar has `bar` steps, and a quarter note has `steps_per_beat`."""

    tempo: float
    metre: tuple[int, int]
    steps_per_beat: int
    loop: tuple[int, int]
    transpose: int = 0
    # How much of a beat its first half takes.
    swing: float = 0.5
    parts: dict[int, Part] = field(default_factory=dict)

    @property
    def bar(self) -> int:
        return self.metre[0] * 4 * self.steps_per_beat // self.metre[1]

    def part(self, program: int, volume: int, pan: int = 0) -> Part:
        """A new player, placed from -63 (left) to 63."""
        channel = min(set(range(16)) - {DRUM_CHANNEL, *self.parts})
        return self.parts.setdefault(channel, Part(self.bar, program, volume, pan))

    def drums(self, volume: int) -> Part:
        return self.parts.setdefault(DRUM_CHANNEL, Part(self.bar, 1, volume, 0))

    def tick(self, step: float) -> int:
        beat, within = divmod(step / self.steps_per_beat, 1)
        swung = within + (2 * self.swing - 1) * min(within, 1 - within)
        return round((beat + swung) * TICKS_PER_BEAT)

    def midi(self) -> bytes:
        start, end = (self.tick(bar * self.bar) for bar in self.loop)
        count, unit = self.metre
        conductor = [
            (0, mido.MetaMessage("set_tempo", tempo=mido.bpm2tempo(self.tempo))),
            (0, mido.MetaMessage("time_signature", numerator=count, denominator=unit)),
            (start, mido.MetaMessage("marker", text="loopStart")),
            (end, mido.MetaMessage("marker", text="loopEnd")),
        ]
        tracks = [conductor, *(self.messages(*entry) for entry in self.parts.items())]
        file = mido.MidiFile(ticks_per_beat=TICKS_PER_BEAT, tracks=list(map(track, tracks)))
        buffer = io.BytesIO()
        file.save(file=buffer)
        return buffer.getvalue()

    def messages(self, channel: int, part: Part) -> list[tuple[int, mido.Message]]:
        def control(number: int, value: int) -> mido.Message:
            return mido.Message("control_change", channel=channel, control=number, value=value)

        timed = [
            (0, mido.Message("program_change", channel=channel, program=part.program - 1)),
            (0, control(VOLUME, part.volume)),
            (0, control(PAN, 64 + part.pan)),
        ]
        timed += [(self.tick(step), control(EXPRESSION, value)) for step, value in part.expression]
        for step, semitones in part.bends:
            pitch = round(semitones / BEND_RANGE * FULL_BEND)
            timed.append(
                (self.tick(step), mido.Message("pitchwheel", channel=channel, pitch=pitch))
            )
        for note in sorted(part.notes, key=lambda note: note.start):
            key = note.key + (0 if channel == DRUM_CHANNEL else self.transpose)
            velocity = min(round(note.velocity), 127)
            down = mido.Message("note_on", channel=channel, note=key, velocity=velocity)
            up = mido.Message("note_off", channel=channel, note=key)
            timed += [(self.tick(note.start), down), (self.tick(note.start + note.length), up)]
        return timed


def track(timed: Sequence[tuple[int, mido.Message]]) -> mido.MidiTrack:
    result = mido.MidiTrack()
    now = 0
    for tick, message in sorted(timed, key=lambda entry: entry[0]):
        result.append(message.copy(time=tick - now))
        now = tick
    return result
