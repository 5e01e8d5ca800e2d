"""Runs Lua. Nothing outside this package knows that lupa does it."""
