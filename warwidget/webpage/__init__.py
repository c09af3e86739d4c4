"""Python as the static site starts it: for its own page, and for its notebooks."""
