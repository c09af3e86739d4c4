"""Tournaments of strategies, for games in which cards are chosen from a hand."""
