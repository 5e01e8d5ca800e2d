"""Checks one script that is held in memory: runs every rule on it, and loads its card."""
