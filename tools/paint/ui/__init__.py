"""The interface: font, logo, panels, gauges and the memory card's icon."""

from paint.sheet import Jobs
from paint.ui import font

JOBS: Jobs = {"font": font.paint}
