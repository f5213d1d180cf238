"""The Shear: the Slipway's call with its fifth flattened, over a riff in threes and twos.

It is also the tune of any boss whose area names none.

A step is a sixteenth note. After a climb and a break for the drums, the figure fights back in its
true shape. It is written in D, and sounds a semitone lower.
"""

from compose import notation as band
from compose.notation import Part, Tune

ALARM, RIFF, THEME, CHASE, CLIMB, BREAK, RALLY, STRETTO, END = 0, 1, 5, 13, 21, 29, 33, 41, 49

GRIND = "D2:2> D2' D2' Eb2> D2' D2' Ab2> G2"
RIFF_BASS = f"{GRIND} | D2:2> D2' D2' F2> D2' D2' Eb2> C2"
RIFF_STABS = """
    D4+A4:3> r Eb4+Bb4:3> r:3 D4+Ab4:4> | D4+A4:3> r F4+C5:3> r:3 Eb4+Bb4:4>"""
STAB = "X-....X-....X-.."

THEME_CHORDS = "Dm | Ddim | Dm | Eb | Gm | Gdim | Bb | A"
THEME_TUNE = """
    D4:6> E4 F4:4 | Ab4:10> G4:2 F4 Ab4 | A4:6> F4 D4:4 | Eb4:6> G4 Bb4:4 |
    G4:6> A4 Bb4:4 | Db5:10> C5:2 Bb4 Db5 | D5:6> Bb4 F4:4 | E4:2> A4' C#5' E5:8> r:2"""
THEME_BASS = """
    D2:2> D2' D2' D3> D2' D2' C3> D2 | D2> D2' D2' Ab2> D2' D2' F2> Eb2 |
    D2:2> D2' D2' D3> D2' D2' C3> D2 | Eb2> Eb2' Eb2' Bb2> Eb2' Eb2' F2> F#2 |
    G2> G2' G2' D3> G2' G2' F2> G2 | G2> G2' G2' Db3> G2' G2' Bb2> A2 |
    Bb1> Bb1' Bb1' Bb2> Bb1' Bb1' F2> Bb1 | A1> A1' A2' A1> G2 F2 E2> Eb2"""
SAWING = """
    A5:1> F5 D5 F5 D5 F5 A5> F5 D5 F5 D5 F5 A5> F5 D6 A5 |
    Ab5> F5 D5 F5 D5 F5 Ab5> F5 D5 F5 D5 F5 B5> Ab5 F5 D5 |
    A5> F5 D5 F5 D5 F5 A5> F5 D5 F5 D5 F5 A5> F5 D6 A5 |
    Bb5> G5 Eb5 G5 Eb5 G5 Bb5> G5 Eb5 G5 Eb5 G5 Eb6> D6 C6 Bb5 |
    Bb5> G5 D5 G5 D5 G5 Bb5> G5 D5 G5 D5 G5 D6> Bb5 G5 D5 |
    Bb5> G5 Db5 G5 Db5 G5 Bb5> G5 Db5 G5 Db5 G5 Db6> Bb5 G5 E5 |
    Bb5> F5 D5 F5 D5 F5 Bb5> F5 D5 F5 D5 F5 D6> Bb5 F5 D5 |
    C#5> D5 E5 F5 G5 A5 Bb5 C#6 E6:6> r:2"""

CLIMB_CHORDS = "Gm | Eb | Ab | Fm | Bbm | Gb | Asus | A"
CLIMB_TUNE = """
    G4:2> A4' Bb4' D5:8> C5:2 | Bb4:6 G4 Eb5:4> | Ab4:2> Bb4' C5' Eb5:8> Db5:2 | C5:6 Ab4 F5:4> |
    Bb4:2> C5' Db5' F5:8> Eb5:2 | Db5:6 Bb4 Gb5:4> | E5:6> D5 E5:4 | A5:12> r:4"""
CLIMB_ROOTS = ("G2", "Eb2", "Ab2", "F2", "Bb2", "Gb2", "A2", "A1")

RALLY_CHORDS = "Dm | G | F | C | Dm | Bb | Gm | A"
RALLY_TUNE = """
    D5:6> E5:2 F5:4 A5 | B5:8> A5:4 G5 | A5:6 F5:2 C6:4> A5 | G5:8 E5:4 C5 |
    D5:6> E5:2 F5:4 A5 | D6:8> C6:4 Bb5 | A5:6 G5 Bb5:4 | A5:12> r:4"""
RALLY_ROOTS = ("D2", "G2", "F2", "C2", "D2", "Bb1", "G2", "A2")

STRETTO_CHORDS = "Dm | Eb | Dm | Eb | Fm | Gb | Gdim | A"
STRETTO_CALL = """
    D4:2> E4 F4 Ab4:6> r:4 | r:16 | D4:2> E4 F4 A4:6> r:4 | r:16 |
    F4:2> G4 Ab4 C5:6> r:4 | Gb4:2> Ab4 Bb4 Db5:6> r:4 | G4:6> Bb4> Db5:4> | C#5:6> A4> E5:4>"""
STRETTO_ANSWER = """
    r:16 | Eb5:2> F5 G5 Bb5:6> A5:2 G5 | F5:4 r:12 | Eb5:2> F5 G5 Bb5:4> C6:2 Bb5 G5 |
    Ab5:8 r:4 C6 | Bb5:8 r:4 Db6 | Bb5:6> Db6> E6:4> | E6:6> C#6> A5:4>"""
STRETTO_ROOTS = ("D2", "Eb2", "D2", "Eb2", "F2", "Gb2", "G2", "A2")


def gallop(roots: tuple[str, ...]) -> str:
    return "|".join(f"{root}:2> {root}:1 {root} " * 4 for root in roots)


def threes_and_twos(roots: tuple[str, ...]) -> str:
    return "|".join(f"{root}:2> {root}' {root}' " * 2 + f"{root}> {root}" for root in roots)


def pound(drums: Part, bar: int, bars: int, crash: int = 108) -> None:
    drums.beat(bar, 1, crash, crash="X" + "." * 15)
    drums.beat(bar, bars, 116, kick="X.....X...x.....", snare="....X.......X..o")
    drums.beat(bar, bars, 98, hat="X.x.x.X.x.x.x...", valve="." * 14 + "x.", girder="X" + "." * 31)


def race(drums: Part, bar: int, bars: int) -> None:
    drums.beat(bar, 1, 108, crash="X" + "." * 15)
    drums.beat(bar, bars, 114, kick="X.....x.X.x.....", snare="....X...")
    drums.beat(bar, bars, 94, valve="..x.", hat="xo.o", anvil="." * 12 + "X...")


def fill(drums: Part, bar: int) -> None:
    drums.beat(bar, 1, 116, kick="X.....X. ....X...", snare="XoxoXxx. ......xX")
    drums.beat(
        bar, 1, 116, high="........ Xx......", low="........ ..Xx....", floor="." * 12 + "Xx.."
    )


def compose() -> Tune:
    tune = Tune(tempo=164, metre=(4, 4), steps_per_beat=4, loop=(RIFF, END), transpose=-1)
    brass = tune.part(band.BRASS, 118, -14)
    fiddle = tune.part(band.FIDDLE, 112, 22)
    accordion = tune.part(band.ACCORDION, 90, 32)
    strings = tune.part(band.STRINGS, 92, -32)
    choir = tune.part(band.CHOIR, 98, 10)
    bass = tune.part(band.BASS, 116)
    drums = tune.drums(116)

    brass.play(ALARM, "D4+Ab4:14> r:2", 100)
    brass.swell(ALARM, 1, 70)
    fill(drums, ALARM)

    bass.play(RIFF, f"{RIFF_BASS} | {RIFF_BASS}", 106, hold=0.85)
    brass.play(RIFF, f"{RIFF_STABS} | {RIFF_STABS}", 86)
    fiddle.play(RIFF + 2, "D5:1 Eb5 " * 8 + "|" + "Ab5:1 A5 " * 8, 84)
    # The loop comes round to here, and should not be the sharpest moment of the tune.
    pound(drums, RIFF, 3, crash=88)
    fill(drums, RIFF + 3)

    for bar in (THEME, CHASE):
        brass.play(bar, THEME_TUNE, 104)
        bass.play(bar, THEME_BASS, 106, hold=0.85)
        pound(drums, bar, 7)
        fill(drums, bar + 7)
    accordion.chords(THEME, THEME_CHORDS, 98, "C5", STAB)
    fiddle.play(CHASE, SAWING, 88, hold=0.85)
    choir.chords(CHASE, THEME_CHORDS, 88, "A3")

    fiddle.play(CLIMB, CLIMB_TUNE, 106)
    brass.play(CLIMB, CLIMB_TUNE, 88, octave=-1)
    strings.chords(CLIMB, CLIMB_CHORDS, 92, "F4")
    strings.swell(CLIMB + 4, 4, 100)
    bass.play(CLIMB, gallop(CLIMB_ROOTS), 100, hold=0.8)
    race(drums, CLIMB, 7)
    fill(drums, CLIMB + 7)

    bass.play(BREAK, f"D2:6> r:10 | r:12 Eb2:4> | {RIFF_BASS}", 106, hold=0.85)
    choir.play(BREAK, "D3+A3:16 | D3+Bb3 | D3+B3 | Eb3+C4", 96, hold=1)
    drums.beat(
        BREAK, 3, 118, kick="X.....X.....X...", floor="..xo....xo....xo", low="....x.....x....."
    )
    drums.beat(BREAK, 3, 108, girder="X...............", anvil="......X.....X...")
    fill(drums, BREAK + 3)

    fiddle.play(RALLY, RALLY_TUNE, 104, hold=0.97)
    brass.play(RALLY, RALLY_TUNE, 96, octave=-1)
    strings.chords(RALLY, RALLY_CHORDS, 90, "D4")
    bass.play(RALLY, gallop(RALLY_ROOTS), 100, hold=0.8)
    race(drums, RALLY, 7)
    fill(drums, RALLY + 7)

    brass.play(STRETTO, STRETTO_CALL, 102)
    fiddle.play(STRETTO, STRETTO_ANSWER, 98)
    accordion.chords(STRETTO, STRETTO_CHORDS, 98, "F4", STAB)
    bass.play(STRETTO, threes_and_twos(STRETTO_ROOTS), 106, hold=0.85)
    pound(drums, STRETTO, 6)
    drums.beat(STRETTO + 6, 1, 114, kick="X.....X.....X...", snare="XoooooXoxxxxXxxx")
    fill(drums, STRETTO + 7)
    return tune
