"""Draws a recorded duel: its text, its board frame by frame, and the same in words."""
