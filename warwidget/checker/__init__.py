"""Judging a War that someone else wrote, on edge cases that are made from the rules."""
