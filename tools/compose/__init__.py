"""Synthesises the game's instruments and effects, and writes its tunes.

The results are ordinary WAV and MIDI files under `assets/`. The build reads those, and never
runs this.
"""
