"""Runs Sphinx for `ygodoc build` and `ygodoc serve`."""
