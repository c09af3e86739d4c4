"""A match in time: the beat, the timer, snaps, the computer and the narration."""
