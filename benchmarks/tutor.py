"""The tutorial's memory and responsiveness, and the cost of a step late in a long game."""

# A seed whose game lasts over 1,000 battles.
LONG_GAME = 105
ROUNDS = 200
CLICKS, PAGE_ROUNDS = 4, 5
#
