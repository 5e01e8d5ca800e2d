"""Raising events, and queueing the effects that answer them. Nothing here runs an operation itself."""
