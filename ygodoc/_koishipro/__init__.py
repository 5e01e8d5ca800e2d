"""KoishiPro as a host: how it loads scripts, and its own names, with their entries in `definition/`."""
