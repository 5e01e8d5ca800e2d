"""`ygodoc replay`: plays the replays that the game client saves."""
