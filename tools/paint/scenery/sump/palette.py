"""The Sump's materials: cold and wet, with green light and violet shadow."""

from paint.scenery.palette import ramp

AIR = "10282c"
BRICK = ramp("080c14 1c1420 34202c 543034 784840 986c50 b8a078 e8f0c0")
MOSS = ramp("080c14 0c2020 103430 184c40 246c50 3c9468 70c094 c8f0d0")
CAST_IRON = ramp("080c14 101828 1c283c 2c4054 446070 689094 a4ccc0 e8fcf0")
VERDIGRIS = ramp("080c14 0c2028 103838 185850 287c6c 48a88c 90d8b0 e8fcd8")
GLAZE = ramp("080c14 102024 1c3434 2c4c44 446858 688870 a0b490 e0ecc0")
ACID = ramp("102008 204010 38700c 58a010 88d018 b8f030 e4ff78 fcffd8")
SPORE = ramp("081020 102850 144c7c 1880a8 28b8cc 60e4e0 b0fcec f4fff8")
TOADSTOOL = ramp("100818 24143c 402060 643088 9048b0 c070d0 e8a8e8 fce8f8")
