"""The lab and the meter: widgets that simulate in the background."""
