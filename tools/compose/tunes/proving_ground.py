"""The Proving Ground: a march in F minor, into the wind. A step is a sixteenth note.

The brass leads, and a fife joins it for the repeat. The trio is the haul as an anthem in A flat.
Then the storm breaks up the parade, and the drums have to form it again.
"""

from compose import notation as band
from compose.notation import Part, Tune

DRUMS, MARCH, FIFE, TRIO, STORM, MUSTER, END = 0, 2, 10, 18, 26, 34, 38

TREAD = "C2:3> r:1 G1:3 r:1 C2:3 C2:1 G1:3 r:1"
OFFBEATS = "..x...x...xx..x."
KETTLES = "C3:4> r:8 C3:2, C3,"

MARCH_CHORDS = "Fm | Fm | Db | Eb | Fm | Bb | Db C | Fm"
MARCH_TUNE = """
    F4:4> C4:3 C4:1 F4:3 G4:1 Ab4:4 | C5:6> Bb4:1 Ab4 G4:2' Ab4' F4:4 |
    Db5:4> Ab4:3 Ab4:1 F4:4 Db5 | Bb4:6> Ab4:1 G4 Eb4:4 r:3 C4:1 |
    F4:4> C4:3 C4:1 F4:3 Ab4:1 C5:4 | D5:6> C5:2 Bb4:4 F5> |
    F5:3 Eb5:1 Db5:4 C5:3 Bb4:1 G4:3 E4:1 | F4:8> r:7 C4:1"""
DESCANT = """
    r:8 C6:2' C6:1 C6 C6:2' Ab5' | F5:1 G5 Ab5 Bb5 C6:4 r:2 C6' F6:4> |
    F6:2' Eb6:1 F6 Db6:4 Ab5:2' Db6' F6:4 | Eb6:4 Bb5:2' G5' Bb5:1 C6 Bb5 G5 Eb5:4 |
    r:8 C6:2' C6:1 C6 C6:2' Ab5' | Bb5:1 C6 D6 Eb6 F6:4> D6:2' F6' D6:4 |
    Ab5:4 F6 E6:3 G6:1 E6:4 | F6:2> C6:1 C6 Ab5:2' C6' F5:4 r"""

TRIO_CHORDS = "Ab | Db | Ab | Eb | Fm | Db | Bbm | C"
TRIO_TUNE = """
    Ab4:6 Bb4:2 C5:4 Eb5 | F5:8> Eb5:4 Db5 | Eb5:6 C5:2 Ab5:4> Eb5 | Bb4:12 C5:3 Eb5:1 |
    F5:6 G5:2 Ab5:4 C6> | Ab5:8 F5:4 Db5 | F5:6 Db5:2 Bb4:4 F5 | G5:8> E5:4 C5"""

STORM_CHORDS = "Fm | Gb | Fm | Gb | Abm | A | Bbm | C"
GUST = "C5:1 Db5 D5 Eb5 E5 F5 Gb5 G5> Gb5 F5 E5 Eb5 D5 Db5 C5:2 | r:16"
STORM_CALL = """
    r:16 | Gb4:3> Gb4:1 Bb4:3 Bb4:1 Db5:8> | r:16 | Gb4:3> Bb4:1 Db5:3 Db5:1 Gb5:8> |
    Eb5:4> r:12 | A4:3> A4:1 C#5:3 C#5:1 E5:8> | F5:6> Db5:2 Bb4:4 F5 | E5:4> C5 G5:8>"""

ONE = "X" + "." * 15


def parade(drums: Part, bar: int, bars: int) -> None:
    drums.beat(bar, bars, 102, kick="X.......x.......", snare="x..ox.o.x.ooX.o. x..ox.o.ooooX.xo")


def roll(drums: Part, kettles: Part, bar: int) -> None:
    drums.beat(bar, 1, 104, snare="oooooooo xxxxXxXX", kick="X.......X...X...")
    kettles.play(bar, "r:8 C3:1, C3, C3, C3, C3 C3 C3> C3>", 92)


def compose() -> Tune:
    tune = Tune(tempo=112, metre=(4, 4), steps_per_beat=4, loop=(MARCH, END))
    brass = tune.part(band.BRASS, 120, -10)
    horns = tune.part(band.BRASS, 90, 28)
    fife = tune.part(band.WHISTLE, 100, 24)
    fiddle = tune.part(band.FIDDLE, 112, 14)
    strings = tune.part(band.STRINGS, 96, -32)
    choir = tune.part(band.CHOIR, 100, 6)
    kettles = tune.part(band.TIMPANI, 116, -18)
    bass = tune.part(band.BASS, 110)
    drums = tune.drums(122)

    parade(drums, DRUMS, 1)
    kettles.play(DRUMS, "F2:4> C3 F2 C3", 96)
    roll(drums, kettles, DRUMS + 1)
    for bar in (MARCH - 1, END - 1):
        brass.play(bar, "r:15 C4:1", 104)

    for bar in (MARCH, FIFE):
        brass.play(bar, MARCH_TUNE, 104)
        horns.chords(bar, MARCH_CHORDS, 90, "Ab3", OFFBEATS)
        bass.follow(bar, MARCH_CHORDS, 102, TREAD)
        kettles.follow(bar, "Fm | Fm | Db | Eb | Fm | Bb", 90, KETTLES)
        drums.beat(bar, 1, 92, crash=ONE)
        parade(drums, bar, 7)
        roll(drums, kettles, bar + 7)
    fife.play(FIFE, DESCANT, 92)
    strings.chords(FIFE, MARCH_CHORDS, 76, "F4")

    fiddle.play(TRIO, TRIO_TUNE, 104, hold=0.98)
    horns.play(TRIO, TRIO_TUNE, 104, octave=-1, hold=0.98)
    strings.chords(TRIO, TRIO_CHORDS, 86, "Eb4")
    bass.follow(TRIO, TRIO_CHORDS, 100, "C2:6> C2:2 G2:4 C2")
    drums.beat(TRIO, 1, 84, crash=ONE)
    drums.beat(TRIO, 7, 92, kick="X.......", snare="....x..o ....x.oo", chain="..x.")
    roll(drums, kettles, TRIO + 7)

    fiddle.follow(STORM, "Fm | Gb | Fm | Gb | Abm | A", 84, GUST, hold=1)
    brass.play(STORM, STORM_CALL, 100)
    choir.chords(STORM, STORM_CHORDS, 96, "C4")
    bass.follow(STORM, STORM_CHORDS, 98, "C2:2> C2:1 C2 " * 4)
    kettles.follow(STORM, "Fm | Gb | Fm | Gb | Abm | A | Bbm", 94, "C3:3> C3 C3:2 r:8")
    drums.beat(STORM, 7, 102, crash=ONE + "." * 16, kick="X..x..x.", snare="....X... ..ooX.xx")
    roll(drums, kettles, STORM + 7)

    fife.play(MUSTER, "r:16 | F5:3 G5:1 Ab5:4 C6:8 | D6:6 C6:2 Bb5:8 | C6:12 r:4", 96)
    strings.chords(MUSTER, "Fm | Fm | Bb/F | C", 78, "C4")
    bass.follow(MUSTER, "Fm | Fm | Bb/F | C", 96, "C2:3> r:5 C2:3 r:5")
    kettles.play(MUSTER, "F2:16>", 104)
    drums.beat(MUSTER, 1, 96, crash=ONE, girder=ONE)
    parade(drums, MUSTER + 1, 2)
    roll(drums, kettles, MUSTER + 3)
    return tune
