"""The Proving Ground's ramps: everything is wet, and lit by a cold sky."""

from paint.scenery.palette import ramp

AIR = "26344c"
MUD = ramp("080a14 14141e 201e28 302a32 463c40 625654 8c8480 c8ccd0")
TURF = ramp("080a14 0c1c22 12302e 1c483c 2c6850 4c9470 8cc8a4 d8f8e8")
CONCRETE = ramp("080a14 161c2c 262e40 3c475a 5a687c 8494a4 b8c8d4 f0f8ff")
DRAB = ramp("080a14 141a1e 222c2a 344236 4c5c46 70805c a4b088 e4ecd0")
HESSIAN = ramp("080a14 1c1c22 34302e 504a40 746c58 9c9478 c8c4a8 f4f4e0")
WET_WOOD = ramp("080a14 181620 2c242a 443634 605044 88745c b8ac94 e8ecec")
SILVER = ramp("080a14 1c243c 303c5c 4c5c80 7084a8 9cb0cc ccdcec f8fcff")
MOONLIGHT = ramp("000408 142030 486078")
