"""A game as steps to walk through, each with what happened and the rule that decided it."""
