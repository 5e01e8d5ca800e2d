"""Reads Lua: its bytes, its syntax tree, and what is known at each point of it."""
