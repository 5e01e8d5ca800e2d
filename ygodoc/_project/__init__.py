"""Other people's projects: their settings, and the one that `ygodoc init` makes."""
