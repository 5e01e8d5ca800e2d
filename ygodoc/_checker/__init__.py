"""`ygodoc check`: finds mistakes in card scripts. The rules are listed in `rules.py`."""
