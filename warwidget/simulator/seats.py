"""How many seats the kernel has."""

MAX_PLAYERS = 4
