"""The Sump: dub in C minor, at half time. A step is a swung eighth note.

The bass has the haul, a long way down. A reed answers it in scraps that echo round the pipes, a
second strain lifts towards the light, and then the band drops out and leaves the drips.
"""

from compose import notation as band
from compose.notation import Part, Tune

DRIPS, RIDDIM, REED, LIFT, DROP, LAST, END = 0, 2, 10, 26, 34, 42, 50

SKANK = "..x...x."
# Three eighths, which pulls against the beat.
DELAY = 3

RIDDIM_CHORDS = "Cm | Cm | F | Fm | Cm | Cm | Db | G"
RIDDIM_BASS = """
    C2:2> C2:1' D2 Eb2:2 G2 | r:1 G2' Eb2:2 C2:3 r:1 |
    A2:3> G2:1 F2:2 C2 | F2:2 r:1 F2' Ab2 G2 Eb2:2 |
    C2:2> C2:1' D2 Eb2:2 G2 | r:1 G2' Eb2:2 C2:3 r:1 |
    Db2:3> Db2:1' F2:2 Ab2 | G2:2 r:1 G1 G1:2 B1"""
CALL = """
    r:4 G4:1 Bb4 C5:2' | r:8 | r:2 C5:1 Eb5 C5 A4 F4:2' | r:8 |
    r:4 G4:1 Bb4 C5:2 | Eb5:3> C5:1 G5:2' r | F5:3 Eb5:1 Db5:2' r | D5:2 B4:1 G4' r:4"""
REPLY = """
    G5:3> Gb5:1 F5 Eb5 C5:2' | r:8 | r:2 F5:1 G5 A5:2> F5' | r:4 F5:1 Eb5 C5:2' |
    G5:3> Gb5:1 F5 Eb5 C5:2' | r:8 | Ab4:3 Db5:1 F5:2' r | G5:2> r:6"""

LIFT_CHORDS = "Ab | Ab | Gm | Gm | Fm | Fm | Db | G"
LIFT_TUNE = """
    C5:3 Eb5:1 G5:4> | Eb5:6 C5:2 | Bb4:3 D5:1 F5:4> | D5:6 Bb4:2 |
    Ab4:3 C5:1 Eb5:4> | C5:4 F5:2 G5 | Ab5:6> F5:2 | G5:4 r"""
LIFT_BASS = "C2:3> C2:1' G2:2 C2 | r:1 C2' C2:2 G1:3 r:1"

DROP_TUNE = "C6:1 D6 Eb6:2' r:4 | r:8 | A5:2' r:6 | r:8 | G5:1 C6 G6:2' r:4 | r:8 | F6:2' r:6 | r:8"


def drip(drums: Part, bar: int, bars: int) -> None:
    """Two leaks, which keep neither the band's time nor each other's."""
    drums.beat(bar, bars, 92, drip="...X..x..o" + "." * 11, drop="." * 13 + "X..o" + "." * 15)


def one_drop(drums: Part, bar: int, level: int) -> None:
    drums.beat(bar, 8, level, kick="....X...", hat="x.xox.xo x.xox.x.", valve="." * 15 + "o")
    drums.beat(bar, 7, level, rim="....X... ....X..o")
    drums.beat(bar + 7, 1, level - 8, high="...xx...", low=".....x..", floor="......Xx")
    drip(drums, bar, 8)


def compose() -> Tune:
    tune = Tune(tempo=140, metre=(4, 4), steps_per_beat=2, loop=(RIDDIM, END), swing=0.58)
    reed, reed_near, reed_far = (tune.part(band.ACCORDION, 122, pan) for pan in (0, -48, 48))
    vibes, vibes_near, vibes_far = (tune.part(band.VIBES, 106, pan) for pan in (8, 50, -50))
    skank = tune.part(band.ORGAN, 96, -22)
    stab, stab_near, stab_far = (tune.part(band.PIANO, 108, pan) for pan in (0, 44, -44))
    whistle = tune.part(band.WHISTLE, 104, 14)
    choir = tune.part(band.CHOIR, 94, 20)
    bass = tune.part(band.SUB_BASS, 120)
    drums = tune.drums(127)

    drip(drums, DRIPS, 2)
    stab.chords(DRIPS, "Cm", 96, "G4", "X.......")
    drums.beat(DRIPS + 1, 1, 96, high="...xx...", low=".....x..", floor="......Xx")

    for bar in (RIDDIM, REED, REED + 8, LAST):
        bass.play(bar, RIDDIM_BASS, 102, hold=0.88)
        skank.chords(bar, RIDDIM_CHORDS, 98, "Eb4", SKANK)
        one_drop(drums, bar, 102)
    for bar in (RIDDIM, RIDDIM + 4, DROP, DROP + 4):
        stab.chords(bar, "Cm", 108, "G4", "..X.....")
    reed.play(REED, f"{CALL} | {REPLY}", 98, hold=0.85)

    whistle.play(LIFT, LIFT_TUNE, 100)
    choir.chords(LIFT, LIFT_CHORDS, 82, "Ab3")
    skank.chords(LIFT, LIFT_CHORDS, 92, "Eb4", "..xo..x.")
    bass.follow(LIFT, LIFT_CHORDS, 102, LIFT_BASS)
    drums.beat(LIFT, 8, 96, kick="x.x.X.x.", snare="....x...", chain=".o.x", crash="o" + "." * 63)

    vibes.play(DROP, DROP_TUNE, 96)
    bass.play(DROP, "C2:6> r:2 | r:8 | F2:6 r:2 | r:8 | C2:6> r:2 | r:8 | Db2:8 | G1:4 G1:2 B1", 98)
    drums.beat(DROP, 8, 98, rim="....X..x ..o.....", girder="x" + "." * 31, kick="....x...")
    drip(drums, DROP, 8)

    reed.play(LAST, REPLY, 98, hold=0.85)
    choir.chords(LAST, RIDDIM_CHORDS, 76, "Ab3")

    for source, near, far in (
        (reed, reed_near, reed_far),
        (vibes, vibes_near, vibes_far),
        (stab, stab_near, stab_far),
    ):
        near.echo(source, DELAY, 0.64, END)
        far.echo(near, DELAY, 0.68, END)
    return tune
