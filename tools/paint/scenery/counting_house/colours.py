"""The Counting House's ramps: cold stone and night, warmed only by brass and leather."""

from paint.scenery.palette import ramp

MARBLE = ramp("080c1c 141c38 222e50 3a4c74 6480a4 98b4cc cce0e8 f8fcff")
GILT = ramp("080c1c 2c2024 50382c 7c5c30 ac8838 d8b450 f0dc88 fffcd8")
WALNUT = ramp("080c1c 1c1224 301a2c 4c2634 703c3c 9c6050 c89470 f4d8a8")
CLOTH = ramp("080c1c 0c2028 123438 1a5048 2c7460 54a080 98d0a8 e0f8d8")
PAPER = ramp("080c1c 2c2c44 50506c 7c7c90 a8a8b0 d0d0c8 ecead8 fffff0")
PORPHYRY = ramp("0c0c20 14122c 1c1838 262044 322a54 443868 5c4c80 8070a0")
NIGHT = ramp("080c28 101840 182458 283870 405890 7090c0 b8d0f0 ffffff")
AIR = "18244c"
