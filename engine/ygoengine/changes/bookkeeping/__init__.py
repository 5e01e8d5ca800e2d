"""Keeping track of effects, counts and where cards are. Nothing here raises an event or asks a player."""
