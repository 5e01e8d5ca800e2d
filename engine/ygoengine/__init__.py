"""The duel engine that ygodoc embeds.

The whole package is private to ygodoc: its names may change in any release.
"""
