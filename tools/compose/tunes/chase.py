"""The chase: a reel in A minor with no time to finish a phrase. A step is an eighth note.

Its bars come in early. The haul is gasped out in the second strain, a siren climbs by semitones,
and the reel starts again a tone higher.
"""

from compose import notation as band
from compose.notation import Part, Tune

START, REEL, SECOND, HAUL, SIREN, HIGHER, STUMBLE, END = 0, 1, 9, 17, 33, 41, 49, 53

RUN = "C2:1> C3' C2 C3' C2 C3' C2 C3'"
PUSH = "X..X..X."

REEL_CHORDS = "Am | Am | F | G | Am | Am | Bb | E"
REEL_TUNE = """
    A4:1> C5 E5 A5:2> E5:1 G5 A5> | _ E5 C5 E5 D5 C5 B4 A4> |
    _ C5 F5 A5:2> F5:1 A5 B5> | _ G5 D5 G5 B5 A5 G5 E5 |
    A4> C5 E5 A5:2> E5:1 B5 C6> | _ B5 A5 E5 C6 B5 A5 Bb5> |
    _ F5 D5 F5 Bb5 A5 F5 E5> | _ G#5 B5 G#5 E5 D5 C5 B4"""
HIGHER_CHORDS = "Bm | Bm | G | A | Bm | Bm | C | F#"
HIGHER_TUNE = """
    B4:1> D5 F#5 B5:2> F#5:1 A5 B5> | _ F#5 D5 F#5 E5 D5 C#5 B4> |
    _ D5 G5 B5:2> G5:1 B5 C#6> | _ A5 E5 A5 C#6 B5 A5 F#5 |
    B4> D5 F#5 B5:2> F#5:1 C#6 D6> | _ C#6 B5 F#5 D6 C#6 B5 C6> |
    _ G5 E5 G5 C6 B5 G5 F#5> | _ A#5 C#6 A#5 F#5 E5 D5 C#5"""

HAUL_CHORDS = "Dm | G | Dm | G | F | G | E | E"
HAUL_TUNE = """
    D4:1 E4 F4 A4:3> r:1 B4> | _:3 A4:1 G4:2' r | D4:1 E4 F4 A4:3> r:1 D5> | _:3 B4:1 G4:2' r |
    F4:1 G4 A4 C5:3> r:1 D5> | _:2 B4:1 D5:3> r:1 E5> | _:8 | E5:1' r:2 E5:1' r:2 E5:2>"""

SIREN_CHORDS = "Fm | Fm | F#m | F#m | Gm | Gm | G | F#"
WAIL = "C5:3> G5 C5:2 | G5:3> C5 G5:2"

ONE = "X......."


def run(drums: Part, bar: int) -> None:
    drums.beat(bar, 1, 100, crash=ONE)
    drums.beat(bar, 8, 108, kick="X...Xx..", snare="..X...X.")
    drums.beat(bar, 8, 92, hat="xoxo")
    drums.beat(bar + 7, 1, 108, low="...x.x..", floor=".......X")


def compose() -> Tune:
    tune = Tune(tempo=196, metre=(4, 4), steps_per_beat=2, loop=(REEL, END))
    fiddle = tune.part(band.FIDDLE, 118, 16)
    whistle = tune.part(band.WHISTLE, 100, -20)
    brass = tune.part(band.BRASS, 118, -12)
    guitar = tune.part(band.GUITAR, 100, -32)
    strings = tune.part(band.STRINGS, 94, 32)
    bass = tune.part(band.BASS, 114)
    drums = tune.drums(114)

    drums.beat(START, 1, 108, snare="XoxoxxXX")

    for bar, chords in (
        (REEL, REEL_CHORDS),
        (SECOND, REEL_CHORDS),
        (HAUL, HAUL_CHORDS),
        (HAUL + 8, HAUL_CHORDS),
        (HIGHER, HIGHER_CHORDS),
    ):
        bass.follow(bar, chords, 104, RUN)
        guitar.follow(bar, chords, 88, "C3+G3:3> C3+G3 C3+G3:2", hold=0.7)
        run(drums, bar)
    fiddle.play(REEL, f"{REEL_TUNE} | {REEL_TUNE}", 104, hold=0.88)
    strings.chords(SECOND, REEL_CHORDS, 86, "E4")

    brass.play(HAUL, f"{HAUL_TUNE} | {HAUL_TUNE}", 104)
    whistle.play(HAUL + 8, HAUL_TUNE, 96, octave=1)
    strings.chords(HAUL + 8, HAUL_CHORDS, 82, "E4")

    whistle.follow(SIREN, SIREN_CHORDS, 94, WAIL, hold=1)
    strings.chords(SIREN, SIREN_CHORDS, 96, "E4")
    bass.follow(SIREN, SIREN_CHORDS, 106, "C2:3> C2 C2:2")
    drums.beat(SIREN, 8, 108, kick=PUSH, floor=".xo.xo.x", anvil="......x.")
    drums.beat(SIREN + 7, 1, 108, snare="XoxoxxXX")

    fiddle.play(HIGHER, HIGHER_TUNE, 106, hold=0.88)
    strings.chords(HIGHER, HIGHER_CHORDS, 90, "E4")

    brass.play(STUMBLE, "G4+D5:3> G4+D5 r:2 | r:8 | F4+C5:3> F4+C5 r:2 | E4+B4:8>", 88, hold=0.8)
    bass.play(STUMBLE, "G2:3> G2 r:2 | r:8 | F2:3> F2 r:2 | E2:1 E2 E2 E2 E2 D2 C2 B1", 106)
    drums.beat(STUMBLE, 4, 108, kick="X..X....", snare="......xx XoxoxxXX")
    return tune
