"""War as practice: the questions that a table asks, and what becomes of the answers."""
