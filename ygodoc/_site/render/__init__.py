"""Turns checked content into HTML, or into nodes for the other builders of Sphinx."""
