"""The Slipway: a work song for a steam hammer. A step is a sixteenth note.

The verse is a shantyman's call, which the brass answers with a heave. Then come a chorus in the
relative major, a reel, a bridge at half pace, and the chorus again. It is written in D, like the
title, and sounds a tone higher.
"""

from compose import notation as band
from compose.notation import Part, Tune

RIFF, VERSE, SECOND_VERSE, CHORUS, REEL, BRIDGE, LAST_CHORUS, END = 0, 4, 12, 20, 28, 36, 44, 52

RIFF_CHORDS = "Dm | Dm C | Dm | F G"
RIFF_BASS = """
    D2:3> D2:1 D3:2' D2 r D2 C3' D3' | D2:3> D2:1 D3:2' D2 C2> C3' G2 C2 |
    D2:3> D2:1 D3:2' D2 r D2 C3' D3' | F2:3> F2:1 F3:2' F2 G2> G2' A2 C3"""

VERSE_CHORDS = "Dm | G | F | C | Dm | Bb | F C | Dm"
CALL = """
    D4:3 D4:1' D4:2' E4 F4:4 A4 | B4:6> A4:2 G4:4^ D4:2' G4 |
    A4:3 A4:1' A4:2' F4 C5:4> A4^ | G4:6 E4:2 C4:4' r:2 A3 |
    D4:3 D4:1' D4:2' E4 F4:4 A4 | D5:6> C5:2 Bb4:4 A4:2' Bb4 |
    C5:3 A4:1 F4:2' A4 G4:3^ E4:1 C4:2' E4 | D4:8 r"""
HEAVES = ("r:8 E4+G4:3> r:1 E4+C5:3> r:1", "r:8 F4+A4:3> r:1 F4+D5:3> r:1")
VERSE_ANSWER = """
    A3:8 D4 | D4:4 G4:2 F4 D4:8 | C4:8 F4 | E4:4 F4:2 G4 C5:3> r:1 G4:4 |
    F4:8 D4 | F4:4 G4:2 A4 Bb4:4 F4 | A4:8 E4 | F4:4 E4:2 D4 F4+A4:3> r:1 E4+G4:3> r:1"""
VERSE_BASS = """
    D2:3> D2:1 D3:2' D2 A2:3 A2:1 F2:2 A2 | G2:3> G2:1 D3:2' G2 B1:3 B1:1 D2:2 G2 |
    F2:3> F2:1 C3:2' F2 A2:3 A2:1 F2:2 D2 | C2:3> C2:1 C3:2' C2 G2:3 G2:1 E2:2 C2 |
    D2:3> D2:1 D3:2' D2 A2:3 A2:1 F2:2 C2 | Bb1:3> Bb1:1 Bb2:2' Bb1 F2:3 F2:1 D2:2 E2 |
    F2:3> F2:1 C3:2' F2 C2:3> C2:1 G2:2 E2 | D2:3> D2:1 D3:2' D2 D2:4> C2>"""

CHORUS_CHORDS = "Bb | F | C | Dm | Bb | F/A | Gm | Asus A"
CHORUS_TUNE = """
    F5:6> D5:2 F5:4 G5 | A5:6> G5:2 F5:4^ C5 | E5:3 F5 G5:6> E5:2 C5 | D5:3 E5 F5:6> D5:2 E5 |
    F5:6> D5:2 F5:4 Bb5> | A5:6> G5:2 F5:4 A5 | G5:3 A5 Bb5:2> A5 G5 F5 G5 | A5:12> r:4"""
CHORUS_ANSWER = """
    D4:8 Bb3:4 D4 | C4:4 F4 A4:8 | G4:6 E4 G4:4 | F4:6 A4 F4:4 |
    D4:8 F4 | F4:4 C4 A4:8 | Bb4:6 G4 D4:4 | E4:4 D4 C#4:2> E4> G4> A4>"""
CHORUS_BASS = """
    Bb1:2> Bb2' Bb1 Bb2' Bb1> Bb2' D2 E2 | F2> F3' F2 F3' F2> C3' A2 F2 |
    C2:3> C2 C3:2' C2> G2' E2 C#2 | D2:3> D2 D3:2' D2> A2' D2 C2 |
    Bb1> Bb2' Bb1 Bb2' Bb1> Bb2' F2 Bb2 | A1> A2' A1 A2' A1> A2' C3 A2 |
    G2:3> G2 D3:2' G2> Bb2' G2 Bb2 | A2> A1' A2 A1' A2> G2 E2 C#2"""

REEL_CHORDS = "Dm | C | Dm | Am | Dm | C | F G | Am Dm"
REEL_TUNE = """
    D5:2^ A4:1 D5 F5:2 E5:1 D5 A5:2> F5:1 A5 G5 F5 E5 D5 |
    C5:2^ G4:1 C5 E5:2 D5:1 C5 G5:2> E5:1 G5 F5 E5 D5 C5 |
    D5:2^ A4:1 D5 F5:2 E5:1 D5 A5:2> F5:1 A5 D6:2> C6:1 B5 |
    C6:2 A5:1 G5 E5:2^ G5 A5:6> r:2 |
    D6:2> A5:1 F5 D5 F5 A5 D6 C6:2 A5:1 F5 A5:2^ G5:1 F5 |
    C6:2> G5:1 E5 C5 E5 G5 C6 B5:2 G5:1 E5 G5:2^ F5:1 E5 |
    F5:2 A5:1 F5 C6:2> A5 G5 B5:1 G5 D6:2> B5 |
    C6:1 B5 A5 G5 E5:2^ C5 D5:6> r:2"""
REEL_BASS = """
    D2:3> r:1 A2:2' r D2:3> D2:1 A2:2' r | C2:3> r:1 G2:2' r C2:3> C2:1 G2:2' r |
    D2:3> r:1 A2:2' r D2:3> D2:1 A2:2' r | A1:3> r:1 E2:2' r A2 G2 F2 E2 |
    D2:3> r:1 A2:2' r D2:3> D2:1 A2:2' r | C2:3> r:1 G2:2' r C2:3> C2:1 G2:2' E2 |
    F2:3> F2:1 C3:2' F2 G2:3> G2:1 D3:2' G2 | A2:3> A2:1 E2:2 A1 D2:4> C2"""

BRIDGE_CHORDS = "Bb | C | Dm | G | Gm | F/A | Bb | Csus C"
BRIDGE_TUNE = """
    D4:12 F4:4 | E4:8 G4 | F4:6 E4:2 F4:4 A4 | B4:12> r:4 |
    Bb4:6 A4:2 G4:4 D4 | F4:6 G4:2 A4:4 C5 | D5:8> C5:4 Bb4 | C5:14> r:2"""
BRIDGE_BASS = """
    Bb1:14 Bb1:2 | C2:14 C2:2 | D2:14 D2:2 | G2:10 D2:2 B1 D2 |
    G1:6 G2:2' G1:6 G2:2' | A1:6 A2:2' A1:6 A2:2' | Bb1:2 Bb1 Bb1 Bb1 Bb1 Bb1 Bb1 Bb1 |
    C2 C2 C2 C2 C2> C2> E2> C2>"""


def hammer(drums: Part, bar: int, bars: int) -> None:
    """The verse's groove: stamp, stamp, and a sigh of steam."""
    drums.beat(bar, bars, 112, kick="X..o..x. X.o.....", snare="....X... ....X...")
    drums.beat(bar, bars, 96, hat="x.Xox.X. x.Xox...", valve="........ ......x.")
    drums.beat(bar, bars, 96, anvil="." * 16 + "........ ....X...")


def stride(drums: Part, bar: int, bars: int) -> None:
    """The chorus's groove: four on the floor."""
    drums.beat(bar, 1, 108, crash="X" + "." * 15)
    drums.beat(bar, bars, 114, kick="X...x...", snare="....X... ....X..o")
    drums.beat(bar, bars, 92, valve="..x.", chain="xo.o")


def short_fill(drums: Part, bar: int) -> None:
    drums.beat(
        bar, 1, 112, kick="X..o..x. X...X...", snare="....X... ......xx", hat="x.xox.x. ........"
    )
    drums.beat(bar, 1, 108, anvil="........ X...X...")


def long_fill(drums: Part, bar: int) -> None:
    drums.beat(bar, 1, 114, kick="X...X... X...X...", snare="..oxX.xx ........")
    drums.beat(
        bar, 1, 114, high="........ Xxx.....", low="........ ...Xxx..", floor="." * 14 + "XX"
    )


def compose() -> Tune:
    tune = Tune(tempo=128, metre=(4, 4), steps_per_beat=4, loop=(RIFF, END), transpose=2)
    accordion = tune.part(band.ACCORDION, 118, -8)
    fiddle = tune.part(band.FIDDLE, 116, 14)
    whistle = tune.part(band.WHISTLE, 104, -14)
    brass = tune.part(band.BRASS, 106, -26)
    squeeze = tune.part(band.ACCORDION, 84, 34)
    harp = tune.part(band.HARP, 102, 36)
    strings = tune.part(band.STRINGS, 88, 24)
    choir = tune.part(band.CHOIR, 92, -18)
    bass = tune.part(band.BASS, 112)
    drums = tune.drums(114)

    bass.play(RIFF, RIFF_BASS, 104, hold=0.85)
    squeeze.chords(RIFF, RIFF_CHORDS, 100, "F4", "..x...x...X-..x.")
    drums.beat(RIFF, 1, 100, crash="X" + "." * 15, girder="X" + "." * 15)
    hammer(drums, RIFF, 3)
    short_fill(drums, RIFF + 3)

    for bar in (VERSE, SECOND_VERSE):
        bass.play(bar, VERSE_BASS, 104, hold=0.85)
        hammer(drums, bar, 3)
        short_fill(drums, bar + 3)
        hammer(drums, bar + 4, 3)
    accordion.play(VERSE - 1, "r:14 A3:2", 104)
    accordion.play(VERSE, CALL, 110)
    harp.arpeggio(VERSE, VERSE_CHORDS, 86, "..3.2.34..3.2.43", 2)
    for bar, heave in zip((VERSE + 3, VERSE + 7), HEAVES, strict=True):
        brass.play(bar, heave, 90)
    short_fill(drums, VERSE + 7)

    fiddle.play(SECOND_VERSE - 1, "r:14 A4:2", 100)
    fiddle.play(SECOND_VERSE, CALL, 108, octave=1)
    brass.play(SECOND_VERSE, VERSE_ANSWER, 86)
    squeeze.chords(SECOND_VERSE, VERSE_CHORDS, 98, "F4", "..x...x...x...x.")
    long_fill(drums, SECOND_VERSE + 7)

    for bar in (CHORUS, LAST_CHORUS):
        fiddle.play(bar, CHORUS_TUNE, 106, hold=0.97)
        brass.play(bar, CHORUS_ANSWER, 88)
        bass.play(bar, CHORUS_BASS, 104, hold=0.85)
        stride(drums, bar, 7)
        long_fill(drums, bar + 7)
    strings.chords(CHORUS, CHORUS_CHORDS, 88, "F4")
    accordion.play(LAST_CHORUS, CHORUS_TUNE, 92, octave=-1)
    choir.chords(LAST_CHORUS, CHORUS_CHORDS, 88, "Bb3")
    drums.beat(LAST_CHORUS, 7, 90, anvil="........ ....X...")

    whistle.play(REEL, REEL_TUNE, 108, hold=0.88)
    squeeze.chords(REEL, REEL_CHORDS, 100, "E4", "..x...X...x...X.")
    bass.play(REEL, REEL_BASS, 102, hold=0.85)
    brass.play(REEL + 4, "F4:16 | E4 | F4:8 G4 | E4 F4:6 r:2", 78)
    drums.beat(REEL, 1, 96, crash="X" + "." * 15)
    drums.beat(REEL, 7, 106, kick="X.......X.o.....", rim="....X..o....X.o.", chain="xoXo")
    drums.beat(REEL + 4, 3, 100, floor="X..x..x.........", snare="............X...")
    short_fill(drums, REEL + 7)

    brass.play(BRIDGE, BRIDGE_TUNE, 104, hold=0.97)
    harp.arpeggio(BRIDGE, BRIDGE_CHORDS, 84, "1234543223456543", 2)
    strings.chords(BRIDGE, BRIDGE_CHORDS, 82, "C4")
    strings.swell(BRIDGE + 4, 4, 96)
    whistle.play(BRIDGE + 3, "r:8 D5:2 E5 G5 B5 | D6:12 r:4", 84)
    bass.play(BRIDGE, BRIDGE_BASS, 98, hold=0.9)
    drums.beat(BRIDGE, 4, 100, kick="X.............o.", girder="........X.......", hat="o.x.")
    drums.beat(BRIDGE + 4, 2, 106, kick="X.....x.X.....x.", snare="........X.......", hat="x.Xo")
    drums.beat(BRIDGE + 6, 1, 104, kick="X...", snare="o.o.o.o.x.x.x.xx")
    long_fill(drums, BRIDGE + 7)
    return tune
