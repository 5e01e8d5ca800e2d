"""Deals duels and plays them at random, for `compare` and `playtest`."""
