"""Writes out the findings in each format, and the rules as the index of their pages."""
