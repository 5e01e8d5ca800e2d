"""How a version of the scripts and the core differs from the definition."""
