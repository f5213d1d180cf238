"""What a liner is made of, after forty years of damp."""

from paint.scenery.palette import ramp

AIR = "1c3c44"
MAHOGANY = ramp("100810 200c14 38141c 542020 783428 a05434 cc8850 f4d098")
CARPET = ramp("100810 300c1c 541024 7c1830 a82838 d04848 f08068 ffd0a8")
ENAMEL = ramp("0c1018 141c28 202c38 384850 607070 98a498 d0d4b8 fffce0")
VERDIGRIS = ramp("0c1018 102024 183434 204c48 306c60 509880 88c8a4 d8f4d0")
GLASS = ramp("0c1018 10284c 184878 2070a0 38a0c8 70d0e8 b8f4f8 ffffff")
COPPER = ramp("100810 2c1418 4c2420 783824 a8542c d47c40 f4b070 fff0c8")
SILK = ramp("102028 142c34 183840 1c444c 245458 306864 448074 68a088")
"""The wall covering, which is also the colour of distance."""
GILT = ramp("142428 20302c 303c30 444c34 5c6038 787440 988c50 c0b070")
"""Brass, far off."""
VELVET = ramp("141c28 202030 2c2434 3c2838 4c2c3c 603440 784448 986058")
"""Curtains and mahogany, far off."""
MOONLIGHT = ramp("183848 204c5c 2c6470 3c8084 58a09c 80c0b0 b0dcc4 e8f8d8")
BILGE = ramp("0c141c 101c28 142430 1c303c 243c48 304c54 446464 648478")
EMBER = ramp("141820 241c24 382428 502c28 703c28 98542c c87c38 f0b858")
