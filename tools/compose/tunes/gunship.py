"""The gunship: the Proving Ground's march, blown into a gallop in 12/8. A step is an eighth note.

It is in F minor. The fife has the march over kettledrums that turn like a rotor, and trades shots
with the brass. The anthem is heard in the eye of the storm, and then everything dives.
"""

from compose import notation as band
from compose.notation import Part, Tune

SIGHTED, ROTOR, MARCH, SQUALL, DUEL, EYE, DIVE, END = 0, 1, 5, 13, 21, 29, 37, 41

GALLOP = "C2:2> C2:1 C2:2 C2:1 C2:2> C2:1 G2:2 C2:1"
BLADES = "C3:1> C3, C3, C3:3 r:6"
VOLLEY = "X-.x.xX-...x"

ROTOR_CHORDS = "Fm | Gb | Fm | C"
GUST = "F5:1 Gb5 G5 Ab5 A5 Bb5 C6> B5 Bb5 Ab5 G5 Gb5"

MARCH_CHORDS = "Fm | Fm | Db | Gb | Fm | Bb | Db C | Fm"
MARCH_TUNE = """
    F5:3> C5:2 C5:1 F5:2 G5:1 Ab5:3 | C6:5> Bb5:1 Ab5 G5 Ab5 F5:3 |
    Db6:3> Ab5:2 Ab5:1 F5:2 Ab5:1 Db6:3 | Bb5:5> Ab5:1 Gb5:3 Db5:2 Eb5:1 |
    F5:3> C5:2 C5:1 F5:2 Ab5:1 C6:3 | D6:5> C6:1 Bb5:3 F6> |
    F6:2> Eb6:1 Db6:3 C6:2 Bb5:1 G5:2 E5:1 | F5:6> r"""
RAIN = "543543654345"

DUEL_CHORDS = "Fm | Gb | Fm | Gb | Abm | A | Bbm | C"
DUEL_CALL = """
    F4:1> F4 F4 Ab4:2 F4:1 C5:5> r:1 | r:12 | F4:1> F4 F4 C5:2 Ab4:1 F5:5> r:1 | r:12 |
    Ab4:1> Ab4 Ab4 Eb5:3> r:6 | A4:1> A4 A4 E5:3> r:6 | Bb4:4> Db5> F5> | E5:4> C5> G4>"""
DUEL_ANSWER = """
    r:12 | Db6:1> Bb5 Gb5 Bb5:2 Db6:1 Gb6:3> Db6 |
    C6:3 r:9 | Gb6:1> F6 Eb6 Db6 C6 Db6 Bb5:2> Gb5:1 Db5:3 |
    r:6 Eb6:1> B5 Ab5 Eb6:3> | r:6 E6:1> C#6 A5 E6:3> | Db6:4> F6> Db6> | C6:4> E6> G6>"""

EYE_CHORDS = "Fm | Db | Ab | Eb | Fm | Db | Gb | C"
EYE_TUNE = """
    Ab4:4 Bb4:2 C5:3 Eb5 | F5:6> Eb5:3 Db5 | Eb5:4 C5:2 Ab5:3> Eb5 | Bb4:9 C5:2 Eb5:1 |
    F5:4 G5:2 Ab5:3 C6> | Ab5:6 F5:3 Db5 | Gb5:4> Db5 Bb5 | G5:4> E5 C6"""

DIVE_CHORDS = "Fm | Eb | Db | C"
DIVE_TUNE = """
    F6:1> C6 Ab5 C6 Ab5 F5 Ab5> F5 C5 F5 Ab5 C6 | Eb6> Bb5 G5 Bb5 G5 Eb5 G5> Eb5 Bb4 Eb5 G5 Bb5 |
    Db6> Ab5 F5 Ab5 F5 Db5 F5> Db5 Ab4 Db5 F5 Ab5 | C6:2> r:1 G5:2> r:1 E5:2> r:1 C5:2> r:1"""

ONE = "X" + "." * 11


def charge(drums: Part, bar: int, bars: int) -> None:
    # The loop comes round to the rotor, which should not be the sharpest moment of the tune.
    drums.beat(bar, 1, 84 if bar == ROTOR else 102, crash=ONE)
    drums.beat(bar, bars, 112, kick="X.. ..x X.. ...", snare="..o X.. ..o X.o ..o X.. ooo Xox")
    drums.beat(bar, bars, 92, hat="x.x")


def strafe(drums: Part, bar: int) -> None:
    drums.beat(bar, 1, 112, kick="X..", snare="Xoo xoo Xxx ...", low="." * 9 + "Xxx")


def compose() -> Tune:
    tune = Tune(tempo=210, metre=(12, 8), steps_per_beat=2, loop=(ROTOR, END))
    fife = tune.part(band.WHISTLE, 119, 14)
    brass = tune.part(band.BRASS, 116, -22)
    horns = tune.part(band.BRASS, 88, 30)
    fiddle = tune.part(band.FIDDLE, 100, -34)
    strings = tune.part(band.STRINGS, 96, 26)
    kettles = tune.part(band.TIMPANI, 104, -12)
    bass = tune.part(band.BASS, 112)
    drums = tune.drums(118)

    kettles.play(SIGHTED, "C3:1> C3, C3, " * 4, 96)
    strafe(drums, SIGHTED)

    for bar, chords in (
        (ROTOR, ROTOR_CHORDS),
        (MARCH, MARCH_CHORDS),
        (SQUALL, MARCH_CHORDS),
        (DUEL, DUEL_CHORDS),
        (DIVE, DIVE_CHORDS),
    ):
        last = chords.count("|")
        bass.follow(bar, chords, 102, GALLOP)
        charge(drums, bar, last)
        strafe(drums, bar + last)
    for bar, chords in ((ROTOR, ROTOR_CHORDS), (MARCH, MARCH_CHORDS)):
        kettles.follow(bar, chords, 92, BLADES)
        horns.chords(bar, chords, 94, "C4", VOLLEY)
    fiddle.play(ROTOR, f"{GUST} | Db5:3> r:9 | {GUST} | E5:3> r:9", 100, hold=1)

    fife.play(MARCH, f"{MARCH_TUNE} | {MARCH_TUNE}", 108)
    brass.play(SQUALL, MARCH_TUNE, 92, octave=-1)
    fiddle.arpeggio(SQUALL, MARCH_CHORDS, 80, RAIN, 0.85)

    brass.play(DUEL, DUEL_CALL, 104)
    fife.play(DUEL, DUEL_ANSWER, 104)
    strings.chords(DUEL, DUEL_CHORDS, 88, "C4")
    kettles.follow(DUEL, DUEL_CHORDS, 92, "C3:3> r:9")

    fife.play(EYE, EYE_TUNE, 104, hold=0.98)
    brass.play(EYE, EYE_TUNE, 94, octave=-1, hold=0.98)
    strings.chords(EYE, EYE_CHORDS, 90, "F4")
    bass.follow(EYE, EYE_CHORDS, 100, "C2:5> C2:1 G2:3 C2")
    drums.beat(EYE, 1, 100, crash=ONE)
    drums.beat(EYE, 7, 104, kick="X.. ..x ... ...", snare="... ... X.. ..o", chain="xoo")
    strafe(drums, EYE + 7)

    fife.play(DIVE, DIVE_TUNE, 104, hold=0.88)
    brass.play(DIVE, "C5:12> | Bb4> | Ab4> | G4:2> r:1 E4:2> r:1 C4:2> r:1 E4:2> r:1", 94)
    strings.chords(DIVE, DIVE_CHORDS, 86, "C4")
    return tune
