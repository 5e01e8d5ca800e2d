"""The state of a duel, as records without rules."""
