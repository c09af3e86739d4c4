"""Homework and its way back: what is set, who does it, what they hand in, and the class's marks."""
