"""The parts that the table, the tutor and the lab share."""
