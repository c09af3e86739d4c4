"""The game table: its screen, its panels, and what it keeps in the browser."""
