"""`ygodoc playtest`: finds the faults of card scripts by playing them."""
