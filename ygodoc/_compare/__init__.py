"""Finds where the embedded engine and a real core disagree, by playing random duels on both."""
