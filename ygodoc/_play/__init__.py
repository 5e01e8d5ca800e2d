"""`ygodoc play`: the example format as a prompt."""
