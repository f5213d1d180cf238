"""The Foreman: the Hulk's waltz, danced as a tango in G minor. A step is a sixteenth note.

The accordion leads, and the fiddle has all its moves: it copies them a bar behind, then half a bar,
then a beat. The music box tries to start the waltz again, and slides off the tilted floor.
"""

from compose import notation as band
from compose.notation import Part, Tune

STAMP, VAMP, TANGO, MIMIC, BALL, TILT, CLOSE, END = 0, 1, 5, 13, 21, 29, 33, 41

HABANERA = "X--x..X-..x.X-.."
THREES = "X-.x-.X.X-.x-.X."

VAMP_CHORDS = "Gm | Gm | Ab | D7"
VAMP_BASS = """
    G2:3> G2:1' r:2 D2 G2:4' D2:2 F#2 | G2:3> G2:1' r:2 D2 Bb2:4' G2:2 D2 |
    Ab2:3> Ab2:1' r:2 Eb2 Ab2:4' Eb2:2 C2 | D2:3> D2:1' r:2 A1 D2 E2 D2 F#2"""
VAMP_TUNE = """
    r:12 D4:1 Eb4 F4 F#4 | G4:2>' r:10 D5:1 C#5 D5 Bb4 |
    C5:2>' r:10 Eb5:1 D5 Eb5 C5 | D5:2>' r A4' r F#4' r D4:4>"""

TANGO_CHORDS = "Gm | Gm | C | C | Cm | Gm | A7 | D7"
TANGO_TUNE = """
    G4:3> A4 Bb4:2' D5:6> C#5:1 D5 | r:2 D5:1 D5 D5:2' Bb4' G4:4> r:2 D5' |
    E5:3> D5 C5:2' G5:6> F#5:1 G5 | r:2 G5:1 G5 G5:2' E5' C5:4> r:2 D5' |
    Eb5:3> D5 C5:2' G5:3> F5 Eb5:2' | D5:3> C5 Bb4:2' G4:4 G4:1 A4 Bb4 C5 |
    C#5:3> E5 G5:2' A5:3> G5 E5:2' | F#5:4> D5:1 Eb5 D5 C#5 D5:2>' r:6"""
TANGO_SIGHS = "r:16 | r:8 D6:4> Bb5 | G5:8 r | r:8 E6:4> C6 | G5:16 | Bb5 | A5:8 C#6 | D6:10> r:6"
TANGO_BASS = """
    G2:3> G2:1' r:2 D2 G2:4' D2:2 F#2 | G2:3> G2:1' r:2 D2 Bb1:4' G1:2 B1 |
    C2:3> C2:1' r:2 G2 C3:4' G2:2 E2 | C2:3> C2:1' r:2 G2 E2:4' G2:2 G1 |
    C2:3> C2:1' r:2 G2 Eb2:4' C2:2 Eb2 | D2:3> D2:1' r:2 G2 Bb2:4' G2:2 Bb1 |
    A1:3> A1:1' r:2 E2 A2:4' G2:2 E2 | D2:3> D2:1' r:2 A1 D2 E2 D2 F#2"""

MIMIC_CHORDS = "Gm | Gm | Ab | Ab | Cm | Eb | A7 | D7"
# A bar long, half a bar, and a beat.
LUNGES = (
    "G4:1 A4 Bb4 D5 G5:2>' D5' D5:1 Eb5 D5 C5 Bb4:2' G4'",
    "Ab4:1 Bb4 C5 Eb5 Ab5:2>' Eb5' Eb5:1 F5 Eb5 Db5 C5:2' Ab4'",
)
THRUSTS = ("C5:1 D5 Eb5 G5 C6:3> r:1", "Eb5:1 F5 G5 Bb5 Eb6:3> r:1")
JABS = ("C#6:1> A5 G5 E5", "A5:1> G5 E5 C#5")
CLINCH = "D5:3> F#5> A5:2> D6:4> r"
WALK = "C2:4>' C2' C2>' G2:2 C2"

BALL_CHORDS = "Bb | Dm/A | Eb | Ebm | Bb/F | G7 | Cm | D7"
BALL_TUNE = """
    F5:12> D5:4 | A5:12> F5:4 | G5:2 Ab5 G5:8 Eb5:4 | Gb5:12> Bb4:4 |
    F5:6 D5 Bb4:4 | B4:6 D5 G5:4 | Eb5:6 G5 C6:4> | A5:6> F#5 D5:4"""
BALL_ANSWER = """
    r:6 Bb3:2 D4 F4 Bb4:4 | r:6 A3:2 D4 F4 A4:4 | Bb4:12 G4:4 | r:6 Bb3:2 Eb4 Gb4 Eb4:4 |
    D4:6 F4 D4:4 | F4:6 B4 D5:4 | C5:6 Eb5 G5:4 | F#5:6 C5 A4:4"""

TILT_CHORDS = "Gm | Gm C | C | D"
TILT_TUNE = "G5:6 A5:2 Bb5:4 D6 | _:8 E6:6 D6:2 | C6:4 G5:12 | F#5:4 A5 D6 A5"

CLOSE_CHORDS = "Gm | G7/B | Cm | Ab | Gm/D | D7 | Gm | D7"
CLOSE_TUNE = """
    G5:6> F#5:2 G5:8 | B5:6> G5 F5:4 | Eb5:6> D5:2 C5:8 | C5:6 Eb5 Ab5:4> |
    G5:6> D5:2 Bb5:8 | A5:6> C6 F#5:4 | G5:12> r:4 | r:4 A5:2>' r F#5' r D5:4>"""
CLOSE_RUNS = """
    Bb4:1> G4 D4 Bb4> G4 D4 A4 D4 Bb4> G4 D4 Bb4> G4 D4 G4 A4 |
    B4> G4 D4 B4> G4 D4 A4 D4 B4> G4 D4 D5> B4 G4 F4 D4 |
    G4> Eb4 C4 G4> Eb4 C4 F4 D4 G4> Eb4 C4 G4> Eb4 C4 Eb4 G4 |
    Ab4> Eb4 C4 Ab4> Eb4 C4 Ab4 Bb4 C5> Ab4 Eb4 C5> Ab4 Eb4 Ab4 A4 |
    Bb4> G4 D4 Bb4> G4 D4 A4 D4 Bb4> G4 D4 Bb4> G4 D4 G4 Bb4 |
    A4> F#4 D4 A4> F#4 D4 A4 Bb4 C5> A4 F#4 D5> C5 A4 F#4 A4 |
    G4> A4 Bb4 C5 D5> Eb5 D5 C#5 D5> Bb4 G4 Bb4 D5> G5 D5 Bb4 |
    A4:2>' r C5>' r A4' r F#4:4>"""
CLOSE_BASS = """
    G2:3> G2 D2:2 G2:3> G2 Bb1:2 | B1:3> B1 D2:2 G2:3> G2 B1:2 |
    C2:3> C2 G2:2 C2:3> C2 Eb2:2 | Ab1:3> Ab1 Eb2:2 Ab2:3> Ab2 Eb2:2 |
    D2:3> D2 G2:2 D2:3> D2 G2:2 | D2:3> D2 A2:2 D2:3> D2 F#2:2 |
    G2:3> G2 D2:2 Bb1:3> Bb1 G1:2 | D2:4>' D2' D2' D2:2 F#2"""

ONE = "X" + "." * 15


def strut(drums: Part, bar: int, bars: int) -> None:
    """Boot heels and castanets."""
    drums.beat(bar, bars, 114, kick="X..x..x. X...x...", snare="....X... ....X.oo")
    drums.beat(bar, bars, 98, tick="..xo..x. ..xo.... ..xo..x. xoxo....", hat="x...")


def whirl(drums: Part, bar: int, bars: int) -> None:
    drums.beat(bar, 1, 102, crash=ONE)
    drums.beat(bar, bars, 112, kick="X..x..x.", snare="......X. ....X...")
    drums.beat(bar, bars, 94, chain="x.ox.ox.", valve="." * 14 + "x.")


def turn(drums: Part, bar: int) -> None:
    drums.beat(bar, 1, 112, kick="X...X...X.......", snare="X.ooX.oo X.ooxxXX")


def compose() -> Tune:
    tune = Tune(tempo=132, metre=(4, 4), steps_per_beat=4, loop=(VAMP, END))
    accordion = tune.part(band.ACCORDION, 122, -20)
    fiddle = tune.part(band.FIDDLE, 116, 28)
    piano = tune.part(band.PIANO, 104, 8)
    strings = tune.part(band.STRINGS, 92, -34)
    box = tune.part(band.MUSIC_BOX, 114, 16)
    bass = tune.part(band.UPRIGHT, 114)
    drums = tune.drums(110)

    turn(drums, STAMP)
    bass.play(STAMP, "D2:4>' D2' D2:2 E2 F2 F#2", 108)

    for bar, chords, line, bass_line in (
        (VAMP, VAMP_CHORDS, VAMP_TUNE, VAMP_BASS),
        (TANGO, TANGO_CHORDS, TANGO_TUNE, TANGO_BASS),
    ):
        last = chords.count("|")
        accordion.play(bar, line, 108)
        piano.chords(bar, chords, 100, "C4", HABANERA)
        bass.play(bar, bass_line, 110, hold=0.88)
        drums.beat(bar, 1, 102, crash=ONE)
        strut(drums, bar, last)
        turn(drums, bar + last)
    fiddle.play(TANGO, TANGO_SIGHS, 78)

    for index, lunge in enumerate(LUNGES):
        accordion.play(MIMIC + 2 * index, lunge, 108)
        fiddle.play(MIMIC + 2 * index + 1, lunge, 110)
    accordion.play(MIMIC + 4, " | ".join(f"{thrust} r:8" for thrust in THRUSTS), 108)
    fiddle.play(MIMIC + 4, " | ".join(f"r:8 {thrust}" for thrust in THRUSTS), 110)
    accordion.play(MIMIC + 6, " ".join(f"{jab} r:4" for jab in JABS), 108)
    fiddle.play(MIMIC + 6, " ".join(f"r:4 {jab}" for jab in JABS), 110)
    accordion.play(MIMIC + 7, CLINCH, 100, octave=-1)
    fiddle.play(MIMIC + 7, CLINCH, 100)
    piano.chords(MIMIC, MIMIC_CHORDS, 102, "C4", "X-..x-..X-..x.x.")
    bass.follow(MIMIC, MIMIC_CHORDS, 110, WALK)
    drums.beat(MIMIC, 7, 112, kick="X...", snare="....X... ....X.oo", tock="..x.", hat=".o")
    turn(drums, MIMIC + 7)

    fiddle.play(BALL, BALL_TUNE, 106, hold=0.98)
    accordion.play(BALL, BALL_ANSWER, 90)
    strings.chords(BALL, BALL_CHORDS, 84, "D4")
    bass.follow(BALL, BALL_CHORDS, 108, "C2:3> C2 C3:2' " * 2)
    whirl(drums, BALL, 7)
    turn(drums, BALL + 7)

    box.play(TILT, TILT_TUNE, 104)
    strings.chords(TILT, TILT_CHORDS, 88, "D4")
    for part in (box, strings):
        part.sag(TILT + 3, 1, 2)
    bass.play(TILT, "G2:4> r:8 G2:4> | r:8 C2:4> r | r:4 C2> r:8", 108)
    drums.beat(TILT, 3, 108, kick="X...........", rim="....x...x...", girder="X" + "." * 47)
    turn(drums, TILT + 3)

    accordion.play(CLOSE, CLOSE_RUNS, 96, hold=0.85)
    fiddle.play(CLOSE, CLOSE_TUNE, 102, hold=0.98)
    piano.chords(CLOSE, CLOSE_CHORDS, 90, "Bb3", THREES)
    bass.play(CLOSE, CLOSE_BASS, 108, hold=0.85)
    whirl(drums, CLOSE, 7)
    turn(drums, CLOSE + 7)
    return tune
