"""Plays both sides of one example in this process, on either backend."""
