"""Draws a recorded duel as HTML, and tells it in words. It needs neither Sphinx nor the definition."""
