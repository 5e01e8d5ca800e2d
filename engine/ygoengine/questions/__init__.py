"""Rules that only read: which effects apply, what a card is now, and what is legal."""
