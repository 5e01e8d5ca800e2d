"""Finds examples, plays them on a backend in worker processes, and reports what happened."""
