"""The interface: font, logo, panels, gauges and the memory card's icon."""

from paint.sheet import Jobs
from paint.ui import font, hud, logo

JOBS: Jobs = {
    "font": font.paint,
    "logo": logo.paint,
    "hud": hud.paint_hud,
    "panel": hud.paint_panel,
    "reticle": hud.paint_reticle,
    "card-icon": hud.paint_card_icon,
}
