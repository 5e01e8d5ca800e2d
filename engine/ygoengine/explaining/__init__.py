"""Why not: reads what the rules decided about a card, and changes nothing."""
