"""The compiled simulator and its statistics."""
