"""The teaching widgets: the tutor, side by side, and the quiz."""
