"""What HTML needs when it holds people's own words."""

# Classes without which Jupyter reads the text between two dollar signs as a formula.
NO_FORMULAS = "tex2jax_ignore mathjax_ignore"
