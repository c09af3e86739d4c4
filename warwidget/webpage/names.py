"""The names that can follow the # in the site's address."""

import re

from warwidget.engine.presets import PRESET_TABLE
from warwidget.in_browser import SIMULATOR

# The table as this browser left it, the tutor and the lab.
PLAY, LEARN, LAB = "play", "learn", "lab"
# By name, the extra that is fetched before it opens.
EXTRAS = {LAB: SIMULATOR}


def slug(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", name.lower()))


# The front page's word for the usual game comes last, and so is the one that an address shows.
PRESETS = {slug(name): name for name in PRESET_TABLE} | {"classic": next(iter(PRESET_TABLE))}
NAMES = {preset: name for name, preset in PRESETS.items()}
