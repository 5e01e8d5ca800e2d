"""Finds examples in the user's files, and writes back new output and confirmations."""
