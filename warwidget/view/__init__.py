"""Where cards lie, how they move and what they look like. It knows no rule."""
