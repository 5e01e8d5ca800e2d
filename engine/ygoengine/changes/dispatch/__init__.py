"""What follows from an action: continuous effects apply, and the board is adjusted."""
