"""The order of play: chains, Summons, battles and turns."""
