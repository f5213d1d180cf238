"""The interface: font, logo, panels, gauges and the memory card's icon."""

from paint.sheet import Jobs
from paint.ui import capitals, dawn, font, hud, logo, marks, pointer, trial

JOBS: Jobs = {
    "font": font.paint,
    "logo": logo.paint,
    "capitals": capitals.paint,
    "marks": marks.paint,
    "pointer": pointer.paint,
    "trial": trial.paint,
    "dawn": dawn.paint,
    "hud": hud.paint_hud,
    "panel": hud.paint_panel,
    "reticle": hud.paint_reticle,
    "card-icon": hud.paint_card_icon,
}
