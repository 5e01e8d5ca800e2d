"""Gettext catalogues: reading and checking them, and telling what is out of date."""
